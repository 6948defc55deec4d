// Package jsonview is the JSON view of a character: all that it holds, with derived values filled in.
package jsonview

import (
	"faserip/model"
)

// View is one line of JSON output. Its names are fixed, because people script against them.
type View struct {
	Name       string        `json:"name"`
	Identity   string        `json:"identity,omitempty"`
	IdentityIs model.Secrecy `json:"identity_is,omitempty"`
	Rules      string        `json:"rules"`
	BaseRules  string        `json:"base_rules,omitempty"`
	Origin     string        `json:"origin,omitempty"`
	NPCType    string        `json:"npc_type,omitempty"`
	Player     string        `json:"player,omitempty"`
	Team       string        `json:"team,omitempty"`
	Base       string        `json:"base,omitempty"`
	Looks      string        `json:"looks,omitempty"`
	Motive     string        `json:"motive,omitempty"`

	Abilities        abilities `json:"abilities"`
	Health           points    `json:"health"`
	HealthMultiplier int       `json:"health_multiplier,omitempty"`
	Karma            points    `json:"karma"`
	StartingKarma    points    `json:"starting_karma"`
	Resources        score     `json:"resources,omitzero"`
	Popularity       *int      `json:"popularity,omitempty"`
	SecretPopularity *int      `json:"secret_popularity,omitempty"`

	Powers     []power    `json:"powers"`
	Talents    []talent   `json:"talents"`
	Contacts   []contact  `json:"contacts,omitzero"`
	Equipment  []item     `json:"equipment"`
	Weaknesses []weakness `json:"weaknesses,omitempty"`
	Forms      []form     `json:"forms,omitempty"`
	Features   []string   `json:"features,omitempty"`

	Tags       []string `json:"tags,omitempty"`
	Notes      string   `json:"notes,omitempty"`
	JudgeNotes string   `json:"judge_notes,omitempty"`

	Condition condition    `json:"condition,omitzero"`
	Ledger    []karmaEntry `json:"ledger,omitempty"`
	Rolls     []roll       `json:"rolls"`
	Creation  creation     `json:"creation,omitzero"`
	Portrait  []byte       `json:"portrait,omitempty"`
}

// points is a number, or the string "infinite", which JSON has no number for.
type points model.Points

// MarshalJSON writes the number or the word.
func (p points) MarshalJSON() ([]byte, error) {
	if model.Points(p) == model.Infinite {
		return []byte(`"` + model.Infinite.String() + `"`), nil
	}
	return []byte(model.Points(p).String()), nil
}

type score struct {
	Rank   string  `json:"rank,omitempty"`
	Number *points `json:"number,omitempty"`
}

type abilities struct {
	Fighting  score `json:"fighting"`
	Agility   score `json:"agility"`
	Strength  score `json:"strength"`
	Endurance score `json:"endurance"`
	Reason    score `json:"reason"`
	Intuition score `json:"intuition"`
	Psyche    score `json:"psyche"`
}

type power struct {
	Name string `json:"name"`
	score
	Slots       int      `json:"slots"`
	Summary     string   `json:"summary,omitempty"`
	Figures     string   `json:"figures,omitempty"`
	Source      string   `json:"source,omitempty"`
	Spell       bool     `json:"spell,omitempty"`
	Form        string   `json:"form,omitempty"`
	Limitations []string `json:"limitations,omitempty"`
	Stunts      []stunt  `json:"stunts,omitempty"`
	Notes       string   `json:"notes,omitempty"`
	Variant     string   `json:"variant,omitempty"`
	model.Use
}

// The types from here to answer mirror the model's, so that a field added there cannot be forgotten here.
type stunt struct {
	Name      string `json:"name"`
	Attempts  int    `json:"attempts,omitempty"`
	Successes int    `json:"successes,omitempty"`
}

type bonus struct {
	Abilities []model.Ability `json:"abilities,omitempty"`
	Shift     int             `json:"shift"`
	When      string          `json:"when,omitempty"`
	Actions   []model.Action  `json:"actions,omitempty"`
}

type contact struct {
	Name  string `json:"name"`
	Type  string `json:"type,omitempty"`
	Notes string `json:"notes,omitempty"`
}

type weakness struct {
	Name  string `json:"name"`
	Worth int    `json:"worth,omitempty"`
	Notes string `json:"notes,omitempty"`
}

type condition struct {
	Damage        model.Points `json:"damage,omitempty"`
	LostEndurance int          `json:"lost_endurance,omitempty"`
	State         model.State  `json:"state,omitempty"`
	Recovered     bool         `json:"recovered_today,omitempty"`
	RiskChecked   bool         `json:"disability_checked,omitempty"`
	Form          string       `json:"form,omitempty"`
}

type change struct {
	Kind    model.ChangeKind `json:"kind"`
	Name    string           `json:"name,omitempty"`
	Subject string           `json:"subject,omitempty"`
	From    model.Points     `json:"from,omitempty"`
	To      model.Points     `json:"to,omitempty"`
}

type answer struct {
	Step   model.Step `json:"step"`
	Die    int        `json:"die,omitempty"`
	Result string     `json:"result,omitempty"`
	Typed  bool       `json:"typed,omitempty"`
	Note   string     `json:"note,omitempty"`
}

type roll struct {
	Step   model.Step `json:"step"`
	Die    int        `json:"die"`
	Result string     `json:"result"`
	Note   string     `json:"note,omitempty"`
}

type karmaEntry struct {
	Date   string       `json:"date,omitempty"`
	Amount model.Points `json:"amount"`
	Fund   model.Points `json:"fund,omitempty"`
	Reason string       `json:"reason,omitempty"`
	Change change       `json:"change,omitzero"`
}

type creation struct {
	Method model.Method `json:"method,omitempty"`
	Steps  []answer     `json:"steps,omitempty"`
}

type talent struct {
	Name    string  `json:"name"`
	Slots   int     `json:"slots"`
	Subject string  `json:"subject,omitempty"`
	Summary string  `json:"summary,omitempty"`
	Bonuses []bonus `json:"bonuses,omitempty"`
	Notes   string  `json:"notes,omitempty"`
}

type item struct {
	Name      string       `json:"name"`
	Summary   string       `json:"summary,omitempty"`
	Figures   string       `json:"figures,omitempty"`
	Attack    model.Action `json:"attack,omitempty"`
	Damage    score        `json:"damage,omitzero"`
	Harm      model.Harm   `json:"harm,omitempty"`
	Range     int          `json:"range,omitempty"`
	Stuns     bool         `json:"stuns,omitempty"`
	Shots     int          `json:"shots,omitempty"`
	Targets   int          `json:"targets,omitempty"`
	WholeArea bool         `json:"whole_area,omitempty"`
	Armor     score        `json:"armor,omitzero"`
	Notes     string       `json:"notes,omitempty"`
}

type form struct {
	Name      string    `json:"name"`
	Abilities abilities `json:"abilities"`
	Health    points    `json:"health"`
	Notes     string    `json:"notes,omitempty"`
}

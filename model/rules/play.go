package rules

import (
	"faserip/model"
	"faserip/model/text/problem"
	"faserip/model/text/spelling"
)

// Play holds the numbers that the rules of play use. Package play applies them.
type Play struct {
	Feats      Feats           `yaml:"feats"`
	Shifts     []*NamedShift   `yaml:"shifts"`
	Talents    TalentRules     `yaml:"talents"`
	Actions    []*ActionRule   `yaml:"actions"`
	Checks     []*CheckRule    `yaml:"checks"`
	Combat     Combat          `yaml:"combat"`
	Charge     Charge          `yaml:"charge"`
	Initiative []InitiativeRow `yaml:"initiative"`
	Health     Health          `yaml:"health"`

	Karma       KarmaRules  `yaml:"karma"`
	Crimes      []*Crime    `yaml:"crimes"`
	Awards      []*Award    `yaml:"awards"`
	Advancement Advancement `yaml:"advancement"`

	PopularityEvents []*PopularityEvent `yaml:"popularity_events,omitempty"`
}

// Feats says which color a FEAT needs.
type Feats struct {
	Place problem.Place `yaml:"-"`
	// Automatic, Green, Yellow and Red are the fewest ranks above the intensity at which each is what it takes.
	Automatic int `yaml:"automatic"`
	Green     int `yaml:"green"`
	Yellow    int `yaml:"yellow"`
	Red       int `yaml:"red"`
	// Below is what a FEAT needs that is further down still, and NoIntensity what one without an intensity needs.
	Below       Need `yaml:"below"`
	NoIntensity Need `yaml:"no_intensity"`
	// ResourceReach is how many ranks above Resources a price can be, whatever the shifts.
	ResourceReach int `yaml:"resource_reach"`
	// NegativePopularity is what a FEAT on a Popularity below 0 needs, whatever the other party's attitude.
	NegativePopularity Need `yaml:"negative_popularity,omitempty"`
	// ResourceNote and PopularityNote are rules that the table applies to such a FEAT.
	ResourceNote   string `yaml:"resource_note,omitempty"`
	PopularityNote string `yaml:"popularity_note,omitempty"`
}

// Need is what it takes for a FEAT to succeed.
type Need string

// The needs, easiest first.
const (
	Automatic   Need = "automatic"
	NeedsGreen  Need = "green"
	NeedsYellow Need = "yellow"
	NeedsRed    Need = "red"
	Impossible  Need = "impossible"
)

// Needs lists the needs, easiest first.
var Needs = []Need{Automatic, NeedsGreen, NeedsYellow, NeedsRed, Impossible}

// UnmarshalText reads a need in any letter case.
func (n *Need) UnmarshalText(text []byte) (err error) {
	*n, err = spelling.OneOf(string(text), "what a FEAT can need", Needs...)
	return err
}

// FeatType says where a FEAT's column comes from.
type FeatType string

// The five types of FEAT.
const (
	AbilityFeat    FeatType = "ability"
	PowerFeat      FeatType = "power"
	TalentFeat     FeatType = "talent"
	PopularityFeat FeatType = "popularity"
	ResourceFeat   FeatType = "resource"
)

// UnmarshalText reads a type of FEAT in any letter case.
func (t *FeatType) UnmarshalText(text []byte) (err error) {
	*t, err = spelling.OneOf(string(text), "a type of FEAT", AbilityFeat, PowerFeat, TalentFeat, PopularityFeat, ResourceFeat)
	return err
}

// TalentRules says how the column shifts of talents apply.
type TalentRules struct {
	// Unstacked names the classes of which only the best fitting talent counts.
	Unstacked []string         `yaml:"unstacked,flow"`
	Weapons   []*TalentWeapons `yaml:"weapons"`
}

// TalentWeapons says with what a talent's attack bonus is sure to apply.
type TalentWeapons struct {
	Entry `yaml:",inline"`
	// With holds names or tags of equipment. Armed stands for any weapon.
	With    []string `yaml:"with,omitempty,flow"`
	Armed   bool     `yaml:"armed,omitempty"`
	Unarmed bool     `yaml:"unarmed,omitempty"`
	// Untrained is the shift for someone who uses those weapons with no talent for them.
	Untrained int `yaml:"untrained,omitempty"`
}

// InitiativeRow gives the modifier for an Intuition number of From or more.
type InitiativeRow struct {
	From     model.Points `yaml:"from"`
	Modifier int          `yaml:"modifier"`
}

// InitiativeModifier is what an Intuition number adds to a side's initiative roll.
func (p *Play) InitiativeModifier(intuition model.Points) (modifier int) {
	if p.Combat.InitiativeAddsNumber {
		return int(min(intuition, model.MostPoints))
	}
	for _, row := range p.Initiative {
		if intuition >= row.From {
			modifier = row.Modifier
		}
	}
	return modifier
}

// Health holds the numbers for recovering, dying and being disabled.
type Health struct {
	Place problem.Place `yaml:"-"`
	// RecoveryTurns is how long after the last damage quick recovery comes.
	RecoveryTurns int `yaml:"recovery_turns"`
	// CareMultiplier multiplies healing under medical care.
	CareMultiplier int `yaml:"care_multiplier"`
	// HoldOnKarma keeps a dying character's Endurance for a turn, and ExtraCheckKarma buys a check to stop dying.
	HoldOnKarma     model.Points `yaml:"hold_on_karma"`
	ExtraCheckKarma model.Points `yaml:"extra_check_karma"`
	// DisabilityAbove is the highest rank that Shift 0 Endurance does not put at risk.
	DisabilityAbove model.Rank `yaml:"disability_above"`
	// WakeDice are the d10s of turns after which someone at 0 Health, and not dying, may try to come to. At 0 only healing wakes them.
	WakeDice int `yaml:"wake_dice,omitempty"`
	// EnduranceNote says when a lost Endurance rank comes back.
	EnduranceNote string `yaml:"endurance_note,omitempty"`
	// Tireless is the lowest Endurance that never needs to rest.
	Tireless model.Rank `yaml:"tireless"`
}

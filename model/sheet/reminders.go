package sheet

import (
	"fmt"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// Reminders are the rules of a fight that no row of Combat holds, with the rule set's numbers.
func (s *Sheet) Reminders() []Detail {
	set := s.Rules
	// These two results are the ones whose names do not say what they do.
	aimed, slammed := set.Play.Action(model.Shooting).Yellow, set.Play.Check(rules.Slam).Yellow
	return slices.DeleteFunc([]Detail{
		{"Turn", "Declare; each side rolls d10 + its best initiative, again on a tie."},
		{"Karma", "Declare it first; " + play.KarmaRule(set)},
		{"Intensity", intensityReminder(&set.Play.Feats)},
		{"Hits", "Subtract the best armor or resistance. Unless it tops the damage, the target rolls each Slam? Stun? Kill?" + s.resistanceReminder()},
		{"At 0 Health", "Out cold; roll Kill?" + when(set.Play.Health.WakeDice > 0, fmt.Sprintf(" After %dd10 turns an Endurance FEAT wakes you.", set.Play.Health.WakeDice))},
		{"Dying", dyingReminder(set)},
		{aimed.Label, aimed.Text},
		{slammed.Label, slammed.Text},
	}, func(d Detail) bool { return d.Text == "" })
}

func intensityReminder(feats *rules.Feats) string {
	gap := func(ranks int) string {
		switch {
		case ranks > 0:
			return fmt.Sprintf("%d over", ranks)
		case ranks < 0:
			return fmt.Sprintf("%d under", -ranks)
		}
		return "equal"
	}
	return fmt.Sprintf("Your rank %s: automatic; %s: green; %s: yellow; %s: red; lower: %s.",
		gap(feats.Automatic), gap(feats.Green), gap(feats.Yellow), gap(feats.Red), feats.Below)
}

func (s *Sheet) resistanceReminder() string {
	for power := range s.unhurt(s.Forms[s.FightingForm()].Name).WorkingPowers() {
		if s.Rules.Play.Combat.ResistanceFeat && power.Resists != "" && !power.Field {
			return " A resistance first rolls against the damage's rank to stop it all."
		}
	}
	return ""
}

func dyingReminder(set *rules.Set) string {
	shift := set.Play.ShiftWhen(rules.LostEndurance)
	return fmt.Sprintf("Lose an Endurance rank a turn until helped%s. %s Karma holds a turn; %s buys a FEAT to stop.",
		when(shift != 0, " ("+play.ShiftText(shift)+" until all are back)"), play.HoldOn.Price(set), play.Rally.Price(set))
}

// Column is a column of the Universal Table.
type Column struct {
	Score model.Score
	// GrandSlam is how many areas a Strength of this rank throws someone.
	GrandSlam int
}

// Columns lists those within which a shift moves, and the ones above if the character has such a rank.
func (s *Sheet) Columns() (all []Column) {
	highest := model.ShiftZ
	for _, form := range s.Forms {
		for _, line := range form.Abilities {
			highest = max(highest, line.Score.Rank)
		}
	}
	for _, line := range s.Powers {
		highest = max(highest, line.Column)
	}
	for rank := model.Shift0; rank <= highest; rank++ {
		all = append(all, Column{rank.Standard(), play.GrandSlamAreas(s.Rules, rank)})
	}
	return all
}

// BlankCombat has a row for each attack, defense and check of a rule set, with no column and no figure that needs a rank.
func BlankCombat(set *rules.Set) Combat {
	var c model.Character
	for _, ability := range model.AllAbilities {
		c.Abilities[ability] = model.Typical.Standard()
	}
	a := play.ActorOf(set, &c)
	blank := CombatOf(a)
	blank.Attacks, blank.Facts = nil, nil
	for _, action := range model.Attacks {
		r := RollOf(a, a.WithAction(action))
		r.Name, r.Figures = strings.TrimSuffix(set.Play.Action(action).Title, " attack"), ""
		blank.Attacks = append(blank.Attacks, r)
	}
	for _, rolls := range [][]Roll{blank.Attacks, blank.Defenses, blank.Checks} {
		for i := range rolls {
			rolls[i].unrank(set)
		}
	}
	return blank
}

func (r *Roll) unrank(set *rules.Set) {
	r.Column = model.NoRank
	if r.Feat.Action == model.Blocking {
		for _, color := range play.Colors {
			r.Results[color] = strings.Replace(play.Brief(r.Feat.As(set, color).Outcome), "Strength", "Str", 1)
		}
		r.Figures = blockFigures(set) + "; white: " + r.Results[play.White]
	}
}

// OtherAttacks are the attacks of powers that work only in forms other than the one at an index of Forms. The Basis of each names its form.
func (s *Sheet) OtherAttacks(form int) (others []Roll) {
	if len(s.Forms) == 1 {
		return nil
	}
	seen := s.Attacks(form)
	for i := range s.Forms {
		for _, r := range s.Attacks(i) {
			if r.Source == play.FromPower && !slices.ContainsFunc(seen, func(o Roll) bool { return o.Source == r.Source && o.Index == r.Index && o.Label() == r.Label() }) {
				r.Basis += ", as " + s.Forms[i].Title()
				seen, others = append(seen, r), append(others, r)
			}
		}
	}
	return others
}

// Title names a form, the character's own too.
func (f Form) Title() string {
	if f.Name == "" {
		return "Own form"
	}
	return f.Name
}

package play

import (
	"cmp"
	"slices"

	"faserip/model"
	"faserip/model/rules"
)

// Modifier is a column shift and its cause.
type Modifier struct {
	Name  string
	Shift int
}

func (m Modifier) String() string { return m.Name + " " + ShiftText(m.Shift) }

// Sum adds modifiers up.
func Sum(modifiers []Modifier) (shift int) {
	for _, modifier := range modifiers {
		shift += modifier.Shift
	}
	return shift
}

// Occasional is the rule set's shift for something that has happened a number of times, if it applies to the action.
func Occasional(set *rules.Set, occasion rules.Occasion, action model.Action, count int) Modifier {
	named := set.Play.NamedWhen(occasion)
	if named == nil || !named.Allows(action) {
		return Modifier{}
	}
	if !named.Repeats {
		count = min(count, 1)
	}
	return Modifier{named.Name, named.Shift * count}
}

// Modifiers lists the shifts, other than talents, that follow from the character and what is in its hands.
func (a Actor) Modifiers(m *Maneuver) []Modifier {
	all := a.sizeShifts(m.Feat.Action, func(on model.WhileOn) model.Template { return on.ToHit })
	if m.Weapon != nil {
		all = append(all, Modifier{m.Name, m.Weapon.ToHit}, Modifier{"Untrained", a.untrainedShift(m)})
	}
	if forced := m.Feat.Check != "" || m.Feat.ByTarget(); !forced && m.RolledOn != "" && a.Condition.LostEndurance != 0 {
		all = append(all, Occasional(a.Rules, rules.LostEndurance, m.Feat.Action, a.Condition.LostEndurance))
	}
	return slices.DeleteFunc(all, func(modifier Modifier) bool { return modifier.Shift == 0 })
}

// SureShifts lists every shift that applies without a judgment from the table: the talents that count, then the Modifiers.
func (a Actor) SureShifts(m *Maneuver) (shifts []Modifier) {
	for _, fit := range Counted(a.SureFits(m)) {
		shifts = append(shifts, Modifier{fit.Name, fit.Shift})
	}
	return append(shifts, a.Modifiers(m)...)
}

// Prepare returns a maneuver's FEAT with its SureShifts.
func (a Actor) Prepare(m Maneuver) Feat {
	m.Feat.Shift = Sum(a.SureShifts(&m))
	return m.Feat
}

// NamedShifts lists the circumstances that the table can pick for a maneuver.
func NamedShifts(set *rules.Set, m Maneuver) []*rules.NamedShift {
	return slices.DeleteFunc(rules.Offered(set.Play.Shifts), func(named *rules.NamedShift) bool {
		return !named.Allows(m.Feat.Action) ||
			(named.Feat != "" && named.Feat != m.Feat.Type) || (named.Ranged && !m.Ranged()) ||
			(named.Spells && m.Spell.IsZero()) || (len(named.Energies) > 0 && (m.Energy == nil || !slices.Contains(named.Energies, m.Energy.Name)))
	})
}

// Under returns the FEAT in a named circumstance. What the FEAT already demands gives way only to the impossible.
func (f Feat) Under(named *rules.NamedShift) Feat {
	f.Shift, f.Surprises = f.Shift+named.Shift, f.Surprises || named.Surprises
	if f.Demands = cmp.Or(f.Demands, named.Needs); named.Needs == rules.Impossible {
		f.Demands = rules.Impossible
	}
	f.Damage = model.ScoreOf(f.Damage).Shift(named.DamageShift).Number
	return f
}

// NamedText words a circumstance that applies a number of times: "Heavy cover -2CS", "Neutral (yellow)".
func NamedText(named *rules.NamedShift, times int) string {
	if named.Needs != "" && named.Shift == 0 {
		return named.Name + " (" + string(named.Needs) + ")"
	}
	return named.Name + " " + ShiftText(named.Shift*times)
}

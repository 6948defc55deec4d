package play

import (
	"cmp"

	"faserip/model"
	"faserip/model/rules"
)

// Fallback is what a spell still does when its roll fails.
type Fallback struct {
	Rank     model.Rank
	Inflicts Effect
}

// cast makes a power's maneuver that of a spell, by the rules of its energy if it has one.
func (a Actor) cast(m *Maneuver, power *model.Power) {
	m.Spell, m.Energy = power.Score, a.Rules.Energy(power.SpellEnergy)
	a.rollOn(m, model.Psyche)
	if m.Energy == nil {
		return
	}
	m.HealthCost, m.Feat.NoKarma = m.Energy.HealthCost, m.Energy.NoKarma
	if m.Energy.FailureShift != 0 {
		m.Feat.Fallback.Rank = power.Score.Rank.Shift(m.Energy.FailureShift)
	}
	if m.Feat.Rank < m.Energy.LeastPsyche {
		m.Feat.Demands = rules.Impossible
	}
}

// castAtFoe applies what a spell's energy does to its use on an unwilling target.
func (a Actor) castAtFoe(m *Maneuver, effect model.Effect) {
	f, energy := &m.Feat, m.Energy
	f.Demands = cmp.Or(f.Demands, energy.NeedsOnFoe)
	if f.Action != "" {
		// One roll both casts the spell and aims it, so a failure is a miss.
		f.Fallback = Fallback{}
	} else if f.Fallback.Rank != model.NoRank {
		f.Fallback.Inflicts = EffectOf(a.Rules, effect, a.Basis(m.Spell.Shift(energy.FailureShift)))
	}
	if !energy.Contests(effect) || f.Demands == rules.Impossible {
		return
	}
	f.Inflicts.Backlash, f.Inflicts.BacklashLasts = energy.Backlash, turnsOf(a.Rules, energy.BacklashLasts, a.Basis(m.Spell))
	if f.Action == "" {
		m.Ability, m.RolledOn, f.Rank = nil, "", model.NoRank
	}
}

// fallsBack reports whether a result is a failure after which the spell works all the same.
func (f *Feat) fallsBack(r Result) bool {
	return !r.Success && r.Needs == rules.NeedsGreen && f.Fallback.Rank > model.Shift0
}

// Inflicted is the effect that a result sends on to its target, if it Inflicts one.
func (f *Feat) Inflicted(r Result) Effect {
	if f.fallsBack(r) {
		return f.Fallback.Inflicts
	}
	if f.Inflicts.OnSlamOrStun && !r.slamsOrStuns {
		return Effect{}
	}
	return f.Inflicts
}

// Exert takes the Health that a spell costs. Fainting from it calls for no check.
func (a Actor) Exert(health model.Points) {
	if health > 0 {
		a.Hurt(health, Defense{})
	}
}

// spellLossPercent is what the energies of the character's spells do to Karma losses, or 0.
func (a Actor) spellLossPercent() (percent int) {
	for _, power := range a.Powers {
		if energy := a.Rules.Energy(power.SpellEnergy); energy != nil {
			percent = max(percent, energy.LossPercent)
		}
	}
	return percent
}

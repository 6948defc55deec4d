package rules

import (
	"slices"

	"faserip/model"
)

// Energy is a source of magic, which decides how a spell that draws on it is cast.
type Energy struct {
	Entry `yaml:",inline"`
	// Rules are lines for the sheet, under each such spell. Text explains the energy in the reference.
	Rules []model.Template `yaml:"rules,omitempty"`
	Text  []string         `yaml:"text,omitempty"`
	// Powers are those that can draw on it. A power that no energy lists can draw on any.
	Powers []string `yaml:"powers,omitempty,flow"`

	// LeastPsyche is the rank below which no spell can be cast.
	LeastPsyche model.Rank `yaml:"least_psyche,omitempty"`
	// NeedsOnFoe is what the roll needs against an unwilling target.
	NeedsOnFoe Need `yaml:"needs_on_foe,omitempty"`
	// PsycheContest means that a target resists with Psyche against the caster's, whatever the power says.
	// One who does puts the caster in the Backlash condition, for as many turns as BacklashLasts.
	PsycheContest bool          `yaml:"psyche_contest,omitempty"`
	Backlash      string        `yaml:"backlash,omitempty"`
	BacklashLasts model.Formula `yaml:"backlash_lasts,omitempty"`
	// FailureShift, if set, gives the rank at which a spell works when a roll that only needed green fails.
	FailureShift int  `yaml:"failure_shift,omitempty"`
	NoKarma      bool `yaml:"no_karma,omitempty"`
	ActsLast     bool `yaml:"acts_last,omitempty"`

	// HealthCost is paid for each turn of use, and StuntCost is the Karma for trying a stunt.
	HealthCost model.Points `yaml:"health_cost,omitempty"`
	StuntCost  model.Points `yaml:"stunt_cost,omitempty"`
	// LossPercent scales the Karma losses of anyone who has such a spell.
	LossPercent int `yaml:"loss_percent,omitempty"`
}

// Energy finds an energy of magic, or returns nil.
func (s *Set) Energy(name string) *Energy { return s.energies.find(name) }

// Contests reports whether the energy turns an effect into a contest of Psyches. A nil Energy never does.
func (e *Energy) Contests(effect model.Effect) bool {
	_, isAbility := model.AbilityNamed(effect.Against)
	return e != nil && e.PsycheContest && isAbility
}

// Applied is an effect as a spell of this energy has it.
func (e *Energy) Applied(effect model.Effect) model.Effect {
	if e.Contests(effect) {
		effect.Against, effect.Intensity, effect.UserRolls = model.Psyche.String(), "rank of psyche", false
	}
	return effect
}

// UseAsCast is what a filled-in power does once its energy, if any, is applied.
func (s *Set) UseAsCast(power model.Power) model.Use {
	energy, use := s.Energy(power.SpellEnergy), power.Use
	if energy == nil {
		return use
	}
	use.Effect, use.Modes = energy.Applied(use.Effect), slices.Clone(use.Modes)
	for i := range use.Modes {
		use.Modes[i].Effect = energy.Applied(use.Modes[i].Effect)
	}
	return use
}

// EnergiesFor lists the energies that a power can draw on.
func (s *Set) EnergiesFor(power string) []*Energy {
	listed := s.Power(power)
	fitting := slices.DeleteFunc(Offered(s.Energies), func(e *Energy) bool { return listed == nil || !slices.Contains(e.Powers, listed.Name) })
	if len(fitting) == 0 {
		return Offered(s.Energies)
	}
	return fitting
}

func (v *validator) checkEnergies() {
	checkNames(v, v.set.Energies, nil)
	for _, energy := range v.set.Energies {
		v.checkTemplates(&energy.Entry, energy.Rules...)
		v.checkFormulas(&energy.Entry, energy.BacklashLasts)
		resolve(v, energy.Place, &energy.Backlash, "a condition", v.set.Conditions)
		resolveAll(v, energy.Place, energy.Powers, "a power", v.set.Powers)
		v.between(energy.Place, "health_cost", int(energy.HealthCost), 0, int(model.MostPoints))
		v.between(energy.Place, "stunt_cost", int(energy.StuntCost), 0, int(model.MostPoints))
		v.between(energy.Place, "loss_percent", energy.LossPercent, 0, 1000)
	}
	for _, named := range v.set.Play.Shifts {
		resolveAll(v, named.Place, named.Energies, "an energy", v.set.Energies)
	}
}

package play

import (
	"cmp"
	"slices"

	"faserip/model"
	"faserip/model/rules"
)

// Maneuver is something that a character can roll or do to a target: an attack, a defense, a check or a plain FEAT.
// Sheets, the FEAT panel and fights all take their figures from it.
type Maneuver struct {
	// Name is that of the power, item, action or ability. Mode tells apart the ways to use one: "thrown".
	Name, Mode string
	// Source says what it is made with, and Index which of the character's powers or items, or -1 for one that the sheet does not list.
	Source Source
	Index  int

	// Feat has no shifts yet: see Actor.Prepare. Its Rank is unset where there is nothing for the character to roll.
	Feat Feat
	// RolledOn says where the column comes from: "Agility", "power rank". Ability is set if that is an ability's roll.
	RolledOn string
	Ability  *model.Ability
	// Talents names those that are sure to help, as a pilot's does with an aircraft.
	Talents []string
	// Spell is the rank at which a spell takes effect, and Energy what it draws on, if that is chosen.
	Spell  model.Score
	Energy *rules.Energy

	// Range is in words, and empty for hand to hand.
	Range string
	// Targets is how many adjacent targets one attack can hit, where that is more than one.
	Targets   int
	WholeArea bool
	// Rate is how many of a power's attack are made in a turn, where its entry sets that.
	Rate int
	// Drains means that the user heals by the damage dealt.
	Drains bool
	// Cost is the Karma that each use takes, and HealthCost the Health for each turn of use.
	Cost, HealthCost model.Points

	// Weapon is set for an item's attack, and Load is how many it makes between reloads, if it uses up a shot. See Actor.Fire.
	Weapon *model.Weapon
	Load   int
	// Improvised marks the throwing of a weapon that is not made for it, which a sheet does not list.
	Improvised bool
}

// Source is what a maneuver is made with.
type Source int8

// The sources.
const (
	FromBody Source = iota
	FromPower
	FromItem
)

// Label is the name with the mode: "Knife (thrown)".
func (m Maneuver) Label() string {
	if m.Mode == "" {
		return m.Name
	}
	return m.Name + " (" + m.Mode + ")"
}

// wields reports whether a maneuver is an attack with the weapon of that name.
func (a Actor) wields(m *Maneuver, weapon string) bool {
	return m.Source == FromItem && a.isAmong(m.Name, []string{weapon})
}

// IsAttack reports whether the maneuver is done to a foe, with or without a roll to hit.
func (m Maneuver) IsAttack() bool {
	return slices.Contains(model.Attacks, m.Feat.Action) || !m.Feat.Inflicts.IsZero()
}

// Ranged reports whether the maneuver may be done at a distance.
func (m Maneuver) Ranged() bool {
	action := m.Feat.Action
	return m.Feat.Reach != (Reach{}) || m.Source != FromBody && action == "" ||
		slices.Contains(model.Attacks, action) && action.Ability() == model.Agility
}

// WithAbility is a plain FEAT on an ability.
func (a Actor) WithAbility(ability model.Ability) Maneuver {
	m := Maneuver{Name: ability.String(), Feat: Feat{Type: rules.AbilityFeat}}
	a.rollOn(&m, ability)
	return m
}

func (a Actor) rollOn(m *Maneuver, ability model.Ability) {
	m.Ability, m.RolledOn, m.Feat.Rank = &model.AllAbilities[ability], ability.String(), a.Current()[ability].Rank
}

// WithAction is an attack or defense made with nothing but the body.
func (a Actor) WithAction(action model.Action) Maneuver {
	m := a.WithAbility(action.Ability())
	m.Name, m.Feat.Action, m.Feat.DamageType = action.BareName(), action, DamageTypeOf(a.Rules, action, "")
	if action == model.Blunt {
		m.Name = cmp.Or(a.Rules.BlowOf(a.Character), m.Name)
	}
	switch strength := a.Current()[model.Strength]; action {
	case model.Blunt:
		m.Feat.Damage = strength.Number
	case model.ThrowingBlunt:
		m.Feat.Damage = strength.Number
		a.setWeaponRange(&m, model.Weapon{})
	case model.Grappling:
		m.Feat.Damage = strength.Shift(a.holdDamageShift()).Number
	case model.Charging:
		a.FieldDown = true // A force field is not Body Armor, and adds no weight to a charge.
		m.Feat.Damage = max(a.Current()[model.Endurance].Number, a.Armor().Physical)
	case model.Escaping, model.Dodging, model.Evading, model.Blocking, model.Catching:
		a.substitute(&m, model.Substitution(action))
	}
	if action == model.Blocking {
		m.Feat.Strength = a.Current()[model.Strength].Rank
	}
	return m
}

// substitute rolls a maneuver on the best power that can stand in for it, if that is no worse.
func (a Actor) substitute(m *Maneuver, roll model.Substitution) (substituted bool) {
	for power := range a.WorkingPowers() {
		if slices.Contains(power.RolledFor, roll) && power.Score.Rank >= m.Feat.Rank {
			m.RolledOn, m.Feat.Rank, substituted = power.Name, power.Score.Rank, true
		}
	}
	return substituted
}

// WithAlertness is the FEAT to avoid being surprised: on Intuition, or on a power that stands in for it.
func (a Actor) WithAlertness() Maneuver {
	m := a.WithAbility(model.Intuition)
	m.Name = "Avoid surprise"
	a.substitute(&m, model.ForSurprise)
	return m
}

// WithCheck is a check that the character makes, on Endurance unless it names another ability.
func (a Actor) WithCheck(check rules.Check, blow Blow) Maneuver {
	rule := a.Rules.Play.Check(check)
	m := a.WithAbility(*cmp.Or(rule.Ability, new(model.Endurance)))
	m.Name, m.Feat.Check, m.Feat.Blow = rule.Title, check, blow
	return m
}

// Blow describes an attack of the character's for the checks that it calls for.
func (a Actor) Blow(action model.Action) Blow { return Blow{action, a.Current()[model.Strength].Rank} }

// WithResources is a Resource FEAT. Its intensity is the price.
func (a Actor) WithResources() Maneuver {
	return Maneuver{Name: "Resources", Feat: Feat{Type: rules.ResourceFeat, Rank: a.Resources.Rank}}
}

// WithPopularity is a Popularity FEAT. Ill fame has the column of its distance from 0.
func (a Actor) WithPopularity() Maneuver {
	m := Maneuver{Name: "Popularity", Feat: Feat{Type: rules.PopularityFeat}}
	if a.Popularity != nil {
		m.Feat.Rank = model.RankOf(abs(model.Points(*a.Popularity)))
		if *a.Popularity < 0 {
			m.Feat.Demands = a.Rules.Play.Feats.NegativePopularity
		}
	}
	return m
}

// bareHanded are the attacks that need no weapon or power.
var bareHanded = []model.Action{model.Blunt, model.ThrowingBlunt, model.Grappling, model.Grabbing, model.Escaping, model.Charging}

// Attacks lists every attack open to the character in the present form: powers, weapons, then the body.
func (a Actor) Attacks() (attacks []Maneuver) {
	a.EachAttack(func(m Maneuver) { attacks = append(attacks, m) })
	return attacks
}

// EachAttack is Attacks, one at a time.
func (a Actor) EachAttack(take func(Maneuver)) {
	a = a.Cached()
	form := a.formName()
	for i := range a.cached.powers {
		switch power := &a.cached.powers[i]; {
		case !a.works(i, form):
		case i < len(a.Powers):
			a.attacksOf(power, i, take)
		default:
			a.attacksOf(power, -1, take)
		}
	}
	for i := range a.Equipment {
		for _, m := range a.ItemAttacks(i) {
			take(m)
		}
	}
	for _, action := range bareHanded {
		take(a.WithAction(action))
	}
}

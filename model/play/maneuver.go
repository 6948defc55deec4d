package play

import (
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Maneuver is what a character rolls with: an ability, a power, a weapon, Resources or Popularity.
type Maneuver struct {
	Name string
	// Feat has the type, rank, action and damage filled in.
	Feat Feat
	// Ability is the one that gives the column, if one does.
	Ability *model.Ability
	// Spell is the rank at which a spell takes effect.
	Spell model.Score
	// Weapon is set for equipment, and holds its range, shots and targets.
	Weapon *model.Gear
}

// WithAbility is a plain FEAT on an ability.
func (a Actor) WithAbility(ability model.Ability) Maneuver {
	return Maneuver{Name: ability.String(), Ability: &ability, Feat: Feat{Type: rules.AbilityFeat, Rank: a.Current()[ability].Rank}}
}

// WithAction is an attack or defense made with nothing but the body.
func (a Actor) WithAction(action model.Action) Maneuver {
	m := a.WithAbility(action.Ability())
	m.Name, m.Feat.Action = a.Rules.Play.Action(action).Title, action
	switch abilities := a.Current(); action {
	case model.Blunt, model.ThrowingBlunt, model.Grappling:
		m.Feat.Damage = abilities[model.Strength].Number
	case model.Charging:
		m.Feat.Damage = max(abilities[model.Endurance].Number, a.Armor().Physical)
	}
	return m
}

// WithCheck is a check that the character makes, on Endurance unless it names another ability.
func (a Actor) WithCheck(check rules.Check, blow Blow) Maneuver {
	rule := a.Rules.Play.Check(check)
	ability := model.Endurance
	if rule.Ability != nil {
		ability = *rule.Ability
	}
	m := a.WithAbility(ability)
	m.Name, m.Feat.Check, m.Feat.Blow = rule.Title, check, blow
	return m
}

// Blow describes an attack of the character's for the checks that it calls for.
func (a Actor) Blow(action model.Action) Blow { return Blow{action, a.Current()[model.Strength].Rank} }

// WithPower is a FEAT on a power's own rank, or on Psyche for a spell. An unranked power has no column.
func (a Actor) WithPower(held model.Power) Maneuver {
	power := a.Rules.FullPower(held)
	m := Maneuver{Name: power.Name, Feat: Feat{Type: rules.PowerFeat, Rank: power.Score.Rank, Action: power.Attack, Damage: power.Score.Number}}
	if a.Rules.IsSpell(a.Character, power) {
		m.Ability, m.Spell, m.Feat.Rank = new(model.Psyche), power.Score, a.Current()[model.Psyche].Rank
	}
	return m
}

// WithItem is an attack with a weapon. Other equipment has no column.
func (a Actor) WithItem(held model.Item) Maneuver {
	item := a.Rules.FullItem(held)
	if item.Attack == "" {
		return Maneuver{Name: item.Name}
	}
	m := a.WithAction(item.Attack)
	m.Name, m.Weapon = item.Name, &item.Gear
	m.Feat.Stuns, m.Feat.Harm = item.Stuns && item.Damage.IsZero(), item.Harm
	if !item.Damage.IsZero() {
		m.Feat.Damage = item.Damage.Number
	}
	return m
}

// Throwing is the attack of throwing a hand weapon. Other means cannot be thrown.
func (a Actor) Throwing(m Maneuver) (thrown Maneuver, can bool) {
	action, can := map[model.Action]model.Action{model.Blunt: model.ThrowingBlunt, model.Edged: model.ThrowingEdged}[m.Feat.Action]
	if !can || m.Weapon == nil {
		return m, false
	}
	thrown = a.WithAction(action)
	thrown.Name, thrown.Weapon, thrown.Feat.Damage, thrown.Feat.Harm = m.Name, m.Weapon, m.Feat.Damage, m.Feat.Harm
	return thrown, true
}

// WithResources is a Resource FEAT. Its intensity is the price.
func (a Actor) WithResources() Maneuver {
	return Maneuver{Name: "Resources", Feat: Feat{Type: rules.ResourceFeat, Rank: a.Resources.Rank}}
}

// WithPopularity is a Popularity FEAT. Ill fame has the column of its distance from 0.
func (a Actor) WithPopularity() Maneuver {
	m := Maneuver{Name: "Popularity", Feat: Feat{Type: rules.PopularityFeat}}
	if a.Popularity != nil {
		m.Feat.Rank = model.RankOf(abs(model.Points(*a.Popularity)))
	}
	return m
}

// bareHanded are the attacks that need no weapon or power.
var bareHanded = []model.Action{model.Blunt, model.ThrowingBlunt, model.Grappling, model.Grabbing, model.Escaping, model.Charging}

// Attacks lists every attack open to the character in the present form: powers, weapons, then the body.
// A weapon that can either stun or wound is listed both ways.
func (a Actor) Attacks() (attacks []Maneuver) {
	for _, power := range a.WorkingPowers() {
		attacks = append(attacks, a.WithPower(power))
	}
	for _, item := range a.Equipment {
		m := a.WithItem(item)
		attacks = append(attacks, m)
		if m.Weapon != nil && m.Weapon.Stuns && !m.Feat.Stuns {
			m.Name, m.Feat.Stuns = m.Name+stunSetting, true
			attacks = append(attacks, m)
		}
	}
	for _, action := range bareHanded {
		attacks = append(attacks, a.WithAction(action))
	}
	return slices.DeleteFunc(attacks, func(m Maneuver) bool {
		return m.Feat.Rank == model.NoRank || !slices.Contains(model.Attacks, m.Feat.Action)
	})
}

const stunSetting = " (stun)"

// Is reports whether the means is the weapon of that name, on any setting.
func (m Maneuver) Is(weapon string) bool {
	return m.Weapon != nil && (spelling.Same(m.Name, weapon) || spelling.Same(m.Name, weapon+stunSetting))
}

package play

import (
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Actor is a character in play: under a rule set, and in the form that its Condition names.
// The methods that change anything change the Character.
type Actor struct {
	*model.Character
	Rules *rules.Set
}

// ActorOf puts a character under a rule set.
func ActorOf(set *rules.Set, c *model.Character) Actor { return Actor{c, set} }

// In returns the same character in another form, for reading only. An empty name is their own.
func (a Actor) In(form string) Actor {
	other := *a.Character
	other.Condition.Form = form
	return Actor{&other, a.Rules}
}

// Form is the form that the character is in. It is the zero Form for their own.
func (a Actor) Form() model.Form {
	for _, form := range a.Forms {
		if a.Condition.Form != "" && spelling.Same(form.Name, a.Condition.Form) {
			return form
		}
	}
	return model.Form{}
}

// Normal returns the abilities in the present form, when unhurt.
func (a Actor) Normal() model.Abilities { return a.AbilitiesIn(a.Form()) }

// Current returns the abilities in the present form, less any lost Endurance ranks.
func (a Actor) Current() model.Abilities {
	abilities := a.Normal()
	if lost := a.Condition.LostEndurance; lost > 0 {
		abilities[model.Endurance] = model.Rank(max(int(abilities[model.Endurance].Rank)-lost, int(model.Shift0))).Standard()
	}
	return abilities
}

// WorkingPowers returns the powers that work in the present form, filled in from the catalog.
func (a Actor) WorkingPowers() (powers []model.Power) {
	for _, power := range a.Powers {
		if a.works(power) {
			powers = append(powers, a.Rules.FullPower(power))
		}
	}
	return powers
}

// works counts a power whose form is no longer on the sheet as working always.
func (a Actor) works(power model.Power) bool {
	needed := func(form model.Form) bool { return spelling.Same(form.Name, power.Form) }
	return power.Form == "" || needed(a.Form()) || !slices.ContainsFunc(a.Forms, needed)
}

// Armor is the best protection against each kind of damage. Layers do not add up.
func (a Actor) Armor() (armor model.Protection) {
	for _, power := range a.WorkingPowers() {
		p := power.Protection(power.Score)
		armor = model.Protection{Physical: max(armor.Physical, p.Physical), Energy: max(armor.Energy, p.Energy)}
	}
	for _, item := range a.Equipment {
		worn := a.Rules.FullItem(item).Armor.Number
		armor = model.Protection{Physical: max(armor.Physical, worn), Energy: max(armor.Energy, worn)}
	}
	return armor
}

// ArmorAgainst is the protection against one kind of damage. Damage of no kind passes all armor.
func (a Actor) ArmorAgainst(harm model.Harm) model.Points {
	switch armor := a.Armor(); harm {
	case model.PhysicalHarm:
		return armor.Physical
	case model.EnergyHarm:
		return armor.Energy
	case model.AllHarm:
		return max(armor.Physical, armor.Energy)
	}
	return 0
}

// Stamina is how many turns the character can move between exhaustion checks. The tireless make none.
func (a Actor) Stamina() (turns model.Points, tireless bool) {
	endurance := a.Current()[model.Endurance]
	limit := a.Rules.Play.Health.Tireless
	return endurance.Number, limit != model.NoRank && endurance.Rank >= limit
}

// CanRevive reports whether the character can aid someone who is dying at Shift 0 Endurance.
func (a Actor) CanRevive() bool {
	return slices.ContainsFunc(a.allTalents(), func(held model.Talent) bool {
		listed := a.Rules.Talent(held.Name)
		return listed != nil && listed.Revives
	})
}

func (a Actor) enter(entry model.KarmaEntry) { a.Ledger = append(a.Ledger, entry) }

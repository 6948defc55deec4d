package play

import (
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Actor is a character in play: under a rule set, and in the form that its Condition names.
// The methods that change anything change the Character.
type Actor struct {
	*model.Character
	Rules *rules.Set
	// Powerless and FieldDown last only for a fight: no power works, or no force field does.
	Powerless, FieldDown bool

	// cached is nil until Cached sets it.
	cached *lookups
}

// lookups is what a character has, filled in from the catalogs.
type lookups struct {
	// powers holds the character's own, its learned stunts, then those that it does not list.
	powers []model.Power
	// losable is how many of them stop working when the character is Powerless.
	losable int
	talents []heldTalent
	// listed holds the catalog's entries for the talents that have one.
	listed []*rules.Talent
	items  []model.Item
}

// ActorOf puts a character under a rule set.
func ActorOf(set *rules.Set, c *model.Character) Actor { return Actor{Character: c, Rules: set} }

// In returns the same character in another form, for reading only. An empty name is their own.
func (a Actor) In(form string) Actor {
	other := *a.Character
	other.Condition.Form = form
	a.Character = &other
	return a
}

// Form is the form that the character is in. It is the zero Form for their own.
func (a Actor) Form() model.Form {
	if form := a.otherForm(); form != nil {
		return *form
	}
	return model.Form{}
}

// otherForm is nil for the character's own.
func (a Actor) otherForm() *model.Form {
	for i := 0; a.Condition.Form != "" && i < len(a.Forms); i++ {
		if spelling.Same(a.Forms[i].Name, a.Condition.Form) {
			return &a.Forms[i]
		}
	}
	return nil
}

// formName is empty for the character's own.
func (a Actor) formName() string {
	if form := a.otherForm(); form != nil {
		return form.Name
	}
	return ""
}

// Normal returns the abilities in the present form, when unhurt.
func (a Actor) Normal() model.Abilities {
	if form := a.otherForm(); form != nil {
		return a.AbilitiesIn(*form)
	}
	return a.Abilities
}

// Current returns the abilities in the present form, less any lost Endurance ranks.
func (a Actor) Current() model.Abilities {
	abilities := a.Normal()
	if lost := a.Condition.LostEndurance; lost > 0 {
		abilities[model.Endurance] = model.Rank(max(int(abilities[model.Endurance].Rank)-lost, int(model.Shift0))).Standard()
	}
	return abilities
}

// Stamina is how many turns the character can move between exhaustion checks. The tireless make none.
func (a Actor) Stamina() (turns model.Points, tireless bool) {
	endurance := a.Current()[model.Endurance]
	limit := a.Rules.Play.Health.Tireless
	return endurance.Number, limit != model.NoRank && endurance.Rank >= limit
}

func (a Actor) enter(entry model.KarmaEntry) { a.Ledger = append(a.Ledger, entry) }

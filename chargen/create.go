// Package chargen makes characters. The procedure is written once, as code that follows the rule
// book and asks a Player for each die and choice. Dice, a Draft and a Checker are the three Players.
package chargen

import (
	"faserip/model"
	"faserip/model/rules"
)

// Creator makes characters under one rule set. Any number of goroutines may share it.
type Creator struct {
	set  *rules.Set
	caps rules.Caps
	tables
}

// New lays out a rule set's tables for rolling. Keep the Creator to make many characters.
func New(set *rules.Set) *Creator { return &Creator{set, set.Creation.Caps, newTables(set)} }

// Create makes one character, which has no name yet. With an error it returns the character as far as it got.
func (cr *Creator) Create(method model.Method, player Player) (*model.Character, error) {
	b := newBuilder(cr, method, player)
	err := b.run()
	return b.c, err
}

func (b *builder) run() (err error) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case abort:
			err = recovered.err
		default:
			panic(recovered)
		}
	}()

	b.stage = OriginStage
	b.origin()
	b.originDetails()
	b.stage = AbilitiesStage
	b.askBudget()
	b.abilities()
	b.formAbilities()
	b.stage = StandingStage
	b.resources()
	b.popularity()
	b.stage = PowersStage
	b.powers()
	b.classTables()
	b.weakness()
	b.stage = TalentsStage
	b.talents()
	b.stage = ContactsStage
	b.contacts()
	b.stage = EquipmentStage
	b.suitAbilities()
	b.equipment()
	return b.checkBudget()
}

package rules

import (
	"slices"

	"faserip/model"
	"faserip/model/text/spelling"
)

func (v *validator) checkCatalogs() {
	s := v.set
	checkCatalog(v, "power", s.PowerClasses, s.Powers)
	checkCatalog(v, "talent", s.TalentClasses, s.Talents)
	checkNames(v, s.Contacts, nil)
	checkNames(v, s.Equipment, nil)
	checkSlips(v, s.Contacts)
	checkSlips(v, s.Equipment)
	for _, class := range s.PowerClasses {
		if class.Gives != nil {
			resolve(v, class.Place, &class.Gives.Power, "a power", s.Powers)
		}
	}
	for _, table := range s.Tables {
		resolve(v, table.Place, &table.ForClass, "a class of power", s.PowerClasses)
	}
	for _, power := range s.Powers {
		if power.Like != "" && s.likePower(power) == nil {
			v.expect(false, power.Place, "%v", spelling.Unknown(power.Like, "a power", Names(s.defaultRules().Powers)))
		}
		resolveAll(v, power.Place, power.Bonus, "a power", s.Powers)
		resolve(v, power.Place, &power.BonusClass, "a class of power", s.PowerClasses)
		v.checkPower(power)
		resolve(v, power.Place, &power.FormColumn, "a column", s.Columns)
		v.between(power.Place, "offworld_slots", power.OffworldSlots, 0, mostOfAnything)
	}
	for _, item := range s.Equipment {
		v.checkItem(item)
	}
	for _, talent := range s.Talents {
		v.checkTalent(talent)
	}
	if len(s.Contacts) > 0 {
		v.expect(v.anyContact(&ContactGrant{}), v.reportedRow(v.firstHouse(entriesOf(s.Contacts)), &s.Contacts[0].Entry).Place,
			"no type of contact is left for a character from Earth")
	}
}

func checkCatalog[T Listed](v *validator, noun string, classes []*Class, entries []T) {
	checkNames(v, classes, nil)
	checkNames(v, entries, func(entry T) string { return entry.Listed().Class })
	within := map[string][]Entry{}
	for _, entry := range entries {
		listing := entry.Listed()
		v.between(listing.Place, "slots", listing.Slots, 1, mostOfAnything)
		if len(classes) == 0 {
			continue
		}
		if listing.Class == "" {
			v.expect(false, listing.Place, "the new %s %s needs a class%s", noun, spelling.Quote(listing.Name), hint(listing.Name, entries))
		}
		resolve(v, listing.Place, &listing.Class, "a class of "+noun, classes)
		within[listing.Class] = append(within[listing.Class], listing.Entry)
	}
	v.checkDiceIfAny(noun+"_classes", entriesOf(classes))
	for _, class := range classes {
		if v.expect(1 <= class.Die && class.Die <= Percentile, class.Place, "a class's die has from 1 to %d sides", Percentile) {
			v.checkDice("the class "+class.Name, class.Place, class.Die, within[class.Name])
		}
	}
}

func (v *validator) checkTalent(talent *Talent) {
	resolveAll(v, talent.Place, talent.Includes, "a talent", v.set.Talents)
	resolveAll(v, talent.Place, talent.Resists, "a kind of damage", v.set.DamageKinds)
	if talent.Contacts != nil && !talent.Removed {
		v.checkContactGrant(talent)
	}
	if talent.Use != nil {
		v.checkUse(&talent.Entry, talent.Use)
	}
	subjects := []string{HelpsResources, HelpsPopularity, HelpsPowers}
	for _, ability := range model.AllAbilities {
		subjects = append(subjects, ability.Key())
	}
	for i, typed := range talent.HelpsWith {
		subject, err := spelling.OneOf(typed, "something that a talent can help with", subjects...)
		talent.HelpsWith[i] = subject
		v.expect(err == nil, talent.Place, "%v", err)
	}
}

func (v *validator) checkContactGrant(talent *Talent) {
	grant := talent.Contacts
	v.between(talent.Place, "count", grant.Count, 0, mostOfAnything)
	if len(v.set.Contacts) == 0 {
		return
	}
	resolveAll(v, talent.Place, grant.Types, "a type of contact", v.set.Contacts)
	at := v.reportedRow(&talent.Entry, v.firstHouse(entriesOf(v.set.Contacts))).Place
	v.expect(v.anyContact(grant), at, "%s gives a contact, but no type that it allows is in these rules", talent.Name)
}

func (v *validator) anyContact(grant *ContactGrant) bool {
	return slices.ContainsFunc(v.set.Contacts, func(c *Contact) bool { return !c.Removed && !c.Offworld && grant.Allows(c) })
}

// Package jsonview is the JSON view of a character: the keys of its file, with derived values filled in.
// The names are fixed, because people script against them.
package jsonview

import (
	"cmp"
	"encoding/json"
	"slices"

	"faserip/model"
	"faserip/model/sheet"
)

// Of returns the view of a sheet.
func Of(s *sheet.Sheet) json.RawMessage {
	c := s.Character
	view := objectOf(*c)
	view.set("rules", encode(cmp.Or(c.Rules, s.Rules.ID)))
	view.set("health", encode(s.Forms[0].Health))
	view.set("karma", encode(s.Karma))
	view.set("starting_karma", encode(c.StartingKarma()))
	view.set("powers", listOf(c.Powers, func(p model.Power) object { return powerOf(s, p) }))
	view.set("talents", listOf(c.Talents, func(t model.Talent) object { return talentOf(s.Rules.FullTalent(t)) }))
	view.set("equipment", listOf(c.Equipment, func(item model.Item) object { return itemOf(s.Rules.FullItem(item)) }))
	if s.HasContacts {
		view.set("contacts", encode(c.Contacts))
	}
	if len(c.Forms) > 0 {
		view.set("forms", listOf(c.Forms, func(form model.Form) object { return formOf(c, form) }))
	}
	view.set("features", unlessZero(s.Features))
	dice := slices.DeleteFunc(slices.Clone(c.Creation.Answers), func(a model.Answer) bool { return a.Die == 0 })
	view.set("rolls", listOf(dice, rollOf))
	return view.encode()
}

func powerOf(s *sheet.Sheet, held model.Power) object {
	p := s.Rules.FullPower(held)
	p.Spell = s.Rules.IsSpell(s.Character, p)
	view := objectOf(p, "name", "rank", "number", "slots", "summary", "figures")
	for _, m := range scoreOf(p.Score) {
		view.set(m.key, m.value)
	}
	view.set("slots", encode(p.Slots))
	view.set("figures", unlessZero(sheet.PowerFigures(p.Use, p.Score)))
	return view
}

func talentOf(t model.Talent) object {
	view := objectOf(t, "name", "slots")
	view.set("slots", encode(t.Slots))
	return view
}

func itemOf(item model.Item) object {
	view := objectOf(item, "name", "summary", "figures")
	view.set("figures", unlessZero(sheet.GearFigures(item.Gear)))
	return view
}

func formOf(c *model.Character, form model.Form) object {
	view := objectOf(form)
	view.set("abilities", encode(c.AbilitiesIn(form)))
	view.set("health", encode(c.FullHealthIn(form)))
	return view
}

func rollOf(answer model.Answer) object {
	view := objectOf(answer)
	view.set("result", encode(answer.Result))
	view.set("typed", nil)
	return view
}

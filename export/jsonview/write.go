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
	view.set("powers", listOf(indexes(len(c.Powers)), func(i int) object { return powerOf(s, i) }))
	view.set("talents", listOf(c.Talents, func(t model.Talent) object { return talentOf(s.Rules.FullTalent(t)) }))
	view.set("equipment", listOf(indexes(len(c.Equipment)), func(i int) object { return itemOf(s, i) }))
	view.set("attacks", attacksOf(s, 0))
	if s.HasContacts {
		view.set("contacts", encode(c.Contacts))
	}
	if len(c.Forms) > 0 {
		view.set("forms", listOf(indexes(len(c.Forms)), func(i int) object { return formOf(s, i) }))
	}
	view.set("features", unlessZero(s.Features))
	dice := slices.DeleteFunc(slices.Clone(c.Creation.Answers), func(a model.Answer) bool { return a.Die == 0 })
	view.set("rolls", listOf(dice, rollOf))
	return view.encode()
}

func indexes(count int) []int {
	all := make([]int, count)
	for i := range all {
		all[i] = i
	}
	return all
}

func powerOf(s *sheet.Sheet, index int) object {
	p := s.Rules.FullPower(s.Character.Powers[index])
	p.Spell = s.Rules.IsSpell(s.Character, p)
	view := objectOf(p, "name", "rank", "number", "slots", "summary", "figures")
	for _, m := range scoreOf(p.Score) {
		view.set(m.key, m.value)
	}
	view.set("slots", encode(p.Slots))
	view.set("figures", unlessZero(s.Powers[index].Figures))
	view.set("in_play", unlessZero(s.Powers[index].Rules))
	return view
}

func talentOf(t model.Talent) object {
	view := objectOf(t, "name", "slots")
	view.set("slots", encode(t.Slots))
	return view
}

func itemOf(s *sheet.Sheet, index int) object {
	view := objectOf(s.Rules.FullItem(s.Character.Equipment[index]), "name", "summary", "figures")
	view.set("figures", unlessZero(s.Equipment[index].Figures))
	return view
}

func formOf(s *sheet.Sheet, index int) object {
	c, form := s.Character, s.Character.Forms[index]
	view := objectOf(form)
	view.set("abilities", encode(c.AbilitiesIn(form)))
	view.set("health", encode(c.FullHealthIn(form)))
	view.set("attacks", attacksOf(s, index+1))
	return view
}

func rollOf(answer model.Answer) object {
	view := objectOf(answer)
	view.set("result", encode(answer.Result))
	view.set("typed", nil)
	return view
}

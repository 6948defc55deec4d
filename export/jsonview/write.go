// Package jsonview is the JSON view of a character: the keys of its file, with derived values filled in.
// The names are fixed, because people script against them.
package jsonview

import (
	"cmp"
	"reflect"

	"faserip/model"
	"faserip/model/sheet"
)

// Append adds the view of a sheet to a buffer. Of a character's, it needs only what sheet.FiguresOf gives.
func Append(data []byte, s *sheet.Sheet) []byte {
	e := &encoder{data: data}
	if s.Character == nil {
		e.document(s)
	} else {
		e.character(s)
	}
	return e.data
}

var (
	characterKeys = keysFor[model.Character]()
	powerKeys     = keysFor[model.Power]("name", "rank", "slots", "summary")
	talentKeys    = keysFor[model.Talent]("name", "slots")
	itemKeys      = keysFor[model.Item]("name", "summary")
	formKeys      = keysFor[model.Form]()
)

func (e *encoder) character(s *sheet.Sheet) {
	c, keys := s.Character, characterKeys()
	holder := reflect.ValueOf(c).Elem()
	e.mark('{')
	for i := range keys {
		switch key := &keys[i]; key.Name {
		case "rules":
			e.key(key.Name).text(cmp.Or(c.Rules, s.Rules.ID))
		case "health":
			e.key(key.Name).points(s.Forms[0].Health)
		case "karma":
			e.key(key.Name).points(s.Karma)
		case "powers":
			e.key(key.Name).list(len(c.Powers), func(i int) { e.powerAt(s, i) })
		case "talents":
			e.key(key.Name).list(len(c.Talents), func(i int) { e.talentAt(s, i) })
		case "equipment":
			e.key(key.Name).list(len(c.Equipment), func(i int) { e.itemAt(s, i) })
		case "contacts":
			if s.HasContacts {
				e.evenIfEmpty(holder, key)
			}
		case "forms":
			if len(c.Forms) > 0 {
				e.key(key.Name).list(len(c.Forms), func(i int) { e.formAt(s, i) })
			}
		case "features":
			e.textsIfAny(key.Name, s.Features)
		default:
			e.stored(holder, keys[i:i+1])
		}
	}
	e.key("starting_karma").points(c.StartingKarma())
	e.key("attacks").attacks(s, 0)
	e.key("rolls").rolls(c.Creation.Answers)
	e.mark('}')
}

func (e *encoder) powerAt(s *sheet.Sheet, index int) {
	p, line := &e.power, &s.Powers[index]
	*p = s.FullPower(index)
	p.Spell = s.Rules.IsSpell(s.Character, *p)
	e.mark('{')
	e.key("name").text(p.Name)
	e.scoreKeys(p.Score)
	e.key("slots").number(p.Slots)
	e.textIfAny("summary", p.Summary)
	e.textIfAny("figures", line.Figures)
	e.stored(reflect.ValueOf(p).Elem(), powerKeys())
	e.textsIfAny("in_play", line.Rules)
	e.mark('}')
}

func (e *encoder) talentAt(s *sheet.Sheet, index int) {
	t := &e.talent
	*t = s.Rules.FullTalent(s.Character.Talents[index])
	e.mark('{')
	e.key("name").text(t.Name)
	e.key("slots").number(t.Slots)
	e.stored(reflect.ValueOf(t).Elem(), talentKeys())
	e.mark('}')
}

func (e *encoder) itemAt(s *sheet.Sheet, index int) {
	item := s.Rules.FullItem(s.Character.Equipment[index])
	e.mark('{')
	e.key("name").text(item.Name)
	e.textIfAny("summary", item.Summary)
	e.textIfAny("figures", s.Equipment[index].Figures)
	e.stored(reflect.ValueOf(&item).Elem(), itemKeys())
	e.mark('}')
}

func (e *encoder) formAt(s *sheet.Sheet, index int) {
	form := s.Character.Forms[index]
	form.Abilities = s.Character.AbilitiesIn(form)
	holder, keys := reflect.ValueOf(&form).Elem(), formKeys()
	e.mark('{')
	for i := range keys {
		if keys[i].Name == "abilities" {
			e.evenIfEmpty(holder, &keys[i])
		} else {
			e.stored(holder, keys[i:i+1])
		}
	}
	e.key("health").points(s.Forms[index+1].Health)
	e.key("attacks").attacks(s, index+1)
	e.mark('}')
}

package jsonview

import (
	"cmp"
	"reflect"

	"faserip/model"
	"faserip/model/sheet"
)

// document writes any kind but a character: its kind, the keys of its file, and its large figures in words.
func (e *encoder) document(s *sheet.Sheet) {
	d := model.ShallowCopy(s.Other)
	*d.Common().Rules = cmp.Or(*d.Common().Rules, s.Rules.ID)
	holder := reflect.ValueOf(d).Elem()
	e.mark('{')
	e.key("kind").text(string(d.Kind()))
	e.stored(holder, keysOf(holder.Type()))
	e.key("stats").list(len(s.Stats), func(i int) {
		e.mark('{')
		e.key("label").text(s.Stats[i].Label)
		e.key("text").text(s.Stats[i].Text)
		e.textIfAny("note", s.Stats[i].Note)
		e.mark('}')
	})
	e.mark('}')
}

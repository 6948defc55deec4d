package jsonview

import (
	"faserip/model/play"
	"faserip/model/sheet"
)

func (e *encoder) attacks(s *sheet.Sheet, form int) {
	e.mark('[')
	s.AttackNumbers(form, func(r sheet.Roll) {
		if r.Source == play.FromPower && r.Index >= 0 {
			r.Name = s.Powers[r.Index].Name
		}
		e.next().attack(&r)
	})
	e.mark(']')
}

// attack writes the keys of a roll as null where it has no such roll.
func (e *encoder) attack(r *sheet.Roll) {
	f, needs := &r.Feat, r.Column.Thresholds()
	e.mark('{')
	e.key("name").text(r.Name)
	e.textIfAny("mode", r.Mode)
	e.key("action").textOrNull(string(f.Action))
	e.key("column").textOrNull(r.Column.String())
	e.key("green").numberOrNull(needs.Green)
	e.key("yellow").numberOrNull(needs.Yellow)
	e.key("red").numberOrNull(needs.Red)
	e.key("damage").points(r.Damage)
	e.key("per_turn").number(r.PerTurn)
	if r.TurnsPerShot > 1 {
		e.key("turns_per_shot").number(r.TurnsPerShot)
	}
	e.textIfAny("damage_kind", f.DamageType.Kind)
	e.textIfAny("range", r.Range)
	e.textIfAny("effect", f.Inflicts.Words(f.DamageType.Kind))
	e.mark('}')
}

func (e *encoder) textOrNull(text string) {
	if text == "" {
		e.raw("null")
	} else {
		e.text(text)
	}
}

func (e *encoder) numberOrNull(number int) {
	if number == 0 {
		e.raw("null")
	} else {
		e.number(number)
	}
}

package jsonview

import "faserip/model"

// steps writes the answers of a creation record.
func (e *encoder) steps(answers []model.Answer) {
	e.list(len(answers), func(i int) { e.answer(&answers[i], false) })
}

// rolls writes the answers that are dice.
func (e *encoder) rolls(answers []model.Answer) {
	e.mark('[')
	for i := range answers {
		if answers[i].Die != 0 {
			e.next().answer(&answers[i], true)
		}
	}
	e.mark(']')
}

// answer names its keys itself, because a hero has near a hundred and reflection is slow over them. A test holds it to the file's.
// A roll always has a result, and does not say whether it was typed.
func (e *encoder) answer(a *model.Answer, asRoll bool) {
	e.raw(`{"step":`)
	e.text(string(a.Step))
	if a.Die != 0 {
		e.raw(`,"die":`)
		e.number(a.Die)
	}
	if a.Result != "" || asRoll {
		e.raw(`,"result":`)
		e.text(a.Result)
	}
	if a.Typed && !asRoll {
		e.raw(`,"typed":true`)
	}
	if a.CorrectedFrom != 0 {
		e.key("corrected_from").number(a.CorrectedFrom)
	}
	e.textIfAny("note", a.Note)
	e.mark('}')
}

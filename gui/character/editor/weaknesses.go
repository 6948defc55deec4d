package editor

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
)

func (e *Editor) newWeaknesses() *list[model.Weakness] {
	l := &list[model.Weakness]{noun: noun("weakness"), at: func(c *model.Character) *[]model.Weakness { return &c.Weaknesses }, build: weaknessRow}
	l.add = func() {
		names := e.sheet.Rules.Creation.Drawbacks
		l.addFrom(catalog[model.Weakness]{
			title: "Add weaknesses", choices: suggestions(names),
			pick:   func(index int) model.Weakness { return model.Weakness{Name: names[index]} },
			custom: func(name string) model.Weakness { return model.Weakness{Name: name} },
		})
	}
	return l
}

func weaknessRow(f *form, at accessor[model.Weakness], index int) rowParts {
	return rowParts{
		line:  f.line("name", "Weakness", name(within(at, func(w *model.Weakness) *string { return &w.Name }))).bold().content,
		under: f.description(func(s *sheet.Sheet) sheet.Line { return lineAt(s.Weaknesses, index) }),
		details: func() fyne.CanvasObject {
			return widgets.Column(6,
				f.notes(within(at, func(w *model.Weakness) *string { return &w.Notes })),
				numberField(f, "Karma as a drawback", within(at, func(w *model.Weakness) *int { return &w.Worth }), 0, always(0)))
		},
	}
}

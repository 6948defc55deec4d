package editor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

func (e *Editor) newForms() *list[model.Form] {
	l := &list[model.Form]{
		noun: noun("form"), at: func(c *model.Character) *[]model.Form { return &c.Forms }, build: formRow,
		removed: func(c *model.Character, form model.Form) { c.RelinkForm(form.Name, "") },
	}
	l.add = func() {
		name := "New form"
		for n := 2; slices.Contains(formNames(e.sheet), name); n++ {
			name = fmt.Sprint("New form ", n)
		}
		l.appendAndName(model.Form{Name: name})
	}
	return l
}

func formNames(s *sheet.Sheet) (names []string) {
	for _, form := range s.Character.Forms {
		names = append(names, form.Name)
	}
	return names
}

func formRow(f *form, at accessor[model.Form], index int) rowParts {
	title := f.line("name", "Battlesuit, alter ego", naming(within(at, func(b *model.Form) *string { return &b.Name }), func(c *model.Character, name string) error {
		for i, other := range c.Forms {
			if i != index && spelling.Same(other.Name, name) {
				return fmt.Errorf("another form is named %s", spelling.Quote(other.Name))
			}
		}
		c.RenameForm(index, name)
		return nil
	}))
	body := func(s *sheet.Sheet) sheet.Form { return s.Forms[min(index+1, len(s.Forms)-1)] }
	health := widgets.NewText("", theme.Strong)
	watch(f, func(s *sheet.Sheet) string { return "Health " + body(s).Health.String() }, health.SetText)
	return rowParts{
		line: widgets.Across(12, widgets.Grow(title.bold().content), health),
		under: widgets.Inset(0, 4, widgets.Column(4,
			inset(abilityRows(f, within(at, func(b *model.Form) *model.Abilities { return &b.Abilities }), "Unchanged", body)),
			f.notes(within(at, func(b *model.Form) *string { return &b.Notes })))),
	}
}

func featuresCard(f *form) fyne.CanvasObject {
	own := f.area("features", "Facts for the sheet, one on each line", split(func(c *model.Character) *[]string { return &c.Features }, "\n", "\n"))
	watch(f, func(s *sheet.Sheet) int { return min(max(2, len(s.Character.Features)+1), 8) }, own.SetMinRowsVisible)
	return widgets.Card(inset(widgets.NewText("Features", theme.Heading)), inset(f.caption(theme.Small, func(s *sheet.Sheet) string {
		return spelling.Join("\n", s.Features[:len(s.Features)-len(s.Character.Features)]...)
	})), widgets.Grow(own.content))
}

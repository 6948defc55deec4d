package sheetview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// formSwitch has a button for each form, or a drop-down list where they would crowd the name.
func formSwitch(f *group) fyne.CanvasObject {
	few := func(s *sheet.Sheet) bool { return len(s.Forms) == 2 && len(s.Forms[1].Name) <= 16 }
	buttons := f.when(few, func(f *group) fyne.CanvasObject {
		both := widgets.Across(2)
		for index := range 2 {
			button := widgets.NewButton("", func() { f.takeForm(index) })
			watch(f, func(s *sheet.Sheet) string { return s.Forms[index].Title() }, button.SetLabel)
			watch(f, func(*sheet.Sheet) bool { return f.form == index }, func(taken bool) {
				button.Importance = ifElse(taken, widget.HighImportance, widget.MediumImportance)
				button.Refresh()
			})
			both.Add(button)
		}
		return both
	})
	return widgets.Layers(buttons, f.when(func(s *sheet.Sheet) bool { return !few(s) }, func(f *group) fyne.CanvasObject {
		var list *widgets.Select
		list = widgets.NewSelect(nil, func(index int) {
			list.SetIndex(f.form) // The change may yet be called off.
			f.takeForm(index)
		})
		f.follow(func(s *sheet.Sheet) {
			labels := make([]string, len(s.Forms))
			for i, form := range s.Forms {
				labels[i] = form.Title()
			}
			list.SetOptions(labels, f.form)
		})
		return widgets.Across(4, widgets.NewText("Form", theme.Small), widgets.Grow(widgets.Width(160, list)))
	}))
}

// AskForm offers the character's forms in a menu.
func (v *View) AskForm() {
	var items []*fyne.MenuItem
	for index, form := range v.sheet.Forms {
		items = append(items, &fyne.MenuItem{Label: form.Title(), Checked: index == v.form, Action: func() { v.takeForm(index) }})
	}
	if len(items) == 1 {
		v.ws.Toast("This character has no other form. Character > Add gives them one.")
	}
	widgets.ShowMenu(v.formSwitch, items...)
}

func (v *View) takeForm(index int) {
	if name := nth(v.sheet.Forms, index).Name; v.document == nil {
		v.preview(v.actor.In(name).Character)
	} else {
		v.ws.ChangeForm(v.document.Character(), name)
	}
}

func (v *View) newForms() *list[model.Form] {
	l := &list[model.Form]{
		noun: noun("form"), at: model.In(func(c *model.Character) *[]model.Form { return &c.Forms }), build: formRow,
		removed: func(d model.Document, form model.Form) { d.(*model.Character).RelinkForm(form.Name, "") },
	}
	l.add = func() {
		name := "New form"
		for n := 2; slices.ContainsFunc(v.sheet.Forms, func(form sheet.Form) bool { return form.Name == name }); n++ {
			name = fmt.Sprint("New form ", n)
		}
		l.appendAndName(model.Form{Name: name})
	}
	return l
}

func formRow(f *group, at accessor[model.Form], index int) rowParts {
	rename := func(d model.Document, name string) error {
		c := d.(*model.Character)
		for i, other := range c.Forms {
			if i != index && spelling.Same(other.Name, name) {
				return fmt.Errorf("another form is named %s", spelling.Quote(other.Name))
			}
		}
		if index < len(c.Forms) {
			c.RenameForm(index, name)
		}
		return nil
	}
	return rowParts{
		line: func(s *sheet.Sheet) sheet.Line {
			form := nth(s.Forms, index+1)
			line := sheet.Line{Name: form.Name, Summary: "Health " + form.Health.String(), Remarks: []string{form.Notes}}
			for ability, changed := range form.Abilities {
				if changed.Score != s.Forms[0].Abilities[ability].Score && !f.editing {
					line.Figures = spelling.Join(" · ", line.Figures, changed.Ability.String()+" "+changed.Score.String())
				}
			}
			return line
		},
		fields: nameField("Such as Battlesuit", naming(within(at, func(b *model.Form) *string { return &b.Name }), rename)),
		under: f.when(f.isEditing, func(f *group) fyne.CanvasObject {
			return abilityRows(f, within(at, func(b *model.Form) *model.Abilities { return &b.Abilities }), "Unchanged",
				func(s *sheet.Sheet) model.Abilities { return s.Character.AbilitiesIn(*at(s.Character)) })
		}),
		details: func(f *group) fyne.CanvasObject {
			return widgets.Column(6, f.notes(within(at, func(b *model.Form) *string { return &b.Notes })),
				keysOf(at, always(model.Form{})).ask(f, key{"HealthMultiplier", "Health multiplier", "As in own form"}))
		},
	}
}

// formChecks limits a power to some of the character's forms.
func formChecks(f *group, at accessor[model.Power]) fyne.CanvasObject {
	checks := f.repeat(widgets.Flow(4), func(s *sheet.Sheet) int { return len(s.Forms) }, func(f *group, index int) fyne.CanvasObject {
		box := widgets.NewCheck("", func(checked bool) {
			var forms []string
			for i, form := range f.sheet.Forms {
				if i == index && checked || i != index && f.sheet.Character.WorksIn(at(f.sheet.Character), form.Name) {
					forms = append(forms, form.Name)
				}
			}
			switch len(forms) {
			case 0:
				f.refreshPage(false) // A power works somewhere, so its last box is ticked again.
				return
			case len(f.sheet.Forms):
				forms = nil
			}
			f.edits().Edit(f.step("forms"), func(c model.Document) { at(c).SetOnlyIn(forms) })
		})
		f.follow(func(s *sheet.Sheet) {
			box.SetText(fmt.Sprintf("%.30s", s.Forms[index].Title()))
			box.SetChecked(s.Character.WorksIn(at(s.Character), s.Forms[index].Name))
		})
		return box
	})
	return labeled("Works in", checks)
}

package editor

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

func contactTypes(set *rules.Set) []widgets.Choice { return listed(rules.Offered(set.Contacts), nil) }

func (e *Editor) newContacts() *list[model.Contact] {
	l := &list[model.Contact]{noun: noun("contact"), at: func(c *model.Character) *[]model.Contact { return &c.Contacts }, build: contactRow}
	l.add = func() {
		types := contactTypes(e.sheet.Rules)
		l.addFrom(catalog[model.Contact]{
			title: "Add contacts", choices: types,
			pick:   func(index int) model.Contact { return model.Contact{Name: types[index].Name, Type: types[index].Name} },
			custom: func(name string) model.Contact { return model.Contact{Name: name} },
			ask: func(f *form, at accessor[model.Contact]) fyne.CanvasObject {
				if at(f.sheet.Character).Type == "" {
					return nil
				}
				return question("Who is it?", contactName(f, at).content)
			},
		})
	}
	return l
}

func contactName(f *form, at accessor[model.Contact]) *field {
	return f.line("name", "Name", name(within(at, func(c *model.Contact) *string { return &c.Name })))
}

func contactRow(f *form, at accessor[model.Contact], index int) rowParts {
	return rowParts{
		line:  contactName(f, at).bold().content,
		under: f.description(func(s *sheet.Sheet) sheet.Line { return lineAt(s.Contacts, index) }),
		details: func() fyne.CanvasObject {
			kind := f.offer("type", "Such as Medicine", words(within(at, func(c *model.Contact) *string { return &c.Type })),
				func() []widgets.Choice { return contactTypes(f.sheet.Rules) })
			return widgets.Column(6, labeled("Type", kind.content), f.notes(within(at, func(c *model.Contact) *string { return &c.Notes })))
		},
	}
}

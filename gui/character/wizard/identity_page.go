package wizard

import (
	"fyne.io/fyne/v2"

	"faserip/chargen/names"
	"faserip/gui/ui/widgets"
)

// identityPage asks for what no rule decides.
func (w *Wizard) identityPage() (page fyne.CanvasObject, first widgets.Control) {
	profile := &w.draft.Profile
	keep := func(field *string) func(string) {
		return func(text string) {
			*field = text
			w.changed()
		}
	}
	line := func(placeholder string, field *string) *widgets.TextBox {
		entry := widgets.NewTextBox(placeholder, keep(field))
		entry.SetText(*field)
		entry.OnSubmitted = func(string) { w.Next() }
		return entry
	}
	suggested := func(entry *widgets.TextBox, suggest func() string) fyne.CanvasObject {
		return widgets.Across(6, widgets.Grow(entry), widgets.NewButton("Suggest", func() {
			entry.SetText(suggest())
			entry.OnChanged(entry.Text)
		}))
	}
	name := line("What the papers call you", &profile.Name)
	story := widgets.NewTextArea("How it all began", 3, keep(&profile.Notes))
	story.SetText(profile.Notes)
	return widgets.NewScroll(widgets.Column(widgets.Gap,
		widgets.TitledCard("Who",
			widgets.Field("Name", suggested(name, w.suggestName)),
			widgets.Field("Real name", suggested(line("Who is behind the mask", &profile.Identity), w.suggestRealName)),
			widgets.Columns(widgets.Gap,
				widgets.Field("Player", line("", &profile.Player)), widgets.Field("Team", line("", &profile.Team)), widgets.Field("Base", line("", &profile.Base)))),
		widgets.Grow(widgets.TitledCard("Story", widgets.Field("Looks", line("Build, costume, manner", &profile.Looks)), widgets.Grow(story))))), name
}

func (w *Wizard) suggestName() string     { return w.dice.CodeName(w.progress.Character, w.draft.Rules()) }
func (w *Wizard) suggestRealName() string { return names.Civilian(w.dice.Rand) }

package editor

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

func header(f *form) fyne.CanvasObject {
	f.identity = f.line("identity", "Real name", words(func(c *model.Character) *string { return &c.Identity }))
	secrecy := choice(f, "Secrecy", func(c *model.Character) *model.Secrecy { return &c.Secrecy },
		always([]model.Secrecy{model.Secret, model.Public}), always("Unstated"))
	originLabel := widgets.NewLine("", theme.Small)
	watch(f, func(s *sheet.Sheet) string { return s.Rules.Labels.Origin }, originLabel.SetText)
	team := f.line("team", "None", words(func(c *model.Character) *string { return &c.Team }))
	team.OnSubmitted = func(string) { f.focusPage() }
	buttons := toolbar(f)
	// The buttons come first in the order of the Tab key, so that it leads from the name straight on through the sheet.
	top := container.New(layout.NewBorderLayout(nil, nil, nil, buttons), buttons, titleField(f))
	return widgets.Across(7, portraitButton(f), widgets.Grow(widgets.Column(0, top, widgets.Across(6,
		widgets.Grow(labeled("Identity", f.identity.content)), widgets.Width(104, secrecy),
		widgets.Grow(widgets.Column(0, inset(originLabel), originField(f).content)), widgets.Grow(labeled("Team", team.content))))))
}

func toolbar(f *form) fyne.CanvasObject {
	undo := widgets.NewIconButton("Undo", fynetheme.ContentUndoIcon(), func() { f.document.Undo() }).Quiet()
	redo := widgets.NewIconButton("Redo", fynetheme.ContentRedoIcon(), func() { f.document.Redo() }).Quiet()
	watch(f, func(*sheet.Sheet) bool { return f.document.UndoLabel() != "" }, func(can bool) { widgets.SetEnabled(undo, can) })
	watch(f, func(*sheet.Sheet) bool { return f.document.RedoLabel() != "" }, func(can bool) { widgets.SetEnabled(redo, can) })
	return widgets.Across(4, undo, redo, widgets.NewPrimary("Done", func() { f.ws.SetEditing(false) }))
}

// saveState answers the search for a Save button. When saving fails, the notice over the editor speaks instead.
func saveState(f *form) fyne.CanvasObject {
	return f.caption(theme.Small, func(*sheet.Sheet) string {
		if f.document.Err() != nil || f.document.Fault() != nil {
			return ""
		}
		return "Edits save themselves"
	}).Limited(1).Aligned(fyne.TextAlignTrailing)
}

// titleField shows the name in the sheet's lettering until it has the focus, since that has no small letters.
func titleField(f *form) fyne.CanvasObject {
	title := f.line("name", "Name", name(func(c *model.Character) *string { return &c.Name }))
	title.Style = theme.Strong.Sized(26)
	lettering := widgets.NewLine("", theme.Title.Sized(36)).Shrinking(0.6)
	watch(f, func(s *sheet.Sheet) string { return s.Character.Name }, lettering.SetText)
	cover := widgets.Layers(widgets.NewBox(theme.Paper, "", 0), inset(widgets.Column(0, widgets.Grow(lettering), widgets.AtLeast(0, 1, widgets.NewBox(fynetheme.ColorNameInputBorder, "", 0)))))
	entered, left := title.OnEntered, title.OnLeft
	title.OnEntered = func() {
		widgets.SetVisible(cover, false)
		entered()
	}
	title.OnLeft = func() {
		left()
		widgets.SetVisible(cover, true)
	}
	return widgets.Column(0, widgets.AtLeast(0, 52, title.TextBox, cover), title.problem)
}

// originField takes any text. One that names an origin of the rules is stored as they spell it.
func originField(f *form) *field {
	origin := binding{
		get: func(c *model.Character) string { return c.Origin },
		set: func(c *model.Character, text string) error {
			for _, listed := range originChoices(f.sheet.Rules) {
				if spelling.Same(listed.Name, text) {
					text = listed.Name
				}
			}
			f.sheet.Rules.ChangeOrigin(c, strings.TrimSpace(text))
			return nil
		},
	}
	return f.offer("origin", "Pick or type", origin, func() []widgets.Choice { return originChoices(f.sheet.Rules) })
}

func originChoices(set *rules.Set) (choices []widgets.Choice) {
	for _, origin := range rules.Offered(set.Origins) {
		choices = append(choices, widgets.Choice{Name: origin.Name, Summary: origin.Summary})
		for _, variant := range rules.Offered(origin.Variants) {
			choices = append(choices, widgets.Choice{
				Name: rules.VariantName(origin.Name, variant.Name), Summary: spelling.Join(" ", origin.Summary, variant.Summary),
			})
		}
	}
	return choices
}

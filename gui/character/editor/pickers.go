package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

const pickerWidth, pickerHeight = 760, 540

// listed turns a catalog into choices. figures, which may be nil, words an entry's numbers.
func listed[T interface{ Listed() *rules.Listing }](entries []T, figures func(T) string) []widgets.Choice {
	choices := make([]widgets.Choice, len(entries))
	for i, entry := range entries {
		listing := entry.Listed()
		choices[i] = widgets.Choice{Name: listing.Name, Detail: listing.Class, Summary: listing.Summary}
		if listing.Slots > 1 {
			choices[i].Detail = spelling.Join(" · ", listing.Class, spelling.Count(listing.Slots, "slot"))
		}
		if figures != nil {
			choices[i].Figures = figures(entry)
		}
	}
	return choices
}

func suggestions(names []string) []widgets.Choice {
	choices := make([]widgets.Choice, len(names))
	for i, name := range names {
		choices[i].Name = name
	}
	return choices
}

// pickOne asks for one name, from a list or typed. The cursor starts on the current one.
func (e *Editor) pickOne(current string, choices []widgets.Choice, use func(name string)) {
	var dialog *widgets.Dialog
	picker := widgets.NewPicker("Search, or type your own", choices, nil)
	picker.OnCustom = func(name string) {
		dialog.Close()
		use(name)
	}
	picker.OnChosen = func(index int) { picker.OnCustom(choices[index].Name) }
	picker.SetCurrent(slices.IndexFunc(choices, func(choice widgets.Choice) bool { return choice.Name == current }))
	dialog = widgets.NewDialog(e.ws.Window, "Pick from the list", picker).Sized(pickerWidth, pickerHeight).Open()
	e.dialog = dialog
}

// catalog says how a list gains entries.
type catalog[T any] struct {
	title   string
	choices []widgets.Choice
	pick    func(index int) T
	custom  func(name string) T
	// ask, which may be nil or return nil, builds the one field that is worth filling in right away, such as a power's rank.
	ask func(f *form, at accessor[T]) fyne.CanvasObject
}

// addDialog is the dialog that adds entries one after another until it is closed.
type addDialog[T any] struct {
	catalog[T]
	list   *list[T]
	picker *widgets.Picker
	// last shows what was just added, with its question.
	last *fyne.Container
}

// addFrom opens a catalog, or adds an entry to be named in place where the rules list none.
func (l *list[T]) addFrom(from catalog[T]) {
	if len(from.choices) == 0 {
		l.appendAndName(from.custom("New " + l.noun()))
		return
	}
	a := &addDialog[T]{catalog: from, list: l}
	a.last = widgets.AtLeast(0, 36, widgets.NewLine("Enter adds an entry and leaves the list open for the next. Escape closes it.", theme.Small))
	a.picker = widgets.NewPicker("Search, or type a name of your own", from.choices, func(index int) {
		a.add(from.choices[index].Name, from.pick(index))
	})
	a.picker.OnCustom = func(name string) { a.add(name, from.custom(name)) }
	a.picker.Button.SetLabel("Add")
	dialog := widgets.NewDialog(l.form.ws.Window, from.title, widgets.Column(8, widgets.Grow(a.picker), a.last))
	dialog.Cancel.SetLabel("Done")
	dialog.OnClosed = func() {
		l.form.asking = nil
		l.form.canvas().Focus(l.button)
		widgets.Reveal(l.button)
	}
	l.form.dialog = dialog.Sized(pickerWidth, pickerHeight).Open()
}

func (a *addDialog[T]) add(name string, entry T) {
	editor := a.list.form.Editor
	editor.asking = nil
	index := a.list.append(entry)
	if index < 0 {
		return
	}
	if a.picker.Search.Text != "" {
		a.picker.Reset()
	}
	line := widgets.Across(widgets.Gap, widgets.Grow(widgets.NewRich(widgets.Span{Text: "Added ", Style: theme.Dim}, widgets.Span{Text: name, Style: theme.Strong}).Limited(1)))
	editor.asking = &form{Editor: editor, subject: a.list.rows[index].subject}
	if a.ask != nil {
		if question := a.ask(editor.asking, element(a.list.at, index)); question != nil {
			line.Objects = append(line.Objects, question)
		}
	}
	widgets.Fill(a.last, line)
	next := slices.Concat(widgets.Controls(line), []widgets.Control{a.picker.Search})[0]
	if answer, isAnswer := next.(*widgets.TextBox); isAnswer && answer != a.picker.Search {
		answer.Ruled, answer.OnSubmitted = false, func(string) { editor.canvas().Focus(a.picker.Search) }
	}
	editor.canvas().Focus(next)
}

// question puts a label before the field that a catalog asks for.
func question(label string, control fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Across(8, widgets.NewText(label, theme.Strong), widgets.Width(240, control))
}

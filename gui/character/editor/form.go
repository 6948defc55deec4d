package editor

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// An accessor finds a value in a character. Fields hold an accessor, never a value, so the same
// widgets serve on after an undo, a reordering or another program's change.
type accessor[T any] func(*model.Character) *T

// within finds a part of what another accessor finds.
func within[T, Part any](outer accessor[T], part func(*T) *Part) accessor[Part] {
	return func(c *model.Character) *Part { return part(outer(c)) }
}

// element finds an entry of a list. Past the list's end, as when another program has just
// shortened it, it finds a blank that belongs to no character.
func element[T any](list accessor[[]T], index int) accessor[T] {
	return func(c *model.Character) *T {
		if entries := *list(c); index < len(entries) {
			return &entries[index]
		}
		return new(T)
	}
}

// form is a group of fields that follow the character together.
type form struct {
	*Editor
	// subject starts the name of each undo step: "power 2".
	subject string
	// move, in the row of a list, moves that entry by a number of places.
	move      func(by int)
	followers []func(*sheet.Sheet)
}

// follow calls show now, and after every change of the character.
func (f *form) follow(show func(*sheet.Sheet)) {
	f.followers = append(f.followers, show)
	show(f.sheet)
}

func (f *form) refresh(s *sheet.Sheet) {
	for _, show := range f.followers {
		show(s)
	}
}

// watch calls show now, and whenever what get returns has changed.
func watch[T comparable](f *form, get func(*sheet.Sheet) T, show func(T)) {
	var shown *T
	f.follow(func(s *sheet.Sheet) {
		if value := get(s); shown == nil || value != *shown {
			shown = &value
			show(value)
		}
	})
}

// step names an edit of one of the form's fields for the Undo menu item.
func (f *form) step(field string) string { return spelling.Join(" ", f.subject, field) }

// caption is a derived text, which takes no room while it is empty.
func (f *form) caption(style theme.Style, get func(*sheet.Sheet) string) *widgets.Text {
	text := widgets.NewWrapped("", style)
	watch(f, get, text.SetOrHide)
	return text
}

// shownWhen shows an object only while it applies.
func (f *form) shownWhen(applies func(*sheet.Sheet) bool, object fyne.CanvasObject) fyne.CanvasObject {
	watch(f, applies, func(visible bool) { widgets.SetVisible(object, visible) })
	return object
}

// inset lines a text up with the writing in a box.
func inset(object fyne.CanvasObject) *fyne.Container { return widgets.Inset(7, 0, object) }

// labeled puts a small label over a control.
func labeled(label string, control fyne.CanvasObject) *fyne.Container {
	return widgets.Column(0, inset(widgets.NewText(label, theme.Small)), control)
}

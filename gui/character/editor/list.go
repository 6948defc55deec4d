package editor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
)

// list edits one of a character's lists. Its first row always shows the first entry, whichever that is.
type list[T any] struct {
	// noun names an entry in undo steps and on the Add button.
	noun func() string
	at   accessor[[]T]
	// build makes the parts of the row for an entry.
	build func(f *form, at accessor[T], index int) rowParts
	// add asks for new entries. removed, which may be nil, tidies up after one.
	add     func()
	removed func(c *model.Character, entry T)

	form   *form
	rows   []*row
	column *fyne.Container
	button *widgets.Button
}

// rowParts is what differs between the rows of one list and those of another.
type rowParts struct {
	// line is the row's first line, and under, which may be nil, what is always shown below it.
	line, under fyne.CanvasObject
	// details, which may be nil, builds the fields that the row's arrow opens.
	details func() fyne.CanvasObject
}

// view returns the rows with the Add button under them.
func (l *list[T]) view(f *form) fyne.CanvasObject {
	l.form, l.column = f, widgets.Column(2)
	l.button = widgets.NewButton("", l.add).Quiet()
	l.button.Icon = fynetheme.NewPrimaryThemedResource(fynetheme.ContentAddIcon())
	watch(f, func(*sheet.Sheet) string { return "Add " + l.noun() }, l.button.SetLabel)
	f.follow(l.refresh)
	return widgets.Column(2, l.column, widgets.Across(0, l.button))
}

// card returns the list on a card of its own.
func (l *list[T]) card(f *form, heading func(*sheet.Sheet) string) *fyne.Container {
	title := widgets.NewText("", theme.Heading)
	watch(f, heading, title.SetText)
	return widgets.Card(inset(title), l.view(f))
}

func (l *list[T]) refresh(s *sheet.Sheet) {
	wanted := len(*l.at(s.Character))
	if l.holdsFocus(min(wanted, len(l.rows))) {
		l.form.canvas().Focus(l.button)
	}
	l.rows = l.rows[:min(wanted, len(l.rows))]
	for _, r := range l.rows {
		r.refresh(s)
	}
	for len(l.rows) < wanted {
		l.rows = append(l.rows, l.newRow(len(l.rows)))
	}
	if len(l.column.Objects) != wanted {
		objects := make([]fyne.CanvasObject, wanted)
		for i, r := range l.rows {
			objects[i] = r.content
		}
		widgets.Fill(l.column, objects...)
		l.form.reshaped = true
	}
}

// holdsFocus reports whether the keyboard is in a row from an index on.
func (l *list[T]) holdsFocus(from int) bool {
	return slices.ContainsFunc(l.rows[from:], func(r *row) bool { return r.focusedControl() >= 0 })
}

func (l *list[T]) newRow(index int) *row {
	f := &form{
		Editor: l.form.Editor, subject: l.form.step(fmt.Sprint(l.noun(), " ", index+1)),
		move: func(by int) { l.move(index, index+by) },
	}
	return newRow(f, l.build(f, element(l.at, index), index), rowActions{
		canMove: func(by int) bool { return index+by >= 0 && index+by < len(l.rows) },
		remove:  func() { l.remove(index) },
		drag:    func(y float32, done bool) { l.drag(index, y, done) },
	})
}

// append adds an entry at the end, and returns its index.
func (l *list[T]) append(entry T) int {
	l.form.document.Edit("add "+l.noun(), func(c *model.Character) { *l.at(c) = append(*l.at(c), entry) })
	return len(l.rows) - 1
}

// appendAndName adds an entry and puts the keyboard in its first field.
func (l *list[T]) appendAndName(entry T) {
	if index := l.append(entry); index >= 0 {
		l.rows[index].focusControl(0)
	}
}

func (l *list[T]) remove(index int) {
	for i := index; i < len(l.rows); i++ {
		l.rows[i].setOpen(i+1 < len(l.rows) && l.rows[i+1].open)
	}
	l.form.document.Edit("remove "+l.noun(), func(c *model.Character) {
		entries := l.at(c)
		if index >= len(*entries) {
			return
		}
		entry := (*entries)[index]
		if *entries = slices.Delete(*entries, index, index+1); l.removed != nil {
			l.removed(c, entry)
		}
	})
}

// move takes an entry to another index. Its open details and the keyboard go with it.
func (l *list[T]) move(from, to int) {
	if to < 0 || max(from, to) >= len(l.rows) || to == from {
		return
	}
	control, open := l.rows[from].focusedControl(), make([]bool, len(l.rows))
	for i, r := range l.rows {
		open[i] = r.open
	}
	for i, isOpen := range moved(open, from, to) {
		l.rows[i].setOpen(isOpen)
	}
	l.form.document.Edit("move "+l.noun(), func(c *model.Character) { *l.at(c) = moved(*l.at(c), from, to) })
	l.form.layOut()
	if to < len(l.rows) {
		l.rows[to].focusControl(control)
	}
}

func moved[T any](entries []T, from, to int) []T {
	if max(from, to) >= len(entries) {
		return entries
	}
	entry := entries[from]
	return slices.Insert(slices.Delete(entries, from, from+1), to, entry)
}

// drag marks the row at a height within the dragged row, and at the end moves the entry there.
func (l *list[T]) drag(from int, y float32, done bool) {
	to := -1
	if from < len(l.rows) { // Undo or another program can take the row away in mid-drag.
		y += l.rows[from].content.Position().Y
		to = 0
		for to+1 < len(l.rows) && l.rows[to+1].content.Position().Y <= y {
			to++
		}
	}
	for i, r := range l.rows {
		r.setMarked(i == to && !done)
	}
	if done {
		l.move(from, to)
	}
}

package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/sheet"
)

// row is one entry of a list: a drag handle, its first line, and the details that open under it.
type row struct {
	*form
	content    *fyne.Container
	background *widgets.Box

	toggle      *widgets.Button
	detailsPane *fyne.Container
	details     func() fyne.CanvasObject
	open        bool
}

type rowActions struct {
	canMove func(by int) bool
	remove  func()
	drag    func(y float32, done bool)
}

func newRow(f *form, parts rowParts, actions rowActions) *row {
	r := &row{form: f, background: widgets.NewBox("", "", 6), detailsPane: widgets.Inset(0, 4), details: parts.details}
	r.detailsPane.Hide()
	watch(f, func(*sheet.Sheet) int { return f.opening }, func(int) { r.setOpen(false) })
	line := widgets.Across(0, widgets.Grow(parts.line))
	if parts.details != nil {
		r.toggle = widgets.NewIconButton("Details", fynetheme.DocumentCreateIcon(), r.onToggle).Quiet()
		line.Objects = append(line.Objects, r.toggle)
	}
	menu := widgets.NewIconButton("Move or remove", fynetheme.MoreVerticalIcon(), nil).Quiet()
	menu.OnTapped = func() { widgets.ShowMenu(menu, r.menu(actions)...) }
	line.Objects = append(line.Objects, menu)
	body := widgets.Column(1, line)
	if parts.under != nil {
		body.Objects = append(body.Objects, parts.under)
	}
	body.Objects = append(body.Objects, r.detailsPane)
	r.content = widgets.Layers(r.background, widgets.Beside(0, widgets.Column(0, newDragHandle(actions.drag)), widgets.Grow(body)))
	return r
}

func (r *row) menu(actions rowActions) []*fyne.MenuItem {
	moving := func(label string, by int, key fyne.KeyName) *fyne.MenuItem {
		return &fyne.MenuItem{
			Label: label, Action: func() { r.move(by) }, Disabled: !actions.canMove(by),
			Shortcut: &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierAlt},
		}
	}
	return []*fyne.MenuItem{fyne.NewMenuItem("Remove", actions.remove), moving("Move up", -1, fyne.KeyUp), moving("Move down", 1, fyne.KeyDown)}
}

func (r *row) onToggle() {
	r.setOpen(!r.open)
	r.layOut()
	widgets.Reveal(r.content)
}

func (r *row) setOpen(open bool) {
	if open == r.open {
		return
	}
	if open && len(r.detailsPane.Objects) == 0 {
		r.detailsPane.Objects = []fyne.CanvasObject{widgets.Layers(widgets.NewBox(theme.Paper, theme.Rule, 6), widgets.Inset(8, 8, r.details()))}
	}
	r.open, r.toggle.Icon = open, fynetheme.DocumentCreateIcon()
	if open {
		r.toggle.Icon = fynetheme.MenuDropUpIcon()
	}
	r.toggle.Refresh()
	widgets.SetVisible(r.detailsPane, open)
	r.reshaped = true
}

// setMarked shows where a dragged entry would land.
func (r *row) setMarked(marked bool) {
	if marked {
		r.background.SetColors(theme.Selected, theme.Accent)
	} else {
		r.background.SetColors("", "")
	}
}

// focusedControl counts the row's controls before the one that has the keyboard. It is -1 if none has.
func (r *row) focusedControl() int {
	focused := r.canvas().Focused()
	return slices.IndexFunc(widgets.Controls(r.content), func(control widgets.Control) bool { return control == focused })
}

func (r *row) focusControl(index int) {
	if controls := widgets.Controls(r.content); index >= 0 && index < len(controls) {
		r.canvas().Focus(controls[index])
	}
}

// dragHandle is the handle by which the mouse drags a row.
type dragHandle struct {
	widgets.Composite
	drag func(y float32, done bool)
	y    float32
}

func newDragHandle(drag func(y float32, done bool)) *dragHandle {
	g := &dragHandle{drag: drag}
	ridge := func() fyne.CanvasObject {
		return widgets.AtLeast(8, 2, widgets.NewBox(fynetheme.ColorNameInputBorder, "", 1))
	}
	g.Compose(g, widgets.Inset(3, 11, widgets.Column(2, ridge(), ridge(), ridge())))
	return g
}

func (g *dragHandle) Dragged(event *fyne.DragEvent) {
	g.y = event.Position.Y
	g.drag(g.y, false)
}

func (g *dragHandle) DragEnd()               { g.drag(g.y, true) }
func (g *dragHandle) Cursor() desktop.Cursor { return desktop.VResizeCursor }

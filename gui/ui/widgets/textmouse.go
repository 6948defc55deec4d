package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

type mouseState struct {
	down bool
	// clicks counts the quick clicks on one spot, the last of which was at a time and a position.
	clicks int
	when   time.Time
	where  fyne.Position
	// corner is where the box then was in the window.
	corner fyne.Position
}

// Cursor implements desktop.Cursorable.
func (b *TextBox) Cursor() desktop.Cursor { return desktop.TextCursor }

// MouseDown implements desktop.Mouseable. Two clicks select a word, and three a paragraph.
func (b *TextBox) MouseDown(event *desktop.MouseEvent) {
	if b.disabled {
		return
	}
	entering := !b.focused
	focusInPlace(b)
	clicks, moved := 1, event.Position.Subtract(b.mouse.where)
	if time.Since(b.mouse.when) < doubleClick && moved.X*moved.X+moved.Y*moved.Y < 25 {
		clicks += b.mouse.clicks
	}
	b.column, b.mouse = 0, mouseState{true, clicks, time.Now(), event.Position, event.AbsolutePosition.Subtract(event.Position)}
	b.act(func() {
		switch {
		case event.Button == desktop.MouseButtonSecondary && b.SelectedText() != "":
		case entering && b.SelectsOnClick:
			b.selectRange(b.runAround(func(rune) bool { return true }))
		case clicks == 1:
			b.pointAt(event.Position, event.Modifier&fyne.KeyModifierShift != 0)
		case clicks == 2:
			b.selectRange(b.runAround(inWord))
		default:
			b.selectRange(b.runAround(func(r rune) bool { return r != '\n' }))
		}
	})
}

func (b *TextBox) pointAt(position fyne.Position, selecting bool) {
	v := b.view
	position = position.Add(v.scroller.Offset).Subtract(v.scroller.Position())
	row := v.rows().clamp(v.rowAt(position.Y))
	b.moveInRow(row, v.rows().offsetAt(row, position.X-v.origin().X), selecting)
}

// MouseUp implements desktop.Mouseable.
func (b *TextBox) MouseUp(*desktop.MouseEvent) { b.mouse.down = false }

// keepFocusOfClick takes the focus back when the button comes up off the box, where Fyne takes it away.
// That happens after a drag, and when the page has moved, as for a message about the box that was left.
func (b *TextBox) keepFocusOfClick() {
	if c := canvasOf(b); b.mouse.down && c != nil {
		b.mouse.down = false
		fyne.Do(func() {
			if c.Focused() == nil && ancestry(b) != nil {
				focusInPlace(b)
			}
		})
	}
}

// dragCatcher holds a box's text within its scroller, which would otherwise swallow a drag.
type dragCatcher struct {
	Composite
	box *TextBox
}

func (d *dragCatcher) Dragged(event *fyne.DragEvent) {
	if b := d.box; b.mouse.clicks == 1 {
		b.act(func() { b.pointAt(event.AbsolutePosition.Subtract(b.mouse.corner), true) })
	}
}

func (d *dragCatcher) DragEnd() { d.box.mouse.down = false }

// wheelCatcher lies over a box and hands the mouse wheel to the page, unless the box has text to scroll to.
type wheelCatcher struct {
	Composite
	box *TextBox
}

func (w *wheelCatcher) Scrolled(event *fyne.ScrollEvent) {
	b, v := w.box, w.box.view
	if size := v.scroller.Size(); b.MultiLine && size.Max(v.extent) != size {
		v.scroller.Scrolled(event)
	} else if page := scrollAround(b); page != nil {
		page.scroller.Scrolled(event)
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (b *TextBox) TappedSecondary(event *fyne.PointEvent) {
	item := func(label string, shortcut fyne.Shortcut, can bool) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Disabled: !can, Action: func() { b.TypedShortcut(shortcut) }}
	}
	clipboard, editable, selected := fyne.CurrentApp().Clipboard(), !b.disabled, b.SelectedText() != ""
	showMenuAt(b, event.Position, 0,
		item("Undo", &fyne.ShortcutUndo{}, editable && len(b.done) > 0), item("Redo", &fyne.ShortcutRedo{}, editable && len(b.undone) > 0),
		fyne.NewMenuItemSeparator(),
		item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}, editable && selected), item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}, selected),
		item("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}, editable), item("Select all", &fyne.ShortcutSelectAll{}, b.Text != ""))
}

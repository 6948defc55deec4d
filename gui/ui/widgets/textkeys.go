package widgets

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// TypedRune implements fyne.Focusable.
func (b *TextBox) TypedRune(r rune) { b.actOnKey(func() { b.insert(string(r)) }) }

// actOnKey is act, and also brings the cursor into sight on the page.
func (b *TextBox) actOnKey(do func()) {
	b.column, b.mouse = 0, mouseState{}
	b.act(do)
	if b.focused {
		Reveal(b.view.caret)
	}
}

// TypedKey implements fyne.Focusable.
func (b *TextBox) TypedKey(key *fyne.KeyEvent) {
	switch {
	case b.OnKey != nil && b.OnKey(key):
	case IsEnter(key) && b.OnSubmitted != nil && !b.disabled && (b.shift || !b.MultiLine):
		b.OnSubmitted(b.Text)
	default:
		if do := b.actionOf(key); do != nil {
			b.actOnKey(do)
		} else {
			PassKey(b, key)
		}
	}
}

// actionOf returns what a key does in the box, or nil.
func (b *TextBox) actionOf(key *fyne.KeyEvent) func() {
	rows, column := b.view.rows(), b.column
	start, end := b.selection()
	if b.shift || start == end {
		start, end = rows.before(b.cursor), rows.after(b.cursor)
	}
	actions := map[fyne.KeyName]func(){
		fyne.KeyLeft:      func() { b.moveTo(start, b.shift) },
		fyne.KeyRight:     func() { b.moveTo(end, b.shift) },
		fyne.KeyBackspace: func() { b.erase(start) },
		fyne.KeyDelete:    func() { b.erase(end) },
		fyne.KeyHome:      func() { b.moveToEdge(false, b.shift) },
		fyne.KeyEnd:       func() { b.moveToEdge(true, b.shift) },
		fyne.KeyUp:        func() { b.moveByRows(-1, column) },
		fyne.KeyDown:      func() { b.moveByRows(1, column) },
	}
	if b.MultiLine {
		page := max(1, b.view.rowAt(b.Size().Height)-1)
		actions[fyne.KeyPageUp] = func() { b.moveByRows(-page, column) }
		actions[fyne.KeyPageDown] = func() { b.moveByRows(page, column) }
		actions[fyne.KeyReturn] = func() { b.insert("\n") }
		actions[fyne.KeyEnter] = actions[fyne.KeyReturn]
	}
	return actions[key.Name]
}

func (b *TextBox) moveInRow(row, offset int, selecting bool) {
	b.moveTo(offset, selecting)
	b.atRowEnd = b.view.rows().rowOf(offset) > row
}

func (b *TextBox) moveToEdge(right, selecting bool) {
	row := b.view.cursorRow()
	edge, end := b.view.rows().bounds(row)
	if right {
		edge = end
	}
	b.moveInRow(row, edge, selecting)
}

// moveByRows keeps to a column. Past the first or last row, it goes to that end of the text.
func (b *TextBox) moveByRows(by int, column float32) {
	rows, from := b.view.rows(), b.view.cursorRow()
	if column == 0 {
		column = rows.x(from, b.cursor)
	}
	switch to := rows.clamp(from + by); {
	case to > from+by:
		b.moveTo(0, b.shift)
	case to < from+by:
		b.moveTo(len(b.Text), b.shift)
	default:
		b.moveInRow(to, rows.offsetAt(to, column), b.shift)
		b.column = column
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (b *TextBox) TypedShortcut(shortcut fyne.Shortcut) {
	if b.OnShortcut != nil && b.OnShortcut(shortcut) {
		return
	}
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		b.SelectAll()
	case *fyne.ShortcutCopy:
		b.copyTo(shortcut.Clipboard)
	case *fyne.ShortcutCut:
		b.copyTo(shortcut.Clipboard)
		b.actOnKey(func() { b.insert("") })
	case *fyne.ShortcutPaste:
		b.actOnKey(func() { b.paste(shortcut.Clipboard.Content()) })
	case *fyne.ShortcutUndo:
		b.actOnKey(func() { b.revert(&b.done, &b.undone) })
	case *fyne.ShortcutRedo:
		b.actOnKey(func() { b.revert(&b.undone, &b.done) })
	case *desktop.CustomShortcut:
		if do := b.actionOfChord(shortcut); do != nil {
			b.actOnKey(do)
		} else {
			passShortcut(b, shortcut)
		}
	}
}

// actionOfChord returns what a key does in the box while a modifier is held, or nil.
func (b *TextBox) actionOfChord(chord *desktop.CustomShortcut) func() {
	selecting := chord.Modifier&fyne.KeyModifierShift != 0
	toStart, toEnd := func() { b.moveTo(0, selecting) }, func() { b.moveTo(len(b.Text), selecting) }
	return map[fyne.KeyModifier]map[fyne.KeyName]func(){
		wordModifier(): {
			fyne.KeyLeft:      func() { b.moveTo(b.previousWord(), selecting) },
			fyne.KeyRight:     func() { b.moveTo(b.nextWord(), selecting) },
			fyne.KeyBackspace: func() { b.erase(b.previousWord()) },
			fyne.KeyDelete:    func() { b.erase(b.nextWord()) },
			fyne.KeyHome:      toStart, fyne.KeyEnd: toEnd,
		},
		fyne.KeyModifierSuper: {
			fyne.KeyLeft:  func() { b.moveToEdge(false, selecting) },
			fyne.KeyRight: func() { b.moveToEdge(true, selecting) },
			fyne.KeyUp:    toStart, fyne.KeyDown: toEnd,
		},
	}[chord.Modifier&^fyne.KeyModifierShift][chord.KeyName]
}

func wordModifier() fyne.KeyModifier {
	if runtime.GOOS == "darwin" {
		return fyne.KeyModifierAlt
	}
	return fyne.KeyModifierControl
}

func (b *TextBox) copyTo(clipboard fyne.Clipboard) {
	if text := b.SelectedText(); text != "" {
		clipboard.SetContent(text)
	}
}

func (b *TextBox) paste(text string) {
	lineEnd := " "
	if b.MultiLine {
		lineEnd = "\n"
	}
	if text != "" {
		b.insert(strings.NewReplacer("\r\n", lineEnd, "\r", lineEnd, "\n", lineEnd).Replace(strings.ToValidUTF8(text, "\uFFFD")))
	}
}

// KeyDown implements desktop.Keyable.
func (b *TextBox) KeyDown(key *fyne.KeyEvent) { b.shift = b.shift || isShift(key) }

// KeyUp implements desktop.Keyable.
func (b *TextBox) KeyUp(key *fyne.KeyEvent) { b.shift = b.shift && !isShift(key) }

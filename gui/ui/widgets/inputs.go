package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"faserip/gui/ui/theme"
)

// TextBox is Fyne's text box. Escape and Enter reach its dialog, and Tab always leaves it.
type TextBox struct {
	widget.Entry
	// OnKey sees each key first, and returns true for one that it has used.
	OnKey func(*fyne.KeyEvent) bool
	// OnShortcut sees each shortcut first, in the same way.
	OnShortcut func(fyne.Shortcut) bool
	// OnEntered and OnLeft are called when the box gains and loses the focus.
	OnEntered, OnLeft func()
	// Ruled draws the box as a line to write on, as on a paper sheet, until it has the focus.
	Ruled bool

	focused bool
}

// NewTextBox returns a box for one line. changed may be nil.
func NewTextBox(placeholder string, changed func(string)) *TextBox {
	e := &TextBox{}
	e.PlaceHolder, e.OnChanged, e.Wrapping = placeholder, changed, fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// NewTextArea returns a box for several lines, which wraps them.
func NewTextArea(placeholder string, rows int, changed func(string)) *TextBox {
	e := NewTextBox(placeholder, changed)
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.SetMinRowsVisible(rows)
	return e
}

// SetText replaces the text without calling OnChanged. The same text leaves the cursor where it is.
func (e *TextBox) SetText(text string) {
	if text == e.Text {
		return
	}
	theme.Cover(text)
	changed := e.OnChanged
	e.OnChanged = nil
	e.Entry.SetText(text)
	e.OnChanged = changed
}

// SelectAll selects the text, so that typing replaces it.
func (e *TextBox) SelectAll() { e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// TappedSecondary implements fyne.SecondaryTappable.
func (e *TextBox) TappedSecondary(at *fyne.PointEvent) {
	if drawn(e) {
		e.Entry.TappedSecondary(at)
	}
}

// AcceptsTab implements fyne.Tabbable.
func (e *TextBox) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (e *TextBox) TypedKey(key *fyne.KeyEvent) {
	switch {
	case e.OnKey != nil && e.OnKey(key):
	case key.Name == fyne.KeyEscape, IsEnter(key) && !e.MultiLine && e.OnSubmitted == nil:
		PassKey(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (e *TextBox) TypedRune(r rune) {
	theme.Cover(string(r))
	e.Entry.TypedRune(r)
}

// TypedShortcut implements fyne.Shortcutable.
func (e *TextBox) TypedShortcut(shortcut fyne.Shortcut) {
	if e.OnShortcut != nil && e.OnShortcut(shortcut) {
		return
	}
	e.Entry.TypedShortcut(shortcut)
	theme.Cover(e.Text)
	passShortcut(e, shortcut)
}

// FocusGained implements fyne.Focusable.
func (e *TextBox) FocusGained() {
	e.focused = true
	e.Entry.FocusGained()
	Reveal(e)
	if e.OnEntered != nil {
		e.OnEntered()
	}
}

// FocusLost implements fyne.Focusable.
func (e *TextBox) FocusLost() {
	e.focused = false
	e.Entry.FocusLost()
	if e.OnLeft != nil {
		e.OnLeft()
	}
}

// Check is Fyne's check box. Escape and Enter reach its dialog.
type Check struct{ widget.Check }

// NewCheck returns a check box. changed may be nil.
func NewCheck(label string, changed func(bool)) *Check {
	c := &Check{}
	c.Text, c.OnChanged = label, changed
	c.ExtendBaseWidget(c)
	return c
}

// SetChecked ticks or clears the box without calling OnChanged.
func (c *Check) SetChecked(checked bool) {
	c.Checked = checked
	c.Refresh()
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) { PassKey(c, key) }

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.Check.FocusGained()
	Reveal(c)
}

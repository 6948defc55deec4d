package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/theme"
)

// Check is a check box. Space works it, and Escape and Enter reach its dialog.
type Check struct {
	Composite
	hoverState
	Text      string
	Checked   bool
	OnChanged func(bool)

	halo, ground *Box
	mark         *Icon
	label        *Text
	// parts is what takes clicks. A layout may give the control more room than that.
	parts *fyne.Container
}

// NewCheck returns a check box. changed may be nil.
func NewCheck(label string, changed func(bool)) *Check {
	c := &Check{Text: label, OnChanged: changed, halo: NewBox("", "", 13), ground: NewBox("", "", 0), mark: NewIcon(nil), label: NewText("", theme.Body)}
	box := Layers(c.halo, Inset(7, 7, c.ground), Inset(4, 4, c.mark))
	c.parts = Inset(0, 3.5, Across(1, box, c.label, AtLeast(4, 0)))
	c.Compose(c, Across(0, c.parts))
	c.show = c.draw
	c.draw()
	return c
}

// SetText changes the label.
func (c *Check) SetText(label string) {
	c.Text = label
	c.draw()
}

// SetChecked ticks or clears the box without calling OnChanged.
func (c *Check) SetChecked(checked bool) { c.set(&c.Checked, checked) }

func (c *Check) draw() {
	ink, mark, ground, halo := theme.Ink, theme.Muted, fynetheme.ColorNameInputBackground, fyne.ThemeColorName("")
	if c.Checked {
		mark, ground = theme.Accent, theme.Paper
	}
	switch {
	case c.disabled:
		ink, mark, ground = fynetheme.ColorNameDisabled, fynetheme.ColorNameDisabled, theme.Paper
	case c.focused:
		halo = fynetheme.ColorNameFocus
	case c.hovered:
		halo = theme.Hover
	}
	c.halo.SetColors(halo, "")
	c.ground.SetColors(ground, "")
	c.mark.Set(checkMark(c.Checked), mark)
	c.label.SetSpans(Span{c.Text, theme.Body.In(ink)})
}

func (c *Check) isUnder(at fyne.Position) bool {
	at = at.Subtract(c.parts.Position())
	return c.parts.Size().IsZero() || at.X <= c.parts.Size().Width && at.Y >= 0 && at.Y <= c.parts.Size().Height
}

// Toggle ticks or clears the box as the user would.
func (c *Check) Toggle() {
	if c.SetChecked(!c.Checked); c.OnChanged != nil {
		c.OnChanged(c.Checked)
	}
}

// Tapped implements fyne.Tappable.
func (c *Check) Tapped(event *fyne.PointEvent) {
	if !c.disabled && c.isUnder(event.Position) {
		focusInPlace(c)
		c.Toggle()
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Check) MouseIn(event *desktop.MouseEvent) { c.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (c *Check) MouseMoved(event *desktop.MouseEvent) { c.set(&c.hovered, c.isUnder(event.Position)) }

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) { PassKey(c, key) }

// TypedRune implements fyne.Focusable.
func (c *Check) TypedRune(r rune) {
	if r == ' ' && !c.disabled {
		c.Toggle()
	}
	passRune(c, r)
}

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.set(&c.focused, true)
	revealFocused(c)
}

// FocusLost implements fyne.Focusable.
func (c *Check) FocusLost() { c.set(&c.focused, false) }

package widgets

import "fyne.io/fyne/v2/driver/desktop"

// controlState is what every control of our own keeps. show draws it, and is called when it changes.
type controlState struct {
	hovered, focused, disabled bool
	show                       func()
}

func (c *controlState) set(flag *bool, value bool) {
	if *flag != value {
		*flag = value
		c.show()
	}
}

// Disable implements fyne.Disableable. The control then takes neither clicks nor the focus.
func (c *controlState) Disable() { c.set(&c.disabled, true) }

// Enable implements fyne.Disableable.
func (c *controlState) Enable() { c.set(&c.disabled, false) }

// Disabled implements fyne.Disableable.
func (c *controlState) Disabled() bool { return c.disabled }

// hoverState is the controlState of a control that lights up under the pointer.
type hoverState struct{ controlState }

// MouseIn implements desktop.Hoverable.
func (h *hoverState) MouseIn(*desktop.MouseEvent) { h.set(&h.hovered, true) }

// MouseMoved implements desktop.Hoverable.
func (h *hoverState) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (h *hoverState) MouseOut() { h.set(&h.hovered, false) }

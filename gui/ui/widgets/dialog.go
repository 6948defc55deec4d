package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/theme"
	"faserip/model/text/spelling"
)

const dialogRadius = 10

// Dialog is a titled card over the window. Escape closes it and Enter presses its main button.
type Dialog struct {
	Composite
	// Cancel is the button that closes the dialog. Main is the one that Confirm added, or nil.
	Cancel, Main *Button
	// OnClosed is called once, however the dialog closes, and may be nil.
	OnClosed func()
	// OnPageKey, where it is set, gets Page Up as -1 and Page Down as 1, wherever the focus is.
	OnPageKey func(direction float32)
	// OnUndo, where it is set, gets the shortcuts for Undo and Redo, wherever the focus is.
	OnUndo func(fyne.Shortcut)
	// OnDropped, where it is set, gets the files that are dropped on the window while the dialog is open.
	OnDropped func(paths []string)

	canvas         fyne.Canvas
	content        fyne.CanvasObject
	extras, ending *fyne.Container
	problem        *Text
	card, shade    *fyne.Container
	shading        filling
	wanted         fyne.Size
	open           bool
}

// NewDialog returns a dialog with a Close button. It is as high as its content until Sized says otherwise.
func NewDialog(window fyne.Window, title string, content fyne.CanvasObject) *Dialog {
	d := &Dialog{canvas: window.Canvas(), content: content, wanted: fyne.NewSize(460, 0), extras: Across(8)}
	d.Cancel = NewButton("Close", d.Close)
	d.ending = Across(8, d.Cancel)
	d.problem = NewWrapped("", theme.Body.In(theme.Problem)).Limited(6)
	d.problem.Hide()
	d.card = Layers(NewBox(fynetheme.ColorNameOverlayBackground, theme.Rule, dialogRadius), Inset(20, 16, Column(12,
		NewLine(title, theme.Title.Sized(28)), Grow(content), d.problem, Across(8, d.extras, Spacer(), d.ending))))
	d.shade = arranged(noSize, leaveInPlace)
	// The size follows the card so that Fyne lays the dialog out again when the card changes.
	d.Compose(d, arranged(d.card.MinSize, d.center, d.shade, d.card))
	return d
}

// Sized sets the size that the dialog has where the window allows, and returns it. A height of 0 fits the content.
func (d *Dialog) Sized(width, height float32) *Dialog {
	d.wanted = fyne.NewSize(width, height)
	return d
}

// Confirm adds the main button, and returns the dialog. If do fails, the dialog stays open and shows why.
func (d *Dialog) Confirm(label string, do func() error) *Dialog {
	return d.Action(label, func() {
		if err := do(); err != nil {
			d.SetProblem(err.Error())
		} else {
			d.Close()
		}
	})
}

// Action adds a main button that leaves the closing to do, and returns the dialog.
func (d *Dialog) Action(label string, do func()) *Dialog {
	d.Main = NewPrimary(label, do)
	d.Cancel.SetLabel("Cancel")
	d.ending.Objects = []fyne.CanvasObject{d.Cancel, d.Main}
	return d
}

// Extra adds objects at the left of the buttons, and returns the dialog.
func (d *Dialog) Extra(objects ...fyne.CanvasObject) *Dialog {
	d.extras.Objects = append(d.extras.Objects, objects...)
	return d
}

// SetProblem shows a message over the buttons, or clears it.
func (d *Dialog) SetProblem(message string) {
	d.problem.SetOrHide(message)
	RelayoutAll(d)
}

// ShowError is SetProblem for an error, or for nil, none.
func (d *Dialog) ShowError(err error) {
	if err == nil {
		d.SetProblem("")
	} else {
		d.SetProblem(spelling.Capitalized(err.Error()))
	}
}

// Open shows the dialog, with the focus on the first control of its content, and returns it.
func (d *Dialog) Open() *Dialog {
	d.open = true
	d.canvas.Overlays().Add(d)
	d.Resize(d.canvas.Size())
	c := d.canvas
	RouteStrayKeys(c)
	if first := FirstControl(d.content); first != nil {
		c.Focus(first)
	}
	return d
}

// IsOpen reports whether the dialog is shown.
func (d *Dialog) IsOpen() bool { return d.open }

// Close takes the dialog away. Any that were opened over it stay.
func (d *Dialog) Close() {
	if !d.open {
		return
	}
	d.open = false
	overlays := d.canvas.Overlays()
	before, focused := append([]fyne.CanvasObject(nil), overlays.List()...), d.canvas.Focused()
	overlays.Remove(d)
	for _, above := range before[min(len(overlays.List())+1, len(before)):] {
		overlays.Add(above)
	}
	if focused != nil && len(before) > 0 && overlays.Top() == before[len(before)-1] { // One that is added again has forgotten its focus.
		d.canvas.Focus(focused)
	}
	if d.OnClosed != nil {
		d.OnClosed()
	}
}

// HelpKey is F1. Fyne takes no key without a modifier for a shortcut, so the controls pass this one on to the canvas.
var HelpKey = &desktop.CustomShortcut{KeyName: fyne.KeyF1}

func dialogKey(c fyne.Canvas, key *fyne.KeyEvent) {
	d, isDialog := c.Overlays().Top().(*Dialog)
	switch window, takes := c.(fyne.Shortcutable); {
	case key.Name == HelpKey.KeyName && takes:
		window.TypedShortcut(HelpKey)
	case !isDialog:
		if catcher := catcherOn(c); catcher != nil {
			catcher.CatchKey(key)
		}
	case IsEnter(key) && d.Main != nil:
		d.Main.Tapped(nil)
	case key.Name == fyne.KeyEscape, IsEnter(key) && c.Focused() == nil:
		d.Cancel.Tapped(nil)
	case key.Name == fyne.KeyPageDown || key.Name == fyne.KeyDown:
		d.turn(1)
	case key.Name == fyne.KeyPageUp || key.Name == fyne.KeyUp:
		d.turn(-1)
	}
}

func (d *Dialog) turn(direction float32) {
	if d.OnPageKey != nil {
		d.OnPageKey(direction)
	} else {
		turnFirst(d.content, direction)
	}
}

func (d *Dialog) center(size fyne.Size) {
	const margin = 24
	width := min(max(theme.Scaled(d.wanted.Width), d.card.MinSize().Width), size.Width-margin)
	height := min(max(theme.Scaled(d.wanted.Height), HeightAt(d.card, width)), size.Height-margin)
	place(d.card, ceil((size.Width-width)/2), ceil((size.Height-height)/2), width, height)
	d.shade.Objects = d.shading.fill(theme.Color(theme.Shade), reach(size), d.covered())
}

// covered is the part of the window that the card hides, clear of its round corners.
func (d *Dialog) covered() area {
	return areaOf(d.card.Position(), d.card.Size()).inset(theme.Scaled(dialogRadius) / 2)
}

// Tell shows a message until it is closed. A long one scrolls.
func Tell(window fyne.Window, title, message string) *Dialog {
	const longMessage = 700
	text := NewWrapped(message, theme.Body)
	if len(message) > longMessage {
		return NewDialog(window, title, NewScroll(text)).Sized(640, 440).Open()
	}
	return NewDialog(window, title, text).Open()
}

// Ask puts a question, and calls yes if the user presses the button that verb names.
func Ask(window fyne.Window, title, question, verb string, yes func()) *Dialog {
	d := NewDialog(window, title, NewWrapped(question, theme.Body).Limited(12))
	return d.Action(verb, func() {
		d.Close()
		yes()
	}).Open()
}

package widgets

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/samber/lo"
)

// Button is Fyne's button with a focus ring and a view of its own. Enter presses it, and Escape reaches its dialog.
type Button struct {
	widget.Button
	// Name says what a button with only an icon does.
	Name             string
	view             *buttonView
	hovered, focused bool
	// covered is set while the button lies under a dialog.
	covered bool
	// digitsTo, if set, is the box that takes a number typed on the button.
	digitsTo *TextBox
}

// NewButton returns an ordinary button.
func NewButton(label string, tapped func()) *Button {
	b := &Button{Name: label}
	b.Text, b.OnTapped = label, tapped
	b.ExtendBaseWidget(b)
	return b
}

// NewPrimary returns the button for a screen's main action.
func NewPrimary(label string, tapped func()) *Button {
	b := NewButton(label, tapped)
	b.Importance = widget.HighImportance
	return b
}

// NewIconButton returns a square button that shows only an icon.
func NewIconButton(name string, icon fyne.Resource, tapped func()) *Button {
	b := NewButton("", tapped)
	b.Name, b.Icon = name, icon
	return b
}

// NewMenuButton returns a button that drops a menu down.
func NewMenuButton(label string, items func() []*fyne.MenuItem) *Button {
	b := NewButton(label, nil)
	b.Icon, b.IconPlacement = fynetheme.MenuDropDownIcon(), widget.ButtonIconTrailingText
	b.OnTapped = func() { ShowMenu(b, items()...) }
	return b
}

// Quiet takes the ground from under a new button, and returns it.
func (b *Button) Quiet() *Button {
	b.Importance = widget.LowImportance
	return b
}

// SetLabel changes what the button says and is called.
func (b *Button) SetLabel(label string) {
	if b.Name = label; b.Text != label {
		b.SetText(label)
	}
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(event *fyne.PointEvent) {
	if b.view != nil && !b.Disabled() && fyne.CurrentApp().Settings().ShowAnimations() {
		b.view.rippling.Stop()
		b.view.rippling.Start()
	}
	b.Button.Tapped(event)
}

func (b *Button) set(flag *bool, value bool) {
	*flag = value
	b.Refresh()
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) { b.set(&b.hovered, true) }

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() { b.set(&b.hovered, false) }

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.set(&b.focused, true)
	revealFocused(b)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() { b.set(&b.focused, false) }

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if IsEnter(key) || key.Name == fyne.KeySpace {
		b.Tapped(nil)
	} else {
		PassKey(b, key)
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) {
	if b.digitsTo == nil || !unicode.IsDigit(r) {
		passRune(b, r)
		return
	}
	FocusAll(b.digitsTo)
	b.digitsTo.TypedRune(r)
}

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	b.view = newButtonView(b)
	return b.view
}

func (b *Button) showOnly(seen sight) { b.covered = seen.covered.covers(b.Size()) }

// ShowMenu drops a menu down from an object.
func ShowMenu(under fyne.CanvasObject, items ...*fyne.MenuItem) {
	showMenuAt(under, fyne.NewPos(0, under.Size().Height), under.Size().Width, items...)
}

// showMenuAt opens a menu of at least a width, at a position within an object. It finds the
// object by itself, since a quick click or key can reach a control that Fyne has not drawn and does not know yet.
func showMenuAt(object fyne.CanvasObject, at fyne.Position, width float32, items ...*fyne.MenuItem) {
	path := ancestry(object)
	if path == nil || len(items) == 0 {
		return
	}
	for _, step := range path {
		at = at.Add(step.Position())
	}
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), canvasOf(object))
	menu.Resize(menu.MinSize().Max(fyne.NewSize(width, 0)))
	menu.ShowAtPosition(at)
	if isChoice(items) {
		for range 1 + slices.IndexFunc(items, isTicked) {
			menu.ActivateNext()
		}
	}
}

func isTicked(item *fyne.MenuItem) bool { return item.Checked }

// isChoice reports whether a menu is a plain list with one item ticked, where the arrow keys should start.
func isChoice(items []*fyne.MenuItem) bool {
	return lo.CountBy(items, isTicked) == 1 && !slices.ContainsFunc(items, func(item *fyne.MenuItem) bool { return item.IsSeparator || item.ChildMenu != nil })
}

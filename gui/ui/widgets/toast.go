package widgets

import (
	"time"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
)

// Toaster is a layer over a window's content that shows one passing message at its foot.
type Toaster struct {
	Composite
	layer, toast *fyne.Container
	message      *Text
	button       *Button
	shown        int
	timer        *time.Timer
	// onUI runs the timer's work on the UI thread.
	onUI func(func())
}

// NewToaster returns the layer, showing nothing.
func NewToaster(onUI func(func())) *Toaster {
	t := &Toaster{onUI: onUI, message: NewWrapped("", theme.Body.In(theme.Paper)).Limited(4), button: NewButton("", nil)}
	t.toast = Layers(NewBox(theme.Ink, "", cardRadius), Inset(16, 9, Across(14, Grow(t.message), t.button)))
	t.toast.Hide()
	t.layer = arranged(noSize, t.arrange, t.toast)
	t.Compose(t, t.layer)
	return t
}

// Say shows a message for a few seconds, with a button unless do is nil.
func (t *Toaster) Say(message, label string, do func()) {
	t.Dismiss()
	t.message.SetText(message)
	t.button.SetLabel(label)
	t.button.OnTapped = func() {
		t.Dismiss()
		do()
	}
	SetVisible(t.button, do != nil)
	t.toast.Show()
	RelayoutAll(t.layer)
	t.layer.Refresh()

	stay := 3*time.Second + time.Duration(min(len(message), 200))*40*time.Millisecond
	if do != nil {
		stay += 6 * time.Second
	}
	t.shown++
	this := t.shown
	t.timer = time.AfterFunc(stay, func() {
		t.onUI(func() {
			if t.shown == this {
				t.Dismiss()
			}
		})
	})
}

// Dismiss takes the message away.
func (t *Toaster) Dismiss() {
	if t.timer != nil {
		t.timer.Stop()
	}
	dropFocus(t.toast)
	t.toast.Hide()
}

func (t *Toaster) arrange(size fyne.Size) {
	const footer = 54 // A page's row of buttons stays in reach.
	words := typeset(t.message.spans, theme.Scaled(520), theme.Scaled(1), t.message.maxLines).size.Width
	width := min(t.toast.MinSize().Width-theme.Scaled(narrowest)+words+2, size.Width)
	height := HeightAt(t.toast, width)
	place(t.toast, ceil((size.Width-width)/2), size.Height-height-theme.Scaled(footer), width, height)
}

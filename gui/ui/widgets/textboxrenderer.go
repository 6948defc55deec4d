package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
)

// SetDrop gives a new box an arrow at its end, which calls open when it is clicked.
func (e *TextBox) SetDrop(open func()) { e.ActionItem = NewTapIcon(fynetheme.MenuDropDownIcon(), open) }

// CreateRenderer implements fyne.Widget.
func (e *TextBox) CreateRenderer() fyne.WidgetRenderer {
	wheel := &wheelCatcher{entry: e}
	wheel.Compose(wheel, Layers())
	return &textBoxRenderer{WidgetRenderer: e.Entry.CreateRenderer(), entry: e, wheel: wheel, rule: NewBox(fynetheme.ColorNameInputBorder, "", 0)}
}

type textBoxRenderer struct {
	fyne.WidgetRenderer
	entry   *TextBox
	rule    *Box
	wheel   *wheelCatcher
	objects []fyne.CanvasObject
}

func (r *textBoxRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	margin := fynetheme.InnerPadding()
	place(r.rule, margin, size.Height-3, max(0, size.Width-margin), 1)
	r.wheel.Resize(size)
}

func (r *textBoxRenderer) Refresh() {
	r.WidgetRenderer.Refresh()
	r.rule.Refresh()
}

func (r *textBoxRenderer) Objects() []fyne.CanvasObject {
	ruled := r.entry.Ruled && !r.entry.focused
	r.objects = r.objects[:0]
	for _, object := range r.WidgetRenderer.Objects() {
		if _, isFrame := object.(*canvas.Rectangle); !isFrame || !ruled {
			r.objects = append(r.objects, object)
		}
	}
	if ruled {
		r.objects = append(r.objects, r.rule)
	}
	if !r.entry.MultiLine || (r.entry.Ruled && !r.entry.focused) {
		r.objects = append(r.objects, r.wheel)
	}
	return r.objects
}

// wheelCatcher lies over a box and hands the mouse wheel to the page, which would otherwise stop under the pointer.
type wheelCatcher struct {
	Composite
	entry *TextBox
}

func (w *wheelCatcher) Scrolled(event *fyne.ScrollEvent) {
	if page := scrollAround(w.entry); page != nil {
		page.scroller.Scrolled(event)
	}
}

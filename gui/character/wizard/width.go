package wizard

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// widthClass is how much width the wizard has. The cards and their table keep theirs, and the rest gives way.
type widthClass int8

const (
	// narrow has only the names of the steps, and no thresholds beside the abilities.
	narrow widthClass = iota
	wide
)

// widest is the most that the wizard takes of a window, since cards that are wider are hard to read across.
const widest = 1500

// widthLayout is the wizard's outer layout, which tells it how much room there is.
type widthLayout struct{ w *Wizard }

func (f widthLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(theme.Scaled(800), objects[0].MinSize().Height)
}

func (f widthLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	has := wide
	if size.Width < theme.Scaled(1200) {
		has = narrow
	}
	if w := f.w; size.Width > 0 && has != w.width {
		w.width = has
		w.steps.refresh()
		w.questions.fit()
		defer objects[0].Refresh()
	}
	objects[0].Resize(fyne.NewSize(min(size.Width, theme.Scaled(widest)), size.Height))
}

// widened gives an object a width, and more while the spacer that it returns is visible.
func widened(least, most float32, object fyne.CanvasObject) (whole, spacer *fyne.Container) {
	spacer = widgets.AtLeast(most, 0)
	return widgets.AtLeast(least, 0, spacer, object), spacer
}

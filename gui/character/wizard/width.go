package wizard

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// widthClass is how much width the wizard has. The questions and their table keep theirs, and the rest gives way.
type widthClass int8

const (
	// narrow has no summary.
	narrow widthClass = iota
	// medium has only the names of the steps, and no thresholds beside the abilities.
	medium
	wide
)

// widthLayout is the wizard's outer layout, which tells it how much room there is.
type widthLayout struct{ w *Wizard }

func (f widthLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(theme.Scaled(800), objects[0].MinSize().Height)
}

func (f widthLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	has := wide
	if size.Width < theme.Scaled(1000) {
		has = narrow
	} else if size.Width < theme.Scaled(1200) {
		has = medium
	}
	if w := f.w; size.Width > 0 && has != w.width {
		w.width = has
		w.showPanels()
		w.questions.fit()
		defer objects[0].Refresh()
	}
	objects[0].Resize(size)
}

// widened gives an object a width, and more while the spacer that it returns is visible.
func widened(least, most float32, object fyne.CanvasObject) (whole, spacer *fyne.Container) {
	spacer = widgets.AtLeast(most, 0)
	return widgets.AtLeast(least, 0, spacer, object), spacer
}

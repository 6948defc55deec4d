package wizard

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// room is how much width the wizard has. The questions and their table keep theirs, and the rest gives way.
type room int8

const (
	// cramped has no summary.
	cramped room = iota
	// snug has only the names of the steps, and no thresholds beside the abilities.
	snug
	roomy
)

// fitting is the wizard's outer layout, which tells it how much room there is.
type fitting struct{ w *Wizard }

func (f fitting) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(theme.Scaled(800), objects[0].MinSize().Height)
}

func (f fitting) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	has := roomy
	if size.Width < theme.Scaled(1000) {
		has = cramped
	} else if size.Width < theme.Scaled(1200) {
		has = snug
	}
	if w := f.w; size.Width > 0 && has != w.room {
		w.room = has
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

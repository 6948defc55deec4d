package widgets

import (
	"sync/atomic"

	"fyne.io/fyne/v2"
)

// extraPixels is how many more pixels than units the window has in a thousand units.
var extraPixels atomic.Int64

func pixelScale() float32 { return 1 + float32(extraPixels.Load())/1000 }

// Root holds a window's content. It has the texts painted anew for a screen of another scale, and leaves out what a dialog covers.
type Root struct {
	Composite
	canvas fyne.Canvas
}

// NewRoot returns the content for a canvas.
func NewRoot(c fyne.Canvas, content fyne.CanvasObject) *Root {
	r := &Root{canvas: c}
	r.Compose(r, content)
	extraPixels.Store(r.extraPixels())
	return r
}

func (r *Root) extraPixels() int64 {
	pixels, _ := r.canvas.PixelCoordinateForPosition(fyne.NewPos(1000, 0))
	return int64(pixels) - 1000
}

// MinSize notices a new scale, which Fyne tells of in no other way than by measuring the content for the next frame.
func (r *Root) MinSize() fyne.Size {
	if extra := r.extraPixels(); extraPixels.Swap(extra) != extra {
		for _, layer := range append([]fyne.CanvasObject{r.content}, r.canvas.Overlays().List()...) {
			layer.Refresh()
		}
	}
	return r.content.MinSize()
}

// CreateRenderer implements fyne.Widget.
func (r *Root) CreateRenderer() fyne.WidgetRenderer {
	return newCulling(r.content, func() {
		var covered area
		for _, layer := range r.canvas.Overlays().List() {
			if d, isDialog := layer.(*Dialog); isDialog {
				covered = d.covered().from(r.Position())
				break
			}
		}
		cull(r.content, sight{allHeights, covered})
	})
}

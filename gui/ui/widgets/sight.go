package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Fyne draws all that is not hidden for each frame, even what is scrolled away or lies under a dialog.
// So whenever it asks a window or a Scroll for its objects, that tells the texts and boxes within what can be seen of them.

// area is a rectangle by its edges. The zero value is empty.
type area struct{ left, top, right, bottom float32 }

func areaOf(at fyne.Position, size fyne.Size) area {
	return area{at.X, at.Y, at.X + size.Width, at.Y + size.Height}
}

func (a area) isEmpty() bool { return a.left >= a.right || a.top >= a.bottom }

func (a area) inset(by float32) area {
	return area{a.left + by, a.top + by, a.right - by, a.bottom - by}
}

// from gives the area as an object at a position sees it.
func (a area) from(at fyne.Position) area {
	return area{a.left - at.X, a.top - at.Y, a.right - at.X, a.bottom - at.Y}
}

func (a area) within(b area) area {
	if both := (area{max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom)}); !both.isEmpty() {
		return both
	}
	return area{}
}

// band is the part of an object's height that is on screen.
type band struct{ top, bottom float32 }

var allHeights = band{-math.MaxFloat32, math.MaxFloat32}

// sight is what can be seen of an object: a band of it, less what a dialog covers.
type sight struct {
	band
	covered area
}

// overhang is how far letters and outlines may reach outside their object.
const overhang = 6

// reach is all that an object of a size may draw on.
func reach(size fyne.Size) area { return areaOf(fyne.Position{}, size).inset(-overhang) }

func (a area) covers(size fyne.Size) bool { return reach(size).within(a) == reach(size) }

func (s sight) misses(size fyne.Size) bool {
	return s.bottom < -overhang || s.top > size.Height+overhang || s.covered.covers(size)
}

// Culler is content that itself leaves out what is scrolled out of sight. A Scroll tells it which of its heights can be seen.
type Culler interface{ Cull(top, bottom float32) }

func cull(object fyne.CanvasObject, seen sight) {
	at := object.Position()
	seen = sight{band{seen.top - at.Y, seen.bottom - at.Y}, seen.covered.from(at)}
	switch object := object.(type) {
	case interface{ showOnly(sight) }:
		object.showOnly(seen)
	case Culler:
		object.Cull(seen.top, seen.bottom)
	default:
		for _, child := range children(object) {
			if child.Visible() {
				cull(child, seen)
			}
		}
	}
}

// culling is the renderer of a Composite that culls its content.
type culling struct {
	fyne.WidgetRenderer
	cull func()
}

func newCulling(content fyne.CanvasObject, cull func()) culling {
	return culling{widget.NewSimpleRenderer(content), cull}
}

func (c culling) Objects() []fyne.CanvasObject {
	c.cull()
	return c.WidgetRenderer.Objects()
}

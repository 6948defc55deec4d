package widgets

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
)

// Flow sets objects side by side, and starts a new line when one is full.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return contain(&flow{gap: gap}, objects...)
}

type flow struct{ gap, width float32 }

func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return f.arrange(objects, func(fyne.CanvasObject, float32, float32, float32, float32) {})
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	f.arrange(objects, place)
}

func (f *flow) arrange(objects []fyne.CanvasObject, put func(o fyne.CanvasObject, x, y, width, height float32)) (size fyne.Size) {
	var x, y float32
	gap := theme.Scaled(f.gap)
	for _, object := range visible(objects) {
		least := object.MinSize()
		if x > 0 && f.width > 0 && x+least.Width > f.width {
			x, y = 0, size.Height+gap
		}
		put(object, x, y, least.Width, least.Height)
		x += least.Width + gap
		size = larger(size, fyne.NewSize(least.Width, y+least.Height))
	}
	return size
}

// Folding lays objects out as wide does, or in a Column when it has less than a width.
// wide is a new Across, Beside or Columns.
func Folding(below float32, wide *fyne.Container) *fyne.Container {
	sideBySide := wide.Layout.(across)
	wide.Layout = &folding{below: below, wide: sideBySide, narrow: column{sideBySide.gap}}
	return wide
}

type folding struct {
	below  float32
	wide   across
	narrow column
	folded bool
}

func (f *folding) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := f.narrow.MinSize(objects)
	if !f.folded {
		size.Height = f.wide.MinSize(objects).Height
	}
	return size
}

func (f *folding) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if f.folded = size.Width < max(theme.Scaled(f.below), f.wide.MinSize(objects).Width); f.folded {
		f.narrow.Layout(objects, size)
	} else {
		f.wide.Layout(objects, size)
	}
}

// Centered puts an object in the middle, at a width or as much of it as there is.
func Centered(width float32, object fyne.CanvasObject) *fyne.Container {
	return arranged(Layers(object).MinSize, func(size fyne.Size) {
		width := min(size.Width, max(theme.Scaled(width), object.MinSize().Width))
		height := HeightAt(object, width)
		place(object, (size.Width-width)/2, max(0, size.Height-height)/2, width, height)
	}, object)
}

// Frame is a page of three columns. left and right, either of which may be nil or hidden, lie on
// padded panels. center has no padding, so that its scroll bar can sit at its edge: see Page.
func Frame(left, center, right fyne.CanvasObject) *fyne.Container {
	first, last := newSide(left, 240), newSide(right, 264)
	all := []fyne.CanvasObject{first.panel, center, last.panel}
	least := func() fyne.Size {
		return fyne.NewSize(first.width(0)+center.MinSize().Width+last.width(0), inset{}.MinSize(all).Height)
	}
	return arranged(least, func(size fyne.Size) {
		left, right := first.width(size.Width), last.width(size.Width)
		place(first.panel, 0, 0, left, size.Height)
		place(center, left, 0, size.Width-left-right, size.Height)
		place(last.panel, size.Width-right, 0, right, size.Height)
	}, all...)
}

type side struct {
	content, panel fyne.CanvasObject
	usual          float32
}

func newSide(content fyne.CanvasObject, usual float32) side {
	if content == nil {
		content = Layers()
		content.Hide()
	}
	return side{content, Layers(NewBox(theme.PanelFill, "", 0), Inset(12, 12, content)), usual}
}

// width gives way in a small window, as far as the content allows.
func (s side) width(total float32) float32 {
	if !s.content.Visible() {
		return 0
	}
	const fullWindow = 1150
	return ceil(max(s.panel.MinSize().Width, min(theme.Scaled(s.usual), total*s.usual/fullWindow)))
}

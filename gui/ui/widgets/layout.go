package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
)

// Gap is the usual space between cards and between controls.
const Gap = 10

// HeightAt gives an object a width, and returns the height that it then needs.
// The kit's layouts all do this, which is what lets wrapped text size its card.
func HeightAt(object fyne.CanvasObject, width float32) float32 {
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return object.MinSize().Height
}

func contain(layout fyne.Layout, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: layout, Objects: objects}
}

func visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	hidden := func(object fyne.CanvasObject) bool { return !object.Visible() }
	if !slices.ContainsFunc(objects, hidden) {
		return objects
	}
	return slices.DeleteFunc(slices.Clone(objects), hidden)
}

// larger is Fyne's Max, which takes an interface and so allocates.
func larger(a, b fyne.Size) fyne.Size {
	return fyne.NewSize(max(a.Width, b.Width), max(a.Height, b.Height))
}

func gaps(gap float32, between int) float32 { return theme.Scaled(gap) * float32(max(0, between-1)) }

// Grow marks the objects of a Column or Across that share its spare room.
func Grow(object fyne.CanvasObject) *fyne.Container { return contain(growing{}, object) }

// Spacer is empty room that grows.
func Spacer() *fyne.Container { return contain(growing{}) }

type growing struct{ inset }

func grows(object fyne.CanvasObject) bool {
	c, isContainer := object.(*fyne.Container)
	if !isContainer {
		return false
	}
	_, marked := c.Layout.(growing)
	return marked
}

// share is the spare room for each object that grows.
func share(objects []fyne.CanvasObject, spare float32) float32 {
	var growers float32
	for _, object := range objects {
		if grows(object) {
			growers++
		}
	}
	return max(0, spare) / max(1, growers)
}

// Column stacks objects from the top, each at the full width.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return contain(column{gap}, objects...)
}

type column struct{ gap float32 }

func (c column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	objects = visible(objects)
	size := fyne.NewSize(0, gaps(c.gap, len(objects)))
	for _, object := range objects {
		least := object.MinSize()
		size = fyne.NewSize(max(size.Width, least.Width), size.Height+least.Height)
	}
	return size
}

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	heights, spare := make([]float32, len(objects)), size.Height-gaps(c.gap, len(objects))
	for i, object := range objects {
		heights[i] = HeightAt(object, size.Width)
		spare -= heights[i]
	}
	extra, y := share(objects, spare), float32(0)
	for i, object := range objects {
		if grows(object) {
			heights[i] += extra
		}
		place(object, 0, y, size.Width, heights[i])
		y += heights[i] + theme.Scaled(c.gap)
	}
}

// Across sets objects side by side, centered on one line. Wrapped text and a NewLine need Grow or Width there.
func Across(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return contain(across{gap: gap}, objects...)
}

// Beside is Across with every object at the full height.
func Beside(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return contain(across{gap: gap, stretch: true}, objects...)
}

// Columns sets objects side by side at equal widths and the full height.
func Columns(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return contain(across{gap: gap, stretch: true, equal: true}, objects...)
}

type across struct {
	gap            float32
	stretch, equal bool
}

func (a across) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	objects = visible(objects)
	var widest float32
	for _, object := range objects {
		least := object.MinSize()
		size, widest = fyne.NewSize(size.Width+least.Width, max(size.Height, least.Height)), max(widest, least.Width)
	}
	if a.equal {
		size.Width = widest * float32(len(objects))
	}
	return size.AddWidthHeight(gaps(a.gap, len(objects)), 0)
}

func (a across) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = visible(objects)
	room := size.Width - gaps(a.gap, len(objects))
	widths, spare := make([]float32, len(objects)), room
	for i, object := range objects {
		widths[i] = max(0, room) / float32(len(objects))
		if !a.equal {
			widths[i] = object.MinSize().Width
		}
		spare -= widths[i]
	}
	extra, x := share(objects, spare), float32(0)
	for i, object := range objects {
		if grows(object) {
			widths[i] += extra
		}
		height := size.Height
		if !a.stretch {
			height = HeightAt(object, widths[i])
		}
		place(object, x, max(0, size.Height-height)/2, widths[i], height)
		x += widths[i] + theme.Scaled(a.gap)
	}
}

// Inset leaves a margin around objects, which lie on top of one another.
func Inset(horizontal, vertical float32, objects ...fyne.CanvasObject) *fyne.Container {
	return contain(inset{horizontal, vertical}, objects...)
}

// Layers lays objects on top of one another, each at the full size.
func Layers(objects ...fyne.CanvasObject) *fyne.Container { return Inset(0, 0, objects...) }

type inset struct{ horizontal, vertical float32 }

func (in inset) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, object := range objects {
		if object.Visible() {
			size = larger(size, object.MinSize())
		}
	}
	return size.AddWidthHeight(2*theme.Scaled(in.horizontal), 2*theme.Scaled(in.vertical))
}

func (in inset) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	x, y := theme.Scaled(in.horizontal), theme.Scaled(in.vertical)
	for _, object := range objects {
		if object.Visible() {
			place(object, x, y, max(0, size.Width-2*x), max(0, size.Height-2*y))
		}
	}
}

// Width makes an object ask for at least a width.
func Width(width float32, object fyne.CanvasObject) *fyne.Container { return AtLeast(width, 0, object) }

// AtLeast makes objects ask for at least a size.
func AtLeast(width, height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return contain(atLeast{width: width, height: height}, objects...)
}

type atLeast struct {
	inset
	width, height float32
}

func (a atLeast) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return larger(a.inset.MinSize(objects), fyne.NewSize(theme.Scaled(a.width), theme.Scaled(a.height)))
}

// arranged holds the parts of one widget, which says itself how much room they need and where they go.
func arranged(minSize func() fyne.Size, arrange func(fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return contain(&ownLayout{minSize, arrange}, objects...)
}

type ownLayout struct {
	minSize func() fyne.Size
	arrange func(fyne.Size)
}

func (l *ownLayout) MinSize([]fyne.CanvasObject) fyne.Size        { return l.minSize() }
func (l *ownLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) { l.arrange(size) }

func noSize() fyne.Size      { return fyne.Size{} }
func leaveInPlace(fyne.Size) {}

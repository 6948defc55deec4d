package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"faserip/gui/ui/theme"
)

// Scroll scrolls its content up and down. It follows the keyboard focus, and
// spares Fyne the text that is out of sight.
type Scroll struct {
	Composite
	scroller *container.Scroll
	content  fyne.CanvasObject
	// least is the content's MinSize as it was last measured. For each frame Fyne measures the content first, and then
	// everything around it, each of which would measure the whole content again.
	least   fyne.Size
	covered area
}

// NewScroll returns a Scroll, which asks for little height: give it Grow in a Column.
func NewScroll(content fyne.CanvasObject) *Scroll {
	s := &Scroll{content: content}
	s.scroller = container.NewVScroll(arranged(s.measure, s.fitContent, content))
	s.scroller.OnScrolled = func(fyne.Position) { s.cull() }
	s.Compose(s, arranged(s.leastSize, s.fit, s.scroller))
	return s
}

// Page returns a scrolling column of cards with the margins of a page.
func Page(objects ...fyne.CanvasObject) *Scroll {
	return NewScroll(Inset(16, 12, Column(Gap, objects...)))
}

func (s *Scroll) measure() fyne.Size {
	s.least = s.content.MinSize()
	return s.least
}

func (s *Scroll) leastSize() fyne.Size {
	const fynesLeast = 32
	if s.least.IsZero() {
		s.measure()
	}
	return fyne.NewSize(max(fynesLeast, s.least.Width), fynesLeast)
}

func (s *Scroll) fit(size fyne.Size) {
	HeightAt(s.scroller.Content, size.Width)
	s.scroller.Resize(size)
	s.cull()
}

func (s *Scroll) fitContent(size fyne.Size) {
	place(s.content, 0, 0, size.Width, size.Height)
	s.cull()
}

// Changed lays the content out again after its texts have changed. The window would do so
// by itself, but only after it had measured every line.
func (s *Scroll) Changed() {
	RelayoutAll(s.scroller.Content)
	s.scroller.Content.Resize(s.scroller.Content.MinSize().Max(s.Size()))
	s.ScrollTo(s.scroller.Offset.Y)
}

// RelayoutAll is Relayout for an object and all that it holds.
func RelayoutAll(object fyne.CanvasObject) {
	for _, child := range children(object) {
		if child.Visible() {
			RelayoutAll(child)
		}
	}
	if c, isContainer := object.(*fyne.Container); isContainer && c.Layout != nil {
		c.Layout.Layout(c.Objects, c.Size())
	}
}

// ScrollTo puts a height of the content at the top.
func (s *Scroll) ScrollTo(y float32) {
	s.scroller.ScrollToOffset(fyne.NewPos(0, max(0, min(y, s.scroller.Content.Size().Height-s.Size().Height))))
	s.cull()
}

// Reveal scrolls as little as will show an object that is inside.
func (s *Scroll) Reveal(object fyne.CanvasObject) {
	path := pathTo(s.content, object)
	if path == nil {
		return
	}
	var top float32
	for _, step := range path {
		top += step.Position().Y
	}
	margin := theme.Scaled(Gap)
	s.ScrollTo(min(top-margin, max(s.scroller.Offset.Y, top+object.Size().Height+margin-s.Size().Height)))
}

// Turn scrolls by most of a screen, up for a negative direction.
func (s *Scroll) Turn(direction float32) {
	s.ScrollTo(s.scroller.Offset.Y + direction*s.Size().Height*0.85)
}

// CreateRenderer implements fyne.Widget.
func (s *Scroll) CreateRenderer() fyne.WidgetRenderer { return newCulling(s.inside(), s.cull) }

func (s *Scroll) showOnly(seen sight) { s.covered = seen.covered }

func (s *Scroll) cull() {
	top := s.scroller.Offset.Y
	cull(s.content, sight{band{top - 1, top + s.Size().Height}, s.covered.from(fyne.NewPos(0, -top))})
}

func children(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case *fyne.Container:
		return object.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{object.Content}
	case interface{ inside() fyne.CanvasObject }:
		return []fyne.CanvasObject{object.inside()}
	}
	return nil
}

// pathTo lists the visible objects from target up to root, or nothing if target is not there.
func pathTo(root, target fyne.CanvasObject) []fyne.CanvasObject {
	if root == nil || !root.Visible() {
		return nil
	}
	if root == target {
		return []fyne.CanvasObject{root}
	}
	for _, child := range children(root) {
		if path := pathTo(child, target); path != nil {
			return append(path, root)
		}
	}
	return nil
}

// ancestry lists an object and what holds it, up to its dialog or window.
func ancestry(object fyne.CanvasObject) []fyne.CanvasObject {
	c := canvasOf(object)
	if c == nil {
		return nil
	}
	return slices.Concat(pathTo(c.Overlays().Top(), object), pathTo(c.Content(), object))
}

// scrollAround returns the innermost Scroll that holds an object, or nil.
func scrollAround(object fyne.CanvasObject) *Scroll {
	for _, step := range ancestry(object) {
		if s, isScroll := step.(*Scroll); isScroll {
			return s
		}
	}
	return nil
}

// turnFirst turns the first Scroll that can be seen in an object, and reports whether there is one.
func turnFirst(object fyne.CanvasObject, direction float32) bool {
	if s, isScroll := object.(*Scroll); isScroll {
		s.Turn(direction)
		return true
	}
	return slices.ContainsFunc(visible(children(object)), func(child fyne.CanvasObject) bool { return turnFirst(child, direction) })
}

// turnNearest turns the Scroll around an object, or else the nearest one beside it, such as that under a row of tabs.
func turnNearest(object fyne.CanvasObject, direction float32) {
	if s := scrollAround(object); s != nil {
		s.Turn(direction)
		return
	}
	for _, step := range ancestry(object) {
		if turnFirst(step, direction) {
			return
		}
	}
}

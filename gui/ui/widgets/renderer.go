package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// renderer draws a widget that keeps its own state and implements MinSize itself.
type renderer struct {
	owner   fyne.Widget
	objects func() []fyne.CanvasObject
	// arrange places and colors the objects.
	arrange func(fyne.Size)
}

func (r *renderer) Destroy()                     {}
func (r *renderer) Layout(size fyne.Size)        { r.arrange(size) }
func (r *renderer) MinSize() fyne.Size           { return r.owner.MinSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects() }

func (r *renderer) Refresh() {
	r.arrange(r.owner.Size())
	canvas.Refresh(r.owner)
}

// Composite is the base of a widget that is made of other objects. Embed it and call Compose.
// Unlike a plain widget, it lets a Scroll find the focus and the long texts inside it.
type Composite struct {
	widget.BaseWidget
	content fyne.CanvasObject
}

// Compose makes self, which embeds c, a widget that shows content.
func (c *Composite) Compose(self fyne.Widget, content fyne.CanvasObject) {
	c.content = content
	c.ExtendBaseWidget(self)
}

// CreateRenderer implements fyne.Widget.
func (c *Composite) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

// MinSize is that of the content.
func (c *Composite) MinSize() fyne.Size { return c.content.MinSize() }

// render has Fyne make the renderer, if it has none.
func (c *Composite) render() { c.BaseWidget.MinSize() }

// Show lays the content out, where Fyne's would refresh each of its parts.
func (c *Composite) Show() {
	if c.Hidden {
		c.Hidden = false
		RelayoutAll(c.content)
		redraw(c.content)
	}
}

func (c *Composite) inside() fyne.CanvasObject { return c.content }

// SetVisible shows or hides an object.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		RelayoutAll(object)
		// Fyne knows the window only of what it has lately drawn, so it would wait for some other change to draw this.
		for _, window := range fyne.CurrentApp().Driver().AllWindows() {
			window.Canvas().Refresh(nothing)
		}
	default:
		dropFocus(object)
		object.Hide()
	}
}

// SetEnabled enables or disables a widget.
func SetEnabled(control fyne.Disableable, enabled bool) {
	if enabled {
		control.Enable()
	} else {
		control.Disable()
	}
}

// Fill replaces what a container holds.
func Fill(c *fyne.Container, objects ...fyne.CanvasObject) {
	c.Objects = objects
	Relayout(c)
}

// Relayout places a container's objects again, without the cost of refreshing each of them.
func Relayout(c *fyne.Container) {
	c.Layout.Layout(c.Objects, c.Size())
	redraw(c)
}

// nothing is refreshed to ask for a frame. For any other object, Fyne would go through all that it holds, hidden or not, to drop their textures.
var nothing = &canvas.Rectangle{}

// redraw asks for a frame if an object has been drawn lately.
func redraw(object fyne.CanvasObject) {
	if driver := fyne.CurrentApp().Driver(); len(driver.AllWindows()) > 0 {
		if c := driver.CanvasForObject(object); c != nil {
			c.Refresh(nothing)
		}
	}
}

// AfterNextFrame starts work that takes every core once the window has drawn what the user's last action changed.
// It relies on Fyne's ticking its animations just before it draws.
func AfterNextFrame(do func()) { fyne.NewAnimation(0, func(float32) { fyne.Do(do) }).Start() }

func place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

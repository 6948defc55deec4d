package cropper

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/files/portrait"
)

// zoomStep is what a key or a notch of the wheel multiplies the zoom by.
const zoomStep = 1.1

// area shows a picture under its crop frame, which the mouse and the keyboard move.
type area struct {
	widgets.Composite
	changed func(portrait.Frame)
	frame   portrait.Frame
	// pixels is the size of the picture that the frame is in.
	pixels image.Point

	content *fyne.Container
	ground  *widgets.Box
	picture *canvas.Image
	shades  [4]*canvas.Rectangle
	outline *canvas.Rectangle
}

func newArea(changed func(portrait.Frame)) *area {
	a := &area{
		changed: changed, ground: widgets.NewBox(theme.PanelFill, theme.Rule, 6), pixels: image.Pt(1, 1), frame: portrait.Whole(image.Pt(1, 1)),
		picture: &canvas.Image{ScaleMode: canvas.ImageScaleFastest}, outline: &canvas.Rectangle{StrokeColor: color.White, StrokeWidth: 2},
	}
	a.content = &fyne.Container{Layout: areaLayout{a}, Objects: []fyne.CanvasObject{a.ground, a.picture}}
	for i := range a.shades {
		a.shades[i] = canvas.NewRectangle(color.NRGBA{A: 150})
		a.content.Objects = append(a.content.Objects, a.shades[i])
	}
	a.content.Objects = append(a.content.Objects, a.outline)
	a.Compose(a, a.content)
	return a
}

func (a *area) setPicture(shown image.Image, pixels image.Point) {
	a.picture.Image, a.pixels = shown, pixels
	a.picture.Refresh()
}

func (a *area) setFrame(frame portrait.Frame) {
	a.frame = frame
	widgets.Relayout(a.content)
	a.outline.Refresh()
}

// scale is the length on screen of one of the picture's pixels.
func (a *area) scale(size fyne.Size) float32 {
	const margin = 12
	return max(0, min((size.Width-margin)/float32(a.pixels.X), (size.Height-margin)/float32(a.pixels.Y)))
}

type areaLayout struct{ a *area }

func (areaLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(200) }

func (l areaLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	a, scale := l.a, l.a.scale(size)
	origin := fyne.NewPos((size.Width-scale*float32(a.pixels.X))/2, (size.Height-scale*float32(a.pixels.Y))/2)
	cover := func(object fyne.CanvasObject, part image.Rectangle) {
		object.Move(origin.AddXY(scale*float32(part.Min.X), scale*float32(part.Min.Y)))
		object.Resize(fyne.NewSize(scale*float32(part.Dx()), scale*float32(part.Dy())))
	}
	kept := a.frame.In(a.pixels)
	a.ground.Resize(size)
	cover(a.picture, image.Rectangle{Max: a.pixels})
	cover(a.shades[0], image.Rect(0, 0, a.pixels.X, kept.Min.Y))
	cover(a.shades[1], image.Rect(0, kept.Max.Y, a.pixels.X, a.pixels.Y))
	cover(a.shades[2], image.Rect(0, kept.Min.Y, kept.Min.X, kept.Max.Y))
	cover(a.shades[3], image.Rect(kept.Max.X, kept.Min.Y, a.pixels.X, kept.Max.Y))
	cover(a.outline, kept)
}

// Tapped implements fyne.Tappable.
func (a *area) Tapped(*fyne.PointEvent) { widgets.Focus(a) }

// Dragged implements fyne.Draggable.
func (a *area) Dragged(event *fyne.DragEvent) {
	if scale := a.scale(a.Size()); scale > 0 {
		a.changed(a.frame.Moved(float64(event.Dragged.DX/scale), float64(event.Dragged.DY/scale)))
	}
}

// DragEnd implements fyne.Draggable.
func (a *area) DragEnd() { widgets.Focus(a) }

// Scrolled implements fyne.Scrollable.
func (a *area) Scrolled(event *fyne.ScrollEvent) {
	if event.Scrolled.DY > 0 {
		a.zoomBy(zoomStep)
	} else if event.Scrolled.DY < 0 {
		a.zoomBy(1 / zoomStep)
	}
}

func (a *area) zoomBy(factor float64) { a.changed(a.frame.Zoomed(a.frame.Zoom() * factor)) }

var directions = map[fyne.KeyName]image.Point{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}

// TypedKey implements fyne.Focusable.
func (a *area) TypedKey(key *fyne.KeyEvent) {
	const stepsAcross = 25
	direction, moves := directions[key.Name]
	if !moves {
		widgets.PassKey(a, key)
		return
	}
	step := float64(a.frame.In(a.pixels).Dx()) / stepsAcross
	a.changed(a.frame.Moved(step*float64(direction.X), step*float64(direction.Y)))
}

// TypedRune implements fyne.Focusable.
func (a *area) TypedRune(r rune) {
	switch r {
	case '+', '=':
		a.zoomBy(zoomStep)
	case '-', '_':
		a.zoomBy(1 / zoomStep)
	}
}

// FocusGained implements fyne.Focusable.
func (a *area) FocusGained() { a.ground.SetColors(theme.PanelFill, theme.Accent) }

// FocusLost implements fyne.Focusable.
func (a *area) FocusLost() { a.ground.SetColors(theme.PanelFill, theme.Rule) }

// Cursor implements desktop.Cursorable.
func (a *area) Cursor() desktop.Cursor { return desktop.CrosshairCursor }

package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"faserip/gui/ui/theme"
)

// Fyne draws a text on a texture and stretches that over a size that it rounds from the text's position
// in its parent. The two agree at every scale only if that position is zero, so each text gets a holder that is moved instead.

// offHalfPixel keeps a text from starting exactly between two pixels, where its two ends can round apart.
var offHalfPixel = fyne.NewPos(0.013, 0.013)

func newHolder(text fyne.CanvasObject) *fyne.Container {
	holder := arranged(noSize, leaveInPlace, text)
	holder.Move(offHalfPixel)
	return holder
}

// drawnPieces is the canvas objects that show pieces of text. Those past its length are used again.
type drawnPieces []fyne.CanvasObject

func (d *drawnPieces) add(p piece, x, y float32) {
	*d = slices.Grow(*d, 1)[:len(*d)+1]
	last := &(*d)[len(*d)-1]
	if *last == nil {
		*last = newHolder(&canvas.Text{})
	}
	text := (*last).(*fyne.Container).Objects[0].(*canvas.Text)
	text.Text, text.TextSize, text.Color = p.Text, p.Style.Size, theme.Color(p.Style.Color)
	text.FontSource, text.TextStyle = p.Style.Face.Source(), p.Style.Face.TextStyle()
	if p.Style.Face == theme.Display {
		text.Text += "  " // Bangers leans past its last letter's width. The margin that Fyne gives italics is drawn stretched.
	}
	(*last).Move(offHalfPixel.AddXY(x, y))
	text.Resize(fyne.NewSize(p.width, 0))
}

// sharpened is the renderer of one of Fyne's controls, with its label in a holder.
type sharpened struct {
	fyne.WidgetRenderer
	holder *fyne.Container
}

func sharpen(r fyne.WidgetRenderer) fyne.WidgetRenderer {
	for _, object := range r.Objects() {
		switch object.(type) {
		case *canvas.Text, *widget.RichText:
			return sharpened{r, newHolder(object)}
		}
	}
	return r
}

func (r sharpened) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	if text, bare := r.holder.Objects[0].(*canvas.Text); bare {
		r.holder.Move(offHalfPixel.Add(text.Position()))
		text.Move(fyne.Position{})
	}
}

func (r sharpened) Objects() []fyne.CanvasObject {
	objects := slices.Clone(r.WidgetRenderer.Objects())
	if at := slices.Index(objects, r.holder.Objects[0]); at >= 0 {
		objects[at] = r.holder
	}
	return objects
}

package widgets

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"faserip/gui/ui/theme"
)

// offHalfPixel keeps a text from starting exactly between two pixels, where its two ends can round apart.
var offHalfPixel = fyne.NewPos(0.013, 0.013)

// newHolder is for a text of Fyne's, which is drawn on a texture and stretched over a size that is rounded from the text's position
// in its parent. The two agree at every scale only if that position is zero, so the holder is moved instead.
func newHolder(text fyne.CanvasObject) *fyne.Container {
	holder := arranged(noSize, leaveInPlace, text)
	holder.Move(offHalfPixel)
	return holder
}

// drawnPieces shows pieces of text. Those past its length are used again.
type drawnPieces struct {
	objects []fyne.CanvasObject
	pieces  []drawnPiece
}

// drawnPiece is a picture where the theme can paint the text, and otherwise a text of Fyne's in a holder.
type drawnPiece struct {
	piece
	painted painted
	picture *canvas.Image
	holder  *fyne.Container
}

// painted is all that decides a picture's pixels.
type painted struct {
	Span
	ink   color.Color
	scale float32
}

func (d *drawnPieces) reset() { d.objects, d.pieces = d.objects[:0], d.pieces[:0] }

func (d *drawnPieces) add(p piece, x, y float32) {
	d.pieces = slices.Grow(d.pieces, 1)[:len(d.pieces)+1]
	last := &d.pieces[len(d.pieces)-1]
	last.piece, last.x, last.y = p, x, y
	if !p.Style.Face.CanPaint(p.Text) {
		d.objects = append(d.objects, last.shape())
	} else if picture := last.paint(); !picture.Size().IsZero() {
		d.objects = append(d.objects, picture)
	}
}

func (d *drawnPiece) paint() *canvas.Image {
	if d.picture == nil {
		d.picture = &canvas.Image{ScaleMode: canvas.ImageScalePixels}
	}
	face, scale := d.Style.Face, pixelScale()
	if wanted := (painted{d.Span, theme.Color(d.Style.Color), scale}); wanted != d.painted {
		d.painted, d.picture.Image = wanted, face.Paint(d.Text, d.Style.Size*scale, wanted.ink)
		size := d.picture.Image.Bounds().Size()
		d.picture.Resize(fyne.NewSize(float32(size.X)/scale, float32(size.Y)/scale))
		d.picture.Refresh()
	}
	corner, baseline := d.picture.Image.Bounds().Min, ceil((face.Metrics().Ascent+face.Headroom())*d.Style.Size*scale)
	d.picture.Move(offHalfPixel.AddXY(d.x+float32(corner.X)/scale, d.y+(baseline+float32(corner.Y))/scale))
	return d.picture
}

func (d *drawnPiece) shape() *fyne.Container {
	if d.holder == nil {
		d.holder = newHolder(&canvas.Text{})
	}
	text := d.holder.Objects[0].(*canvas.Text)
	text.Text, text.TextSize, text.Color = d.Text, d.Style.Size, theme.Color(d.Style.Color)
	text.FontSource, text.TextStyle = d.Style.Face.Source(), d.Style.Face.TextStyle()
	if d.Style.Face == theme.Display {
		text.Text += "  " // Bangers leans past its last letter's width. The margin that Fyne gives italics is drawn stretched.
	}
	d.holder.Move(offHalfPixel.AddXY(d.x, d.y))
	text.Resize(fyne.NewSize(d.width, 0))
	return d.holder
}

// drawnWidth is exact, where widthOf is quick.
func drawnWidth(text string, style theme.Style) float32 {
	if style.Face.CanPaint(text) {
		return style.Face.PaintedWidth(text) * style.Size
	}
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, style.Size, style.Face.TextStyle(), style.Face.Source())
	return size.Width
}

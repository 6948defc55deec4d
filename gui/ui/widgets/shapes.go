package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/samber/lo"
)

// Without a graphics card, most of a frame goes to filling large shapes, and a pixel of a thick line
// costs a third of one in a rounded rectangle. So only the edges of a large box are rectangles.

// look is how a box is drawn. Its lengths are already scaled.
type look struct {
	fill, stroke color.Color
	radius, line float32
}

// shapes draws a box.
type shapes struct {
	objects []fyne.CanvasObject
	whole   canvas.Rectangle
	// edges are the top, the bottom, the left and the right of a large box.
	edges  *[4]canvas.Rectangle
	middle *filling
}

func (s *shapes) draw(l look, size fyne.Size, covered area) {
	const largeArea, leastHeight = 15_000, 32
	_, _, _, alpha := l.fill.RGBA()
	switch s.objects = s.objects[:0]; {
	case size.Width <= 0 || alpha == 0 && l.line == 0:
	case alpha < math.MaxUint16 || size.Width*size.Height < largeArea || size.Height < max(leastHeight, 4*l.radius):
		s.add(&s.whole, l, fyne.Position{}, size)
	default:
		s.drawInParts(l, fyne.NewSize(wholePixels(size.Width), wholePixels(size.Height)), covered)
	}
}

// drawInParts has the middle cover the inner outlines of the top and the bottom, and the sides cover the middle's ends.
func (s *shapes) drawInParts(l look, size fyne.Size, covered area) {
	if s.edges == nil {
		s.edges, s.middle = &[4]canvas.Rectangle{}, &filling{}
	}
	top, bottom, left, right := &s.edges[0], &s.edges[1], &s.edges[2], &s.edges[3]
	top.TopLeftCornerRadius, top.TopRightCornerRadius = l.radius, l.radius
	bottom.BottomLeftCornerRadius, bottom.BottomRightCornerRadius = l.radius, l.radius
	pixel := 1 / pixelScale()
	corner, line, slack := wholePixels(l.radius), max(pixel, wholePixels(l.line)), 2*pixel
	square, end := look{fill: l.fill, stroke: l.stroke, line: l.line}, fyne.NewSize(size.Width, corner+line+2*slack)
	s.add(top, square, offHalfPixel, end)
	s.add(bottom, square, offHalfPixel.AddXY(0, size.Height-end.Height), end)
	middle := area{line - pixel, corner + slack, size.Width - line, size.Height - corner - slack}
	s.objects = append(s.objects, s.middle.fill(l.fill, middle, covered)...)
	edge, side := look{fill: lo.Ternary(l.line > 0, l.stroke, l.fill)}, fyne.NewSize(line, size.Height-2*corner)
	s.add(left, edge, offHalfPixel.AddXY(0, corner), side)
	s.add(right, edge, offHalfPixel.AddXY(size.Width-line, corner), side)
}

func (s *shapes) add(shape *canvas.Rectangle, l look, at fyne.Position, size fyne.Size) {
	shape.FillColor, shape.StrokeColor, shape.CornerRadius, shape.StrokeWidth = l.fill, l.stroke, l.radius, l.line
	place(shape, at.X, at.Y, size.Width, size.Height)
	s.objects = append(s.objects, shape)
}

// wholePixels rounds a length, so that shapes which meet are moved alike when Fyne rounds their places.
func wholePixels(length float32) float32 {
	return float32(math.Round(float64(length*pixelScale()))) / pixelScale()
}

// filling is thick lines that meet without a seam. Fyne may draw the whole a pixel to the right, and two up or down.
type filling [4]canvas.Line

// fill colors an area but for a hole, and returns the lines that it used.
func (f *filling) fill(fill color.Color, whole, hole area) (used []fyne.CanvasObject) {
	parts := [4]area{whole}
	if hole = hole.within(whole); !hole.isEmpty() {
		parts = [4]area{
			{whole.left, whole.top, hole.left, whole.bottom},
			{hole.right, whole.top, whole.right, whole.bottom},
			{hole.left, whole.top, hole.right, hole.top},
			{hole.left, hole.bottom, hole.right, whole.bottom},
		}
	}
	for i, part := range parts {
		if line, middle := &f[i], (part.top+part.bottom)/2; !part.isEmpty() {
			line.Position1, line.Position2 = offHalfPixel.AddXY(part.left, middle), offHalfPixel.AddXY(part.right, middle)
			line.StrokeColor, line.StrokeWidth, used = fill, part.bottom-part.top, append(used, line)
		}
	}
	return used
}

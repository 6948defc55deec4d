package typeset

// Color is written 0xRRGGBB.
type Color int32

func (c Color) parts() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xFF), int(c & 0xFF) }

// White is the color of the paper.
const White, black Color = 0xFFFFFF, 0

func lightness(r, g, b int) int { return (299*r + 587*g + 114*b) / 1000 }

// Box is a rectangle on the page.
type Box struct{ X, Y, Width, Height float64 }

// Right is the box's right edge.
func (b Box) Right() float64 { return b.X + b.Width }

// Bottom is the box's lower edge.
func (b Box) Bottom() float64 { return b.Y + b.Height }

// Inset is the box with each side moved inward.
func (b Box) Inset(by float64) Box { return Box{b.X + by, b.Y + by, b.Width - 2*by, b.Height - 2*by} }

type point struct{ x, y float64 }

// corners are the box's four rounded corners as cubic curves, clockwise.
func (b Box) corners(radius float64) [4][4]point {
	// A curve whose handles are this far from the corner is as good as a quarter circle.
	r, handle := radius, radius*0.448
	left, top, right, bottom := b.X, b.Y, b.Right(), b.Bottom()
	return [4][4]point{
		{{right - r, top}, {right - handle, top}, {right, top + handle}, {right, top + r}},
		{{right, bottom - r}, {right, bottom - handle}, {right - handle, bottom}, {right - r, bottom}},
		{{left + r, bottom}, {left + handle, bottom}, {left, bottom - handle}, {left, bottom - r}},
		{{left, top + r}, {left, top + handle}, {left + handle, top}, {left + r, top}},
	}
}

// Align says which part of a label stands at its position, as a share of its width.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Center Align = 0.5
	Right  Align = 1
)

func (d *Document) add(step Step) { d.page.Steps = append(d.page.Steps, step) }

// Text draws a line from Wrap or Clip.
func (d *Document) Text(x, baseline float64, line Line) {
	for _, r := range line.runs {
		d.addText(x+r.x, baseline, r.text, r.style)
	}
}

// Label draws a span that is known to fit on one line, and returns its width.
func (d *Document) Label(x, baseline float64, align Align, span Span) float64 {
	s := d.shape(span.Text, span.Style.Face)
	span.Style.Face = s.face
	width := s.width * span.Style.Size
	d.addText(x-width*float64(align), baseline, s.text, span.Style)
	return width
}

func (d *Document) addText(x, baseline float64, text string, style Style) {
	// A black and white printer makes small gray type out of dots, which blurs it.
	if d.Gray && style.Color != White {
		style.Color = black
	}
	if text != "" {
		d.add(TextStep{x, baseline, text, style})
	}
}

// Rule draws a level or upright line, from its left or upper end.
func (d *Document) Rule(x1, y1, x2, y2, thickness float64, color Color) {
	d.add(RuleStep{x1, y1, x2, y2, thickness, d.printed(color)})
}

// Frame draws a border just inside a box.
func (d *Document) Frame(box Box, thickness float64, color Color) {
	d.add(FrameStep{box, 0, thickness, d.printed(color)})
}

// Fill paints a box, with its corners rounded to a radius.
func (d *Document) Fill(box Box, radius float64, color Color) {
	d.add(FillStep{box, radius, d.printed(color)})
}

// Outline is Frame with rounded corners.
func (d *Document) Outline(box Box, radius, thickness float64, color Color) {
	d.add(FrameStep{box, radius, thickness, d.printed(color)})
}

func (d *Document) printed(color Color) Color {
	if d.Gray {
		return Color(lightness(color.parts()) * 0x010101)
	}
	return color
}

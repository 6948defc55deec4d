package pdf

import (
	"faserip/export/pdf/typeset"
	"faserip/model"
)

// The colors are pale enough for black figures to stand out on them in grayscale.
const (
	ink       typeset.Color = 0x1B1F2A
	slate     typeset.Color = 0x474F60
	accent    typeset.Color = 0x2148A8
	faint     typeset.Color = 0x8D93A0
	pencil    typeset.Color = 0xAEB3BD
	hairline  typeset.Color = 0xD9DBE0
	shade     typeset.Color = 0xF0F1F4
	paleGreen typeset.Color = 0xC2E6CB
	paleGold  typeset.Color = 0xFDEB9E
	paleRed   typeset.Color = 0xF4B3AC
)

var featColors = [...]typeset.Color{paleGreen, paleGold, paleRed}

const (
	smallestType = 7.5
	thinLine     = 0.5
	// capHeight is the height of a capital or a digit, in ems, in the text face and near enough in the display face.
	capHeight = 0.72
)

// scale is a size of type with the spacing that goes with it.
type scale struct {
	text, leading float64
	// heading and name are the sizes of a panel's heading and of the character's name.
	heading, name float64
	// row is the height of an ability, and chip the width of one threshold.
	row, chip float64
	// pad is the room inside a frame, gap that between frames, and air that between entries.
	pad, gap, air float64
	// pencil is the distance between lines to write on.
	pencil float64
}

// pen draws on a document at one scale.
type pen struct {
	*typeset.Document
	scale
}

func (p pen) plain() typeset.Style { return typeset.Style{Size: p.text, Color: ink} }

func (p pen) bold() typeset.Style { return typeset.Style{Face: typeset.Bold, Size: p.text, Color: ink} }

func (p pen) muted() typeset.Style {
	return typeset.Style{Size: min(p.text, max(smallestType, p.text-0.75)), Color: slate}
}

func (p pen) label() typeset.Style {
	return typeset.Style{Face: typeset.Bold, Size: p.muted().Size, Color: slate}
}

// figures is the style of what an entry does in numbers.
func (p pen) figures() typeset.Style {
	return typeset.Style{Face: typeset.Bold, Size: p.muted().Size, Color: accent}
}

// effect is the style of figures in a table, where they need no weight to be found.
func (p pen) effect() typeset.Style { return typeset.Style{Size: p.muted().Size, Color: accent} }

func display(size float64) typeset.Style {
	return typeset.Style{Face: typeset.Display, Size: size, Color: ink}
}

// baseline centers type of a size in a row.
func baseline(top, height, size float64) float64 { return top + (height+capHeight*size)/2 }

// short cuts a span down to one line.
func (p pen) short(width float64, span typeset.Span) (line typeset.Line, whole bool) {
	lines, whole := p.Clip(width, 1, span)
	if len(lines) > 0 {
		line = lines[0]
	}
	return line, whole
}

// fitted sets a span on one line: smaller if it must be, and cut short if even the smallest type is too wide.
func (p pen) fitted(width float64, span typeset.Span) typeset.Line {
	line, _ := p.short(width, p.shrunk(width, smallestType, span))
	return line
}

// shrunk makes a span smaller, down to a least size, until it fits on one line.
func (p pen) shrunk(width, least float64, span typeset.Span) typeset.Span {
	if full := p.Width(span); full > width {
		const slack = 0.99
		span.Style.Size = max(least, span.Style.Size*slack*width/full)
	}
	return span
}

func (p pen) chipsWidth() float64 { return p.chip * float64(len(featColors)) }

// chips draws the rolls that a rank needs for green, yellow and red, centered on a row. NoRank leaves them to be filled in.
func (p pen) chips(x, top, height float64, rank model.Rank) {
	p.chipsOf(x, top, height, thresholds(rank))
}

// thresholds are empty for NoRank.
func thresholds(rank model.Rank) (rolls [len(featColors)]string) {
	if rank == model.NoRank {
		return rolls
	}
	t := rank.Thresholds()
	return [...]string{model.DieText(t.Green), model.DieText(t.Yellow), model.DieText(t.Red)}
}

var featLetters = [...]string{"G", "Y", "R"}

func (p pen) chipsOf(x, top, height float64, texts [len(featColors)]string) {
	for i, text := range texts {
		p.chipAt(x+float64(i)*p.chip, top, height, i, text)
	}
}

// chipAt draws one chip, of the color at an index of featColors. In black and white it starts with the color's letter where that fits.
func (p pen) chipAt(x, top, height float64, color int, text string) {
	style := p.bold()
	style.Size = p.muted().Size
	tall, between := min(height-1, p.chipHeight()), p.chip/16
	box := typeset.Box{X: x + between/2, Y: top + (height-tall)/2, Width: p.chip - between, Height: tall}
	style.Color = p.tint(box, tall/5, color, text != "")
	if lettered := featLetters[color] + text; p.Gray && text != "" && text != featLetters[color] && p.Width(style.Span("G00")) < box.Width-2 {
		text = lettered
	}
	p.Label(x+p.chip/2, baseline(top, height, style.Size), typeset.Center, style.Span(text))
}

// tint paints a box in a FEAT's color, and returns the color for text on it.
// In black and white, green is an outline, yellow is gray, and red is dark unless it is left to be written in.
func (p pen) tint(box typeset.Box, radius float64, color int, filledIn bool) typeset.Color {
	const green, red = 0, 2
	switch {
	case !p.Gray:
		p.Fill(box, radius, featColors[color])
	case color == green || !filledIn:
		p.Outline(box, radius, thinLine, slate)
	case color == red:
		p.Fill(box, radius, slate)
		return typeset.White
	default:
		p.Fill(box, radius, hairline)
	}
	return ink
}

func (p pen) chipHeight() float64 { return min(p.row-1.4, p.leading+p.air-1.4) }

// chipHeads names the columns of chips, which a gray print cannot tell apart by color.
func (p pen) chipHeads(_, right, baseline float64) {
	for i, letter := range featLetters {
		p.Label(right-p.chipsWidth()+(float64(i)+0.5)*p.chip, baseline, typeset.Center, p.muted().Span(letter))
	}
}

func (p pen) pencilLine(left, right, y float64) { p.Rule(left, y, right, y, thinLine, pencil) }

func (p pen) separator(left, right, y float64) { p.Rule(left, y, right, y, thinLine, hairline) }

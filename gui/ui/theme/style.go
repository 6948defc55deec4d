package theme

import "fyne.io/fyne/v2"

// Style is how a piece of text is set. Size is at the usual text size.
type Style struct {
	Face  Face
	Size  float32
	Color fyne.ThemeColorName
}

// The styles of the design.
var (
	Body    = Style{Regular, 14, Ink}
	Strong  = Style{Bold, 14, Ink}
	Dim     = Style{Regular, 14, Muted}
	Small   = Style{Regular, 12, Muted}
	Label   = Style{Bold, 12, Muted}
	Figure  = Style{Regular, 12, Accent}
	Warning = Style{Regular, 12, Problem}
	Code    = Style{Monospace, 14, Ink}
	Number  = Style{Bold, 20, Ink}
	Heading = Style{Display, 22, Accent}
	Title   = Style{Display, 40, Ink}
)

// In returns the style in another color.
func (s Style) In(color fyne.ThemeColorName) Style {
	s.Color = color
	return s
}

// Sized returns the style at another size.
func (s Style) Sized(size float32) Style {
	s.Size = size
	return s
}

// For returns the style in which a text can be set: bold stands in where Bangers cannot spell it.
func (s Style) For(text string) Style {
	if s.Face == Display && !Display.Metrics().spells(text) {
		// Noto Sans is much wider and taller than Bangers at the same size.
		s.Face, s.Size = Bold, s.Size*0.78
	}
	return s
}

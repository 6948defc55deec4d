// Package widgets holds the widgets and layouts that the screens share. They follow the theme,
// work from the keyboard, and show users' text as plain text. Lengths are given at the
// usual text size and scale with it. A Set method never calls the widget's own callback.
package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"faserip/gui/ui/theme"
)

// Span is a stretch of text in one style.
type Span struct {
	Text  string
	Style theme.Style
}

// Text shows plain text with no padding around it.
type Text struct {
	widget.BaseWidget
	spans    []Span
	align    fyne.TextAlign
	elastic  bool    // takes the width that it is given
	maxLines int     // 0 is no limit
	smallest float32 // the fraction of its size to which a line may shrink, or 0

	set    setting
	setFor fyne.Size // the width and scale that set was made for
	band   band
	drawn  drawnPieces
	// Nothing is painted while the text is unseen, or before Fyne first asks for it. stale says that it has yet to be.
	unseen, stale bool
}

const (
	longestLine = 900
	narrowest   = 24
)

// NewText returns one line that asks for its full width. Use it for the program's own short words.
func NewText(text string, style theme.Style) *Text { return newText(false, 1, Span{text, style}) }

// NewLine returns one line that takes the width it is given and ends in "…" if that is too little.
func NewLine(text string, style theme.Style) *Text { return newText(true, 1, Span{text, style}) }

// NewWrapped returns text that wraps to the width it is given.
func NewWrapped(text string, style theme.Style) *Text { return NewRich(Span{text, style}) }

// NewRich returns wrapped text in several styles.
func NewRich(spans ...Span) *Text { return newText(true, 0, spans...) }

// NewHeading returns the heading of a card or panel.
func NewHeading(text string) *Text { return NewLine(text, theme.Heading) }

// NewTitle returns the title of a page.
func NewTitle(text string) *Text { return NewLine(text, theme.Title) }

func newText(elastic bool, maxLines int, spans ...Span) *Text {
	t := &Text{elastic: elastic, maxLines: maxLines, band: allHeights}
	t.ExtendBaseWidget(t)
	t.keep(spans)
	return t
}

// Aligned sets the alignment of a new Text, and returns it.
func (t *Text) Aligned(align fyne.TextAlign) *Text {
	t.align = align
	return t
}

// Limited ends a new wrapped Text with "…" after a number of lines, and returns it.
func (t *Text) Limited(lines int) *Text {
	t.maxLines = lines
	return t
}

// Shrinking lets a new line get smaller, down to a fraction of its size, before it is cut short, and returns it.
func (t *Text) Shrinking(smallest float32) *Text {
	t.smallest = smallest
	return t
}

// String returns the whole text.
func (t *Text) String() string {
	var all strings.Builder
	for _, span := range t.spans {
		all.WriteString(span.Text)
	}
	return all.String()
}

// SetText replaces the text, in the style of the first span.
func (t *Text) SetText(text string) { t.SetSpans(Span{text, t.spans[0].Style}) }

// SetStyle sets the whole text in one style.
func (t *Text) SetStyle(style theme.Style) { t.SetSpans(Span{t.String(), style}) }

// SetSpans replaces the text and its styles.
func (t *Text) SetSpans(spans ...Span) {
	if !slices.Equal(spans, t.spans) {
		t.keep(spans)
		t.Refresh()
	}
}

// SetOrHide replaces the text, and hides the widget while there is none.
func (t *Text) SetOrHide(text string) {
	t.SetText(text)
	SetVisible(t, text != "")
}

func (t *Text) keep(spans []Span) {
	if len(spans) == 0 {
		spans = []Span{{Style: theme.Body}}
	}
	t.spans, t.setFor = slices.Clone(spans), fyne.Size{}
	for _, span := range spans {
		theme.Cover(span.Text)
	}
}

func (t *Text) typeset() *setting {
	scale := theme.Scaled(1)
	width, lines := t.Size().Width, t.maxLines
	switch {
	case !t.elastic:
		width = longestLine * scale
	case width <= narrowest*scale:
		// Until a layout gives it room, wrapping would make thousands of lines.
		width, lines = narrowest*scale, 1
	}
	if wanted := fyne.NewSize(width, scale); wanted != t.setFor {
		if t.smallest > 0 {
			full := typeset(t.spans, width/t.smallest, scale, 1).size.Width
			scale *= max(t.smallest, min(1, (width-1)/max(1, full)))
		}
		t.set, t.setFor = typeset(t.spans, width, scale, lines), wanted
	}
	return &t.set
}

// MinSize is, for wrapped text, the height at its present width.
func (t *Text) MinSize() fyne.Size {
	size := t.typeset().size
	if t.elastic {
		size.Width = theme.Scaled(narrowest)
	}
	return size
}

// FullWidth is the width that the text would take on one line.
func (t *Text) FullWidth() (width float32) {
	for _, span := range t.spans {
		width += widthOf(span.Text, scaledStyle(span.Style, theme.Scaled(1)))
	}
	return ceil(width) + 1
}

// showOnly leaves out a text that cannot be seen, and those lines of a long one that are scrolled out of sight.
func (t *Text) showOnly(seen sight) {
	const fewLines = 8
	set := t.typeset()
	t.unseen = seen.misses(fyne.NewSize(max(t.Size().Width, set.size.Width), max(t.Size().Height, set.size.Height)))
	if len(set.pieces) <= fewLines {
		seen.band = allHeights
	}
	if seen.band != t.band {
		t.band = seen.band
		t.redraw()
	}
}

// redraw paints at once what is on screen, since Fyne lets go of a picture's old pixels only before it starts on a frame.
func (t *Text) redraw() {
	if t.stale = t.unseen || len(t.drawn.objects) == 0; t.stale {
		t.drawn = drawnPieces{}
	} else {
		t.draw()
	}
}

func (t *Text) draw() {
	t.stale = false
	t.drawn.reset()
	t.eachPiece(t.drawn.add)
}

// eachPiece tells of the pieces in the band, and where they go.
func (t *Text) eachPiece(tell func(p piece, x, y float32)) {
	set, size := t.typeset(), t.Size()
	top := max(0, (size.Height-set.size.Height)/2)
	if t.maxLines != 1 {
		top = 0
	}
	for _, p := range set.pieces {
		if p.y+p.height >= t.band.top && p.y <= t.band.bottom {
			tell(p, p.x+t.indent(size.Width-p.lineWidth), top+p.y)
		}
	}
}

func (t *Text) indent(spare float32) float32 {
	switch t.align {
	case fyne.TextAlignCenter:
		return spare / 2
	case fyne.TextAlignTrailing:
		return spare
	}
	return 0
}

// EachDrawn tells of each stretch of text that is drawn, and where.
func (t *Text) EachDrawn(tell func(text string, at fyne.Position, size fyne.Size)) {
	t.eachPiece(func(p piece, x, y float32) {
		words, headroom := strings.TrimRight(p.Text, " "), p.Style.Face.Headroom()*p.Style.Size
		tell(words, fyne.NewPos(x, y+headroom), fyne.NewSize(drawnWidth(words, p.Style), p.height-headroom))
	})
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	t.redraw()
	return &renderer{owner: t, arrange: func(fyne.Size) { t.redraw() }, objects: t.objects}
}

func (t *Text) objects() []fyne.CanvasObject {
	if t.unseen {
		return nil
	}
	if t.stale {
		t.draw()
	}
	return t.drawn.objects
}

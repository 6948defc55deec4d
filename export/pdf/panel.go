package pdf

import (
	"slices"

	"faserip/export/pdf/typeset"
)

const frameThickness = 1.4

// panel is a framed part of a sheet, under a heading. Room that its strips leave is ruled for writing.
type panel struct {
	// title is empty for a panel with no heading.
	title string
	// width is that of the frame.
	width  float64
	strips strips
	// heads names the columns in the heading's row, on each page that the panel is on.
	heads func(left, right, baseline float64)
	// aside draws in the heading's row, from the end of the title to the right edge.
	aside     func(left, right, baseline float64)
	continued bool
}

// band is panels side by side.
type band struct {
	panels []panel
	// wants is how many lines to write on it takes, if the page has room for them.
	wants  int
	height float64
}

func newBand(wants int, panels ...panel) band { return band{panels: panels, wants: wants} }

// inner is the width of the text in a frame.
func (p pen) inner(width float64) float64 { return width - 2*p.pad }

// headingHeight is from a frame's top to its first strip.
func (p pen) headingHeight() float64 { return p.headingBaseline() + p.heading*0.24 }

func (p pen) headingBaseline() float64 { return p.pad*0.75 + p.heading*capHeight + 1 }

// frameHeight is what a frame and its heading add to the strips in it.
func (p pen) frameHeight() float64 { return p.headingHeight() + p.pad*0.5 }

func (p pen) frameOf(each panel) float64 {
	if each.title == "" {
		return p.pad * 1.3
	}
	return p.frameHeight()
}

// splitBand returns what fits in some room and what is left over. If a panel cannot make a start,
// nothing fits, except on a fresh page, where waiting for the next would gain nothing.
func (p pen) splitBand(b band, room float64, fresh bool) (head, rest band, fits bool) {
	room -= p.frameOf(b.panels[0])
	head.wants, rest.wants = b.wants, b.wants
	for _, whole := range b.panels {
		part, more := whole, whole
		if fresh && len(whole.strips) > 0 {
			part.strips, more.strips = whole.strips.splitFresh(room)
		} else {
			part.strips, more.strips = whole.strips.split(room)
		}
		if len(part.strips) == 0 && (len(whole.strips) > 0 || room < p.pencil) {
			return band{}, b, false
		}
		head.panels = append(head.panels, part)
		head.height = max(head.height, part.strips.height())
		if more.continued = true; len(more.strips) > 0 {
			rest.panels = append(rest.panels, more)
		}
	}
	if head.height == 0 {
		head.height = p.pencil
	}
	head.height += p.frameOf(b.panels[0])
	return head, rest, true
}

// sheetPage is the bands on one page, and the room that they leave.
type sheetPage struct {
	pen
	bands []band
	spare float64
}

// paginate deals bands out to pages, given the room on the first and on each later one.
func (p pen) paginate(bands []band, first, later float64) []sheetPage {
	pages := []sheetPage{{pen: p, spare: first}}
	for _, rest := range bands {
		for len(rest.panels) > 0 {
			page := &pages[len(pages)-1]
			head, more, fits := p.splitBand(rest, page.spare-p.gap, len(pages) > 1 && len(page.bands) == 0)
			if fits {
				page.bands = append(page.bands, head)
				page.spare -= p.gap + head.height
			}
			if rest = more; len(rest.panels) > 0 {
				pages = append(pages, sheetPage{pen: p, spare: later})
			}
		}
	}
	return pages
}

// stretch shares out a page's spare room as lines to write on, a line to each band in turn. The last takes the remainder.
func (page *sheetPage) stretch() {
	for round, wanted := 0, true; wanted; round++ {
		wanted = false
		for i := range slices.Backward(page.bands) {
			if b := &page.bands[i]; b.wants > round && page.spare >= page.pencil {
				b.height, page.spare, wanted = b.height+page.pencil, page.spare-page.pencil, true
			}
		}
	}
	if len(page.bands) > 0 {
		page.bands[len(page.bands)-1].height += page.spare
	}
}

func (p pen) drawBands(bands []band, left, y float64) {
	for _, b := range bands {
		x := left
		y += p.gap
		for _, each := range b.panels {
			p.drawPanel(each, typeset.Box{X: x, Y: y, Width: each.width, Height: b.height})
			x += each.width + p.gap
		}
		y += b.height
	}
}

func (p pen) drawPanel(each panel, box typeset.Box) {
	left, right, base := box.X+p.pad, box.Right()-p.pad, box.Y+p.headingBaseline()
	p.Frame(box, frameThickness, ink)
	title := p.fitted(right-left, display(p.heading).Span(each.title))
	p.Text(left, base, title)
	end := left + title.Width + p.pad
	if each.continued && each.title != "" && end+p.Width(p.muted().Span("continued")) <= right {
		p.Label(end, base, typeset.Left, p.muted().Span("continued"))
	} else if each.aside != nil {
		each.aside(end, right, base)
	}
	if each.heads != nil {
		each.heads(left, right, base)
	}
	y := each.strips.draw(left, box.Y+p.frameOf(each)-p.pad*0.5)
	p.ruleLines(left, right, y, box.Bottom()-p.pad*0.5)
}

// ruleLines fills room with lines to write on.
func (p pen) ruleLines(left, right, top, bottom float64) {
	const rise = 2
	for y := top + p.pencil - rise; y <= bottom-rise/2; y += p.pencil {
		p.pencilLine(left, right, y)
	}
}

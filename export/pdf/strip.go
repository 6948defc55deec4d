package pdf

import (
	"faserip/export/pdf/typeset"
)

// strip is a slice of content that is never split: a line of text, a row of a table.
type strip struct {
	height float64
	// keep holds the strip on the same page as the next.
	keep bool
	// draw is given the strip's top left corner. It is nil for mere space.
	draw func(x, y float64)
}

type strips []strip

func (s strips) height() (total float64) {
	for _, each := range s {
		total += each.height
	}
	return total
}

// split returns the strips that fit in some room, and the rest.
func (s strips) split(room float64) (head, rest strips) {
	cut := 0
	for i, each := range s {
		if room -= each.height; room < 0 {
			break
		}
		if !each.keep || i == len(s)-1 {
			cut = i + 1
		}
	}
	return s[:cut], s[cut:]
}

// splitFresh splits strips for a new page or card, which must take at least one.
func (s strips) splitFresh(room float64) (head, rest strips) {
	if head, rest = s.split(room); len(head) > 0 {
		return head, rest
	}
	cut := 1
	for room -= s[0].height; cut < len(s) && s[cut].height <= room; cut++ {
		room -= s[cut].height
	}
	return s[:cut], s[cut:]
}

// draw returns where the strips end.
func (s strips) draw(x, y float64) float64 {
	for _, each := range s {
		if each.draw != nil {
			each.draw(x, y)
		}
		y += each.height
	}
	return y
}

// together keeps a short run of strips on one page. Of a long one, it keeps the first two and the last two together.
func (s strips) together() strips {
	const mostKept = 7
	for i := range len(s) - 1 {
		s[i].keep = len(s) <= mostKept || i == 0 || i == len(s)-2
	}
	return s
}

// also draws something more on the strip.
func (s *strip) also(draw func(x, y float64)) {
	first := s.draw
	s.draw = func(x, y float64) {
		first(x, y)
		draw(x, y)
	}
}

func (s strips) indented(by float64) strips {
	for i, each := range s {
		s[i].draw = func(x, y float64) { each.draw(x+by, y) }
	}
	return s
}

func space(height float64) strip { return strip{height: height} }

// lead is space that stays with what follows it.
func lead(height float64) strip { return strip{height: height, keep: true} }

func (p pen) paragraph(width float64, spans ...typeset.Span) strips {
	return p.lineStrips(p.Wrap(width, spans...), p.leading, p.text).together()
}

func (p pen) lineStrips(lines []typeset.Line, leading, size float64) strips {
	all, document := make(strips, len(lines)), p.Document
	for i := range lines {
		all[i] = strip{height: leading, draw: func(x, y float64) { document.Text(x, baseline(y, leading, size), lines[i]) }}
	}
	return all
}

// labeled is a paragraph that starts with a label, or nothing if there is no text.
func (p pen) labeled(width float64, label, text string) strips {
	if text == "" {
		return nil
	}
	return p.paragraph(width, p.label().Span(label), p.plain().Span(text))
}

package pdf

import (
	"fmt"

	"faserip/export/pdf/typeset"
	"faserip/model/sheet"
)

// judgesCopy marks pages that may hold a judge's notes, so that they are not handed to a player by mistake.
func judgesCopy(s *sheet.Sheet) string {
	if s.ForJudge() {
		return "Judge's copy"
	}
	return ""
}

var footerScale = scale{text: smallestType, leading: 10, row: 12, chip: 12, air: 1}

const legend = "The lowest d100 rolls for green, yellow and red. 00 is 100. +1CS is one column up."

func (j *job) footerText(source string) typeset.Line {
	p := pen{j.Document, footerScale}
	line, _ := p.short(j.body.Width*0.27, p.muted().Span(source))
	return line
}

// footer explains the chips, and numbers the page. pages is 0 where it is not known.
func (j *job) footer(source typeset.Line, page, pages int) {
	p := pen{j.Document, footerScale}
	top := j.body.Bottom() + footerHeight - p.leading
	base := baseline(top, p.leading, p.text)
	if j.Layout != Screen {
		p.chipsOf(j.body.X, top, p.leading, featLetters)
		p.Label(j.body.X+p.chipsWidth()+4, base, typeset.Left, p.muted().Span(legend))
	}
	number := p.muted().Span(fmt.Sprintf("· page %d", page))
	if pages > 0 {
		number.Text += fmt.Sprintf(" of %d", pages)
	}
	p.Text(j.body.Right()-p.Width(number)-2-source.Width, base, source)
	p.Label(j.body.Right(), base, typeset.Right, number)
}

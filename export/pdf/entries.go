package pdf

import (
	"strings"

	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/sheet"
)

// entrySpans words an entry, with its rank after its name if that is not shown elsewhere.
func (p pen) entrySpans(line sheet.Line, rank string) []typeset.Span {
	if rank != "" {
		rank = "· " + rank
	}
	const divider = "\u00A0·"
	line.Remarks = line.StuntsAndRemarks()
	if len(line.Remarks) > 0 && line.Figures == "" && line.Summary != "" && !strings.HasSuffix(line.Summary, ".") {
		line.Summary += divider
	}
	spans := []typeset.Span{
		p.bold().Span(line.Name), p.bold().Span(rank).KeptWhole(), p.plain().Span(line.Summary), p.figures().Span(line.Figures).KeptWhole(),
	}
	for i, remark := range line.Remarks {
		if i < len(line.Remarks)-1 {
			remark += divider
		}
		spans = append(spans, p.muted().Span(remark).KeptWhole())
	}
	return spans
}

// list sets entries that are not rolled, such as talents.
func (p pen) list(width float64, lines []sheet.Line) (all strips) {
	for i, line := range lines {
		if i > 0 {
			all = append(all, lead(p.air/2))
		}
		all = append(all, p.paragraph(width, p.entrySpans(line, "")...)...)
	}
	return all
}

// table sets entries in rows, each with a word on its rank and its thresholds at the right.
func (p pen) table(width float64, lines []sheet.Line, rankOf func(sheet.Line) typeset.Span) (all strips) {
	var rankWidth float64
	for _, line := range lines {
		rankWidth = max(rankWidth, p.Width(rankOf(line)))
	}
	rankAt := width - p.chipsWidth() - p.pad - rankWidth
	for i, line := range lines {
		rank, textWidth := rankOf(line), rankAt-p.pad
		if rank.Text == "" && line.Column == model.NoRank {
			textWidth = width
		}
		entry := p.rolledEntry(width, line.Column, p.Wrap(textWidth, p.entrySpans(line, "")...))
		entry[0].also(func(x, y float64) { p.Label(x+rankAt, baseline(y, p.leading, p.text), typeset.Left, rank) })
		rule := lead(p.air / 2)
		if i > 0 {
			rule = lead(p.air)
		}
		rule.draw = func(x, y float64) { p.separator(x, x+width, y+rule.height-p.air/2) }
		all = append(append(all, rule), entry...)
	}
	return all
}

// rolledEntry is a paragraph with thresholds at the right of its first line. It has at least that line.
func (p pen) rolledEntry(width float64, column model.Rank, lines []typeset.Line) strips {
	if len(lines) == 0 {
		lines = []typeset.Line{{}}
	}
	entry := p.lineStrips(lines, p.leading, p.text).together()
	if column != model.NoRank {
		entry[0].also(func(x, y float64) { p.chips(x+width-p.chipsWidth(), y-p.air/2, p.leading+p.air, column) })
	}
	return entry
}

func (p pen) powerRank(line sheet.Line) typeset.Span { return p.bold().Span(line.Score.String()) }

// weaponRank says whose thresholds stand beside a weapon, since they are not those of its damage.
func (p pen) weaponRank(line sheet.Line) typeset.Span {
	if line.Column == model.NoRank {
		return p.muted().Span("")
	}
	return p.muted().Span("to hit: " + line.Column.String())
}

func (p pen) detailSpans(details []sheet.Detail) (spans []typeset.Span) {
	for _, detail := range details {
		spans = append(spans, p.label().Span(detail.Label+":").SetApart(), p.plain().Span(detail.Text))
	}
	return spans
}

func (p pen) sentences(width float64, texts []string) strips {
	lines := make([]sheet.Line, len(texts))
	for i, text := range texts {
		lines[i].Summary = text
	}
	return p.list(width, lines)
}

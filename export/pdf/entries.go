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
	if len(line.Remarks) > 0 && line.Figures == "" && line.Summary != "" && !strings.HasSuffix(line.Summary, ".") {
		line.Summary += divider
	}
	spans := []typeset.Span{p.bold().Span(line.Name), p.bold().Span(rank).KeptWhole(), p.plain().Span(line.Summary), p.figures().Span(line.Figures)}
	spans = append(spans, p.rulesSpans(line, slate)...)
	for i, remark := range line.Remarks {
		if i < len(line.Remarks)-1 {
			remark += divider
		}
		spans = append(spans, p.plain().Span(remark))
	}
	return spans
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

func (p pen) detailSpans(details []sheet.Detail) (spans []typeset.Span) {
	for _, detail := range details {
		spans = append(spans, p.label().Span(detail.Label+":").SetApart(), p.plain().Span(detail.Text))
	}
	return spans
}

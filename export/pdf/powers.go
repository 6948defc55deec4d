package pdf

import (
	"slices"

	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// powersPanel sets each power with its rank and thresholds at the right of its first line, and perhaps its rules and stunts.
func (p pen) powersPanel(powers []sheet.Line, width float64, withRules bool) panel {
	inner, each := p.inner(width), panel{title: "Powers", width: width}
	for i, line := range powers {
		if !withRules {
			line.Rules, line.Stunts = nil, nil
		}
		if i > 0 {
			each.strips = append(each.strips, lead(p.air/2))
		}
		each.strips = append(append(each.strips, p.divider(inner)), p.rankedEntry(inner, line.Score, line.Column, p.entrySpans(line, "")...)...)
		each.strips = append(each.strips, p.stuntRows(inner, line.Stunts)...)
	}
	if slices.ContainsFunc(powers, func(line sheet.Line) bool { return line.Column != model.NoRank }) {
		each.heads = p.chipHeads
	}
	if !withRules {
		each.aside = func(left, _, base float64) {
			p.Label(left, base, typeset.Left, p.muted().Span("Their rules and stunts follow on the back."))
		}
	}
	return each
}

// rulesPanel sets the rules and stunts that powersPanel was told to leave out.
func (p pen) rulesPanel(powers []sheet.Line, width float64) panel {
	inner, each := p.inner(width), panel{title: "How the powers work", width: width}
	for _, line := range powers {
		if hasRules(line) {
			each.strips = append(each.strips, lead(p.air/2), p.divider(inner))
			each.strips = append(each.strips, p.paragraph(inner, append([]typeset.Span{p.bold().Span(line.Name)}, p.rulesSpans(line, ink)...)...)...)
			each.strips = append(each.strips, p.stuntRows(inner, line.Stunts)...)
		}
	}
	return each
}

func hasRules(line sheet.Line) bool { return len(line.Rules)+len(line.Stunts) > 0 }

func (p pen) rulesSpans(line sheet.Line, color typeset.Color) (spans []typeset.Span) {
	for _, rule := range line.Rules {
		spans = append(spans, typeset.Style{Size: p.text, Color: color}.Span(spelling.Sentence(rule)))
	}
	return spans
}

// rankedEntry is a paragraph with a rank and thresholds at the right of its first line. It may have neither.
func (p pen) rankedEntry(width float64, score model.Score, column model.Rank, spans ...typeset.Span) strips {
	rank, first := p.bold().Span(score.String()), width
	if rank.Text != "" || column != model.NoRank {
		first -= p.chipsWidth() + p.Width(rank) + 2*p.pad
	}
	entry := p.rolledEntry(width, column, p.WrapAround(first, width, spans...))
	entry[0].also(func(x, y float64) {
		p.Label(x+width-p.chipsWidth()-p.pad, baseline(y, p.leading, p.text), typeset.Right, rank)
	})
	return entry
}

// stuntRows sets stunts under their power. Only one with a rank of its own repeats a rank and thresholds.
func (p pen) stuntRows(width float64, stunts []sheet.StuntLine) (all strips) {
	for _, stunt := range stunts {
		if stunt.OwnRank {
			all = append(all, lead(p.air))
		} else {
			stunt.Score, stunt.Column = model.Score{}, model.NoRank
		}
		all = append(all, p.rankedEntry(width-p.text, stunt.Score, stunt.Column, p.stuntSpans(stunt, "")...).indented(p.text)...)
	}
	return all
}

// stuntSpans words a stunt, with its rank after its name if that is not shown elsewhere.
func (p pen) stuntSpans(stunt sheet.StuntLine, rank string) []typeset.Span {
	return []typeset.Span{
		p.label().Span("Stunt:").KeptWhole(), p.bold().Span(spelling.Join(" · ", stunt.Name, rank)),
		p.plain().Span(stunt.Summary), p.figures().Span(stunt.Figures), p.plain().Span(stunt.Learning),
	}
}

package pdf

import (
	"slices"
	"strings"

	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// tally is Health or Karma, with a line on which to track it.
func (p pen) tally(left, right, base float64, label string, points model.Points) {
	left += p.Label(left, base, typeset.Left, p.shrunk(right-left, 0, display(p.heading).Span(label+" "+points.String())))
	if left += 5; left < right {
		p.pencilLine(left, right, base)
	}
}

// rolledLines sets powers or weapons compactly, each with its thresholds at the right.
func (p pen) rolledLines(width float64, lines []sheet.Line, withRank bool) (all strips) {
	for _, line := range lines {
		rank, textWidth := "", width
		if withRank {
			rank = line.Score.String()
		}
		if line.Column != model.NoRank {
			textWidth -= p.chipsWidth() + 3
		}
		all = append(append(all, lead(p.air)), p.rolledEntry(width, line.Column, p.WrapAround(textWidth, width, p.entrySpans(line, rank)...))...)
	}
	return all
}

// runIn sets a list as one paragraph after its label.
func (p pen) runIn(width float64, label string, lines []sheet.Line) strips {
	entries := make([]string, len(lines))
	for i, line := range lines {
		entries[i] = line.Name
		if about := spelling.Join("; ", slices.Concat([]string{strings.TrimSuffix(line.Summary, "."), line.Figures}, line.StuntsAndRemarks())...); about != "" {
			entries[i] += " (" + about + ")"
		}
	}
	return p.labeled(width, label+":", strings.Join(entries, ", "))
}

// briefTalents gives each talent its column shifts in place of its summary.
func briefTalents(s *sheet.Sheet) []sheet.Line {
	lines := slices.Clone(s.Talents)
	for i, talent := range s.Character.Talents[:len(lines)] {
		if figures := sheet.BonusFigures(s.Rules.FullTalent(talent).Bonuses); figures != "" {
			lines[i].Summary, lines[i].Figures = "", figures
		}
	}
	return lines
}

// background sets what a stat block or a card says after the powers, equipment and talents.
func (p pen) background(s *sheet.Sheet, width float64, overflow []sheet.Detail) strips {
	return slices.Concat(
		p.runIn(width, "Contacts", s.Contacts),
		p.runIn(width, "Weaknesses", s.Weaknesses),
		p.labeled(width, "Features:", strings.Join(s.Features, " ")),
		p.paragraph(width, p.detailSpans(slices.Concat(overflow, s.Details))...),
		p.labeled(width, "Notes:", s.Character.Notes),
		p.labeled(width, "Judge's notes:", s.Character.JudgeNotes))
}

// formHead names another form, with its Health.
func (p pen) formHead(width float64, form sheet.Form) strips {
	healthAt := width * 0.5
	name, whole := p.short(healthAt-p.pad, display(p.heading).Span(form.Name))
	height := p.heading * 1.3
	all := strips{lead(p.air), {height: height, keep: true, draw: func(x, y float64) {
		base := baseline(y, height, p.heading)
		p.Text(x, base, name)
		p.tally(x+healthAt, x+width, base, "Health", form.Health)
	}}}
	if !whole {
		all = append(all, p.paragraph(width, p.bold().Span(form.Name))...)
	}
	return all
}

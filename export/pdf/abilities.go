package pdf

import (
	"fmt"

	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/sheet"
)

// abilitiesPanel sets the leading form's abilities. Beside them is what differs in the other form if there is just one, or else their figures.
func (p pen) abilitiesPanel(s subject, width float64) panel {
	lead, at := s.Forms[s.form], abilityColumns{name: p.text * 1.7, rank: width * 0.245, chips: width * 0.515}
	var beside [len(model.AllAbilities)]string
	var head string
	for i, line := range lead.Abilities {
		if len(s.Forms) != 2 {
			beside[i] = line.Figure
		} else if other := s.Forms[1-s.form]; other.Abilities[i].Score != line.Score {
			beside[i], head = other.Abilities[i].Score.String(), other.Title()
		}
	}
	rows, besideAt := p.abilityRows(width, lead, at), at.chips+p.chipsWidth()+p.pad
	for i := range rows {
		line := p.fitted(width-besideAt, p.muted().Span(beside[i]))
		rows[i].also(func(x, y float64) { p.Text(x+besideAt, baseline(y, p.row, p.text), line) })
	}
	return panel{title: "Abilities", strips: rows, heads: func(left, _, base float64) {
		if len(s.Forms) > 1 {
			p.Text(left+at.rank, base, p.fitted(at.chips-at.rank+p.chip/3, p.bold().Span(lead.Title())))
		}
		p.chipHeads(left, left+at.chips+p.chipsWidth(), base)
		p.Text(left+besideAt, base, p.fitted(width-besideAt, p.muted().Span(head)))
	}}
}

// abilityColumns says where the parts of an ability's row start. With name at 0 the names are left out.
type abilityColumns struct{ name, rank, chips float64 }

func (p pen) abilityRows(width float64, form sheet.Form, at abilityColumns) strips {
	letter := display(min(p.heading, p.row*0.85))
	rows := make(strips, len(form.Abilities))
	for i, line := range form.Abilities {
		rank := p.bold().Span(line.Score.String())
		if p.Width(rank) > at.chips-at.rank-1 {
			rank.Text = sheet.Abbreviated(line.Score)
		}
		rows[i] = strip{height: p.row, draw: func(x, y float64) {
			base := baseline(y, p.row, p.text)
			p.separator(x, x+width, y)
			p.Label(x, baseline(y, p.row, letter.Size), typeset.Left, letter.Span(line.Ability.Letter()))
			if at.name > 0 {
				p.Label(x+at.name, base, typeset.Left, p.plain().Span(line.Ability.String()))
			}
			p.Text(x+at.rank, base, p.fitted(at.chips-at.rank-1, rank))
			p.chips(x+at.chips, y, p.row, line.Score.Rank)
		}}
	}
	return rows.together()
}

// formBands lists each form but the leading one, if there are too many to stand beside it. Only the abilities that differ are given.
func (p pen) formBands(s subject, width float64, dense bool) []band {
	if len(s.Forms) <= 2 {
		return nil
	}
	inner, each := p.inner(width), panel{title: "Other forms", width: width}
	for i, form := range s.Forms {
		if i == s.form {
			continue
		}
		spans := []typeset.Span{p.bold().Span(form.Title()), p.figures().Span("Health " + form.Health.String())}
		if dense && len(each.strips) == 0 {
			spans, each.title = append([]typeset.Span{p.runInHeading(each.title)}, spans...), ""
		} else {
			each.strips = append(each.strips, p.divider(inner))
		}
		spans = append(spans, phrases(p.figures(), s.Harm(i)...)...)
		for a, line := range form.Abilities {
			if line.Score != s.Forms[s.form].Abilities[a].Score {
				rolls := thresholds(line.Score.Rank)
				spans = append(spans, p.plain().Span(line.Ability.String()).SetApart(), p.bold().Span(line.Score.String()),
					p.muted().Span(fmt.Sprintf("G%s Y%s R%s", rolls[0], rolls[1], rolls[2])))
			}
		}
		each.strips = append(each.strips, p.paragraph(inner, append(spans, p.plain().Span(form.Notes).SetApart())...)...)
	}
	return []band{newBand(0, each)}
}

// abbreviatedRow sets a body across a stat block: "F Gd 10".
func (p pen) abbreviatedRow(width float64, body sheet.Form) strip {
	share := width / float64(len(body.Abilities))
	p.chip = min(p.chip, (share-p.pad*0.85)/float64(len(featColors)))
	over, most := make([][]typeset.Line, len(body.Abilities)), 0
	for i, line := range body.Abilities {
		over[i] = p.Wrap(share-1, p.muted().Span(line.Ability.Letter()), p.bold().Span(sheet.Abbreviated(line.Score)))
		most = max(most, len(over[i]))
	}
	chipsAt, chipsHeight := float64(most)*p.leading, p.chipHeight()+1
	return strip{height: chipsAt + chipsHeight, draw: func(x, y float64) {
		for i, line := range body.Abilities {
			middle := x + (float64(i)+0.5)*share
			for n, text := range over[i] {
				p.Text(middle-text.Width/2, baseline(y+float64(n)*p.leading, p.leading, p.text), text)
			}
			p.chips(middle-p.chipsWidth()/2, y+chipsAt, chipsHeight, line.Score.Rank)
		}
	}}
}

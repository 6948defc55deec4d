package pdf

import (
	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/sheet"
)

// abilityRows sets a body as a table. A narrow one leaves out the abilities' names and figures.
func (p pen) abilityRows(width float64, body sheet.Form, narrow bool) strips {
	nameAt, rankAt, figureAt := p.text*1.9, max(p.text*7.6, width*0.235), min(p.text*20, width*0.535)
	if narrow {
		rankAt = p.text * 1.5
	}
	letter := display(min(p.heading, p.row*0.8))
	rows := make(strips, len(body.Abilities))
	for i, line := range body.Abilities {
		rows[i] = strip{height: p.row, draw: func(x, y float64) {
			base := baseline(y, p.row, p.text)
			p.separator(x, x+width, y)
			p.Label(x, baseline(y, p.row, letter.Size), typeset.Left, letter.Span(line.Ability.Letter()))
			if !narrow {
				p.Label(x+nameAt, base, typeset.Left, p.plain().Span(line.Ability.String()))
			}
			rank := p.shrunk(width-p.chipsWidth()-rankAt-2, 0, p.bold().Span(line.Score.String()))
			if at := max(figureAt, rankAt+p.Label(x+rankAt, base, typeset.Left, rank)+p.pad/2); !narrow {
				p.Label(x+at, base, typeset.Left, p.shrunk(width-p.chipsWidth()-at-2, 0, p.muted().Span(line.Figure)))
			}
			p.chips(x+width-p.chipsWidth(), y, p.row, line.Score.Rank)
		}}
	}
	return rows.together()
}

// cell is a rank in a row of them: some words over its thresholds, and perhaps some under.
type cell struct {
	over   []typeset.Span
	column model.Rank
	under  typeset.Span
}

// cellRow sets cells side by side, each centered in an equal share of the width.
func (p pen) cellRow(width float64, cells []cell) strip {
	share := width / float64(len(cells))
	p.chip = min(p.chip, (share-p.pad*0.85)/float64(len(featColors)))
	over, under := make([][]typeset.Line, len(cells)), make([][]typeset.Line, len(cells))
	var linesOver, linesUnder int
	for i, c := range cells {
		over[i], under[i] = p.Wrap(share-1, c.over...), p.Wrap(share-1, c.under)
		linesOver, linesUnder = max(linesOver, len(over[i])), max(linesUnder, len(under[i]))
	}
	chipsAt, chipsHeight := float64(linesOver)*p.leading, p.chipHeight()+1
	centered := func(middle, y float64, lines []typeset.Line) {
		for i, line := range lines {
			p.Text(middle-line.Width/2, baseline(y+float64(i)*p.leading, p.leading, p.text), line)
		}
	}
	return strip{height: chipsAt + chipsHeight + float64(linesUnder)*p.leading, draw: func(x, y float64) {
		for i, c := range cells {
			middle := x + (float64(i)+0.5)*share
			centered(middle, y, over[i])
			p.chips(middle-p.chipsWidth()/2, y+chipsAt, chipsHeight, c.column)
			centered(middle, y+chipsAt+chipsHeight, under[i])
		}
	}}
}

// formRow sets another form's abilities across a sheet, with those that the form changes in bold.
func (p pen) formRow(width float64, form, own sheet.Form) strip {
	p.text = max(smallestType, p.text-1)
	cells := make([]cell, len(form.Abilities))
	for i, line := range form.Abilities {
		style := p.plain()
		if line.Score != own.Abilities[i].Score {
			style = p.bold()
		}
		over := []typeset.Span{display(p.text + 1.5).Span(line.Ability.Letter()), style.Span(line.Score.String())}
		cells[i] = cell{over, line.Score.Rank, p.muted().Span(line.Figure)}
	}
	return p.cellRow(width, cells)
}

// abbreviatedRow sets a body across a stat block: "F Gd 10".
func (p pen) abbreviatedRow(width float64, body sheet.Form) strip {
	cells := make([]cell, len(body.Abilities))
	for i, line := range body.Abilities {
		cells[i] = cell{over: []typeset.Span{p.muted().Span(line.Ability.Letter()), p.bold().Span(abbreviated(line.Score))}, column: line.Score.Rank}
	}
	return p.cellRow(width, cells)
}

// abbreviated is a score as stat blocks write it: "Gd 10".
func abbreviated(score model.Score) string {
	if score.String() == score.Rank.String() {
		return score.Rank.Abbreviation()
	}
	return score.Rank.Abbreviation() + " " + score.Number.String()
}

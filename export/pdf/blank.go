package pdf

import (
	"slices"

	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// printBlank prints a sheet to fill in by hand, with only the parts that a rule set has.
func (j *job) printBlank(set *rules.Set) {
	s := sheet.Of(&model.Character{}, set, sheet.Players)
	p, width := pen{j.Document, smallScale}, j.body.Width
	p.row, p.pencil = 17, 16

	vitals := []vital{{title: "Health"}, {title: "Karma"}}
	if set.Resources != nil {
		vitals = append(vitals, vital{title: "Resources", standing: true})
	}
	if set.Popularity != nil {
		vitals = append(vitals, vital{title: "Popularity", standing: true})
	}
	inner := p.inner(p.mainWidth(width))
	title := strips{p.blanks(inner, 26, "Name"), p.blanks(inner, p.pencil, "Identity", set.Labels.Origin), p.blanks(inner, p.pencil, "Player", "Team", "Base")}
	top := strips{p.masthead(width, title, s.Forms[0], nil), space(p.gap), p.vitals(width, vitals)}

	const powers = 6
	talents := p.talentsBand(s, width, true)
	talents.wants = 3
	bands := []band{
		newBand(0, panel{title: "Powers", width: width, strips: p.blankRows(p.inner(width), powers), rolled: true}),
		talents,
		p.pair(3, width,
			func(width float64) panel { return panel{title: "Equipment", width: width} },
			func(width float64) panel { return panel{title: "Story and notes", width: width} }),
	}
	key := p.rankKey(set, width)
	page := p.paginate(bands, j.body.Height-top.height()-p.gap-key.height, 0)[0]
	p.stretch(&page)

	j.newPage()
	p.drawBands(append(page.bands, key), j.body.X, top.draw(j.body.X, j.body.Y))
	j.footer(j.footerText(set.Name), 1, 1)
}

// blanks sets labeled lines to write on, side by side.
func (p pen) blanks(width, height float64, labels ...string) strip {
	share := (width + p.pad) / float64(len(labels))
	return strip{height: height, draw: func(x, y float64) {
		for i, label := range labels {
			left, base := x+float64(i)*share, y+height-2
			line, _ := p.short(share/2, p.muted().Span(label))
			p.Text(left, base, line)
			p.pencilLine(left+line.Width+3, left+share-p.pad, base+1)
		}
	}}
}

// blankRows have room for a power, its rank and its thresholds.
func (p pen) blankRows(width float64, count int) strips {
	const rankWidth = 80
	rankAt := width - p.chipsWidth() - p.pad - rankWidth
	return slices.Repeat(strips{{height: p.row, draw: func(x, y float64) {
		p.pencilLine(x, x+rankAt-p.pad, y+p.row-2)
		p.pencilLine(x+rankAt, x+rankAt+rankWidth, y+p.row-2)
		p.chips(x+width-p.chipsWidth(), y, p.row, model.NoRank)
	}}}, count)
}

// rankKey gives each rank's starting number and thresholds, to be copied onto the sheet.
func (p pen) rankKey(set *rules.Set, width float64) band {
	const perRow = 7
	p.text, p.leading, p.row = smallestType, 10, 13
	var cells []cell
	for rank := model.Feeble; rank <= model.Class1000; rank++ {
		cells = append(cells, cell{over: []typeset.Span{p.bold().Span(set.Score(rank).String())}, column: rank})
	}
	key := panel{title: "Ranks", width: width}
	for row := range slices.Chunk(cells, perRow) {
		key.strips = append(key.strips, p.cellRow(p.inner(width), row), space(2))
	}
	return band{panels: []panel{key}, height: key.strips.height() + p.frameHeight()}
}

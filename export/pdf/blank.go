package pdf

import (
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// printBlank prints a sheet to fill in by hand, with only the parts that a rule set has.
func (j *job) printBlank(set *rules.Set) {
	s := subject{Sheet: sheet.Of(&model.Character{}, set, sheet.Players), prints: func(Part) bool { return true }}
	c, width := content{pen: pen{j.Document, smallScale}}, j.body.Width
	c.row, c.pencil = 13.5, 14

	v := vitals{counters: []counter{{title: "Health", share: 1}, {title: "Karma", share: 1}}}
	if set.Resources != nil {
		v.standings = append(v.standings, sheet.Standing{Name: "Resources"})
	}
	if set.Popularity != nil {
		v.standings = append(v.standings, sheet.Standing{Name: "Popularity"})
	}
	inner := c.inner(c.mainWidth(width, true))
	title := strips{c.blanks(inner, 18, "Name"), c.blanks(inner, c.pencil, "Identity", set.Labels.Origin), c.blanks(inner, c.pencil, "Player", "Team")}
	c.top, c.foot = strips{c.masthead(width, title, c.abilitiesPanel(s, inner), s, v)}, c.sheetFoot(s, width)

	fight := c.fightPanel(sheet.BlankCombat(set), width, false)
	fight.strips = append(fight.strips, c.blanks(c.inner(width), c.pencil, "Armor", "Resists", "Moves", "Initiative"))
	const powers = 5
	lists := []list{{title: s.TalentsHeading}, {title: "Equipment"}}
	if s.HasContacts {
		lists = append(lists, list{title: "Contacts"})
	}
	pages := j.paginate(c, []band{
		newBand(0, fight),
		newBand(0, panel{title: "Powers", width: width, strips: c.blankRows(c.inner(width), powers), heads: c.chipHeads}),
		newBand(4, c.listPanels(lists, width)...),
	})
	source := j.footerText(set.Name)
	for i, page := range pages {
		j.drawSheetPage(c, page, i == 0)
		j.footer(source, i+1, len(pages))
	}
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

package pdf

import (
	"slices"

	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// fit is one try at getting a character onto a single page.
type fit struct {
	scale
	// roomy keeps the panels that the character has nothing in yet, and some lines for notes.
	roomy bool
}

var (
	largeScale  = scale{text: 9.5, leading: 12.4, heading: 17, name: 38, row: 18.5, chip: 23, pad: 9, gap: 7, air: 5.5, pencil: 16}
	mediumScale = scale{text: 9, leading: 11.5, heading: 16, name: 32, row: 16.5, chip: 22, pad: 8, gap: 6, air: 4.5, pencil: 15}
	smallScale  = scale{text: 8.5, leading: 10.7, heading: 14, name: 28, row: 15, chip: 20, pad: 7, gap: 5, air: 3.6, pencil: 14}
	tightScale  = scale{text: 8, leading: 9.9, heading: 12, name: 24, row: 13.5, chip: 19, pad: 6, gap: 4, air: 3, pencil: 13}
	leastScale  = scale{text: smallestType, leading: 9.2, heading: 11, name: 22, row: 12, chip: 18, pad: 5.5, gap: 3.5, air: 2.4, pencil: 12}

	// fits are tried in order. A character too long for all of them is set as longFit.
	fits    = []fit{{largeScale, true}, {mediumScale, true}, {mediumScale, false}, {smallScale, false}, {tightScale, false}, {leastScale, false}}
	longFit = fit{mediumScale, false}
)

// sheetPlan is a sheet that has been dealt out to pages.
type sheetPlan struct {
	pen
	// top is the fixed part of the first page: name, abilities, portrait, Health and Karma.
	top   strips
	pages []sheetPage
}

func (j *job) printSheet(s *sheet.Sheet) {
	picture := j.portraitOf(s)
	for _, f := range fits {
		plan := j.planSheet(s, picture, f)
		if len(plan.pages) == 1 && (!f.roomy || plan.pages[0].spare >= 2*f.pencil) {
			j.drawSheet(s, plan)
			return
		}
		// No step of scale gains a whole page.
		if len(plan.pages) > 3 {
			break
		}
	}
	j.drawSheet(s, j.planSheet(s, picture, longFit))
}

func (j *job) planSheet(s *sheet.Sheet, picture *typeset.Picture, f fit) sheetPlan {
	p, width := pen{j.Document, f.scale}, j.body.Width
	top, overflow := p.sheetTop(s, picture, width)
	bands := p.sheetBands(s, j.Parts, overflow, width, f.roomy)
	pages := p.paginate(bands, j.body.Height-top.height(), j.body.Height-p.runningHeadHeight())
	if last := &pages[len(pages)-1]; s.Character.Notes == "" && !f.roomy && j.Parts.Prints(Story) {
		if notes, _, fits := p.splitBand(p.storyBand(s, width), last.spare-p.gap, false); fits {
			last.bands, last.spare = append(last.bands, notes), last.spare-p.gap-notes.height
		}
	}
	return sheetPlan{p, top, pages}
}

// sheetBands lists what follows the top of a sheet. Overflow is what the top had no room for.
func (p pen) sheetBands(s *sheet.Sheet, parts Choices, overflow []sheet.Detail, width float64, roomy bool) (bands []band) {
	inner := p.inner(width)
	add := func(b band, evenEmpty bool) {
		if evenEmpty || !b.isEmpty() {
			bands = append(bands, b)
		}
	}
	for _, form := range s.Forms[1:] {
		add(newBand(0, p.formPanel(form, s.Forms[0], width)), false)
	}
	add(newBand(2, panel{title: "Powers", width: width, strips: p.table(inner, s.Powers, p.powerRank), rolled: isRolled(s.Powers)}), roomy)
	add(p.talentsBand(s, width, roomy), roomy && parts.Prints(Talents))
	add(newBand(2, panel{title: "Equipment", width: width, strips: p.table(inner, s.Equipment, p.weaponRank), rolled: isRolled(s.Equipment)}), roomy && parts.Prints(Equipment))
	add(p.traitsBand(s, width), false)
	var details strips
	for _, detail := range overflow {
		details = append(details, p.labeled(inner, detail.Label+":", detail.Text)...)
	}
	add(newBand(0, panel{title: "Details", width: width, strips: details}), false)
	add(p.storyBand(s, width), roomy && parts.Prints(Story))
	if parts.Prints(Ledger) {
		add(newBand(4, panel{title: "Karma ledger", width: width, strips: p.ledgerRows(s, inner)}), true)
	}
	add(newBand(0, panel{title: "Judge's notes", width: width, strips: p.paragraph(inner, p.plain().Span(s.Character.JudgeNotes))}), false)
	return bands
}

func isRolled(lines []sheet.Line) bool {
	return slices.ContainsFunc(lines, func(line sheet.Line) bool { return line.Column != model.NoRank })
}

func (p pen) formPanel(form, own sheet.Form, width float64) panel {
	inner := p.inner(width)
	title, named := p.titleOr("Other form", form.Name, inner/2)
	all := strips{p.formRow(inner, form, own)}
	if !named {
		all = append(all, p.paragraph(inner, p.bold().Span(form.Name))...)
	}
	all = append(all, p.paragraph(inner, p.plain().Span(form.Notes))...)
	return panel{title: title, width: width, strips: all, aside: func(left, right, base float64) {
		p.tally(max(left, right-inner*0.62), right, base, "Health", form.Health)
	}}
}

func (p pen) talentsBand(s *sheet.Sheet, width float64, roomy bool) band {
	talents := func(width float64) panel {
		title, _ := p.titleOr("Talents", s.TalentsHeading, p.inner(width)/2)
		return panel{title: title, width: width, strips: p.list(p.inner(width), s.Talents)}
	}
	if !s.HasContacts || (len(s.Contacts) == 0 && !roomy) {
		return newBand(2, talents(width))
	}
	return p.pair(2, width, talents, func(width float64) panel {
		return panel{title: "Contacts", width: width, strips: p.list(p.inner(width), s.Contacts)}
	})
}

func (p pen) traitsBand(s *sheet.Sheet, width float64) band {
	features := func(width float64) panel {
		return panel{title: "Features", width: width, strips: p.sentences(p.inner(width), s.Features)}
	}
	weaknesses := func(width float64) panel {
		return panel{title: "Weaknesses", width: width, strips: p.list(p.inner(width), s.Weaknesses)}
	}
	switch {
	case len(s.Weaknesses) == 0:
		return newBand(0, features(width))
	case len(s.Features) == 0:
		return newBand(0, weaknesses(width))
	}
	return p.pair(0, width, features, weaknesses)
}

// pair sets two panels side by side, at whichever of a few shares of the width makes them shortest.
func (p pen) pair(wants int, width float64, left, right func(width float64) panel) (best band) {
	var least float64
	for i, share := range []float64{0.5, mainShare, 1 - mainShare} {
		first := (width - p.gap) * share
		b := newBand(wants, left(first), right(width-p.gap-first))
		leftHeight, rightHeight := b.panels[0].strips.height(), b.panels[1].strips.height()
		if height := max(leftHeight, rightHeight); i == 0 || height < least {
			best, least = b, height
		}
		if i == 1 && leftHeight >= rightHeight {
			break
		}
	}
	return best
}

func (p pen) storyBand(s *sheet.Sheet, width float64) band {
	return newBand(4, panel{title: "Story and notes", width: width, strips: p.paragraph(p.inner(width), p.plain().Span(s.Character.Notes))})
}

func (p pen) runningHeadHeight() float64 { return p.heading * 1.7 }

func (j *job) drawSheet(s *sheet.Sheet, plan sheetPlan) {
	var name typeset.Line
	head := display(plan.heading * 1.3)
	if len(plan.pages) > 1 {
		name, _ = plan.short(j.body.Width*0.8, head.Span(s.Character.Name))
	}
	source := j.footerText(spelling.Join(" · ", judgesCopy(s), s.RulesName))
	for i, page := range plan.pages {
		j.newPage()
		y := j.body.Y + plan.runningHeadHeight()
		if i == 0 {
			j.Bookmark(s.Character.Name, 0)
			y = plan.top.draw(j.body.X, j.body.Y)
		} else {
			base := j.body.Y + head.Size*1.1
			j.Text(j.body.X, base, name)
			j.Label(j.body.X+name.Width+plan.pad, base, typeset.Left, plan.muted().Span("continued"))
		}
		plan.stretch(&page)
		plan.drawBands(page.bands, j.body.X, y)
		j.footer(source, i+1, len(plan.pages))
	}
}

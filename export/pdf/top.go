package pdf

import (
	"faserip/export/pdf/typeset"
	"faserip/model/sheet"
)

const (
	// mainShare is the part of a sheet's width that the name and abilities take. The portrait has the rest.
	mainShare = 0.7
	nameBar   = 4
)

// sheetTop sets the fixed part of a sheet's first page. Text too long for it is returned, to be printed further down.
func (p pen) sheetTop(s *sheet.Sheet, picture *typeset.Picture, width float64) (top strips, overflow []sheet.Detail) {
	title, overflow := p.title(s, p.inner(p.mainWidth(width)))
	return strips{p.masthead(width, title, s.Forms[0], picture), space(p.gap), p.vitals(width, vitalsOf(s))}, overflow
}

func (p pen) mainWidth(width float64) float64 { return (width - p.gap) * mainShare }

// title sets the name, as large as it fits, over the subtitle and the details.
func (p pen) title(s *sheet.Sheet, width float64) (all strips, overflow []sheet.Detail) {
	const mostDetailLines = 3
	all, overflow = p.nameplate(s, width)
	details := p.Wrap(width, p.detailSpans(s.Details)...)
	if len(details) > mostDetailLines {
		return all, append(overflow, s.Details...)
	}
	return append(all, p.lineStrips(details, p.leading, p.text)...), overflow
}

// nameplate sets the name and subtitle, on at most two lines each. Either is returned in full if it had to be cut short.
func (p pen) nameplate(s *sheet.Sheet, width float64) (all strips, overflow []sheet.Detail) {
	const overhang = 4
	name := p.shrunk(width-overhang, max(p.name/2, p.heading), display(p.name).Span(s.Character.Name))
	lines, whole := p.Clip(width-overhang, 2, name)
	if !whole {
		overflow = append(overflow, sheet.Detail{Label: "Name", Text: s.Character.Name})
	}
	all = p.lineStrips(lines, name.Style.Size*1.2, name.Style.Size)
	if lines, whole = p.Clip(width, 2, p.plain().Span(s.Subtitle)); !whole {
		overflow = append(overflow, sheet.Detail{Label: "Identity", Text: s.Subtitle})
	}
	return append(all, p.lineStrips(lines, p.leading, p.text)...), overflow
}

// masthead sets the title over the abilities, with the portrait beside both.
func (p pen) masthead(width float64, title strips, body sheet.Form, picture *typeset.Picture) strip {
	main := p.mainWidth(width)
	titleHeight := title.height() + p.pad*1.1 + nameBar
	abilities := panel{title: "Abilities", width: main, strips: p.abilityRows(p.inner(main), body, false), rolled: true}
	height := titleHeight + p.gap + p.frameHeight() + abilities.strips.height() - p.pad*0.2
	return strip{height: height, draw: func(x, y float64) {
		p.Frame(typeset.Box{X: x, Y: y, Width: main, Height: titleHeight}, frameThickness, ink)
		p.Fill(typeset.Box{X: x, Y: y + titleHeight - nameBar, Width: main, Height: nameBar}, 0, ink)
		title.draw(x+p.pad, y+p.pad*0.55)
		p.drawPanel(abilities, typeset.Box{X: x, Y: y + titleHeight + p.gap, Width: main, Height: height - titleHeight - p.gap})
		p.portraitFrame(typeset.Box{X: x + main + p.gap, Y: y, Width: width - main - p.gap, Height: height}, picture)
	}}
}

func (p pen) portraitFrame(box typeset.Box, picture *typeset.Picture) {
	p.Frame(box, frameThickness, ink)
	if picture != nil {
		p.Picture(box.Inset(frameThickness+3), picture)
		return
	}
	hint := typeset.Style{Size: smallestType, Color: faint}
	p.Label(box.X+box.Width/2, box.Bottom()-p.pad, typeset.Center, hint.Span("portrait, or room to draw"))
}

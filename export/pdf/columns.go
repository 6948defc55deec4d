package pdf

import (
	"strconv"

	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/sheet"
)

// sheetFoot sets the strip of columns, and under it the rules of a fight.
func (p pen) sheetFoot(s subject, width float64) (all strips) {
	p.text, p.leading = smallestType, leastScale.leading
	if s.prints(Columns) {
		all = append(all, space(p.gap), p.columnStrip(s.Columns(), width))
	}
	if s.prints(Reminders) {
		var spans []typeset.Span
		for _, reminder := range s.Reminders() {
			spans = append(spans, p.bold().Span(reminder.Label+":").KeptWhole(), p.muted().Span(reminder.Text))
		}
		lines, _ := p.Clip(width, 2*mostRowLines, spans...)
		all = append(append(all, space(p.gap/2)), p.lineStrips(lines, p.leading, p.text)...)
	}
	return all
}

// columnStrip sets the Universal Table on its side, so that a shift is a step to the left or right.
func (p pen) columnStrip(columns []sheet.Column, width float64) strip {
	const labelWidth = 43
	share, row := (width-labelWidth)/float64(len(columns)), p.leading+p.air/2
	labels := [...]string{"Column", "Green", "Yellow", "Red", "Grand slam"}
	return strip{height: row * float64(len(labels)), draw: func(x, y float64) {
		base := func(line int) float64 { return baseline(y+float64(line)*row, row, p.text) }
		for line, label := range labels {
			p.Label(x, base(line), typeset.Left, p.muted().Span(label))
		}
		for i, c := range columns {
			left := x + labelWidth + float64(i)*share
			head := p.Wrap(share, p.bold().Span(c.Score.Rank.Abbreviation()), p.muted().Span(c.Score.Number.String()).KeptWhole())[0]
			p.Text(left+(share-head.Width)/2, base(0), head)
			for color, roll := range thresholds(c.Score.Rank) {
				style := p.plain()
				style.Color = p.tint(typeset.Box{X: left + 0.4, Y: y + float64(color+1)*row + 0.3, Width: share - 0.8, Height: row - 0.6}, 1, color, true)
				p.Label(left+share/2, base(color+1), typeset.Center, style.Span(roll))
			}
			p.Label(left+share/2, base(len(labels)-1), typeset.Center, p.muted().Span(slamText(c, i == 0)))
		}
	}}
}

// slamText is the areas of a grand slam. The first column gives the unit.
func slamText(c sheet.Column, first bool) string {
	switch {
	case first:
		return strconv.Itoa(c.GrandSlam) + " areas"
	case c.Score.Rank == model.Beyond:
		return "any"
	}
	return strconv.Itoa(c.GrandSlam)
}

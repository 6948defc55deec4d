package pdf

import (
	"slices"

	"faserip/export/pdf/typeset"
	"faserip/model/reference"
)

var (
	tints = map[reference.Tint]typeset.Color{reference.White: shade, reference.Green: paleGreen, reference.Yellow: paleGold, reference.Red: paleRed}
	// grayTints grow darker from white to red, which the colors do not.
	grayTints = map[reference.Tint]typeset.Color{reference.White: typeset.White, reference.Green: 0xF0F0F0, reference.Yellow: 0xDCDCDC, reference.Red: 0xBEBEBE}
)

const (
	// cellPad is the room on each side of a cell's text.
	cellPad = 2.5
	// mostCellLines keeps a row, which cannot be split, within a page whatever house rules put in it.
	mostCellLines = 20
)

// cellStyle sets the first column in bold, since that is the one that is looked up.
func (p pen) cellStyle(column int) typeset.Style {
	if column == 0 {
		return p.bold()
	}
	return p.plain()
}

// naturalWidths are those at which no cell would wrap.
func (p pen) naturalWidths(table *reference.Table) []float64 {
	widths := make([]float64, len(table.Columns))
	for i, column := range table.Columns {
		widths[i] = p.Width(p.label().Span(column.Heading))
		for _, row := range table.Rows {
			widths[i] = max(widths[i], p.Width(p.cellStyle(i).Span(row.Cells[i])))
		}
		widths[i] += 2*cellPad + 0.1
	}
	return widths
}

// leastWidth is the narrowest at which a table reads well.
func (p pen) leastWidth(table *reference.Table) (total float64) {
	for i, width := range p.naturalWidths(table) {
		if table.Columns[i].Prose {
			width = min(width, 10*p.text)
		}
		total += width
	}
	return total
}

// columnWidths shares out a width. Where it falls short, the widest columns give way, and wrap.
func (p pen) columnWidths(table *reference.Table, total float64) []float64 {
	widths := p.naturalWidths(table)
	left := total
	for i, width := range slices.Sorted(slices.Values(widths)) {
		if most := left / float64(len(widths)-i); width > most {
			for c := range widths {
				widths[c] = min(widths[c], most)
			}
			return widths
		}
		left -= width
	}
	for c := range widths {
		widths[c] += left / float64(len(widths))
	}
	return widths
}

// tablePanel sets a table with a strip for its headings, then one for each row, then its note.
func (p pen) tablePanel(table *reference.Table, width float64) panel {
	widths := p.columnWidths(table, p.inner(width))
	cells := make([]typeset.Span, len(widths))
	for i, column := range table.Columns {
		cells[i] = p.label().Span(column.Heading)
	}
	all := strips{p.tableRow(table.Columns, widths, cells, false)}
	for _, row := range table.Rows {
		for i := range cells {
			cells[i] = p.cellStyle(i).Span(row.Cells[i])
		}
		all = append(all, p.tableRow(table.Columns, widths, cells, true))
	}
	note, _ := p.Clip(p.inner(width)-cellPad, mostCellLines, p.muted().Span(table.Note))
	for _, line := range p.lineStrips(note, p.leading, p.text) {
		all = append(all, strip{height: line.height, draw: func(x, y float64) { line.draw(x+cellPad, y) }})
	}
	return panel{title: table.Title, width: width, strips: all}
}

// halve cuts a table in two until each part is no taller than a page. House rules can make one that long.
func (p pen) halve(table *reference.Table, width, height float64) []*reference.Table {
	if len(table.Rows) < 2 || p.tablePanel(table, width).strips.height()+p.frameHeight() <= height {
		return []*reference.Table{table}
	}
	first, second, middle := *table, *table, len(table.Rows)/2
	first.Rows, first.Note, second.Rows = table.Rows[:middle], "", table.Rows[middle:]
	return append(p.halve(&first, width, height), p.halve(&second, width, height)...)
}

func (p pen) tableRow(columns []reference.Column, widths []float64, cells []typeset.Span, inBody bool) strip {
	lines, most := make([][]typeset.Line, len(cells)), 1
	for i, cell := range cells {
		lines[i], _ = p.Clip(widths[i]-2*cellPad, mostCellLines, cell)
		most = max(most, len(lines[i]))
	}
	height := float64(most)*p.leading + p.air
	return strip{height: height, draw: func(x, y float64) {
		for i, column := range columns {
			tint, tinted := tints[column.Tint]
			if p.Gray {
				tint = grayTints[column.Tint]
			}
			if tinted && inBody {
				p.Fill(typeset.Box{X: x + 0.6, Y: y + 0.4, Width: widths[i] - 1.2, Height: height - 0.8}, 1.5, tint)
			}
			for n, line := range lines[i] {
				indent := float64(cellPad)
				if tinted {
					indent = (widths[i] - line.Width) / 2
				}
				p.Text(x+indent, baseline(y+p.air/2+float64(n)*p.leading, p.leading, p.text), line)
			}
			if !tinted && inBody {
				p.separator(x, x+widths[i], y)
			}
			x += widths[i]
		}
	}}
}

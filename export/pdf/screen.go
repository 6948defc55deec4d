package pdf

import (
	"cmp"
	"slices"

	"faserip/export/pdf/typeset"
	"faserip/model/reference"
	"faserip/model/rules"
)

const screenPages = 2

// screenScales are tried in order, until the tables fit two pages.
var screenScales = []scale{
	{text: 8, leading: 9.5, heading: 12, pad: 5, gap: 4.5, air: 1.2, pencil: 14},
	{text: smallestType, leading: 8.8, heading: 11, pad: 4.5, gap: 4, air: 0.9, pencil: 13},
	{text: smallestType, leading: 8.4, heading: 10, pad: 4, gap: 3, air: 0.4, pencil: 12},
}

// tile is a table, or two slim ones side by side.
type tile struct {
	tables        []*reference.Table
	width, height float64
}

type stack []tile

// height counts a gap after each tile.
func (s stack) height(gap float64) (sum float64) {
	for _, t := range s {
		sum += t.height + gap
	}
	return sum
}

// screenPage has two columns, and under them the tables that need its whole width.
type screenPage struct {
	columns [2]stack
	wide    stack
}

// printScreen prints the tables most used in play.
func (j *job) printScreen(set *rules.Set) {
	p, pages := j.planScreen(reference.For(set).Screen())
	source := j.footerText("Judge's screen · " + set.Name)
	for i, page := range pages {
		j.newPage()
		wideAt := j.body.Bottom() - page.wide.height(p.gap)
		for c, column := range page.columns {
			p.drawStack(column, j.body.X+float64(c)*(j.body.Width+p.gap)/2, j.body.Y, wideAt)
		}
		p.drawStack(page.wide, j.body.X, wideAt+p.gap, j.body.Bottom())
		j.footer(source, i+1, len(pages))
	}
}

func (j *job) planScreen(tables []*reference.Table) (p pen, pages []screenPage) {
	var tiles []tile
	for _, each := range screenScales {
		p = pen{j.Document, each}
		tiles = p.tiles(tables, j.body)
		// Packing into the lowest pages that hold everything leaves the columns even.
		for height := j.body.Height * 0.75; height <= j.body.Height; height += j.body.Height / 256 {
			if pages = p.pack(tiles, j.body.Width, height); len(pages) <= screenPages {
				return p, pages
			}
		}
	}
	return p, p.pack(tiles, j.body.Width, j.body.Height)
}

// tiles gives each table the least width at which it reads well: a page's, a column's or half a column's.
func (p pen) tiles(tables []*reference.Table, body typeset.Box) (tiles []tile) {
	column := (body.Width - p.gap) / 2
	slim := slices.DeleteFunc(slices.Clone(tables), func(t *reference.Table) bool {
		return total(p.naturalWidths(t)) > p.inner((column-p.gap)/2) || len(p.halve(t, column, body.Height)) > 1
	})
	slices.SortStableFunc(slim, func(a, b *reference.Table) int { return cmp.Compare(len(a.Rows), len(b.Rows)) })
	for _, table := range tables {
		if i := slices.Index(slim, table); i >= 0 && i^1 < len(slim) {
			if i%2 == 0 {
				tiles = append(tiles, p.tile(column, slim[i], slim[i+1]))
			}
			continue
		}
		width := column
		if p.leastWidth(table) > p.inner(column) {
			width = body.Width
		}
		for _, part := range p.halve(table, width, body.Height) {
			tiles = append(tiles, p.tile(width, part))
		}
	}
	return tiles
}

func total(lengths []float64) (sum float64) {
	for _, length := range lengths {
		sum += length
	}
	return sum
}

func (p pen) tile(width float64, tables ...*reference.Table) tile {
	t := tile{tables: tables, width: width}
	for _, table := range tables {
		t.height = max(t.height, p.tablePanel(table, p.shareOf(t)).strips.height()+p.frameHeight())
	}
	return t
}

func (p pen) shareOf(t tile) float64 { return (t.width+p.gap)/float64(len(t.tables)) - p.gap }

// pack puts each tile in the first place that has room for it. The first keeps its place,
// and the wide ones go next, since they are the hardest to fit in.
func (p pen) pack(tiles []tile, width, height float64) (pages []screenPage) {
	tiles = slices.Clone(tiles)
	slices.SortStableFunc(tiles[min(1, len(tiles)):], func(a, b tile) int { return cmp.Compare(b.width, a.width) })
	for _, t := range tiles {
		placed := false
		for i := 0; !placed; i++ {
			limit := height
			if i == len(pages) {
				pages, limit = append(pages, screenPage{}), max(height, t.height+1)
			}
			placed = p.place(&pages[i], t, t.width == width, limit)
		}
	}
	return pages
}

func (p pen) place(page *screenPage, t tile, wide bool, height float64) bool {
	room := height - page.wide.height(p.gap) - t.height
	if wide {
		fits := max(page.columns[0].height(p.gap), page.columns[1].height(p.gap)) <= room
		if fits {
			page.wide = append(page.wide, t)
		}
		return fits
	}
	for c, column := range page.columns {
		if column.height(p.gap) <= room {
			page.columns[c] = append(page.columns[c], t)
			return true
		}
	}
	return false
}

// drawStack draws tiles one under another, and spaces out their rows to reach the bottom unless that is far off.
func (p pen) drawStack(tiles stack, x, top, bottom float64) {
	rowsOf := func(t tile) (rows float64) {
		for _, table := range t.tables {
			rows = max(rows, float64(len(table.Rows)+1))
		}
		return rows
	}
	var rows float64
	for _, t := range tiles {
		rows += rowsOf(t)
	}
	perRow := min(p.leading*0.7, (bottom-top+p.gap-tiles.height(p.gap))/max(1, rows))
	for _, t := range tiles {
		box := typeset.Box{X: x, Y: top, Width: p.shareOf(t), Height: t.height + perRow*rowsOf(t)}
		for _, table := range t.tables {
			spaced := p
			spaced.air += (box.Height - p.tile(box.Width, table).height) / float64(len(table.Rows)+1)
			spaced.drawPanel(spaced.tablePanel(table, box.Width), box)
			box.X += box.Width + p.gap
		}
		top += box.Height + p.gap
	}
}

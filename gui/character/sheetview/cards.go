package sheetview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
)

// Section is one of the lists on a sheet.
type Section int

// The sections, in sheet order.
const (
	Powers Section = iota
	Talents
	Contacts
	Equipment
	Weaknesses
	Forms
)

func sheetPage(f *group) *widgets.Scroll {
	f.adders = map[Section]func(){}
	offered := always(true)
	cards := []card{
		{f.when(f.isEditing, identityCard), 0, 0},
		{abilitiesCard(f), 0, 0},
		{fightCard(f), 1, lastOfAll},
		{f.newPowers().card(f, Powers, always("Powers"), offered), 2, 1},
		{f.newTalents().card(f, Talents, func(s *sheet.Sheet) string { return s.TalentsHeading }, offered), shortest, 0},
		{f.newContacts().card(f, Contacts, always("Contacts"), func(s *sheet.Sheet) bool { return s.HasContacts }), shortest, 0},
		{f.newEquipment().card(f, Equipment, always("Equipment"), offered), shortest, 2},
		{f.newWeaknesses().card(f, Weaknesses, always("Weaknesses"), offered), shortest, 0},
		{featuresCard(f), shortest, 0},
		{f.newForms().card(f, Forms, always("Other forms"), offered), shortest, 2},
		{f.when(func(s *sheet.Sheet) bool { return len(s.Details) > 0 && !f.editing }, detailsCard), shortest, 0},
		{f.when(f.isBare, bareCard), 0, 0},
	}
	board := &fyne.Container{Layout: &columns{view: f.View, cards: cards}}
	for _, c := range cards {
		board.Objects = append(board.Objects, c.content)
	}
	return widgets.NewScroll(widgets.Inset(16, 10, board))
}

func titledCard(f *group, heading func(*sheet.Sheet) string, objects ...fyne.CanvasObject) fyne.CanvasObject {
	title := widgets.NewHeading("")
	watch(f, heading, title.SetText)
	return widgets.TightCard(append([]fyne.CanvasObject{widgets.Inset(6, 1, title)}, objects...)...)
}

func featuresCard(f *group) fyne.CanvasObject {
	return f.when(func(s *sheet.Sheet) bool { return len(s.Features) > 0 || f.editing }, func(f *group) fyne.CanvasObject {
		fixed := f.caption(plainStyle, func(s *sheet.Sheet) string {
			if f.editing {
				return strings.Join(s.Features[:len(s.Features)-len(s.Character.Features)], "\n")
			}
			return strings.Join(s.Features, "\n")
		})
		return titledCard(f, always("Features"), widgets.Inset(6, 2, widgets.Column(4, fixed, f.when(f.isEditing, func(f *group) fyne.CanvasObject {
			own := f.area("features", "Facts for the sheet, one on each line", split(func(c *model.Character) *[]string { return &c.Features }, "\n", "\n"))
			watch(f, func(s *sheet.Sheet) int { return min(max(2, len(s.Character.Features)+1), 8) }, own.SetMinRowsVisible)
			return own.content
		}))))
	})
}

func detailsCard(f *group) fyne.CanvasObject {
	return titledCard(f, always("Details"), widgets.Inset(6, 2, f.rich(func(s *sheet.Sheet) []widgets.Span { return detailSpans(s.Details, 20) })))
}

func (v *View) isBare(s *sheet.Sheet) bool {
	return v.document != nil && !v.editing && s.Character.NPCType == "" && len(s.Powers)+len(s.Talents)+len(s.Equipment) == 0
}

func bareCard(f *group) fyne.CanvasObject {
	return widgets.Card(widgets.NewWrapped("This sheet lists no powers, talents or equipment yet.", theme.Dim),
		widgets.Across(0, widgets.NewButton("Add some", func() { f.ws.SetEditing(true) })))
}

// card has its column while the sheet is read and while it is edited, or else the last there is.
type card struct {
	content          fyne.CanvasObject
	reading, editing int
}

const (
	// shortest is whichever column is, which would make cards jump about under the fields.
	shortest = -1
	// lastOfAll is the foot of the last column.
	lastOfAll = 9
)

// columns lays the cards out in a narrow column, and as many wide ones as there is room for.
type columns struct {
	view  *View
	cards []card
	width float32
}

func (c *columns) widths() []float32 {
	narrow, wide, most := theme.Scaled(348), theme.Scaled(450), 3
	if c.view.editing {
		narrow, wide, most = theme.Scaled(420), theme.Scaled(520), 2
	}
	gap := theme.Scaled(widgets.Gap)
	count := min(most, int((c.width-narrow)/(wide+gap)))
	if count < 1 {
		return []float32{c.width}
	}
	return append([]float32{narrow}, slices.Repeat([]float32{float32(int((c.width-narrow)/float32(count) - gap))}, count)...)
}

func (c *columns) MinSize([]fyne.CanvasObject) fyne.Size {
	return c.arrange(func(object fyne.CanvasObject, _ fyne.Position, _ float32) fyne.Size { return object.MinSize() })
}

func (c *columns) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	c.width = size.Width
	c.arrange(func(object fyne.CanvasObject, at fyne.Position, width float32) fyne.Size {
		size := fyne.NewSize(width, widgets.HeightAt(object, width))
		object.Move(at)
		object.Resize(size)
		return size
	})
}

func (c *columns) arrange(put func(object fyne.CanvasObject, at fyne.Position, width float32) fyne.Size) (least fyne.Size) {
	widths, gap := c.widths(), theme.Scaled(widgets.Gap)
	heights := make([]float32, len(widths))
	for _, last := range []bool{false, true} {
		for _, one := range c.cards {
			column := one.reading
			if c.view.editing {
				column = one.editing
			}
			if !one.content.Visible() || last != (column == lastOfAll) {
				continue
			}
			if column = min(column, len(widths)-1); column == shortest {
				column = slices.Index(heights, slices.Min(heights))
			}
			var x float32
			for _, width := range widths[:column] {
				x += width + gap
			}
			size := put(one.content, fyne.NewPos(x, heights[column]), widths[column])
			least = least.Max(fyne.NewSize(size.Width, heights[column]+size.Height))
			heights[column] += size.Height + gap
		}
	}
	return least
}

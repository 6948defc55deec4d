package roster

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// Header names the columns over a list of Rows.
type Header struct {
	widgets.Composite
	// Cells are indexed by Column.
	Cells [Karma + 1]*widgets.Row

	titles [Karma + 1]*widgets.Text
	width  float32
}

// NewHeader returns a header whose first column has a title. Its cells can be clicked unless tapped is nil.
func NewHeader(firstTitle string, tapped func(Column)) *Header {
	h := &Header{}
	var cells []fyne.CanvasObject
	for column := Name; column <= Karma; column++ {
		h.titles[column] = widgets.NewLine(column.String(), theme.Label).Aligned(fyne.TextAlignCenter)
		if column == Name {
			h.titles[column] = widgets.NewLine(firstTitle, theme.Label)
		}
		h.Cells[column] = widgets.NewBareRow(widgets.Across(0, widgets.Grow(h.titles[column])), func() { tapped(column) })
		widgets.SetEnabled(h.Cells[column], tapped != nil)
		cells = append(cells, h.Cells[column])
	}
	h.Compose(h, widgets.Column(2, widgets.Inset(sideMargin, 0, &fyne.Container{Layout: columns{h.fit}, Objects: cells}), widgets.Divider()))
	return h
}

// fit names the abilities by their initials where the columns are narrow.
func (h *Header) fit(width float32) {
	if width == h.width {
		return
	}
	h.width = width
	for column := Name + 1; column < Health; column++ {
		title := column.String()
		if width < spelledOut {
			title = title[:1]
		}
		h.titles[column].SetText(title)
	}
}

// Mark shows which column the rows are sorted by.
func (h *Header) Mark(sorted Column) {
	for column, cell := range h.Cells {
		cell.SetSelected(Column(column) == sorted)
	}
}

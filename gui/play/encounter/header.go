package encounter

import (
	"fmt"

	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/encounter"
	"faserip/model/text/spelling"
)

// header shows the turn, the place in its sequence, and the buttons that act on the whole fight.
type header struct {
	widgets.Composite
	page                              *Page
	title                             *widgets.Text
	phases                            []*widgets.Chip
	undo, redo, addSide, end, another *widgets.Button
}

func newHeader(p *Page) *header {
	h := &header{
		page: p, title: widgets.NewLine("", theme.Title.Sized(34)),
		undo:    widgets.NewIconButton("Undo", fynetheme.ContentUndoIcon(), func() { p.Undo() }),
		redo:    widgets.NewIconButton("Redo", fynetheme.ContentRedoIcon(), func() { p.Redo() }),
		addSide: widgets.NewButton("Add side", p.AddSide), end: widgets.NewButton("End fight…", p.End), another: widgets.NewButton("New fight", p.NewFight),
	}
	strip := widgets.Columns(3)
	for i, phase := range encounter.Sequence {
		chip := widgets.NewChip(fmt.Sprintf("%d %s", i+1, spelling.Capitalized(string(phase))), theme.Track)
		h.phases, strip.Objects = append(h.phases, chip), append(strip.Objects, chip)
	}
	h.Compose(h, widgets.Column(4, widgets.Across(6, widgets.Grow(h.title), h.undo, h.redo, h.addSide, h.end, h.another), widgets.AtLeast(0, 24, strip)))
	return h
}

func (h *header) show() {
	fight := h.page.fight
	now := fight.Phase()
	switch now {
	case encounter.Setup:
		h.title.SetText("New fight")
	case encounter.Ended:
		h.title.SetText("Fight over")
	default:
		h.title.SetText(fmt.Sprintf("Turn %d", fight.Turn()))
	}
	for i, phase := range encounter.Sequence {
		fill, ink := theme.Track, theme.Muted
		if phase == now {
			fill, ink = theme.Accent, theme.OnAccent
		}
		h.phases[i].Box.SetColors(fill, "")
		h.phases[i].Text.SetStyle(theme.Label.In(ink))
	}
	widgets.SetEnabled(h.undo, h.page.UndoLabel() != "")
	widgets.SetEnabled(h.redo, h.page.RedoLabel() != "")
	widgets.SetEnabled(h.addSide, now != encounter.Ended && len(fight.Sides()) < encounter.MostSides)
	widgets.SetVisible(h.another, now == encounter.Ended)
	widgets.SetVisible(h.end, now != encounter.Ended)
	widgets.SetEnabled(h.end, len(fight.Everyone()) > 0)
}

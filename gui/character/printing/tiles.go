package printing

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/export/pdf"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

type offer struct {
	layout         pdf.Layout
	name, sentence string
	draw           func(*diagram)
}

var offers = []offer{
	{pdf.Sheet, "Sheet", "A full page for each character.", (*diagram).sheet},
	{pdf.Roster, "Roster", "Compact stat blocks, a dozen to a page.", (*diagram).roster},
	{pdf.Cards, "Cards", "Cut-out cards with portraits, four a page.", (*diagram).cards},
	{pdf.Blank, "Blank sheet", "An empty sheet to fill in with a pencil.", (*diagram).blank},
	{pdf.Screen, "Judge's screen", "The tables most used in play, on two pages.", (*diagram).screen},
}

// tiles is the layouts side by side, one of them picked. The arrows move among them, and Enter goes to the dialog.
type tiles struct {
	*fyne.Container
	rows     []*widgets.Row
	picked   int
	onPicked func()
}

// newTiles offers the layouts that show characters only if there are some.
func newTiles(hasCharacters bool, onPicked func()) *tiles {
	t := &tiles{onPicked: onPicked}
	var cells []fyne.CanvasObject
	for i, o := range offers {
		name, sentence := theme.Strong, o.sentence
		usable := hasCharacters || !o.layout.ShowsCharacters()
		if !usable {
			name, sentence = theme.Strong.In(theme.Muted), "Pick a character or a roster first."
		}
		row := widgets.NewBareRow(widgets.Inset(8, 12, widgets.Column(4,
			widgets.Centered(0, newDiagram(o.draw, usable)),
			widgets.AtLeast(0, 2),
			widgets.NewLine(o.name, name).Aligned(fyne.TextAlignCenter),
			widgets.NewWrapped(sentence, theme.Small).Aligned(fyne.TextAlignCenter))), func() { t.pick(i) })
		row.OnKey = func(key *fyne.KeyEvent) bool { return t.onKey(i, key) }
		widgets.SetEnabled(row, usable)
		t.rows, cells = append(t.rows, row), append(cells, widgets.Layers(widgets.NewBox(theme.PanelFill, theme.Rule, 6), row))
	}
	t.Container = widgets.Columns(8, cells...)
	return t
}

func (t *tiles) layout() pdf.Layout { return offers[t.picked].layout }

// start picks a layout, and gives it the keyboard.
func (t *tiles) start(layout pdf.Layout) {
	t.moveTo(slices.IndexFunc(offers, func(o offer) bool { return o.layout == layout }))
}

func (t *tiles) moveTo(index int) {
	if index >= 0 && index < len(t.rows) && !t.rows[index].Disabled() {
		widgets.Focus(t.rows[index])
		t.pick(index)
	}
}

func (t *tiles) pick(index int) {
	t.picked = index
	for i, row := range t.rows {
		row.SetSelected(i == index)
	}
	t.onPicked()
}

func (t *tiles) onKey(index int, key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyLeft:
		t.moveTo(index - 1)
	case fyne.KeyRight:
		t.moveTo(index + 1)
	case fyne.KeyReturn, fyne.KeyEnter:
		if index != t.picked {
			return false
		}
		widgets.PassKey(t.rows[index], key)
	default:
		return false
	}
	return true
}

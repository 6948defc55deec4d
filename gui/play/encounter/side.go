package encounter

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/encounter"
	"faserip/model/text/spelling"
)

// sideColumn is a side's name over the cards of its fighters.
type sideColumn struct {
	widgets.Composite
	page    *Page
	side    int
	members []encounter.ID

	name, detail *widgets.Text
	add, edit    *widgets.Button
	list         *widgets.List
	empty        *fyne.Container
}

func newSideColumn(p *Page, side int) *sideColumn {
	c := &sideColumn{page: p, side: side, name: widgets.NewHeading(""), detail: widgets.NewLine("", theme.Small)}
	c.add = widgets.NewIconButton("Add fighters", fynetheme.ContentAddIcon(), func() { p.addTo(side) }).Quiet()
	c.edit = widgets.NewIconButton("Change side", fynetheme.DocumentCreateIcon(), func() { p.editSide(side) }).Quiet()
	c.list = widgets.NewList(newCard, func(index int, row *card) { row.show(p, c.members[index]) })
	c.list.Height = func(int) float32 { return cardHeight }
	c.list.Marked = func(int) bool { return false }
	c.list.OnCursor = func(index int, _ fyne.KeyModifier) { p.pick(c.members[index]) }
	c.list.OnActivated = func(index int) {
		p.pick(c.members[index])
		p.EditFighter()
	}
	c.list.OnMenu = func(index int, at fyne.Position) {
		p.pick(c.members[index])
		widget.ShowPopUpMenuAtPosition(p.fighterMenu(), p.ws.Window.Canvas(), at)
	}
	c.list.OnKey = c.onKey
	c.empty = widgets.Layers(widgets.NewBox("", theme.Rule, 8), widgets.Inset(10, 10, widgets.Centered(220, widgets.Column(widgets.Gap,
		widgets.NewWrapped("Put characters or a whole roster on this side.", theme.Dim).Aligned(fyne.TextAlignCenter),
		widgets.Centered(0, widgets.NewButton("Add fighters…", func() { p.addTo(side) }))))))
	c.Compose(c, widgets.Width(160, widgets.Column(2,
		widgets.Across(0, widgets.Grow(widgets.Inset(3, 0, widgets.Column(0, c.name, c.detail))), c.add, c.edit),
		widgets.Grow(widgets.Layers(c.list, c.empty)))))
	return c
}

func (c *sideColumn) onKey(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyEscape:
		c.page.FocusNext()
	case fyne.KeyDelete:
		c.page.RemoveFighter()
	default:
		return false
	}
	return true
}

func (c *sideColumn) show(side encounter.Side) {
	fight := c.page.fight
	c.members = fight.Members(c.side)
	c.name.SetText(side.Name)
	c.detail.SetText(c.summary(side))
	widgets.SetEnabled(c.add, fight.Phase() != encounter.Ended)
	widgets.SetEnabled(c.edit, fight.Phase() != encounter.Ended)
	widgets.SetVisible(c.empty, len(c.members) == 0)
	widgets.SetVisible(c.list, len(c.members) > 0)
	c.list.SetLen(len(c.members))
	if at := slices.Index(c.members, c.page.next.fighter()); at >= 0 && (c.page.picked == 0 || c.page.next.fighter() != c.page.picked) {
		c.list.SetCurrent(at)
	}
}

func (c *sideColumn) summary(side encounter.Side) string {
	fight, standing, initiative := c.page.fight, 0, ""
	if len(c.members) == 0 {
		return "Nobody yet"
	}
	for _, id := range c.members {
		if fight.Fighter(id).Standing() {
			standing++
		}
	}
	if side.Rolled {
		initiative = fmt.Sprintf("Initiative %d", side.Initiative)
	}
	return spelling.Join(" · ", fmt.Sprintf("%d of %d standing", standing, len(c.members)), initiative)
}

// editSide renames a side, overrules its initiative, or removes it.
func (p *Page) editSide(index int) {
	side := p.fight.Sides()[index]
	name := widgets.NewTextBox("Name", nil)
	name.SetText(side.Name)
	fields := widgets.Across(widgets.Gap, widgets.Grow(widgets.Field("Name", name)))
	if side.Rolled {
		fields.Add(widgets.Field("Initiative", widgets.NewStepper(side.Initiative, -99, 99, func(total int) { side.Initiative = total })))
	}
	dialog := widgets.NewDialog(p.ws.Window, "Change side", fields).Confirm("Change", func() error {
		side.Name = name.Text
		return p.step(func() error { return p.fight.SetSide(index, side) })
	})
	dialog.Extra(widgets.NewButton("Remove side", func() {
		if err := p.step(func() error { return p.fight.RemoveSide(index) }); err != nil {
			dialog.SetProblem(sentence(err))
			return
		}
		dialog.Close()
	}))
	p.open(dialog)
}

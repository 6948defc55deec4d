package npc

import (
	"slices"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/chargen/npc"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
)

const anyOption = "Any"

// groupRow is the controls for one group of a batch, and the characters that have been rolled for it.
type groupRow struct {
	content                       fyne.CanvasObject
	count                         *widgets.Stepper
	kind, origin, lowest, highest *widgets.Select
	power, numbered               *widgets.TextBox
	browse, remove                *widgets.Button

	// asked is what rolled was rolled for. rolled is the group's part of the preview, with nil in a place yet to be filled.
	asked  npc.Group
	rolled []*model.Character
	// setAside holds kept characters, by their place, while the count is too low for them, as it is midway through typing one.
	setAside map[int]*model.Character
}

func newGroupRow(count int, changed func(), browse, remove func(*groupRow)) *groupRow {
	picked, typed := func(int) { changed() }, func(string) { changed() }
	ranks := append([]string{anyOption}, model.RankNames()...)
	g := &groupRow{
		count: widgets.NewStepper(count, 1, npc.MostCharacters, picked),
		kind:  widgets.NewSelect(nil, picked), origin: widgets.NewSelect(nil, picked),
		lowest: widgets.NewSelect(ranks, picked), highest: widgets.NewSelect(ranks, picked),
		power: widgets.NewTextBox(anyOption, typed), numbered: widgets.NewTextBox("Own names", typed),
	}
	g.browse = widgets.NewIconButton("Find a power", fynetheme.SearchIcon(), func() { browse(g) }).Quiet()
	g.remove = widgets.NewIconButton("Remove the group", fynetheme.DeleteIcon(), func() { remove(g) }).Quiet()
	g.content = groupColumns(g.count, g.kind, g.origin, g.lowest, g.highest, widgets.Across(0, widgets.Grow(g.power), g.browse), g.numbered, g.remove)
	return g
}

// focus lets the count be typed at once.
func (g *groupRow) focus() {
	widgets.FocusAll(g.count.TextBox)
}

// offer lists a rule set's types and origins, and keeps the choices that it has too.
func (g *groupRow) offer(set *rules.Set) {
	for control, options := range map[*widgets.Select][]string{g.kind: rules.Names(set.NPCTypes), g.origin: rules.Names(set.Origins)} {
		chosen := control.Selected
		control.Options = append([]string{anyOption}, options...)
		control.SetIndex(max(0, slices.Index(control.Options, chosen)))
	}
	g.rolled, g.setAside = nil, map[int]*model.Character{}
}

func (g *groupRow) group() npc.Group {
	chosen := func(control *widgets.Select) string {
		if control.SelectedIndex() <= 0 {
			return ""
		}
		return control.Selected
	}
	return npc.Group{
		Count: g.count.Value(), Type: chosen(g.kind), Origin: chosen(g.origin), Power: g.power.Text, Numbered: g.numbered.Text,
		// "Any" stands first, where NoRank does.
		Lowest: model.Rank(g.lowest.SelectedIndex()), Highest: model.Rank(g.highest.SelectedIndex()),
	}
}

// follow drops the characters that the controls no longer ask for. A new count alone keeps them.
func (g *groupRow) follow(kept map[*model.Character]bool) {
	now, recounted := g.group(), g.asked
	if now.Numbered == "" {
		recounted.Count = now.Count
	}
	if recounted != now {
		g.rolled, g.setAside = nil, map[int]*model.Character{}
	}
	places := make([]*model.Character, min(now.Count, mostShown))
	for place := copy(places, g.rolled); place < len(g.rolled); place++ {
		if c := g.rolled[place]; kept[c] {
			g.setAside[place] = c
		}
	}
	for place, c := range g.setAside {
		if place < len(places) {
			places[place] = c
			delete(g.setAside, place)
		}
	}
	g.asked, g.rolled = now, places
}

// groupWidths are the proportions of a group's controls.
var groupWidths = []float32{152, 138, 156, 124, 124, 140, 114, 36}

// groupColumns lines a group's controls up under their labels.
func groupColumns(cells ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: groupLayout{}, Objects: cells}
}

type groupLayout struct{}

func (groupLayout) MinSize(cells []fyne.CanvasObject) (size fyne.Size) {
	for _, cell := range cells {
		size.Height = max(size.Height, cell.MinSize().Height)
	}
	return size
}

func (groupLayout) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	var total, x float32
	for _, width := range groupWidths {
		total += width
	}
	gap := theme.Scaled(6)
	unit := (size.Width - gap*float32(len(groupWidths)-1)) / total
	for i, cell := range cells {
		cell.Move(fyne.NewPos(x, 0))
		cell.Resize(fyne.NewSize(groupWidths[i]*unit, size.Height))
		x += groupWidths[i]*unit + gap
	}
}

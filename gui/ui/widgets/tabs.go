package widgets

import (
	"fyne.io/fyne/v2"
	"github.com/samber/lo"

	"faserip/gui/ui/theme"
)

// TabBar is a row of titles, one of them underlined.
type TabBar struct {
	Composite
	OnSelected func(index int)

	lines    []*Box
	titles   []*Text
	colors   tabColors
	selected int
}

type tabColors struct{ picked, other, line fyne.ThemeColorName }

// NewTabBar returns a bar for use on paper, with the first title picked.
func NewTabBar(titles []string, selected func(index int)) *TabBar {
	return newTabBar(titles, tabColors{theme.Ink, theme.Muted, theme.Accent}, selected)
}

// NewTopTabBar returns a bar for use on theme.BarFill.
func NewTopTabBar(titles []string, selected func(index int)) *TabBar {
	return newTabBar(titles, tabColors{theme.OnBar, theme.OnBar, theme.Brand}, selected)
}

func newTabBar(titles []string, colors tabColors, selected func(int)) *TabBar {
	b, all := &TabBar{OnSelected: selected, colors: colors}, Beside(2)
	for i, title := range titles {
		text, line := NewText(title, theme.Strong), NewBox("", "", 0)
		row := NewBareRow(Inset(10, 0, Column(0, Grow(Inset(0, 5, text)), AtLeast(0, 3, line))), func() {
			b.SetSelected(i)
			b.OnSelected(i)
		})
		row.ringColor = colors.line
		b.titles, b.lines, all.Objects = append(b.titles, text), append(b.lines, line), append(all.Objects, row)
	}
	b.Compose(b, all)
	b.SetSelected(0)
	return b
}

// Selected is the index of the underlined title.
func (b *TabBar) Selected() int { return b.selected }

// SetSelected underlines a title.
func (b *TabBar) SetSelected(index int) {
	b.selected = index
	for i, title := range b.titles {
		color, line := b.colors.other, fyne.ThemeColorName("")
		if i == index {
			color, line = b.colors.picked, b.colors.line
		}
		title.SetStyle(theme.Strong.In(color))
		b.lines[i].SetColors(line, "")
	}
}

// Tab is a title and the means to build its content, which is done when it is first shown.
type Tab struct {
	Title string
	Build func() fyne.CanvasObject
}

// Tabs shows one of several contents under a TabBar.
type Tabs struct {
	Composite
	// OnSelected is called after another tab is shown, and may be nil.
	OnSelected func(index int)

	bar        *TabBar
	top, pages *fyne.Container
	tabs       []Tab
	built      []fyne.CanvasObject
}

// NewTabs returns tabs with the first one shown.
func NewTabs(tabs ...Tab) *Tabs {
	t := &Tabs{tabs: tabs, built: make([]fyne.CanvasObject, len(tabs)), pages: Layers()}
	titles := make([]string, len(tabs))
	for i, tab := range tabs {
		titles[i] = tab.Title
	}
	t.bar = NewTabBar(titles, t.Select)
	t.top = Layers(Across(0, t.bar))
	t.Compose(t, Column(0, Inset(6, 0, t.top), Inset(16, 0, Divider()), Grow(t.pages)))
	t.Select(0)
	return t
}

// SetTrailing puts an object in the room that the titles leave, or under them where that is too little.
func (t *Tabs) SetTrailing(object fyne.CanvasObject) {
	Fill(t.top, Folding(0, Across(0, t.bar, Grow(Inset(10, 0, Width(130, object))))))
}

// Selected is the index of the tab that is shown.
func (t *Tabs) Selected() int { return t.bar.Selected() }

// Shown is the content of the tab that is shown.
func (t *Tabs) Shown() fyne.CanvasObject { return t.built[t.Selected()] }

// Select shows a tab, and calls OnSelected.
func (t *Tabs) Select(index int) {
	if t.built[index] == nil {
		t.built[index] = t.tabs[index].Build()
	}
	t.bar.SetSelected(index)
	ShowOnly(t.pages, t.built[index])
	if t.OnSelected != nil {
		t.OnSelected(index)
	}
}

// ShowOnly shows one object in Layers, adding it if need be. The others stay, hidden, so that they follow the theme.
func ShowOnly(layers *fyne.Container, object fyne.CanvasObject) {
	for _, other := range layers.Objects {
		if other != object {
			SetVisible(other, false)
		}
	}
	// It goes first, since Fyne looks through hidden objects too for the one that is to have the focus.
	layers.Objects = append([]fyne.CanvasObject{object}, lo.Without(layers.Objects, object)...)
	object.Show()
	Relayout(layers)
}

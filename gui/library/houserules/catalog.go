package houserules

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/samber/lo"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/house"
	"faserip/model/text/spelling"
)

// catalogView lists one catalog, with the entry under the cursor in full below it.
type catalogView struct {
	widgets.Composite
	page    *Page
	catalog *house.Catalog
	rules   *house.Rules
	entries []house.Entry
	choices []widgets.Choice
	// found holds the indexes of the entries that the search shows.
	found []int
	// wanted names an entry to put the cursor on as soon as it is there.
	wanted string

	search             *widgets.TextBox
	list               *widgets.List
	count, about       *widgets.Text
	ban, change, reset *widgets.Button
	buttons            fyne.CanvasObject
}

func newCatalogView(p *Page, catalog *house.Catalog) view {
	v := &catalogView{page: p, catalog: catalog, count: widgets.NewLine("", theme.Dim), about: widgets.NewRich().Limited(4)}
	v.list = widgets.NewList(func() *entryRow { return newEntryRow(v) }, func(i int, row *entryRow) { row.set(i, v.entries[v.found[i]]) })
	v.list.OnCursor, v.list.OnActivated = func(int, fyne.KeyModifier) { v.showEntry() }, func(int) { p.ChangeEntry() }
	v.list.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeySpace {
			p.BanEntry()
		}
		return key.Name == fyne.KeySpace
	}
	v.search = widgets.NewTextBox("Search by name, class or what it does", func(string) {
		v.find()
		v.list.SetCurrent(min(0, len(v.found)-1))
		v.showEntry()
	})
	v.search.OnKey, v.search.OnSubmitted = v.list.Navigate, func(string) { widgets.Focus(v.list) }
	v.ban, v.change, v.reset = widgets.NewButton("Ban", p.BanEntry), widgets.NewButton("Change…", p.ChangeEntry), widgets.NewButton("Delete", p.ResetEntry)
	v.buttons = widgets.Across(6, v.ban, v.change, v.reset)

	add := widgets.NewPrimary("+ New "+catalog.Noun+"…", func() { p.AddEntry(catalog) })
	v.Compose(v, widgets.Inset(16, 12, widgets.Column(8,
		widgets.Column(0, widgets.NewText(catalog.Title, titleStyle), v.count),
		widgets.Across(8, widgets.Grow(v.search), add), widgets.Grow(widgets.ListCard(v.list)),
		widgets.AtLeast(0, 138, widgets.Card(widgets.Grow(v.about), v.buttons)))))
	return v
}

func (v *catalogView) show(r *house.Rules) {
	if r == v.rules {
		return
	}
	was, _ := v.current()
	v.rules, v.entries = r, r.Entries(v.catalog)
	v.choices = lo.Map(v.entries, func(e house.Entry, _ int) widgets.Choice {
		return widgets.Choice{Name: e.Name, Detail: spelling.Join(" ", e.Class, stateOf(e)), Summary: e.Row.Row().Summary}
	})
	banned := lo.CountBy(v.entries, func(e house.Entry) bool { return e.Banned })
	v.count.SetText(fmt.Sprintf("%d allowed, %d banned. Uncheck one to ban it.", len(v.entries)-banned, banned))
	v.find()
	if v.wanted != "" {
		v.goTo(v.wanted)
	} else if at := v.indexOf(func(e house.Entry) bool { return e.Name == was.Name && e.Class == was.Class }); at >= 0 {
		v.list.KeepCurrent(at)
	} else {
		v.list.SetCurrent(min(0, len(v.found)-1))
	}
	v.showEntry()
}

func (v *catalogView) indexOf(is func(house.Entry) bool) int {
	return slices.IndexFunc(v.found, func(i int) bool { return is(v.entries[i]) })
}

// goTo puts the cursor on an entry, and clears a search that hides it.
func (v *catalogView) goTo(name string) {
	named := func(e house.Entry) bool { return e.Name == name }
	if v.indexOf(named) < 0 {
		v.search.SetText("")
		v.find()
	}
	v.wanted = ""
	v.list.SetCurrent(v.indexOf(named))
}

func (v *catalogView) find() {
	v.found = widgets.Find(v.choices, v.search.Text, false)
	v.list.SetLen(len(v.found))
}

func (v *catalogView) current() (house.Entry, bool) {
	if at := v.list.Current(); at >= 0 && at < len(v.found) {
		return v.entries[v.found[at]], true
	}
	return house.Entry{}, false
}

func (v *catalogView) showEntry() {
	v.page.OnShown()
	e, found := v.current()
	if widgets.SetVisible(v.buttons, found); !found {
		v.about.SetSpans(widgets.Span{Text: "There is no such " + v.catalog.Noun + " here. You can add it as a new one.", Style: theme.Dim})
		return
	}
	v.about.SetSpans(
		widgets.Span{Text: e.Name + "  ", Style: theme.Strong}, widgets.Span{Text: e.Row.Row().Summary, Style: theme.Body},
		widgets.Span{Text: "\n" + house.Figures(v.rules.Set, e.Row), Style: theme.Figure})
	v.ban.SetLabel(lo.Ternary(e.Banned, "Allow", "Ban"))
	v.reset.SetLabel(lo.Ternary(e.New, "Delete", "Undo my changes"))
	widgets.SetVisible(v.reset, e.New || e.Changed)
}

func stateOf(e house.Entry) string {
	switch {
	case e.Banned:
		return "Banned"
	case e.New:
		return "New"
	case e.Changed:
		return "Changed"
	}
	return ""
}

// entryRow is a row of the list. Its check box is for the mouse; Space does the same.
type entryRow struct {
	widgets.Composite
	index      int
	check      *widgets.TapIcon
	name, dice *widgets.Text
}

func newEntryRow(v *catalogView) *entryRow {
	r := &entryRow{name: widgets.NewLine("", theme.Body), dice: widgets.NewLine("", theme.Dim).Aligned(fyne.TextAlignTrailing)}
	r.check = widgets.NewTapIcon(nil, func() {
		v.list.MoveTo(r.index, 0)
		widgets.Focus(v.list)
		v.page.BanEntry()
	})
	r.Compose(r, widgets.Inset(6, 3, widgets.Across(8, r.check, widgets.Grow(r.name), widgets.Width(50, r.dice))))
	return r
}

func (r *entryRow) set(index int, e house.Entry) {
	style := theme.Strong
	if e.Banned {
		style = theme.Dim
	}
	r.index = index
	r.check.SetChecked(!e.Banned)
	r.name.SetSpans(widgets.Span{Text: e.Name, Style: style}, widgets.Span{Text: "  " + e.Class, Style: theme.Small},
		widgets.Span{Text: "  " + stateOf(e), Style: theme.Label.In(theme.Accent)})
	r.dice.SetText(e.Dice)
}

// entry is the one under the cursor of the catalog that is shown.
func (p *Page) entry() (house.Entry, bool) {
	if v, is := p.shown.view.(*catalogView); is && p.IsSound() {
		return v.current()
	}
	return house.Entry{}, false
}

// HasEntry reports whether a catalog is shown, with an entry under its cursor.
func (p *Page) HasEntry() bool {
	_, found := p.entry()
	return found
}

// CanReset reports whether that entry is new or changed.
func (p *Page) CanReset() bool {
	e, found := p.entry()
	return found && (e.New || e.Changed)
}

// BanEntry bans the entry under the cursor, or allows it again.
func (p *Page) BanEntry() {
	if e, found := p.entry(); found {
		p.edit(lo.Ternary(e.Banned, "allow ", "ban ")+e.Name, e.Ban(!e.Banned))
	}
}

// ResetEntry takes back all changes to the entry under the cursor, which deletes a new one.
func (p *Page) ResetEntry() {
	if e, found := p.entry(); found {
		p.edit(lo.Ternary(e.New, "delete ", "reset ")+e.Name, e.Reset())
	}
}

// FocusSearch gives the keyboard to the search of the catalog that is shown, or else of the powers.
func (p *Page) FocusSearch() {
	if p.shown.catalog == nil {
		p.ShowSection(house.Powers.Title)
	}
	if v, is := p.shown.view.(*catalogView); is && p.IsSound() {
		widgets.FocusAll(v.search)
	}
}

package wizard

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/chargen"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// longTable is the number of options from which a table has a search box.
const longTable = 16

// table shows a question's table with the row that came up marked. Where picking is allowed, it is also the picker.
type table struct {
	widgets.Composite
	heading *widgets.Text
	search  *widgets.TextBox
	list    *widgets.List
	choose  *widgets.Button

	asked chargen.Asked
	// marked is the index of the option that is highlighted, or -1.
	marked int
	// rows holds the indexes of the options shown.
	rows []int

	onBrowse func()
	// onPass is called for Enter in an empty search box.
	onPass func()
	onPick func(result string)
}

func newTable(onBrowse func(), onPick func(result string)) *table {
	t := &table{heading: widgets.NewHeading("").Shrinking(0.7), onBrowse: onBrowse, onPick: onPick}
	t.search = widgets.NewTextBox("", func(string) { t.onSearch() })
	t.search.OnSubmitted = func(string) {
		if t.typed() == "" && t.list.Current() < 0 {
			t.onPass()
		} else {
			t.pick()
		}
	}
	t.list = widgets.NewList(newTableRow, t.fillRow)
	t.list.OnCursor = func(int, fyne.KeyModifier) { t.onCursor() }
	t.list.OnActivated = func(int) { t.pick() }
	t.list.OnKey = t.startBrowsing
	t.search.OnKey = t.list.Navigate
	t.choose = widgets.NewPrimary("Choose", t.pick)
	t.Compose(t, widgets.Card(t.heading, t.search, widgets.Grow(t.list), t.choose))
	return t
}

func canPick(asked chargen.Asked) bool {
	return asked.Locked == "" && (asked.Sides == 0 || asked.MayPick)
}

// needsTable reports whether a question can be answered in its table, and not in its row.
func needsTable(asked chargen.Asked) bool {
	return canPick(asked) && !isTextual(asked) && !isTwoWay(asked)
}

func (t *table) show(asked chargen.Asked, marked int) {
	t.asked, t.marked = asked, marked
	t.heading.SetText(cmp.Or(asked.Table, asked.Label))
	t.search.SetText("")
	placeholder := "Search"
	if asked.Writing != chargen.NoWriting {
		placeholder = "Search, or type your own"
	}
	t.search.SetPlaceHolder(placeholder)
	widgets.SetVisible(t.search, canPick(asked) && (len(asked.Options) > longTable || asked.Writing != chargen.NoWriting))
	widgets.SetVisible(t.choose, canPick(asked))
	t.filter()
	widgets.SetEnabled(t.choose, false)
	t.Refresh()
	// Scrolling a little past the marked row shows it among its neighbors.
	t.list.SetCurrent(0)
	if row := slices.Index(t.rows, marked); row >= 0 {
		t.list.SetCurrent(row + 2)
	}
	t.list.KeepCurrent(-1)
}

func (t *table) typed() string { return strings.TrimSpace(t.search.Text) }

// filter leaves out the options that only end a list or take an entry from it. The rows have buttons for that.
func (t *table) filter() {
	choices := make([]widgets.Choice, len(t.asked.Options))
	for i, option := range t.asked.Options {
		choices[i] = widgets.Choice{Name: option.Name, Detail: option.Class, Summary: option.Summary}
	}
	t.rows = slices.DeleteFunc(widgets.Find(choices, t.typed(), t.asked.Writing != chargen.NoWriting), func(i int) bool {
		return i != widgets.Custom && (choices[i].Name == chargen.NoMore || choices[i].Name == chargen.Removed)
	})
	t.list.SetLen(len(t.rows))
}

func (t *table) option(index int) chargen.Option {
	if index == widgets.Custom {
		return chargen.Option{Name: t.typed(), Class: "your own", Summary: "An entry of your own, under this name."}
	}
	option := t.asked.Options[index]
	if t.asked.Swaps {
		option.Barred = ""
	}
	return option
}

// browsed is the option under the cursor, if there is one.
func (t *table) browsed() (option chargen.Option, index int, found bool) {
	row := t.list.Current()
	if row < 0 {
		return option, 0, false
	}
	return t.option(t.rows[row]), t.rows[row], true
}

// startBrowsing takes Enter before there is a cursor, and shows what the next Enter would choose.
func (t *table) startBrowsing(key *fyne.KeyEvent) bool {
	starts := t.list.Current() < 0 && widgets.IsEnter(key)
	if starts {
		t.list.MoveTo(slices.Index(t.rows, t.marked), 0)
	}
	return starts
}

func (t *table) onSearch() {
	t.filter()
	t.list.SetCurrent(0)
	t.onCursor()
}

func (t *table) onCursor() {
	option, _, found := t.browsed()
	widgets.SetEnabled(t.choose, found && option.Barred == "")
	t.onBrowse()
}

func (t *table) pick() {
	if option, _, found := t.browsed(); found && option.Barred == "" && canPick(t.asked) {
		t.onPick(option.Name)
	}
}

func (t *table) focus() {
	if t.search.Visible() {
		widgets.Focus(t.search)
	} else {
		widgets.Focus(t.list)
	}
}

type tableRow struct {
	widgets.Composite
	mark       *widgets.Box
	dice       *fyne.Container
	span, name *widgets.Text
}

func newTableRow() *tableRow {
	r := &tableRow{mark: widgets.NewBox("", "", 6), span: widgets.NewText("00", theme.Body), name: widgets.NewLine("", theme.Body)}
	r.dice = widgets.Width(45, r.span)
	r.Compose(r, widgets.Layers(r.mark, widgets.Inset(6, 5, widgets.Across(6, r.dice, widgets.Grow(r.name)))))
	return r
}

func (t *table) fillRow(row int, r *tableRow) {
	option := t.option(t.rows[row])
	style, detail, fill := theme.Body, theme.Small, fyne.ThemeColorName("")
	switch {
	case t.rows[row] == t.marked && t.marked >= 0:
		style, detail, fill = theme.Strong.In(theme.Paper), theme.Small.In(theme.Paper), theme.Ink
	case option.Barred != "" && option.Roll.IsZero():
		style = theme.Dim
	}
	if option.Class == t.asked.Table || t.asked.Sides > 0 {
		option.Class = ""
	}
	r.mark.SetColors(fill, "")
	widgets.SetVisible(r.dice, t.asked.Sides > 0)
	if option.Roll.IsZero() {
		r.span.SetSpans(widgets.Span{Text: "pick", Style: detail})
	} else {
		r.span.SetSpans(widgets.Span{Text: option.Roll.Text(t.asked.Sides), Style: style})
	}
	name, class := widgets.Span{Text: option.Name, Style: style}, widgets.Span{Text: "   " + option.Class, Style: detail}
	if option.Class == "" {
		r.name.Shrinking(0.8).SetSpans(name)
	} else {
		r.name.Shrinking(0).SetSpans(name, class) // The class is what gets cut short.
	}
	r.Refresh()
}

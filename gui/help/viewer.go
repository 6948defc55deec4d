// Package help shows the manual over the window: a search box over the contents, and a page beside them.
package help

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/manual"
	"faserip/model/text/search"
	"faserip/model/text/spelling"
)

var backKey = &desktop.CustomShortcut{KeyName: fyne.KeyLeft, Modifier: fyne.KeyModifierAlt}

// Viewer is the manual's dialog. It keeps its place while it is closed.
type Viewer struct {
	ws *workspace.Workspace
	// topic is the link that it was last opened with.
	topic   string
	at      manual.Place
	history []manual.Place
	// skimming is set while arrows or typing turn the pages, all of which is one step for Back.
	skimming bool
	query    search.Query
	rows     []row
	// unfolded holds the pages whose sections are listed. None folds again, which would move the rows under the pointer.
	unfolded map[*manual.Page]bool

	dialog *widgets.Dialog
	search *widgets.TextBox
	list   *widgets.List
	reader *reader
	back   *widgets.Button
}

// New returns a viewer that is closed. It reads nothing until it is opened.
func New(ws *workspace.Workspace) *Viewer { return &Viewer{ws: ws} }

// IsOpen reports whether the dialog is shown.
func (v *Viewer) IsOpen() bool { return v.dialog != nil }

// FocusSearch puts the cursor in the search box, ready for a new search.
func (v *Viewer) FocusSearch() { widgets.FocusAll(v.search) }

// Open shows the manual at a topic, which is a link such as "fights.md". With the same topic as last time, it stays where it was left.
func (v *Viewer) Open(topic string) {
	if v.IsOpen() {
		v.FocusSearch()
		return
	}
	v.build()
	place := v.at
	if topic != v.topic {
		place, _ = manual.Find(nil, topic)
	}
	v.topic, v.unfolded = topic, map[*manual.Page]bool{}
	v.dialog.Open()
	v.goTo(place, false)
	v.listContents()
	widgets.AfterNextFrame(func() { go manual.Search(manual.Ask("ready")) }) // This reads the other pages before the first key is typed.
}

func (v *Viewer) build() {
	v.search = widgets.NewTextBox("Search the manual", v.find)
	v.search.OnKey = v.onSearchKey
	v.list = widgets.NewTopicList(func(index int) widgets.Topic { return v.rows[index].Topic }, v.onRow)
	v.list.OnClicked = func(int) { v.skimming = false }
	v.list.OnActivated = func(int) { v.read() }
	v.reader = newReader(v.ws, v.follow, v.onScrolled)
	v.back = widgets.NewButton("Back", v.goBack)
	v.back.Icon = fynetheme.NavigateBackIcon()
	side := widgets.Width(250, widgets.Column(8, v.search, widgets.Grow(v.list)))
	v.dialog = widgets.NewDialog(v.ws.Window, "Manual", widgets.Beside(14, side, widgets.Grow(v.reader))).Sized(1120, 1000).Extra(v.back)
	v.dialog.OnPageKey = v.reader.scroll.Turn
	canvas := v.ws.Window.Canvas()
	canvas.AddShortcut(backKey, func(fyne.Shortcut) { v.goBack() })
	v.dialog.OnClosed = func() {
		canvas.RemoveShortcut(backKey)
		*v = Viewer{ws: v.ws, topic: v.topic, at: v.at, history: v.history}
	}
}

// goTo shows a place, and remembers the last one for Back.
func (v *Viewer) goTo(place manual.Place, skimming bool) {
	if v.at.Page != nil && v.at != place && (!skimming || !v.skimming) {
		v.history = append(v.history, v.at)
	}
	v.skimming = skimming
	v.show(place)
}

func (v *Viewer) show(place manual.Place) {
	v.at = place
	v.reader.show(place, v.query)
	widgets.SetEnabled(v.back, len(v.history) > 0)
}

func (v *Viewer) follow(link string) {
	if place, found := manual.Find(v.at.Page, link); found {
		v.clearSearch()
		v.goTo(place, false)
		v.listContents()
		v.read()
	}
}

func (v *Viewer) goBack() {
	if len(v.history) == 0 {
		return
	}
	last := v.history[len(v.history)-1]
	v.history = v.history[:len(v.history)-1]
	v.clearSearch()
	v.show(last)
	v.listContents()
	v.read()
}

// read gives the page the keyboard.
func (v *Viewer) read() {
	v.skimming = false
	widgets.Focus(v.reader)
}

func (v *Viewer) onRow(index int) {
	v.goTo(v.rows[index].place, true)
	if v.query == nil {
		v.listContents()
	}
}

func (v *Viewer) onScrolled(top manual.Place) {
	v.at, v.skimming = top, false
	if v.query == nil {
		v.markSection()
	}
}

func (v *Viewer) listContents() {
	v.unfolded[v.at.Page] = true
	v.rows = contents(v.unfolded)
	v.list.SetLen(len(v.rows))
	v.markSection()
}

func (v *Viewer) markSection() {
	section := v.at.Section(listedLevel)
	if at := slices.IndexFunc(v.rows, func(r row) bool { return r.place == section }); at != v.list.Current() {
		v.list.SetCurrent(at)
	}
}

func (v *Viewer) clearSearch() {
	v.search.SetText("")
	v.query = nil
}

// find lists the sections that answer what is typed, and shows the best. Clearing the search stays at what was found.
func (v *Viewer) find(typed string) {
	if v.query = manual.Ask(typed); v.query == nil {
		v.show(v.at)
		v.listContents()
		return
	}
	v.rows = results(v.query)
	v.list.SetLen(len(v.rows))
	if len(v.rows) == 0 {
		v.reader.showInstead(widgets.Empty("Nothing found", "No section holds "+spelling.Quote(typed)+". Try fewer words, or other ones."))
	}
	v.list.MoveTo(0, 0)
}

func (v *Viewer) onSearchKey(key *fyne.KeyEvent) bool {
	switch {
	case key.Name == fyne.KeyEscape && v.search.Text != "":
		v.clearSearch()
		v.find("")
	case widgets.IsEnter(key):
		v.read()
	case key.Name == fyne.KeyUp || key.Name == fyne.KeyDown:
		v.list.Navigate(key)
	default:
		return false
	}
	return true
}

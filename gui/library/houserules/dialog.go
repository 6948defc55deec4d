// Package houserules is the dialog in which a judge starts house rules, edits them and sees their mistakes.
package houserules

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/files/textfile"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

const (
	saveDelay = 500 * time.Millisecond
	// longestEditable is about a thousand lines, past which Fyne's text box is too slow to type in.
	longestEditable = 40_000
)

// listing is one file in the list.
type listing struct {
	path, name, report string
	broken             bool
}

type dialog struct {
	ws       *workspace.Workspace
	listings []listing
	current  *file
	saveDue  bool

	files          *widgets.Select
	text           *widgets.TextBox
	where, report  *widgets.Text
	reportPane     *widgets.Scroll
	body           *fyne.Container
	empty, editing fyne.CanvasObject
}

// Open shows the library's house rules.
func Open(ws *workspace.Workspace) {
	h := &dialog{ws: ws, where: widgets.NewLine("", theme.Small).Aligned(fyne.TextAlignTrailing), report: widgets.NewRich(), body: widgets.Layers()}
	h.files = widgets.NewSelect(nil, func(i int) { h.edit(h.listings[i].path) })
	h.text = widgets.NewTextArea("The rules, as YAML", 6, func(string) { h.saveSoon() })
	h.text.Unwrapped, h.text.Style = true, theme.Code
	h.text.OnCursorChanged = h.showWhere
	h.reportPane = widgets.NewScroll(h.report)

	files := widgets.Across(widgets.Gap, widgets.Width(360, h.files), widgets.NewButton("New house rules…", h.askNew), widgets.Grow(h.where))
	h.editing = widgets.Column(8, files, widgets.Grow(h.text), widgets.AtLeast(0, 66, widgets.Card(widgets.Grow(h.reportPane))))
	h.empty = widgets.Empty("Play it your way", "House rules change a table, add an origin, a power or a weapon, or set a new price. "+
		"They are a short text file in your library, and appear in the wizard beside the built-in rule sets.", widgets.NewPrimary("New house rules…", h.askNew))

	frame := widgets.NewDialog(ws.Window, "House rules", h.body).Sized(980, 680)
	stop := ws.Listen(workspace.RulesChanged, h.refresh)
	frame.OnClosed = func() {
		stop()
		if h.save(); h.unsaved() {
			fyne.CurrentApp().Clipboard().SetContent(h.text.Text)
			ws.Toast("The rules could not be saved, so their text is on the clipboard.")
		}
	}
	ws.OnClose(h.save)
	h.refresh()
	frame.Open()
}

// refresh lists the files again, and follows another program's change to the open one if nothing typed would be lost.
func (h *dialog) refresh() {
	shelf := h.ws.Shelf()
	h.listings = nil
	for _, set := range shelf.House {
		report := fmt.Sprintf("No mistakes. %s is in the wizard, with %s and %s.", set.Name,
			spelling.Count(len(rules.Offered(set.Origins)), "origin"), spelling.Count(len(rules.Offered(set.Powers)), "power"))
		h.listings = append(h.listings, listing{path: set.Place.File, name: set.Name + " (" + filepath.Base(set.Place.File) + ")", report: report})
	}
	for _, broken := range shelf.Broken {
		h.listings = append(h.listings, listing{path: broken.Path, name: filepath.Base(broken.Path) + " (has mistakes)", report: broken.Brief(), broken: true})
	}
	slices.SortFunc(h.listings, func(a, b listing) int { return cmp.Compare(a.path, b.path) })
	h.files.Options = nil
	for _, l := range h.listings {
		h.files.Options = append(h.files.Options, l.name)
	}
	switch {
	case h.current == nil && len(h.listings) > 0:
		h.edit(h.listings[0].path)
	case h.current == nil:
		widgets.ShowOnly(h.body, h.empty)
	case h.unsaved():
		h.showReport()
	default:
		h.edit(h.current.path)
	}
}

func (h *dialog) edit(path string) {
	if h.save(); h.unsaved() {
		return
	}
	opened, err := open(path)
	h.current = opened
	editable := err == nil && len(opened.saved) <= longestEditable
	if widgets.SetEnabled(h.text, editable); editable {
		opened.shown = textfile.Decode([]byte(opened.saved))
		h.text.SetText(opened.shown)
	} else {
		h.text.SetText("This file cannot be edited here. Open it in a text editor: it is checked each time you save it.")
	}
	widgets.ShowOnly(h.body, h.editing)
	h.showWhere()
	h.showReport()
}

func (h *dialog) showWhere() {
	h.where.SetText(fmt.Sprintf("Line %d of %s", h.text.Line(), h.current.path))
}

func (h *dialog) showReport() {
	at := slices.IndexFunc(h.listings, func(l listing) bool { return l.path == h.current.path })
	h.files.PlaceHolder = filepath.Base(h.current.path)
	h.files.SetIndex(at)
	switch {
	case at < 0:
		h.report.SetSpans(widgets.Span{Text: `House rules need a line that says what they change, such as "extends: origins".`, Style: theme.Dim})
	case h.listings[at].broken:
		h.report.SetSpans(widgets.Span{Text: h.listings[at].report, Style: theme.Body.In(theme.Problem)})
	default:
		h.report.SetSpans(widgets.Span{Text: h.listings[at].report, Style: theme.Body})
	}
	h.reportPane.Changed()
}

func (h *dialog) unsaved() bool {
	return h.current != nil && !h.text.Disabled() && h.text.Text != h.current.shown
}

func (h *dialog) saveSoon() {
	if !h.saveDue {
		h.saveDue = true
		time.AfterFunc(saveDelay, func() { h.ws.Do(h.save) })
	}
}

func (h *dialog) save() {
	if h.saveDue = false; !h.unsaved() {
		return
	}
	moved, err := h.current.save(h.text.Text)
	if err != nil {
		h.report.SetSpans(widgets.Span{Text: "Your changes are not saved: " + err.Error(), Style: theme.Strong.In(theme.Problem)})
		return
	}
	if moved {
		widgets.Tell(h.ws.Window, "Both versions are kept", "Another program changed these rules while you were typing. Your version is now "+filepath.Base(h.current.path)+".")
	}
}

func (h *dialog) askNew() {
	shelf := h.ws.Shelf()
	titles := shelf.Titles()
	names := make([]string, len(titles))
	for i, title := range titles {
		names[i] = title.Name
	}
	name, base := widgets.NewTextBox("Harbor City", nil), widgets.NewSelect(names, nil)
	asking := widgets.NewDialog(h.ws.Window, "New house rules", widgets.Column(widgets.Gap, widgets.Field("Name", name), widgets.Field("Start from", base)))
	asking.OnClosed = func() {
		if h.current != nil {
			widgets.Focus(h.text)
		}
	}
	asking.Confirm("Create", func() error {
		path, err := create(h.ws.Library.Dir(), name.Text, shelf.Lookup(titles[base.SelectedIndex()].ID), shelf)
		if err == nil {
			h.edit(path)
		}
		return err
	}).Open()
}

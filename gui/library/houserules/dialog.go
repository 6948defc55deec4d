// Package houserules is the dialog in which a judge starts house rules, edits them and sees their mistakes.
package houserules

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/library"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

type document = library.Document[*library.RulesText]

// listing is one file in the list.
type listing struct {
	id                 library.ID
	path, name, report string
	broken             bool
}

type dialog struct {
	ws       *workspace.Workspace
	listings []listing
	current  *document

	files          *widgets.Select
	text           *widgets.TextBox
	undo, redo     *widgets.Button
	where, report  *widgets.Text
	reportPane     *widgets.Scroll
	body           *fyne.Container
	empty, editing fyne.CanvasObject
}

// Open shows the library's house rules. showVersions lists the earlier versions of one file of them.
func Open(ws *workspace.Workspace, showVersions func(*workspace.Workspace, *library.File)) {
	h := &dialog{ws: ws, where: widgets.NewLine("", theme.Small).Aligned(fyne.TextAlignTrailing), report: widgets.NewRich(), body: widgets.Layers()}
	h.files = widgets.NewSelect(nil, func(i int) { h.edit(h.listings[i].id, func() {}) })
	h.text = widgets.NewTextArea("The rules, as YAML", 6, h.onTyped)
	h.text.Unwrapped, h.text.Style = true, theme.Code
	h.text.OnCursorChanged = h.showWhere
	h.reportPane = widgets.NewScroll(h.report)
	h.undo, h.redo = widgets.NewButton("Undo", func() { h.current.Undo() }), widgets.NewButton("Redo", func() { h.current.Redo() })

	files := widgets.Across(6, widgets.Grow(h.files), widgets.NewButton("New house rules…", h.askNew), h.undo, h.redo,
		widgets.NewButton("Earlier versions…", func() { showVersions(ws, &h.current.File) }), widgets.NewButton("Delete", h.delete))
	h.editing = widgets.Column(8, files, widgets.Grow(h.text), h.where, widgets.AtLeast(0, 66, widgets.Card(widgets.Grow(h.reportPane))))
	h.empty = widgets.Empty("Play it your way", "House rules change a table, add an origin, a power or a weapon, or set a new price. "+
		"They are a short text file in your library, and appear in the wizard beside the built-in rule sets.", widgets.NewPrimary("New house rules…", h.askNew))

	frame := widgets.NewDialog(ws.Window, "House rules", h.body).Sized(980, 680)
	stop, stopFollowing := ws.Listen(workspace.RulesChanged|workspace.SaveState, h.refresh), ws.OnChanged(h.follow)
	frame.OnClosed = func() {
		stop()
		stopFollowing()
	}
	h.refresh()
	frame.Open()
}

// refresh lists the files again, and opens the first if none is open.
func (h *dialog) refresh() {
	h.listings, h.files.Options = nil, nil
	for _, entry := range h.ws.Library.OfKind(model.HouseRulesKind) {
		h.listings = append(h.listings, listingOf(entry, h.ws.Shelf()))
	}
	slices.SortFunc(h.listings, func(a, b listing) int { return cmp.Compare(a.path, b.path) })
	for _, l := range h.listings {
		h.files.Options = append(h.files.Options, l.name)
	}
	switch {
	case h.current != nil:
		h.showReport()
	case len(h.listings) > 0:
		h.edit(h.listings[0].id, func() {})
	default:
		widgets.ShowOnly(h.body, h.empty)
	}
}

func listingOf(entry *library.Entry, shelf *rules.Shelf) listing {
	l := listing{id: entry.ID, path: entry.Path, name: entry.Name, report: "Checking…"}
	for _, set := range shelf.House {
		if set.Place.File == entry.Path {
			l.name, l.report = set.Name+" ("+entry.Name+")", fmt.Sprintf("No mistakes. %s is in the wizard, with %s and %s.", set.Name,
				spelling.Count(len(rules.Offered(set.Origins)), "origin"), spelling.Count(len(rules.Offered(set.Powers)), "power"))
		}
	}
	for _, broken := range shelf.Broken {
		if broken.Path == entry.Path {
			l.name, l.report, l.broken = entry.Name+" (has mistakes)", broken.Brief(), true
		}
	}
	return l
}

func (h *dialog) edit(id library.ID, then func()) {
	workspace.Load(h.ws, "Opening", func() (*document, error) { return library.HouseRules.Open(h.ws.Library, id) }, func(d *document) {
		h.current = d
		h.follow(&d.File)
		widgets.ShowOnly(h.body, h.editing)
		h.showWhere()
		h.refresh()
		then()
	})
}

// follow shows the text as Undo or another program has left it.
func (h *dialog) follow(file *library.File) {
	if h.current == nil || file != &h.current.File {
		return
	}
	if text := h.current.Content().Text; text != h.text.Text {
		h.text.SetText(text)
	}
	widgets.SetEnabled(h.undo, h.current.UndoLabel() != "")
	widgets.SetEnabled(h.redo, h.current.RedoLabel() != "")
}

func (h *dialog) onTyped(text string) {
	if was := h.current.Content(); text != was.Text {
		h.current.Type("Typing", &library.RulesText{FileName: was.FileName, Text: text})
	}
}

func (h *dialog) showWhere() {
	h.where.SetText(fmt.Sprintf("Line %d of %s", h.text.Line(), h.current.Path()))
}

func (h *dialog) showReport() {
	at := slices.IndexFunc(h.listings, func(l listing) bool { return l.id == h.current.ID() })
	h.files.PlaceHolder = filepath.Base(h.current.Path())
	h.files.SetIndex(at)
	switch unsaved := h.current.Err(); {
	case unsaved != nil:
		h.report.SetSpans(widgets.Span{Text: spelling.Sentence(unsaved.Error()) + " Saving is tried again until it works.", Style: theme.Strong.In(theme.Problem)})
	case at < 0:
		h.report.SetSpans(widgets.Span{Text: `House rules need a line that says what they change, such as "extends: origins".`, Style: theme.Dim})
	case h.listings[at].broken:
		h.report.SetSpans(widgets.Span{Text: h.listings[at].report, Style: theme.Body.In(theme.Problem)})
	default:
		h.report.SetSpans(widgets.Span{Text: h.listings[at].report, Style: theme.Body})
	}
	h.reportPane.Changed()
}

func (h *dialog) delete() {
	id := h.current.ID()
	workspace.Load(h.ws, "Deleting", func() (library.Trashed, error) { return h.ws.Library.Delete(id) }, func(trashed library.Trashed) {
		h.current = nil
		h.refresh()
		h.ws.Toast("Moved " + trashed.Name + " to the trash. Characters made under these rules stay whole.")
	})
}

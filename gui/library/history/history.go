// Package history shows the earlier versions of a character, and restores one.
package history

import (
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"faserip/gui/character/sheetview"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

const title = "Earlier versions"

type browser struct {
	ws   *workspace.Workspace
	path string
	// document is nil for a file that cannot be opened.
	document *library.Document
	versions []library.Version
	loaded   map[int]loadedVersion

	dialog      *widgets.Dialog
	list        *widgets.List
	preview     *sheetview.Preview
	changes     *widgets.Text
	changesPage *widgets.Scroll
	asCopy      *widgets.Button
}

// loadedVersion is a version that has been read, or the reason that it could not be.
type loadedVersion struct {
	character *model.Character
	err       error
}

// Show lists the earlier versions of the picked file, which may be one that no longer opens.
func Show(ws *workspace.Workspace) {
	b := &browser{ws: ws, path: ws.Selection().Paths[0], document: ws.Document(), loaded: map[int]loadedVersion{}}
	if b.document != nil {
		_ = b.document.Flush() // That keeps the version from before the latest edits. The window shows a failure.
		b.path = b.document.Path()
	}
	if b.versions = ws.Library.Versions(b.path); len(b.versions) == 0 {
		widgets.Tell(ws.Window, title, "There are none yet. A version is kept when you first change a character, "+
			"and every few minutes while you edit it.")
		return
	}
	b.build()
	b.dialog.Open()
	b.list.SetLen(len(b.versions))
	b.list.MoveTo(0, 0)
}

func (b *browser) build() {
	b.list = widgets.NewList(widgets.NewCaptionRow, b.fillRow)
	b.list.OnCursor = func(index int, _ fyne.KeyModifier) { b.show(index) }
	b.changes = widgets.NewWrapped("", theme.Body)
	b.changesPage = widgets.Page(widgets.Card(b.changes))
	b.asCopy = widgets.NewButton("Restore as a copy", b.restoreCopy)
	var tabs []widgets.Tab
	if b.document != nil {
		tabs = append(tabs, widgets.Tab{Title: "Changes since", Build: func() fyne.CanvasObject { return b.changesPage }})
	}
	b.preview = sheetview.NewPreview(b.ws, tabs...)
	b.dialog = widgets.NewDialog(b.ws.Window, title, widgets.Beside(widgets.Gap,
		widgets.Width(220, widgets.ListCard(b.list)),
		widgets.Grow(widgets.Pane(b.preview)),
	)).Sized(1060, 760)
	if b.document == nil {
		b.dialog.Action(b.asCopy.Text, b.restoreCopy)
	} else {
		b.dialog.Extra(b.asCopy).Action("Restore this version", b.restore)
	}
}

func (b *browser) read(index int) loadedVersion {
	r, known := b.loaded[index]
	if !known {
		file, err := b.versions[index].Read()
		if r.err = err; err == nil {
			r.character = file.Character
		}
		b.loaded[index] = r
	}
	return r
}

func (b *browser) moment(index int) string {
	return widgets.Moment(b.versions[index].Saved, time.Now())
}

func (b *browser) fillRow(index int, row *widgets.CaptionRow) {
	caption := "Cannot be read"
	if c := b.read(index).character; c != nil {
		caption = fmt.Sprintf("Karma %s · %s", c.CurrentKarma(), spelling.Count(len(c.Powers), "power"))
		if b.document != nil {
			caption += " · " + spelling.Count(len(changes(c, b.document.Character())), "change")
		}
	}
	row.Set(b.moment(index), caption)
}

func (b *browser) show(index int) {
	r := b.read(index)
	widgets.SetVisible(b.preview, r.err == nil)
	widgets.SetEnabled(b.dialog.Main, r.err == nil)
	widgets.SetEnabled(b.asCopy, r.err == nil)
	if r.err != nil {
		b.dialog.SetProblem(r.err.Error())
		return
	}
	remark := b.moment(index)
	if b.document != nil {
		since := changes(r.character, b.document.Character())
		if len(since) == 0 {
			since = []string{"Nothing on the sheet has changed."}
		}
		remark = "Since then: " + strings.Join(since, " ")
		b.changes.SetText(strings.Join(since, "\n"))
		b.changesPage.Changed()
	}
	b.preview.Set(r.character, remark)
	b.dialog.SetProblem("")
}

func (b *browser) restore() {
	index := b.list.Current()
	if err := b.document.Restore(b.versions[index]); err != nil {
		b.dialog.ShowError(err)
		return
	}
	b.dialog.Close()
	restored := b.document.Character()
	b.ws.Offer("Restored an earlier version ("+b.moment(index)+").", "Undo", func() {
		if b.document.Character() == restored { // After another edit, Undo would take back that one.
			b.document.Undo()
		}
	})
}

func (b *browser) restoreCopy() {
	path, err := b.ws.Library.RestoreCopy(b.path, b.versions[b.list.Current()])
	if err != nil {
		b.dialog.ShowError(err)
		return
	}
	b.dialog.Close()
	b.ws.Show(path)
	b.ws.Toast("The earlier version is now a character of its own.")
}

// Package trash shows what has been deleted, and restores it or removes it for good.
package trash

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"faserip/gui/character/sheetview"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/library/charfile"
	"faserip/model/text/spelling"
)

const title = "Trash"

type dialog struct {
	ws         *workspace.Workspace
	all, shown []library.Trashed
	// anchor is the other end of the picked rows from the list's cursor.
	anchor int

	dialog  *widgets.Dialog
	search  *widgets.TextBox
	list    *widgets.List
	pane    *fyne.Container
	preview *sheetview.Preview
	purge   *widgets.Button
}

// Show opens the trash.
func Show(ws *workspace.Workspace) {
	b := &dialog{ws: ws}
	ws.Run("Opening the trash", func(context.Context, func(int, int)) error {
		b.all = ws.Library.Trash()
		return nil
	}, func(error) {
		if len(b.all) == 0 {
			widgets.Tell(ws.Window, title, "The trash is empty. Characters and rosters that you delete stay here until you remove them.")
			return
		}
		b.build()
		b.dialog.Open()
		b.filter()
	})
}

func (b *dialog) build() {
	b.list = widgets.NewList(widgets.NewCaptionRow, func(index int, row *widgets.CaptionRow) { row.Set(b.shown[index].Name, caption(b.shown[index])) })
	b.list.Marked = func(index int) bool {
		return index >= min(b.anchor, b.list.Current()) && index <= max(b.anchor, b.list.Current())
	}
	b.list.OnCursor = func(index int, held fyne.KeyModifier) {
		if held&fyne.KeyModifierShift == 0 {
			b.anchor = index
		}
		b.showPicked()
	}
	b.list.OnActivated = func(int) { b.restore() }
	b.list.OnShortcut = b.onShortcut
	b.search = widgets.NewTextBox("Search the trash", func(string) { b.filter() })
	b.search.OnKey = b.list.Navigate
	b.preview, b.pane = sheetview.NewPreview(b.ws), widgets.Layers()
	b.purge = widgets.NewButton("Delete for good…", func() { b.askToPurge(b.picked()) })
	b.dialog = widgets.NewDialog(b.ws.Window, title, widgets.Beside(widgets.Gap,
		widgets.Width(260, widgets.Column(8, b.search, widgets.Grow(widgets.ListCard(b.list)))),
		widgets.Grow(widgets.Pane(b.pane)),
	)).Sized(1060, 760).Extra(widgets.NewButton("Empty the trash…", func() { b.askToPurge(b.all) }), b.purge).Action("Restore", b.restore)
	b.dialog.Cancel.SetLabel("Close")
}

func (b *dialog) onShortcut(shortcut fyne.Shortcut) {
	if _, all := shortcut.(*fyne.ShortcutSelectAll); all && len(b.shown) > 0 {
		b.anchor = len(b.shown) - 1
		b.list.SetCurrent(0)
		b.showPicked()
	}
}

func caption(t library.Trashed) string {
	kind := t.Roster
	if t.IsRoster {
		kind = "Roster of " + strconv.Itoa(t.Characters)
	}
	return spelling.Join(" · ", widgets.Moment(t.Deleted, time.Now()), kind)
}

func (b *dialog) filter() {
	wanted := spelling.Fold(b.search.Text)
	b.shown = slices.DeleteFunc(slices.Clone(b.all), func(t library.Trashed) bool {
		return !strings.Contains(spelling.Fold(t.Name+t.Roster), wanted)
	})
	b.anchor = 0
	b.list.SetLen(len(b.shown))
	b.list.SetCurrent(0)
	b.showPicked()
}

func (b *dialog) picked() []library.Trashed {
	if len(b.shown) == 0 {
		return nil
	}
	return b.shown[min(b.anchor, b.list.Current()) : max(b.anchor, b.list.Current())+1]
}

func (b *dialog) showPicked() {
	picked := b.picked()
	widgets.SetEnabled(b.dialog.Main, len(picked) > 0)
	widgets.SetEnabled(b.purge, len(picked) > 0)
	b.list.KeepCurrent(b.list.Current())
	switch {
	case len(picked) == 0:
		widgets.Fill(b.pane, widgets.Empty("Nothing found", "Nothing in the trash has that name, or came from such a roster."))
	case len(picked) > 1:
		widgets.Fill(b.pane, widgets.Empty(describe(picked), "Restore puts each one back where it was."))
	case picked[0].IsRoster:
		widgets.Fill(b.pane, rosterPage(picked[0]))
	default:
		b.showCharacter(picked[0])
	}
}

func whence(t library.Trashed) string {
	return "Deleted from " + cmp.Or(t.Roster, "the top of the library") + " · " + widgets.Moment(t.Deleted, time.Now())
}

func (b *dialog) showCharacter(t library.Trashed) {
	file, err := charfile.Read(t.Path)
	if err != nil {
		reason := strings.ReplaceAll(err.Error(), t.Path+": ", "")
		widgets.Fill(b.pane, widgets.Page(widgets.NewTitle(t.Name), widgets.NewWrapped(whence(t), theme.Small),
			widgets.Notice(widgets.NewWrapped("This file cannot be opened as it is: "+reason, theme.Body))))
		return
	}
	b.preview.Set(file.Character, whence(t))
	if !slices.Contains(b.pane.Objects, fyne.CanvasObject(b.preview)) {
		widgets.Fill(b.pane, b.preview)
	}
}

func rosterPage(t library.Trashed) fyne.CanvasObject {
	const mostNamed = 40
	members, count := t.Members(mostNamed)
	if count > len(members) {
		members = append(members, fmt.Sprintf("and %d more", count-len(members)))
	}
	return widgets.Page(widgets.NewTitle(t.Name), widgets.NewWrapped(whence(t), theme.Small),
		widgets.TitledCard(spelling.Count(count, "character"), widgets.NewWrapped(strings.Join(members, "\n"), theme.Body)))
}

func describe(things []library.Trashed) string {
	if len(things) == 1 {
		return spelling.Quote(things[0].Name)
	}
	rosters, characters := 0, 0
	for _, t := range things {
		if t.IsRoster {
			rosters, characters = rosters+1, characters+t.Characters
		} else {
			characters++
		}
	}
	if rosters == 0 {
		return spelling.Count(characters, "character")
	}
	return spelling.Count(rosters, "roster") + " and " + spelling.Count(characters, "character")
}

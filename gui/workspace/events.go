package workspace

import (
	"fmt"
	"path/filepath"
	"slices"
	"sync/atomic"

	"faserip/gui/ui/widgets"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

// followLibrary brings the library's events to the UI thread. Documents are edited there already.
func (ws *Workspace) followLibrary() {
	ws.Library.OnEdit(func(document *library.Document) {
		if document == ws.document {
			ws.announce(Edited)
		}
	})
	var listing atomic.Bool // One Listed at a time waits for the UI, however fast files load.
	ws.Library.Listen(func(event library.Event) {
		switch {
		case event.Kind != library.Listed:
			ws.Do(func() { ws.onEvent(event) })
		case listing.CompareAndSwap(false, true):
			ws.Do(func() {
				listing.Store(false)
				ws.onListed()
			})
		}
	})
}

// onListed tries a broken file again, since it may have been mended, and lets go of what is gone.
func (ws *Workspace) onListed() {
	if ws.unopened != nil {
		switch entry := ws.Library.Entry(ws.selection.Paths[0]); {
		case entry != nil && (entry.Err == nil || entry.Err.Error() != ws.unopened.Error()):
			ws.Select(ws.selection)
		case entry == nil && !ws.Library.Loading():
			ws.Select(Selection{})
		}
	}
	if roster := ws.selection.Roster; roster != "" && !ws.Library.Loading() && !slices.Contains(ws.Library.Rosters(), roster) {
		ws.Select(Selection{})
	}
	ws.announce(Listed)
}

func (ws *Workspace) onEvent(event library.Event) {
	shown := event.Document != nil && event.Document == ws.document
	switch event.Kind {
	case library.RulesChanged:
		ws.announce(RulesChanged)
		return
	case library.Moved:
		ws.follow(event.From, event.Path)
	case library.Conflict:
		ws.follow(event.From, event.Path)
		widgets.Tell(ws.Window, "Both versions are kept", fmt.Sprintf(
			"Another program changed %s while you were editing it.\n\nIts version is in %s. Yours is in %s. "+
				"Both are in the list, so that you can compare them and delete one.",
			nameOf(event.Document), filepath.Base(event.From), filepath.Base(event.Path)))
	case library.Reloaded:
		if shown {
			ws.announce(Edited)
			ws.Toast(nameOf(event.Document) + " was changed by another program. This is the new version.")
		}
	}
	ws.announce(SaveState)
}

// follow keeps the selection on a file that has a new path.
func (ws *Workspace) follow(from, to string) {
	if at := slices.Index(ws.selection.Paths, from); at >= 0 {
		ws.selection.Paths = slices.Clone(ws.selection.Paths)
		ws.selection.Paths[at] = to
		ws.announce(Listed)
	}
}

func nameOf(document *library.Document) string { return spelling.Quote(document.Character().Name) }

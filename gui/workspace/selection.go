package workspace

import (
	"slices"

	"faserip/model"
	"faserip/model/library"
)

// Selection is what is picked in the sidebar: some characters, or one roster, or nothing.
type Selection struct {
	// Paths are the picked files. The first is the one that is shown.
	Paths []string
	// Roster is set where a roster's heading is picked.
	Roster string
}

// Selection returns what is picked. It must not be changed.
func (ws *Workspace) Selection() Selection { return ws.selection }

// Select picks something, and opens its first character.
func (ws *Workspace) Select(selection Selection) {
	selection.Paths = slices.Clone(selection.Paths)
	for i, path := range selection.Paths {
		selection.Paths[i] = ws.Library.Locate(path)
	}
	before := ws.document
	ws.selection, ws.document, ws.unopened = selection, nil, nil
	if len(selection.Paths) > 0 {
		ws.document, ws.unopened = ws.Library.Document(selection.Paths[0])
	}
	change := Selected
	if ws.editing && ws.document != before {
		ws.editing, change = false, Selected|Navigated
	}
	ws.announce(change)
}

// Show picks characters, and brings the Characters page forward.
func (ws *Workspace) Show(paths ...string) {
	ws.Select(Selection{Paths: paths})
	ws.showCharacters()
}

// ShowRoster picks a roster, and brings the Characters page forward.
func (ws *Workspace) ShowRoster(roster string) {
	ws.Select(Selection{Roster: roster})
	ws.showCharacters()
}

// Document is the character that is shown, or nil.
func (ws *Workspace) Document() *library.Document { return ws.document }

// Unopened is why the picked file has no Document, or nil.
func (ws *Workspace) Unopened() error { return ws.unopened }

// Character is the Document's character, or nil. It must not be changed: see Edit.
func (ws *Workspace) Character() *model.Character {
	if ws.document == nil {
		return nil
	}
	return ws.document.Character()
}

// Edit changes the character that is shown, if there is one, as a step that can be undone.
func (ws *Workspace) Edit(label string, change func(*model.Character)) {
	if ws.document != nil {
		ws.document.Edit(label, change)
	}
}

// SelectedPaths lists the picked characters, or those of the picked roster, leaving out broken files.
func (ws *Workspace) SelectedPaths() []string {
	if ws.selection.Roster == "" {
		return slices.DeleteFunc(slices.Clone(ws.selection.Paths), func(path string) bool {
			entry := ws.Library.Entry(path)
			return entry != nil && entry.Err != nil
		})
	}
	return ws.RosterPaths(ws.selection.Roster)
}

// RosterPaths lists the characters of a roster, leaving out broken files.
func (ws *Workspace) RosterPaths(roster string) (paths []string) {
	for _, entry := range ws.Library.Search(library.Query{Roster: roster}) {
		if entry.Err == nil {
			paths = append(paths, entry.Path)
		}
	}
	return paths
}

// Roster is the picked roster, or that of the character that is shown. It is empty at the top of the library.
func (ws *Workspace) Roster() string {
	if len(ws.selection.Paths) > 0 {
		if entry := ws.Library.Entry(ws.selection.Paths[0]); entry != nil {
			return entry.Roster
		}
	}
	return ws.selection.Roster
}

package workspace

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/library"
)

// Selection is what is picked in the sidebar: some characters, or one roster, or nothing.
type Selection struct {
	// IDs are the picked characters. The first is the one that is shown.
	IDs []library.ID
	// Roster is set where a roster's heading is picked.
	Roster string
}

// Selection returns what is picked. It must not be changed.
func (ws *Workspace) Selection() Selection { return ws.selection }

// Select picks something, and opens its first character. The former one stays on screen until that is read.
func (ws *Workspace) Select(selection Selection) {
	ws.selection = selection
	ws.picks++
	var first library.ID
	if len(selection.IDs) > 0 {
		first = selection.IDs[0]
	}
	document, entry, pick, change := ws.Library.OpenedCharacter(first), ws.Library.Entry(first), ws.picks, Picked
	if ws.editing && document != ws.document {
		ws.editing, change = false, Picked|Navigated
	}
	if first == "" || document != nil {
		ws.document, ws.unopened = document, nil
		ws.announce(change | Selected)
		return
	}
	ws.unopened = nil
	ws.announce(change)
	ws.Run("Opening", func(context.Context, func(int, int)) (err error) {
		document, err = ws.Library.OpenCharacter(first)
		return err
	}, func(err error) {
		if pick == ws.picks {
			ws.document, ws.unopened, ws.unopenedEntry = document, err, entry
			ws.editing = ws.editing && err == nil
			ws.announce(Selected)
		}
	})
}

// Show picks characters, and brings the Characters page forward.
func (ws *Workspace) Show(ids ...library.ID) {
	ws.Select(Selection{IDs: ids})
	ws.showCharacters()
}

// ShowRoster picks a roster, and brings the Characters page forward.
func (ws *Workspace) ShowRoster(roster string) {
	ws.Select(Selection{Roster: roster})
	ws.showCharacters()
}

// Document is the character that is shown, or nil.
func (ws *Workspace) Document() *library.Character { return ws.document }

// Unopened is why the picked file has no Document, or nil.
func (ws *Workspace) Unopened() error { return ws.unopened }

// UnopenedPath is the path of that file.
func (ws *Workspace) UnopenedPath() string { return cmp.Or(ws.unopenedEntry, &library.Entry{}).Path }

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

// SelectedIDs lists the picked characters, or those of the picked roster, leaving out broken files.
func (ws *Workspace) SelectedIDs() []library.ID {
	if ws.selection.Roster == "" {
		return slices.DeleteFunc(slices.Clone(ws.selection.IDs), func(id library.ID) bool {
			entry := ws.Library.Entry(id)
			return entry == nil || entry.Err != nil
		})
	}
	return ws.RosterIDs(ws.selection.Roster)
}

// RosterIDs lists the characters of a roster, leaving out broken files.
func (ws *Workspace) RosterIDs(roster string) (ids []library.ID) {
	for _, entry := range ws.Library.Search(library.Query{Roster: roster}) {
		if entry.Err == nil {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

// Roster is the picked roster, or that of the character that is shown. It is empty at the top of the library.
func (ws *Workspace) Roster() string {
	if len(ws.selection.IDs) > 0 {
		if entry := ws.Library.Entry(ws.selection.IDs[0]); entry != nil {
			return entry.Roster
		}
	}
	return ws.selection.Roster
}

// Add saves a new character in a roster and shows it. done follows, with the error if that failed.
func (ws *Workspace) Add(roster string, c *model.Character, done func(error)) {
	var document *library.Character
	ws.RunAlone("Saving "+c.Name, func(context.Context, func(int, int)) error {
		id, err := ws.Library.Add(roster, c)
		if err == nil {
			document, err = ws.Library.OpenCharacter(id)
		}
		return err
	}, func(err error) {
		if err == nil {
			ws.Show(document.ID())
		}
		done(err)
	})
}

// OpenAll opens some characters, and hands them over unless one fails.
func (ws *Workspace) OpenAll(ids []library.ID, opened func([]*library.Character)) {
	Load(ws, "Opening", func() (documents []*library.Character, err error) {
		documents = make([]*library.Character, len(ids))
		for i, id := range ids {
			if documents[i], err = ws.Library.OpenCharacter(id); err != nil {
				return nil, fmt.Errorf("a character cannot be opened: %w", err)
			}
		}
		return documents, nil
	}, opened)
}

// Restore takes things out of the trash, shows what came back, and then hands that over.
func (ws *Workspace) Restore(things []library.Trashed, done func(restored []library.Trashed)) {
	var restored []library.Trashed
	var shown Selection
	ws.RunEach("Restoring", len(things), func(i int) error {
		where, err := ws.Library.Restore(things[i])
		if err != nil {
			return err
		}
		restored, shown.Roster = append(restored, things[i]), cmp.Or(where.Roster, shown.Roster)
		if entry := ws.Library.Entry(where.ID); entry != nil && entry.Kind == model.CharacterKind {
			shown.IDs = append(shown.IDs, where.ID)
		}
		return nil
	}, func() {
		if shown.Roster != "" {
			ws.ShowRoster(shown.Roster)
		} else if len(shown.IDs) > 0 {
			ws.Show(shown.IDs...)
		}
		done(restored)
	})
}

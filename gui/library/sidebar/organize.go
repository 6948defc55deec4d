package sidebar

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

// NewRoster asks for a name, and makes a roster.
func (s *Sidebar) NewRoster() {
	widgets.Prompt(s.ws.Window, "New roster", "A team, a gang or a campaign", "", "Create", func(name string) error {
		roster, err := s.ws.Library.CreateRoster(name)
		if err == nil {
			s.ws.ShowRoster(roster)
		}
		return err
	})
}

// RenameRoster asks for the picked roster's new name.
func (s *Sidebar) RenameRoster() {
	roster := s.ws.Selection().Roster
	if roster == "" {
		return
	}
	widgets.Prompt(s.ws.Window, "Rename roster", "Name", roster, "Rename", func(name string) error {
		renamed, err := s.ws.Library.RenameRoster(roster, name)
		if err == nil {
			s.ws.ShowRoster(renamed)
		}
		return err
	})
}

// describe names one character, or counts several.
func (s *Sidebar) describe(paths []string) string {
	if entry := s.ws.Library.Entry(paths[0]); len(paths) == 1 && entry != nil {
		return entry.Name
	}
	return spelling.Count(len(paths), "character")
}

// Duplicate makes an independent copy of each picked character.
func (s *Sidebar) Duplicate() {
	paths := s.ws.SelectedPaths()
	var copies []string
	s.ws.RunEach("Duplicating", len(paths), func(i int) error {
		path, err := s.ws.Library.Duplicate(paths[i])
		if err == nil {
			copies = append(copies, path)
		}
		return err
	}, func() {
		if len(copies) > 0 {
			s.ws.Show(copies...)
			s.ws.OfferUndo("Made "+s.describe(copies)+".", func() { s.trash(copies) })
		}
	})
}

// MoveToRoster asks for a roster, and moves the picked characters to it.
func (s *Sidebar) MoveToRoster() {
	paths := s.ws.Selection().Paths
	rosters := append([]string{""}, s.ws.Library.Rosters()...)
	choices := []widgets.Choice{{Name: "No roster", Summary: "The top of the library."}}
	for _, roster := range rosters[1:] {
		members := s.ws.Library.Search(library.Query{Roster: roster})
		names := make([]string, 0, 12)
		for _, member := range members[:min(len(members), cap(names))] {
			names = append(names, member.Name)
		}
		choices = append(choices, widgets.Choice{Name: roster, Detail: spelling.Count(len(members), "character"), Figures: strings.Join(names, "\n")})
	}
	picker := widgets.NewPicker("Find a roster, or type a new name", choices, func(index int) { s.moveTo(paths, rosters[index]) })
	picker.OnCustom = func(roster string) { s.moveTo(paths, roster) }
	picker.Dialog(s.ws.Window, "Move "+s.describe(paths), "Move").Sized(620, 440).Open()
}

func (s *Sidebar) moveTo(paths []string, roster string) {
	lib := s.ws.Library
	var moved []string
	var undo []func() error
	s.ws.RunEach("Moving", len(paths), func(i int) error {
		was := lib.Entry(paths[i])
		path, err := lib.Move(paths[i], roster)
		if err != nil {
			return err
		}
		moved, undo = append(moved, path), append(undo, func() (err error) {
			if was == nil || was.Outside { // It was copied in, and the original is still there.
				_, err = lib.Delete(path)
			} else {
				_, err = lib.Move(path, was.Roster)
			}
			return err
		})
		return nil
	}, func() {
		if len(moved) == 0 {
			return
		}
		s.ws.Show(moved...)
		s.ws.OfferUndo(fmt.Sprintf("Moved %s to %s.", s.describe(moved), cmp.Or(s.ws.Roster(), "the top of the library")), func() {
			s.ws.RunEach("Moving back", len(undo), func(i int) error { return undo[i]() }, func() { s.ws.Show(paths...) })
		})
	})
}

// Delete moves the picked characters, or the picked roster, to the trash.
func (s *Sidebar) Delete() {
	selection := s.ws.Selection()
	if len(selection.Paths) > 0 {
		s.trash(selection.Paths)
	}
	if selection.Roster == "" {
		return
	}
	trashed, err := s.ws.Library.DeleteRoster(selection.Roster)
	if s.ws.Fail(err) {
		return
	}
	s.ws.Select(workspace.Selection{})
	s.ws.OfferUndo(fmt.Sprintf("Moved %s, with %s, to the trash.", selection.Roster, spelling.Count(trashed.Characters, "character")), func() {
		if folder, err := s.ws.Library.Restore(trashed); !s.ws.Fail(err) {
			s.ws.ShowRoster(s.ws.Library.RosterAt(folder))
		}
	})
}

func (s *Sidebar) trash(paths []string) {
	lib, what, next := s.ws.Library, s.describe(paths), s.neighbor(paths)
	var trashed []library.Trashed
	forgotten := 0
	s.ws.RunEach("Deleting", len(paths), func(i int) error {
		t, err := lib.Delete(paths[i])
		switch {
		case errors.Is(err, library.ErrOutside):
			if err = lib.Forget(paths[i]); err == nil {
				forgotten++
			}
		case err == nil:
			trashed = append(trashed, t)
		}
		return err
	}, func() {
		if len(trashed)+forgotten == 0 {
			return
		}
		s.ws.Select(workspace.Selection{Paths: next})
		if len(trashed) == 0 {
			s.ws.Toast("Closed " + what + ". A file outside the library is left where it is.")
			return
		}
		if len(trashed) < len(paths) {
			what = spelling.Count(len(trashed), "character")
		}
		s.ws.OfferUndo("Moved "+what+" to the trash.", func() { s.restore(trashed) })
	})
}

// neighbor is the character to show once some are gone: the next in the list, or else the one before.
func (s *Sidebar) neighbor(gone []string) (paths []string) {
	leaving := map[string]bool{}
	for _, path := range gone {
		leaving[path] = true
	}
	at := max(0, s.rowOf(gone[0]))
	before := slices.Clone(s.rows[:at])
	slices.Reverse(before)
	for _, r := range slices.Concat(s.rows[at:], before) {
		if r.entry != nil && !leaving[r.entry.Path] {
			return []string{r.entry.Path}
		}
	}
	return nil
}

func (s *Sidebar) restore(trashed []library.Trashed) {
	var paths []string
	s.ws.RunEach("Restoring", len(trashed), func(i int) error {
		path, err := s.ws.Library.Restore(trashed[i])
		if err == nil {
			paths = append(paths, path)
		}
		return err
	}, func() { s.ws.Show(paths...) })
}

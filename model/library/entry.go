package library

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"faserip/model"
)

// Entry is what a list shows of one file. It never changes: a newer one takes its place.
type Entry struct {
	// Path is absolute.
	Path string
	// Roster is the subfolder, with slashes between nested ones: "Campaign/Dockside Gang". It is empty at the top.
	Roster string
	// Outside marks a file that was opened from elsewhere, and is listed until the library is closed.
	Outside  bool
	Modified time.Time
	// Err is why the file cannot be opened. Name is then the file's own, and the fields after it are empty.
	Err error

	// Name is the character's, marked if the file is a copy that a conflict left.
	Name                                   string
	Identity, Origin, NPCType, Team, Rules string
	Abilities                              model.Abilities
	Health, Karma                          model.Points

	stamp stamp
	// words is all that is searched, and nameWords is the name's part of it.
	words, nameWords     string
	sortName, sortOrigin string
	// replaced is the one field that changes, under Library.mu.
	replaced bool
}

// stamp tells whether a file may have changed.
type stamp struct{ modified, size int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.ModTime().UnixNano(), info.Size()} }

// stampAt is the zero stamp where there is no file.
func stampAt(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stampOf(info)
}

func (l *Library) newEntry(path string, at stamp, c *model.Character, err error) *Entry {
	e := &Entry{Path: path, Name: filepath.Base(path), Modified: time.Unix(0, at.modified), Err: err, stamp: at}
	if e.Outside = l.isOutside(path); !e.Outside {
		e.Roster, _ = l.rosterOf(filepath.Dir(path))
	}
	if err == nil {
		e.Name = entryName(c)
		if strings.Contains(filepath.Base(path), "conflict") && !strings.Contains(strings.ToLower(c.Name), "conflict") {
			e.Name += " (conflict copy)"
		}
		e.Identity, e.Origin, e.NPCType, e.Team, e.Rules = c.Identity, c.Origin, c.NPCType, c.Team, c.Rules
		e.Abilities, e.Health, e.Karma, e.words = c.Abilities, c.FullHealth(), c.CurrentKarma(), searchable(c)
	}
	e.nameWords = fold(e.Name)
	e.sortName, e.sortOrigin = sortKey(e.nameWords), fold(e.Origin)
	return e
}

func entryName(c *model.Character) string {
	return cmp.Or(strings.Join(strings.Fields(c.Name), " "), "Unnamed")
}

func searchable(c *model.Character) string { return fold(strings.Join(model.SearchText(c), " ")) }

package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"faserip/model/files/safefile"
	"faserip/model/files/yamlio"
	"faserip/model/library/charfile"
)

// Each thing in the trash has a folder of its own, which holds these.
const (
	trashLabel   = "deleted.yaml"
	trashContent = "content"
	trashHistory = "history"
)

// Trashed is a character or a roster in the trash.
type Trashed struct {
	Name string
	// Roster is the one that held it.
	Roster   string
	IsRoster bool
	// Characters is how many a roster held.
	Characters int
	Deleted    time.Time
	// Path is its file or folder within the trash.
	Path string
}

// Members names the first few characters of a roster, and counts them all.
func (t Trashed) Members(most int) (names []string, count int) {
	charfile.Walk(t.Path, func(path string, entry fs.DirEntry, err error) {
		if err != nil || entry.IsDir() {
			return
		}
		if count++; count > most {
			return
		}
		switch file, err := charfile.Read(path); {
		case err == nil:
			names = append(names, entryName(file.Character))
		case errors.Is(err, charfile.ErrRuleFile):
			count--
		default:
			names = append(names, entry.Name())
		}
	})
	return names, count
}

func (t Trashed) bin() string { return filepath.Dir(filepath.Dir(t.Path)) }

// label is the file that says what was deleted, from where, and when.
type label struct {
	Format     int    `yaml:"format"`
	Name       string `yaml:"name"`
	Roster     string `yaml:"roster,omitempty"`
	Characters int    `yaml:"characters,omitempty"`
	Deleted    string `yaml:"deleted"`
}

func (l *Library) trashFolder() string { return filepath.Join(l.dir, stateFolder, "trash") }

// ErrOutside is why a file that was opened from outside the library cannot go to its trash. Forget unlists one.
var ErrOutside = errors.New("the file is not in the library")

// Delete moves a character, with its history and latest edits, to the trash.
func (l *Library) Delete(path string) (Trashed, error) {
	l.disk.Lock()
	defer l.disk.Unlock()
	if err := l.flushUnder(l.Locate(path)); err != nil {
		return Trashed{}, err
	}
	if path = l.Locate(path); l.isOutside(path) {
		return Trashed{}, fmt.Errorf("%s: %w", path, ErrOutside)
	}
	t := Trashed{Name: filepath.Base(path)}
	if e := l.Entry(path); e != nil {
		t.Name = e.Name
	}
	t, err := l.discard(path, t)
	if err == nil {
		l.unlist(path)
		l.promoteConflictCopy(path)
	}
	return t, err
}

// Forget takes a file that was opened from outside off the list, and leaves it where it is.
func (l *Library) Forget(path string) error {
	l.disk.Lock()
	defer l.disk.Unlock()
	path = l.Locate(path)
	err := l.flushUnder(path)
	if err == nil && l.isOutside(path) {
		l.unlist(path)
	}
	return err
}

// DeleteRoster moves a roster, with everything in its folder, to the trash.
func (l *Library) DeleteRoster(roster string) (Trashed, error) {
	l.disk.Lock()
	defer l.disk.Unlock()
	folder := l.Folder(roster)
	if folder == l.dir {
		return Trashed{}, errNoRosterName
	}
	if err := l.flushUnder(folder); err != nil {
		return Trashed{}, err
	}
	roster, _ = l.rosterOf(folder)
	l.unwatch(folder)
	t, err := l.discard(folder, Trashed{Name: filepath.Base(folder), IsRoster: true, Characters: len(l.Search(Query{Roster: roster}))})
	if err != nil {
		return t, err
	}
	files, _ := l.forgetFolder(folder)
	for _, path := range files {
		l.unlist(path)
	}
	return t, nil
}

func (l *Library) flushUnder(path string) (err error) {
	for _, d := range l.Unsaved() {
		if within(d.Path(), path) {
			err = errors.Join(err, d.flush())
		}
	}
	return err
}

func (l *Library) unlist(path string) {
	if d := l.opened(path); d != nil {
		d.close()
	}
	l.put(path, nil)
}

// discard writes the label first, so that a crash never leaves something in the trash that cannot be restored.
func (l *Library) discard(path string, t Trashed) (Trashed, error) {
	t.Roster, _ = l.rosterOf(filepath.Dir(path))
	t.Deleted = time.Now()
	failed := func(err error) (Trashed, error) {
		return Trashed{}, fmt.Errorf("cannot delete %s: %s", t.Name, safefile.Cause(err))
	}
	if err := os.MkdirAll(l.trashFolder(), 0o777); err != nil {
		return failed(err)
	}
	bin, err := os.MkdirTemp(l.trashFolder(), t.Deleted.UTC().Format("2006-01-02-"))
	if err != nil {
		return failed(err)
	}
	t.Path = filepath.Join(bin, trashContent, filepath.Base(path))
	data, err := yamlio.Marshal(label{1, t.Name, t.Roster, t.Characters, t.Deleted.Format(time.RFC3339Nano)})
	if err = errors.Join(err, os.WriteFile(filepath.Join(bin, trashLabel), data, 0o666), os.Mkdir(filepath.Dir(t.Path), 0o777)); err == nil {
		err = os.Rename(path, t.Path)
	}
	if err != nil {
		os.RemoveAll(bin)
		return failed(err)
	}
	moveHistory(l.historyOf(path), filepath.Join(bin, trashHistory))
	return t, nil
}

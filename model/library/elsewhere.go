package library

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"faserip/model/files/safefile"
	"faserip/model/library/charfile"
)

// conflictStem names the copy that a conflict leaves beside a file. It cuts a long name, so that the mark fits.
func conflictStem(path string) string {
	const longest = 60
	stem := safefile.Stem(stemOf(path))
	return safefile.Stem(strings.ToValidUTF8(stem[:min(len(stem), longest)], "") + " conflict copy")
}

// saveBeside settles a conflict: the other side's file is left alone, and this side carries on in a new one.
// Both have the history, since either may be the one that is kept.
func (d *Document) saveBeside(file *charfile.Editable, data []byte) error {
	l, from := d.library, d.Path()
	path, err := createSynced(filepath.Dir(from), conflictStem(from), data)
	if err != nil {
		return err
	}
	_ = os.CopyFS(l.historyOf(path), os.DirFS(l.historyOf(from))) // A save does not wait on its history.
	d.continueAt(path, file, data)
	l.events.post(Event{Kind: Conflict, Document: d, Path: path, From: from})
	return nil
}

// promoteConflictCopy gives the name of a file that was deleted to its conflict copy, if it has one.
func (l *Library) promoteConflictCopy(deleted string) {
	folder := filepath.Dir(deleted)
	if survivor := filepath.Join(folder, conflictStem(deleted)+charfile.Ext); stampAt(survivor) != (stamp{}) {
		defer l.lockFolder()()
		if path, err := l.moveFile(survivor, folder, stemOf(deleted)); err == nil {
			l.list(path)
		}
	}
}

// continueAt makes a file that has just been written the Document's own, and leaves the former one as it is.
func (d *Document) continueAt(path string, file *charfile.Editable, data []byte) {
	d.setPath(path)
	d.namedFor, d.keptAt = "", time.Time{}
	d.wrote(file, data)
	d.library.askForScan()
}

// SaveAs saves the character somewhere else, as when its own folder is full or read-only, and carries on there.
func (d *Document) SaveAs(path string) error {
	l := d.library
	l.disk.Lock()
	defer l.disk.Unlock()
	path, from, file := l.canonical(path), d.Path(), d.current()
	if other := l.opened(path); other != nil && other != d {
		return fmt.Errorf("%s holds %s; choose another name", path, entryName(other.Character()))
	}
	data, err := file.Encode()
	if err == nil {
		err = safefile.Write(path, data)
	}
	if err != nil {
		return err
	}
	d.continueAt(path, file, data)
	l.events.post(Event{Kind: Moved, Document: d, Path: path, From: from})
	return d.settle(nil)
}

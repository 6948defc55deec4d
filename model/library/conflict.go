package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"faserip/model"
	"faserip/model/files/safefile"
)

// conflictStem names the copy that a conflict leaves beside a file. It cuts a long name, so that the mark fits.
func conflictStem(path string) string {
	const longest = 60
	stem := safefile.Stem(stemOf(path))
	return safefile.Stem(strings.ToValidUTF8(stem[:min(len(stem), longest)], "") + " conflict copy")
}

// saveConflictCopy leaves the other side's file alone, and carries on in a new one beside it.
func (f *File) saveConflictCopy(content Content) error {
	from := f.Path()
	return f.carryOn(Conflict, content, func(data []byte) (string, error) {
		return createSynced(filepath.Dir(from), conflictStem(from), filepath.Ext(from), data)
	})
}

// carryOn makes the File a new document, in the file that create writes. Both have the history, since either may be kept.
func (f *File) carryOn(why EventKind, content Content, create func(data []byte) (path string, err error)) error {
	l, former, id := f.library, f.ID(), model.NewDocumentID()
	data, err := content.Encode(id)
	if err != nil {
		return err
	}
	path, err := create(data)
	if err != nil {
		return err
	}
	_ = os.CopyFS(l.historyOf(id), os.DirFS(l.historyOf(former))) // A save does not wait on its history.
	f.relocate(id, path)
	f.namedForTitle, f.keptAt = false, time.Time{}
	f.wrote(content, data)
	l.events.post(Event{Kind: why, File: f, Former: former})
	l.askForScan()
	return nil
}

// promoteConflictCopy gives the name of a file that was deleted to its conflict copy, if it has one.
func (l *Library) promoteConflictCopy(deleted string) {
	folder := filepath.Dir(deleted)
	if survivor := l.entryAt(filepath.Join(folder, conflictStem(deleted)+filepath.Ext(deleted))); survivor != nil {
		_ = l.moveFile(survivor, folder, stemOf(deleted)) // The copy's name will do.
	}
}

// SaveAs saves the document somewhere else, as when its own folder is full or read-only, and carries on there.
func (f *File) SaveAs(path string) error {
	l := f.library
	path = l.canonical(path)
	if path == f.Path() {
		return f.Flush()
	}
	err := l.writing(path, func() error {
		return f.carryOn(SavedElsewhere, f.Content(), func(data []byte) (string, error) { return path, l.Export(path, data) })
	})
	if err != nil {
		return err
	}
	return f.finishSave(nil)
}

// Rescue saves in a folder each document that cannot be saved in its own, and returns the paths. The error tells the user of each.
func (l *Library) Rescue(folder string) (paths []string, err error) {
	_ = l.Flush() // Each document keeps its own error.
	for i, f := range l.Unsaved() {
		why := f.Err()
		path := filepath.Join(folder, fmt.Sprintf("%s-%d%s", stemOf(f.Path()), i+1, filepath.Ext(f.Path())))
		if os.MkdirAll(folder, 0o777) == nil && f.SaveAs(path) == nil {
			paths, err = append(paths, path), errors.Join(err, fmt.Errorf("%w; the edits are in %s", why, path))
		}
	}
	return paths, err
}

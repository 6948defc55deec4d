package library

import (
	"path/filepath"
	"strings"
	"weak"

	"faserip/model/files/safefile"
)

// Move moves a character, with its history, to a roster, which is created if need be. A file from
// outside the library is copied in, and its Document carries on with the copy.
func (l *Library) Move(path, roster string) (newPath string, err error) {
	l.disk.Lock()
	defer l.disk.Unlock()
	path, folder := l.Locate(path), l.Folder(roster)
	if l.isOutside(path) {
		return l.copyIn(path, folder)
	}
	if folder == filepath.Dir(path) {
		return path, nil
	}
	if err := l.makeFolder(folder); err != nil {
		return "", err
	}
	defer l.lockFolder()()
	return l.moveFile(path, folder, l.stemFor(path))
}

// stemFor drops the number that a file needed only in the folder that it is leaving.
func (l *Library) stemFor(path string) string {
	if e := l.Entry(path); e != nil && safefile.NamedFor(path, e.Name) {
		return safefile.Stem(e.Name)
	}
	return stemOf(path)
}

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (l *Library) copyIn(from, folder string) (string, error) {
	d, err := l.open(from)
	if err != nil {
		return "", err
	}
	file := d.current()
	data, err := file.Encode()
	if err != nil {
		return "", err
	}
	path, err := l.addFile(folder, file.Character, data)
	if err != nil {
		return "", err
	}
	moveHistory(l.historyOf(from), l.historyOf(path))
	l.put(from, nil)
	d.continueAt(path, file, data)
	l.events.post(Event{Kind: Moved, Document: d, Path: path, From: from})
	return path, d.settle(nil)
}

func (l *Library) moveFile(from, folder, stem string) (string, error) {
	to, err := safefile.Move(from, folder, stem, filepath.Ext(from))
	if err != nil {
		return "", err
	}
	l.recordMove(from, to)
	return to, nil
}

// recordMove takes a file's entry, history and Document to where the file has gone.
func (l *Library) recordMove(from, to string) {
	moveHistory(l.historyOf(from), l.historyOf(to))
	l.mu.Lock()
	if old := l.entries[from]; old != nil {
		l.set(to, l.movedEntry(*old, to))
	}
	l.set(from, nil)
	l.touched[from], l.touched[to] = true, true
	l.moved[from] = to
	delete(l.moved, to)
	l.mu.Unlock()
	d := l.opened(from)
	if d != nil {
		d.setPath(to)
	}
	l.events.post(Event{Kind: Moved, Document: d, Path: to, From: from})
	l.events.post(Event{Kind: Listed})
}

func (l *Library) movedEntry(e Entry, to string) *Entry {
	e.Path, e.Outside = to, false
	e.Roster, _ = l.rosterOf(filepath.Dir(to))
	if e.Err != nil {
		e.stamp = unseen // The reason names the old path.
	}
	return &e
}

func (d *Document) setPath(path string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	l := d.library
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.documents[d.path].Value() == d {
		delete(l.documents, d.path)
	}
	d.path, l.documents[path] = path, weak.Make(d)
}

// close ends a Document whose file has left the library, so that a late edit cannot bring the file back.
func (d *Document) close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	l := d.library
	l.mu.Lock()
	defer l.mu.Unlock()
	d.closed = true
	delete(l.documents, d.path)
	delete(l.unsaved, d)
	l.events.post(Event{Kind: Removed, Document: d, Path: d.path})
}

package library

import (
	"maps"
	"slices"
	"strings"
	"weak"

	"faserip/model"
	"faserip/model/files/textfile"
	"faserip/model/library/charfile"
)

// mostRecent is how many documents stay open, with their undo steps, after the window has moved on.
const mostRecent = 16

// Document opens a character for viewing and editing. A file has one Document at a time. One that lies
// outside the library is edited where it is, and is listed until the library is closed.
func (l *Library) Document(path string) (*Document, error) {
	if d := l.opened(l.Locate(path)); d != nil {
		l.remember(d)
		return d, nil
	}
	l.disk.Lock()
	defer l.disk.Unlock()
	d, err := l.open(l.Locate(path))
	if err == nil {
		l.remember(d)
	}
	return d, err
}

func (l *Library) open(path string) (*Document, error) {
	if d := l.opened(path); d != nil {
		return d, nil
	}
	at := stampAt(path)
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	file, err := charfile.DecodeEditable(path, data)
	if err != nil {
		return nil, err
	}
	d := &Document{library: l, path: path, now: file}
	d.matchDisk(file, data, at)
	l.mu.Lock()
	maps.DeleteFunc(l.documents, func(_ string, other weak.Pointer[Document]) bool { return other.Value() == nil })
	l.documents[path] = weak.Make(d)
	listed := l.entries[path]
	l.mu.Unlock()
	if listed == nil || listed.stamp != at {
		l.put(path, l.newEntry(path, at, file.Character, nil))
		l.askForScan()
	}
	return d, nil
}

func (l *Library) opened(path string) *Document {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.documents[path].Value()
}

func (l *Library) allOpened() (all []*Document) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, pointer := range l.documents {
		if d := pointer.Value(); d != nil {
			all = append(all, d)
		}
	}
	return all
}

func (l *Library) remember(d *Document) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.recent = append(slices.DeleteFunc(l.recent, func(other *Document) bool { return other == d }), d)
	l.recent = slices.Delete(l.recent, 0, max(0, len(l.recent)-mostRecent))
}

// Unsaved lists the documents whose edits are not yet on the disk.
func (l *Library) Unsaved() []*Document {
	l.mu.Lock()
	unsaved := slices.Collect(maps.Keys(l.unsaved))
	l.mu.Unlock()
	slices.SortFunc(unsaved, func(a, b *Document) int { return strings.Compare(a.Path(), b.Path()) })
	return unsaved
}

// Character reads a character without opening it for editing, with any edits that are not yet saved. It must not be changed.
func (l *Library) Character(path string) (*model.Character, error) {
	path = l.Locate(path)
	if d := l.opened(path); d != nil {
		return d.Character(), nil
	}
	file, err := charfile.Read(path)
	if err != nil {
		return nil, err
	}
	return file.Character, nil
}

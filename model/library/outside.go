package library

import (
	"bytes"
	"errors"
	"io/fs"
	"time"

	"faserip/model/files/textfile"
	"faserip/model/library/charfile"
)

// followDocuments brings each open document in line with what other programs have done to its file.
func (l *Library) followDocuments(added []*Entry) {
	l.disk.Lock()
	defer l.disk.Unlock()
	for _, d := range l.allOpened() {
		if at := stampAt(d.Path()); at != d.seen {
			d.seen = at
			d.follow(at, added)
		}
	}
	l.keepSavesOlderThan(keepEvery)
}

func (d *Document) follow(at stamp, added []*Entry) {
	path := d.Path()
	data, err := textfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		d.followRemoval(added)
		return
	}
	if err == nil && bytes.Equal(data, d.data) {
		if d.setFault(nil) {
			d.library.events.post(Event{Kind: Reloaded, Document: d, Path: path})
		}
		return
	}
	var file *charfile.Editable
	if err == nil {
		file, err = charfile.DecodeEditable(path, data)
	}
	d.keepVersion()
	if d.setFault(err); err != nil {
		d.library.events.post(Event{Kind: Broken, Document: d, Path: path, Err: err})
	} else if d.reload(file, data, at) {
		d.library.events.post(Event{Kind: Reloaded, Document: d, Path: path})
	}
}

// reload takes another program's version, unless there are edits here too. Saving those will find the conflict.
func (d *Document) reload(file *charfile.Editable, data []byte, at stamp) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.now != d.saved {
		d.seen = unseen
		return false
	}
	d.pushUndo(step{"Change by another program", d.now})
	d.now, d.keptAt = file, time.Time{}
	d.matchDisk(file, data, at)
	return true
}

// followRemoval looks for the character among the new files, since a move or a rename begins as a removal.
func (d *Document) followRemoval(added []*Entry) {
	l, from := d.library, d.Path()
	was := *d.saved.Character
	for _, e := range added {
		if e.Abilities != was.Abilities || l.opened(e.Path) != nil {
			continue
		}
		file, err := charfile.Read(e.Path)
		if err != nil {
			continue
		}
		if was.Name = file.Character.Name; charfile.Same(&was, file.Character) {
			d.namedFor = ""
			l.recordMove(from, e.Path)
			d.follow(stampAt(e.Path), nil)
			return
		}
	}
	if !d.Dirty() { // Otherwise the save that is due puts the file back.
		d.setFault(errGone)
		l.events.post(Event{Kind: Removed, Document: d, Path: from})
	}
}

var errGone = errors.New("another program removed the file")

// Fault says what another program has done to the file since it was last good: broken it, or removed it. It is
// usually nil. The Document keeps the last good character, and an edit saves that without overwriting anything.
func (d *Document) Fault() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.fault
}

func (d *Document) setFault(err error) (hadOne bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	hadOne, d.fault = d.fault != nil, err
	return hadOne
}

package library

import (
	"bytes"
	"errors"
	"io/fs"
	"time"

	"faserip/model/files/safefile"
)

var errRemoved = errors.New("another program removed the file")

// followFiles brings each open document in line with what other programs have done to its file.
func (l *Library) followFiles() {
	l.disk.Lock()
	defer l.disk.Unlock()
	for _, f := range l.allOpened() {
		f.followMove()
		f.follow()
	}
	l.keepSavesOlderThan(keepEvery)
}

// followMove goes to where the index last found the document.
func (f *File) followMove() {
	if e := f.library.Entry(f.ID()); e != nil && e.Path != f.Path() {
		f.relocate(e.ID, e.Path)
		f.namedForTitle, f.seen = safefile.NamedFor(e.Path, f.Content().Title()), stamp{}
	}
}

func (f *File) follow() {
	l, path := f.library, f.Path()
	at := stampAt(path)
	if f.data == nil || at == f.seen && at != (stamp{}) {
		return
	}
	f.seen = at
	data, err := readFile(path)
	switch other := l.entryAt(path); {
	case errors.Is(err, fs.ErrNotExist) || other != nil && other.ID != f.ID():
		if !f.Dirty() { // Otherwise the save that is due puts the file back.
			f.setFault(errRemoved)
		}
		return
	case err == nil && bytes.Equal(data, f.data):
		f.setFault(nil)
		return
	}
	var content Content
	if err == nil {
		content, err = f.decode(path, data)
	}
	f.keepVersion()
	f.setFault(err)
	if err == nil {
		f.reload(content, data, at)
	}
}

// reload takes another program's version, unless there are edits here too. Saving those will find the conflict.
func (f *File) reload(content Content, data []byte, at stamp) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.now != f.saved {
		f.seen = stamp{}
		return
	}
	f.pushUndo(step{label: "Change by another program", content: f.now})
	f.now, f.keptAt = content, time.Time{}
	f.matchDisk(content, data, at)
	f.library.events.post(Event{Kind: Reloaded, File: f})
}

func (f *File) setFault(err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if (err == nil) != (f.fault == nil) || err != nil && err.Error() != f.fault.Error() {
		f.fault = err
		f.library.events.post(Event{Kind: FaultChanged, File: f, Err: err})
	}
}

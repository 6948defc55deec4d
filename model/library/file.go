package library

import (
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"faserip/model/text/problem"
)

// File is the part of a Document that is the same for every kind: its saving, its undo steps and its history.
type File struct {
	library *Library
	// document is the Document that holds this File.
	document any
	// attached marks a document that goes with another. See OpenAttached.
	attached bool
	decode   func(path string, data []byte) (Content, error)

	mu           sync.Mutex
	id           ID
	path         string
	now, saved   Content
	warnings     problem.Problems
	undos, redos []step
	// typing names the field that the last edit typed into, if it did, and typedAt is when.
	typing  string
	typedAt time.Time
	timer   *time.Timer
	// failure is why the last save failed, and fault what another program has done to the file.
	failure, fault error
	// closed means that the file has left the library.
	closed bool
	claim  *flock.Flock

	onDisk // Guarded by Library.disk.
}

// ID names the document. It changes only when the File carries on in a copy, as after a conflict.
func (f *File) ID() ID {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.id
}

// Path is where the file is now.
func (f *File) Path() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.path
}

// Content is the document as it stands.
func (f *File) Content() Content {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.now
}

// Warnings point out what was not understood in the file, such as a misspelled key.
func (f *File) Warnings() problem.Problems {
	f.mu.Lock()
	defer f.mu.Unlock()
	warnings := slices.Clone(f.warnings)
	for i := range warnings {
		warnings[i].File = f.path
	}
	return warnings
}

// Dirty reports whether there are edits that are not yet on the disk.
func (f *File) Dirty() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.now != f.saved
}

// Err is why the edits could not be saved, or nil.
func (f *File) Err() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.failure
}

// Fault says what another program has done to the file since it was last good: broken it, or removed it. It is
// usually nil. The File keeps the last good content, and an edit saves that without overwriting anything.
func (f *File) Fault() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.fault
}

// take makes some content the document's. It needs the File's lock.
func (f *File) take(content Content) {
	if !f.closed {
		f.now = content
		f.saveSoon(saveDelay)
	}
}

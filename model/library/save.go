package library

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"faserip/model/files/safefile"
	"faserip/model/files/textfile"
	"faserip/model/library/charfile"
	"faserip/model/text/problem"
)

const (
	saveDelay  = 400 * time.Millisecond
	retryDelay = 3 * time.Second
	// lockWait bounds the wait for another running copy, which holds the lock only while it saves.
	lockWait = 2 * time.Second
)

// onDisk is a Document's file as it was last read or written.
type onDisk struct {
	data  []byte
	stamp stamp
	// seen is the stamp that was last looked into, which differs from stamp while the file is broken or gone.
	seen stamp
	// namedFor is the character's name that the file's name comes from, or "" if a person chose it.
	namedFor string
	keptAt   time.Time
}

// unseen is no file's stamp, and so makes the next scan look.
var unseen = stamp{-1, -1}

// matchDisk records what the file holds. It needs Library.disk, and the Document's own lock once it is shared.
func (d *Document) matchDisk(file *charfile.Editable, data []byte, at stamp) {
	d.saved, d.fault, d.data, d.stamp, d.seen = file, nil, data, at, at
	d.warnings = file.Warnings
	if safefile.NamedFor(d.path, file.Character.Name) && !d.library.isOutside(d.path) {
		d.namedFor = file.Character.Name
	}
}

// saveSoon does not put off a save that is already due, so steady typing is saved too. It needs the Document's lock.
func (d *Document) saveSoon(delay time.Duration) {
	l := d.library
	l.mu.Lock()
	l.unsaved[d] = true
	l.mu.Unlock()
	if d.timer == nil && l.closing.Err() == nil {
		d.timer = time.AfterFunc(delay, func() { _ = d.Flush() }) // SaveFailed carries the error.
	}
}

// Flush saves the edits now.
func (d *Document) Flush() error {
	d.library.disk.Lock()
	defer d.library.disk.Unlock()
	return d.flush()
}

func (d *Document) flush() error {
	d.mu.Lock()
	if d.timer != nil {
		d.timer.Stop()
		d.timer = nil
	}
	file, dirty := d.now, d.now != d.saved && !d.closed
	d.mu.Unlock()
	var err error
	if dirty {
		err = d.write(file)
	}
	return d.settle(err)
}

// settle records how a save ended, and tells of it unless it has failed this way before.
func (d *Document) settle(err error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	l, before := d.library, d.failure
	if d.failure = nil; err != nil {
		d.failure = fmt.Errorf("%s is not saved: %w", entryName(d.now.Character), err)
		if before == nil || before.Error() != d.failure.Error() {
			l.events.post(Event{Kind: SaveFailed, Document: d, Path: d.path, Err: d.failure})
		}
		d.saveSoon(retryDelay)
		return d.failure
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.unsaved[d] && (d.now == d.saved || d.closed) {
		delete(l.unsaved, d)
		l.events.post(Event{Kind: Saved, Document: d, Path: d.path})
	}
	return nil
}

var errChangedOutside = errors.New("another program changed the file")

func (d *Document) write(file *charfile.Editable) error {
	data, err := file.Encode()
	if err != nil {
		return err
	}
	l, path := d.library, d.Path()
	defer l.lockFolder()()
	if !l.isOutside(path) {
		if err := l.makeFolder(filepath.Dir(path)); err != nil {
			return err
		}
	}
	err = safefile.WriteIf(path, data, func() error {
		if time.Since(d.keptAt) > keepEvery {
			d.keepVersion()
		}
		return d.checkUnchanged(path, data)
	})
	if errors.Is(err, errChangedOutside) {
		return d.saveBeside(file, data)
	}
	if err != nil {
		return err
	}
	d.wrote(file, data)
	d.followName(file.Character.Name)
	return nil
}

// checkUnchanged compares contents, since times and sizes can hide a change.
func (d *Document) checkUnchanged(path string, next []byte) error {
	switch found, err := textfile.Read(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !bytes.Equal(found, d.data) && !bytes.Equal(found, next):
		return errChangedOutside
	}
	return nil
}

func (d *Document) wrote(file *charfile.Editable, data []byte) {
	path := d.Path()
	at := stampAt(path)
	var warnings problem.Problems
	if len(file.Warnings) > 0 { // Their lines have moved, or gone.
		if written, err := charfile.Decode(path, data); err == nil {
			warnings = written.Warnings
		}
	}
	d.mu.Lock()
	d.matchDisk(file, data, at)
	d.warnings = warnings
	d.mu.Unlock()
	d.library.unkept[d] = time.Now()
	d.seen = unseen // The stamp may already be another program's, so the next scan compares contents.
	d.library.put(path, d.library.newEntry(path, at, file.Character, nil))
}

// Discard gives up the edits that are not saved. Undo brings them back.
func (d *Document) Discard() {
	d.library.disk.Lock()
	d.mu.Lock()
	if d.now != d.saved {
		d.pushUndo(step{"Discard changes", d.now})
		d.now = d.saved
	}
	d.mu.Unlock()
	_ = d.flush() // There is nothing left to write.
	d.library.disk.Unlock()
	d.library.events.editors.call(d)
}

// followName renames the file after its character, unless a person chose the file's name.
func (d *Document) followName(name string) {
	path := d.Path()
	if d.namedFor == "" || strings.TrimSpace(name) == "" || safefile.NamedFor(path, name) {
		return
	}
	if _, err := d.library.moveFile(path, filepath.Dir(path), safefile.Stem(name)); err == nil {
		d.namedFor = name
	}
}

// lockFolder keeps another running copy from saving between this one's check of a file and its write.
// Where the folder takes no locks, that check alone has to do.
func (l *Library) lockFolder() (unlock func()) {
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(l.StatePath("lock"))
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	return func() { _ = lock.Close() }
}

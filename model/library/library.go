// Package library keeps a folder of character files: it lists and searches them, saves edits, watches for changes
// by other programs, and holds the history and the trash.
//
// Everything here may be called from any goroutine. Listen says where events arrive.
package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"
	"weak"

	"github.com/adrg/xdg"
	"github.com/fsnotify/fsnotify"

	"faserip/model/files/safefile"
	"faserip/model/rules"
)

// stateFolder is the hidden folder that holds what the program keeps for itself.
const stateFolder = ".faserip"

// Library is an open library folder.
type Library struct {
	dir     string
	events  mailbox
	watcher *fsnotify.Watcher
	closing context.Context
	stop    context.CancelFunc
	running sync.WaitGroup
	loaded  chan struct{}
	// asked wakes the watcher for a scan.
	asked chan struct{}

	// The locks are taken in this order: scanning, disk, a Document's own, mu.
	scanning sync.Mutex
	// disk is held by whatever changes a file, or compares a Document with its file.
	disk sync.Mutex
	// unkept holds the documents whose last save is not yet a version, with its time. disk guards it.
	unkept map[*Document]time.Time

	mu sync.Mutex
	index
	ruleFiles map[string]stamp
	shelf     *rules.Shelf
	// documents holds each open file once, for as long as anyone uses it. recent and unsaved keep some in use.
	documents map[string]weak.Pointer[Document]
	recent    []*Document
	unsaved   map[*Document]bool
	// moved says where a file went, for those who still hold its old path.
	moved map[string]string
}

// DefaultDir is FASERIP in the user's documents.
func DefaultDir() string { return filepath.Join(xdg.UserDirs.Documents, "FASERIP") }

// Open opens a library folder, creating it if need be. It returns at once: the characters load in the
// background, and the folder is watched until Close.
func Open(dir string) (*Library, error) {
	l, err := New(dir)
	if err == nil {
		l.Start()
	}
	return l, err
}

// New is Open without the loading, which keeps every core busy and so can wait until a window is up.
func New(dir string) (*Library, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s as the library folder: %s", dir, safefile.Cause(err))
	}
	l := &Library{
		dir: dir, loaded: make(chan struct{}), asked: make(chan struct{}, 1), index: newIndex(), shelf: &rules.Shelf{},
		documents: map[string]weak.Pointer[Document]{}, unsaved: map[*Document]bool{}, moved: map[string]string{},
		unkept: map[*Document]time.Time{},
	}
	l.closing, l.stop = context.WithCancel(context.Background())
	return l, nil
}

// Start begins loading and watching a library that New returned.
func (l *Library) Start() {
	l.watcher, _ = fsnotify.NewWatcher() // Without one, the regular scan still finds changes.
	l.running.Go(l.watch)
}

// Dir is the library folder, as an absolute path.
func (l *Library) Dir() string { return l.dir }

// Loading reports whether the first reading of the folder is still under way.
func (l *Library) Loading() bool {
	select {
	case <-l.loaded:
		return false
	default:
		return true
	}
}

// Wait returns once the first reading of the folder is done.
func (l *Library) Wait() { <-l.loaded }

// StatePath is where the program keeps a file of its own in this library, such as the wizard's draft.
func (l *Library) StatePath(name string) string {
	_ = os.MkdirAll(filepath.Join(l.dir, stateFolder), 0o777) // Writing the file will report the cause.
	return filepath.Join(l.dir, stateFolder, name)
}

// Flush saves every edit now. It returns an error for each character that is still unsaved.
func (l *Library) Flush() error {
	var errs []error
	for _, d := range l.Unsaved() {
		errs = append(errs, d.Flush())
	}
	return errors.Join(errs...)
}

// Close saves every edit and stops watching. Call Flush first to give the user a say if saving fails.
func (l *Library) Close() error {
	l.stop()
	l.running.Wait()
	err := l.Flush()
	l.disk.Lock() // Let a save that is under way finish.
	defer l.disk.Unlock()
	l.keepSavesOlderThan(0)
	l.events.close()
	return err
}

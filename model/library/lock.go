package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"faserip/model"
	"faserip/model/files/safefile"
)

// lockWait bounds the wait for another running copy, which holds the lock only while it saves.
var lockWait = 2 * time.Second

var errBusy = errors.New("another running copy of the program is saving in this library")

// writing runs work that changes files in the library or at a path outside it. No other running copy saves meanwhile.
func (l *Library) writing(path string, work func() error) error {
	var lock *flock.Flock
	err := errors.ErrUnsupported
	if within(path, l.dir) {
		lock, err = takeLock(filepath.Join(l.stateFolder(), "lock"))
	}
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK) { // Some network folders take no locks.
		lock, err = takeLock(localLock("save"))
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return errBusy
	}
	if err != nil {
		return &safefile.Error{Path: path, Err: err}
	}
	defer lock.Close()
	l.disk.Lock()
	defer l.disk.Unlock()
	return work()
}

func takeLock(path string) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(path)
	_, err := lock.TryLockContext(ctx, 2*time.Millisecond)
	return lock, err
}

// localLock is a lock file that only the copies on this computer see.
func localLock(name string) string {
	return filepath.Join(os.TempDir(), fmt.Sprintf("faserip-%d-%s.lock", os.Getuid(), name))
}

// Claim keeps other running copies from taking up a document until Release. It reports whether it was free.
func (f *File) Claim() bool {
	lock := flock.New(localLock(string(model.DocumentIDFrom(f.Path()))))
	free, err := lock.TryLock()
	f.mu.Lock()
	defer f.mu.Unlock()
	if free {
		f.claim = lock
	}
	return f.claim != nil || err != nil // Without a claim, a conflict copy still keeps both.
}

// Release ends a Claim.
func (f *File) Release() {
	f.mu.Lock()
	claim := f.claim
	f.claim = nil
	f.mu.Unlock()
	if claim != nil {
		claim.Close()
		os.Remove(claim.Path())
	}
}

// Package safefile writes files so that a crash or a full disk never leaves half of one,
// under names that are safe on Windows, macOS and Linux.
package safefile

import (
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

const scratchPrefix = ".faserip-saving-"

// IsScratch reports whether a file name is that of a save under way, or of one that a crash cut short.
func IsScratch(name string) bool { return strings.HasPrefix(name, scratchPrefix) }

// Write replaces the file at path, or creates it. The data is on the disk and has been read back before
// it takes the old file's place. A link is followed, and the file keeps its permissions.
func Write(path string, data []byte) error { return WriteIf(path, data, func() error { return nil }) }

// WriteIf is Write with a last check, made just before the file is replaced. Its error calls the write off.
func WriteIf(path string, data []byte, check func() error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, _ := os.Stat(path)
	switch {
	case old == nil:
	case !old.Mode().IsRegular(): // A device or a pipe is written to, not replaced.
		return failure(path, os.WriteFile(path, data, 0o666))
	case old.Mode().Perm()&0o200 == 0:
		return failure(path, fs.ErrPermission)
	}
	scratch, err := writeScratch(filepath.Dir(target), data)
	if err != nil {
		return failure(path, err)
	}
	defer os.Remove(scratch)
	if old != nil {
		_ = os.Chmod(scratch, old.Mode().Perm()) // Some drives have no permissions to keep.
	}
	if err := errors.Join(flush(scratch), verify(scratch, data)); err != nil {
		return failure(path, err)
	}
	if err := check(); err != nil {
		return err
	}
	if err := os.Rename(scratch, target); err != nil {
		return failure(path, err)
	}
	flushFolder(filepath.Dir(target))
	return nil
}

// Sync waits until a file that Create made is on the disk.
func Sync(path string) error {
	defer flushFolder(filepath.Dir(path))
	return failure(path, flush(path))
}

func writeScratch(dir string, data []byte) (string, error) {
	path := filepath.Join(dir, scratchPrefix+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
	}
	return path, err
}

func verify(path string, data []byte) error {
	written, err := os.ReadFile(path)
	if err == nil && !bytes.Equal(written, data) {
		return errors.New("the disk did not keep what was written")
	}
	return err
}

func flush(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return unlessUnsupported(file.Sync())
}

// unlessUnsupported forgives the cloud and network folders that have no fsync.
func unlessUnsupported(err error) error {
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// flushFolder makes a rename outlast a power cut, on the systems that can.
func flushFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}

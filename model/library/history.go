package library

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"faserip/model/files/safefile"
	"faserip/model/files/textfile"
	"faserip/model/library/charfile"
)

const (
	// MostVersions and mostVersionBytes bound the history of each character.
	MostVersions     = 50
	mostVersionBytes = 32 << 20
	// keepEvery is the least time between two versions kept during steady editing.
	keepEvery  = 2 * time.Minute
	timeLayout = "2006-01-02T15-04-05.000000Z"
)

// Version is an earlier state of a character's file.
type Version struct {
	// Saved is when the file came to hold it.
	Saved time.Time
	Path  string
	size  int64
}

// Read reads the version.
func (v Version) Read() (*charfile.Editable, error) {
	data, err := textfile.Read(v.Path)
	if err != nil {
		return nil, err
	}
	return charfile.DecodeEditable(v.Path, data)
}

// historyOf is the folder for the versions of a file, or of all the files in a roster's folder.
func (l *Library) historyOf(path string) string {
	relative, outside := l.rosterOf(path)
	if outside {
		sum := sha256.Sum256([]byte(path))
		relative = fmt.Sprintf(".outside/%s-%x", safefile.Stem(stemOf(path)), sum[:6])
	}
	return filepath.Join(l.dir, stateFolder, "history", filepath.FromSlash(relative))
}

// Versions lists the earlier versions of the character at a path, newest first. The file itself may be broken.
func (l *Library) Versions(path string) []Version {
	path = l.Locate(path)
	versions := versionsIn(l.historyOf(path))
	if now, err := textfile.Read(path); err == nil && startsWith(versions, now) {
		return versions[1:]
	}
	return versions
}

func startsWith(versions []Version, data []byte) bool {
	if len(versions) == 0 {
		return false
	}
	newest, err := os.ReadFile(versions[0].Path)
	return err == nil && bytes.Equal(newest, data)
}

func versionsIn(folder string) (versions []Version) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range slices.Backward(entries) {
		saved, err := time.Parse(timeLayout, stemOf(entry.Name()))
		if info, infoErr := entry.Info(); err == nil && infoErr == nil {
			versions = append(versions, Version{saved.Local(), filepath.Join(folder, entry.Name()), info.Size()})
		}
	}
	return versions
}

// keepSavesOlderThan makes versions of the saves with which editing ended, so that they outlast a stale copy
// or a failed sync that replaces the file later. It needs Library.disk.
func (l *Library) keepSavesOlderThan(age time.Duration) {
	for d, saved := range l.unkept {
		d.mu.Lock()
		trashed := d.closed
		d.mu.Unlock()
		if trashed {
			delete(l.unkept, d)
		} else if time.Since(saved) >= age {
			d.keepVersion()
		}
	}
}

func (d *Document) keepVersion() {
	delete(d.library.unkept, d)
	if d.library.keepVersion(d.Path(), d.data, d.stamp) == nil { // A save does not wait on its history.
		d.keptAt = time.Now()
	}
}

func (l *Library) keepVersion(path string, data []byte, at stamp) error {
	folder := l.historyOf(path)
	versions := versionsIn(folder)
	saved := time.Unix(0, at.modified)
	if startsWith(versions, data) {
		return nil
	}
	if len(versions) > 0 {
		// Clocks and copied files can run backward, and the order of versions must not.
		if earliest := versions[0].Saved.Add(time.Microsecond); saved.Before(earliest) {
			saved = earliest
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	if err := safefile.Write(filepath.Join(folder, saved.UTC().Format(timeLayout)+charfile.Ext), data); err != nil {
		return err
	}
	for _, extra := range surplus(versionsIn(folder)) {
		os.Remove(extra.Path)
	}
	return nil
}

// surplus picks the versions to drop. It spares the first and the latest, and thins the rest more the
// older they are, so that one busy evening does not push out the years before it.
func surplus(versions []Version) (dropped []Version) {
	var total int64
	for _, v := range versions {
		total += v.size
	}
	for len(versions) > MostVersions || total > mostVersionBytes && len(versions) > 2 {
		least, leastGap := 1, math.Inf(1)
		for i := 1; i < len(versions)-1; i++ {
			age := versions[0].Saved.Sub(versions[i].Saved) + time.Second
			if gap := float64(versions[i-1].Saved.Sub(versions[i+1].Saved)) / float64(age); gap < leastGap {
				least, leastGap = i, gap
			}
		}
		total, dropped = total-versions[least].size, append(dropped, versions[least])
		versions = slices.Delete(versions, least, least+1)
	}
	return dropped
}

// moveHistory moves a folder of history, and merges it with any that is already there.
func moveHistory(from, to string) {
	entries, err := os.ReadDir(from)
	if err != nil || os.MkdirAll(filepath.Dir(to), 0o777) != nil || os.Rename(from, to) == nil {
		return
	}
	for _, entry := range entries {
		if inner := filepath.Join(from, entry.Name()); entry.IsDir() {
			moveHistory(inner, filepath.Join(to, entry.Name()))
		} else {
			_ = os.Rename(inner, filepath.Join(to, entry.Name())) // What cannot move stays where it was.
		}
	}
	os.Remove(from)
}

// Restore makes an earlier version the character, as one step that can be undone. What it replaces becomes a version too.
func (d *Document) Restore(v Version) error {
	file, err := v.Read()
	if err != nil {
		return err
	}
	d.library.disk.Lock()
	if d.flush() == nil {
		d.keepVersion()
	}
	for !d.commit(step{"Restore version", d.current()}, file, "") {
		continue // An edit came in between.
	}
	d.library.disk.Unlock()
	d.library.events.editors.call(d)
	return nil
}

// RestoreCopy saves an earlier version of the file at a path as a character of its own, beside that file.
func (l *Library) RestoreCopy(path string, v Version) (copyPath string, err error) {
	file, err := v.Read()
	if err != nil {
		return "", err
	}
	return l.addCopy(l.Locate(path), file)
}

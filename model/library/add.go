package library

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"sync"

	"faserip/model"
	"faserip/model/files/safefile"
	"faserip/model/library/charfile"
)

// Add saves a new character in a roster, which is created if need be. The empty roster is the top of the library.
func (l *Library) Add(roster string, c *model.Character) (path string, err error) {
	data, err := charfile.EncodeChecked(c)
	if err != nil {
		return "", fmt.Errorf("%s is not saved: %w", entryName(c), err)
	}
	return l.addFile(l.Folder(roster), c, data)
}

func (l *Library) addFile(folder string, c *model.Character, data []byte) (path string, err error) {
	defer l.lockFolder()()
	if err = l.makeFolder(folder); err == nil {
		path, err = createSynced(folder, c.Name, data)
	}
	if err != nil {
		return "", err
	}
	l.putNew(path, c)
	return path, nil
}

func (l *Library) putNew(path string, c *model.Character) {
	l.closeFormer(path)
	l.put(path, l.newEntry(path, stampAt(path), c, nil))
}

// closeFormer ends the Document of a file that another program removed, once a new file has taken its name.
func (l *Library) closeFormer(path string) {
	if former := l.opened(path); former != nil && !former.Dirty() {
		former.close()
	}
}

// list reads a file that this program has just put in place, without waiting for a scan.
func (l *Library) list(path string) {
	var c *model.Character
	at := stampAt(path)
	file, err := charfile.Read(path)
	if err == nil {
		c = file.Character
	}
	l.put(path, l.newEntry(path, at, c, err))
}

func createSynced(folder, name string, data []byte) (string, error) {
	path, err := safefile.Create(folder, name, charfile.Ext, data)
	if err != nil {
		return "", err
	}
	return path, safefile.Sync(path)
}

// AddAll saves many new characters on all cores, and returns the paths of those that it saved, in order. It stops
// when ctx ends or the disk fails. progress, which may be nil, is called from other goroutines, one call at a time.
func (l *Library) AddAll(ctx context.Context, roster string, characters []*model.Character, progress func(done, total int)) ([]string, error) {
	folder := l.Folder(roster)
	if err := l.makeFolder(folder); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer l.events.post(Event{Kind: Listed}) // Once: a window that lists and redraws for each file slows the saving.
	paths, errs := make([]string, len(characters)), make([]error, len(characters))
	var counting sync.Mutex
	done := 0
	charfile.Each(len(characters), func(i int) {
		if ctx.Err() != nil {
			return
		}
		if data, err := charfile.EncodeChecked(characters[i]); err != nil {
			errs[i] = fmt.Errorf("%s is not saved: %w", entryName(characters[i]), err)
		} else if paths[i], err = l.addUnsynced(folder, characters[i], data); err != nil {
			stop(err)
		}
		counting.Lock()
		defer counting.Unlock()
		if done++; progress != nil {
			progress(done, len(characters))
		}
	})
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" }), errors.Join(append(errs, context.Cause(ctx))...)
}

func (l *Library) addUnsynced(folder string, c *model.Character, data []byte) (string, error) {
	l.disk.Lock()
	defer l.disk.Unlock()
	path, err := safefile.Create(folder, c.Name, charfile.Ext, data)
	if err == nil {
		l.closeFormer(path)
		l.putUnannounced(path, l.newEntry(path, stampAt(path), c, nil))
	}
	return path, err
}

// Duplicate saves an independent copy of a character beside it, as "Night Heron (copy)".
func (l *Library) Duplicate(path string) (copyPath string, err error) {
	d, err := l.Document(path)
	if err != nil {
		return "", err
	}
	return l.addCopy(d.Path(), d.current())
}

func (l *Library) addCopy(beside string, original *charfile.Editable) (string, error) {
	c := original.Character.Clone()
	c.Name = l.copyName(c.Name)
	data, err := original.With(c).Encode()
	if err != nil {
		return "", err
	}
	if l.isOutside(beside) {
		return l.addFile(l.dir, c, data)
	}
	return l.addFile(filepath.Dir(beside), c, data)
}

var copyMark = regexp.MustCompile(` \(copy( \d+)?\)$`)

func (l *Library) copyName(name string) string {
	name = copyMark.ReplaceAllString(name, "")
	taken := map[string]bool{}
	for _, e := range l.Search(Query{Text: "copy"}) {
		taken[e.Name] = true
	}
	free := name + " (copy)"
	for n := 2; taken[free]; n++ {
		free = fmt.Sprintf("%s (copy %d)", name, n)
	}
	return free
}

package library

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"faserip/model/files/safefile"
	"faserip/model/files/textfile"
	"faserip/model/files/yamlio"
	"faserip/model/library/charfile"
)

// Trash lists what has been deleted, latest first. It stays until it is purged.
func (l *Library) Trash() []Trashed {
	bins, _ := os.ReadDir(l.trashFolder())
	all := make([]Trashed, len(bins))
	charfile.Each(len(bins), func(i int) { all[i] = readBin(filepath.Join(l.trashFolder(), bins[i].Name())) })
	all = slices.DeleteFunc(all, func(t Trashed) bool { return t.Path == "" })
	slices.SortStableFunc(all, func(a, b Trashed) int { return b.Deleted.Compare(a.Deleted) })
	return all
}

// readBin lists the content even if its label is lost.
func readBin(bin string) Trashed {
	content, _ := os.ReadDir(filepath.Join(bin, trashContent))
	content = slices.DeleteFunc(content, func(entry fs.DirEntry) bool { return charfile.IsHidden(entry.Name()) })
	if len(content) == 0 {
		return Trashed{}
	}
	about := label{Name: content[0].Name()}
	data, _ := textfile.Read(filepath.Join(bin, trashLabel))
	if document, err := yamlio.Parse(trashLabel, data); err == nil {
		yamlio.NewDecoder(trashLabel).Decode(document.Content[0], &about)
	}
	path := filepath.Join(bin, trashContent, content[0].Name())
	deleted, err := time.Parse(time.RFC3339Nano, about.Deleted)
	if err != nil {
		deleted = time.Unix(0, stampAt(bin).modified)
	}
	return Trashed{about.Name, about.Roster, content[0].IsDir(), about.Characters, deleted.Local(), path}
}

// Restore puts something from the trash back where it was, under another name if its own is taken.
// It returns the path of the character's file, or of the roster's folder.
func (l *Library) Restore(t Trashed) (path string, err error) {
	if path, err = l.putBack(t); err != nil {
		return "", fmt.Errorf("cannot restore %s: %s", t.Name, safefile.Cause(err))
	}
	if t.IsRoster {
		l.Refresh()
	} else {
		l.closeFormer(path)
		l.list(path)
	}
	return path, nil
}

func (l *Library) putBack(t Trashed) (path string, err error) {
	l.disk.Lock()
	defer l.disk.Unlock()
	defer l.lockFolder()()
	folder := l.Folder(t.Roster)
	if err := l.makeFolder(folder); err != nil {
		return "", err
	}
	if t.IsRoster {
		path = filepath.Join(folder, filepath.Base(t.Path))
		for n := 2; (stampAt(path) != stamp{}); n++ {
			path = filepath.Join(folder, fmt.Sprintf("%s %d", filepath.Base(t.Path), n))
		}
		err = os.Rename(t.Path, path)
	} else {
		path, err = safefile.Move(t.Path, folder, stemOf(t.Path), filepath.Ext(t.Path))
	}
	if err != nil {
		return "", err
	}
	moveHistory(filepath.Join(t.bin(), trashHistory), l.historyOf(path))
	os.RemoveAll(t.bin())
	return path, nil
}

// Purge removes something from the trash for good.
func (l *Library) Purge(t Trashed) error {
	if filepath.Dir(t.bin()) != l.trashFolder() {
		return fmt.Errorf("%s is not in the trash", t.Name)
	}
	defer l.events.post(Event{Kind: Listed})
	if err := os.RemoveAll(t.bin()); err != nil {
		return fmt.Errorf("cannot remove %s: %s", t.Name, safefile.Cause(err))
	}
	return nil
}

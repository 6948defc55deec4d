package library

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"faserip/model/files/safefile"
	"faserip/model/library/charfile"
	"faserip/model/rules"
)

// listEvery is how often a long scan reports its progress.
const listEvery = 100 * time.Millisecond

func isListed(name string) bool { return rules.IsYAML(name) && !charfile.IsHidden(name) }

// Refresh reads whatever has changed in the folder, and returns when that is done. The library does this by itself.
func (l *Library) Refresh() {
	l.scanning.Lock()
	defer l.scanning.Unlock()
	s := &scan{Library: l, folders: map[string]bool{}, found: map[string]bool{}, rules: map[string]stamp{}}
	s.walk()
	charfile.Each(len(s.paths), func(i int) {
		if l.closing.Err() == nil {
			s.read(s.paths[i])
		}
	})
	if l.closing.Err() != nil {
		return
	}
	s.finish()
	l.loadRules(s.rules)
	l.followDocuments(s.added)
}

// scan is one comparison of the index with the folder.
type scan struct {
	*Library
	paths   []string
	folders map[string]bool

	results    sync.Mutex
	found      map[string]bool
	rules      map[string]stamp
	added      []*Entry
	changed    bool
	lastListed time.Time
}

func (s *scan) walk() {
	s.mu.Lock()
	clear(s.touched)
	for path, e := range s.entries {
		if e.Outside {
			s.paths = append(s.paths, path)
		}
	}
	s.mu.Unlock()
	for _, path := range s.paths {
		s.watchFolder(filepath.Dir(path))
	}
	s.watchFolder(s.dir)
	charfile.Walk(s.dir, func(path string, entry fs.DirEntry, err error) {
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err == nil && entry.IsDir():
			s.folders[path] = true
			s.watchFolder(path)
		default: // A folder that cannot be read is listed with its reason, as a file would be.
			s.paths = append(s.paths, path)
		}
	})
	s.mu.Lock()
	defer s.mu.Unlock()
	for path := range s.touched {
		if delete(s.folders, path); s.index.folders[path] {
			s.folders[path] = true
		}
	}
	s.changed = !maps.Equal(s.folders, s.index.folders)
	s.index.folders = s.folders
}

func (s *scan) read(path string) {
	at := stampAt(path)
	s.mu.Lock()
	old, ruleStamp := s.entries[path], s.ruleFiles[path]
	s.mu.Unlock()
	switch {
	case at == stamp{}:
	case at == ruleStamp:
		s.keepRules(path, at)
	case old != nil && old.stamp == at && !mayMend(old.Err):
		s.keep(old, old)
	default:
		switch file, err := charfile.Read(path); {
		case errors.Is(err, fs.ErrNotExist):
		case errors.Is(err, charfile.ErrRuleFile):
			s.keepRules(path, at)
		case err == nil:
			s.keep(old, s.newEntry(path, at, file.Character, nil))
		case old != nil && old.stamp == at && old.Err != nil && old.Err.Error() == err.Error():
			s.keep(old, old)
		default:
			s.keep(old, s.newEntry(path, at, nil, err))
		}
	}
}

// mayMend reports whether an error can end with no change to the file, as a lock or a lack of permission can.
func mayMend(err error) bool {
	_, system := errors.AsType[syscall.Errno](err)
	return system
}

func (s *scan) keepRules(path string, at stamp) {
	s.results.Lock()
	defer s.results.Unlock()
	s.rules[path] = at
}

func (s *scan) keep(old, e *Entry) {
	s.results.Lock()
	defer s.results.Unlock()
	s.found[e.Path] = true
	if e == old {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.touched[e.Path] {
		return
	}
	s.set(e.Path, e)
	if s.changed = true; old == nil {
		s.added = append(s.added, e)
	}
	if time.Since(s.lastListed) > listEvery {
		s.lastListed = time.Now()
		s.events.post(Event{Kind: Listed})
	}
}

func (s *scan) finish() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for path := range s.entries {
		if !s.found[path] && !s.touched[path] {
			s.set(path, nil)
			s.changed = true
		}
	}
	if s.changed {
		s.events.post(Event{Kind: Listed})
	}
}

// sweep removes the scratch files that a crash left. It spares recent ones, which another copy may be writing.
func (l *Library) sweep() {
	l.mu.Lock()
	folders := slices.AppendSeq([]string{l.dir}, maps.Keys(l.folders))
	l.mu.Unlock()
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if !safefile.IsScratch(entry.Name()) {
				continue
			}
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
				os.Remove(filepath.Join(folder, entry.Name()))
			}
		}
	}
}

package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"faserip/model/files/safefile"
)

var errNoRosterName = errors.New("a roster needs a name")

// CreateRoster makes an empty roster, and returns its name as the folder has it. "Campaign/Gang" nests one in another.
func (l *Library) CreateRoster(name string) (roster string, err error) {
	folder := l.Folder(name)
	if folder == l.dir {
		return "", errNoRosterName
	}
	roster, _ = l.rosterOf(folder)
	if _, err := os.Lstat(folder); err == nil {
		return "", fmt.Errorf("there is already a roster named %q", roster)
	}
	return roster, l.makeFolder(folder)
}

// RenameRoster gives a roster a new full name, which may nest it elsewhere, and returns that as the folder has it.
func (l *Library) RenameRoster(roster, name string) (renamed string, err error) {
	l.disk.Lock()
	defer l.disk.Unlock()
	from, to := l.Folder(roster), l.Folder(name)
	if from == l.dir || to == l.dir {
		return "", errNoRosterName
	}
	_, statErr := os.Lstat(to)
	switch {
	case strings.EqualFold(to, from): // At most the letter case changes.
		to = filepath.Join(filepath.Dir(from), folderName(filepath.Base(name)))
	case statErr == nil:
		return "", fmt.Errorf("there is already a roster named %q", name)
	case within(to, from):
		return "", errors.New("a roster cannot go inside itself")
	}
	if renamed, _ = l.rosterOf(to); to == from {
		return renamed, nil
	}
	if err := l.makeFolder(filepath.Dir(to)); err != nil {
		return "", err
	}
	l.unwatch(from)
	if err := os.Rename(from, to); err != nil {
		return "", fmt.Errorf("cannot rename %s: %s", roster, safefile.Cause(err))
	}
	moveHistory(l.historyOf(from), l.historyOf(to))
	files, folders := l.forgetFolder(from)
	for _, folder := range folders {
		_ = l.makeFolder(to + folder[len(from):]) // It exists, so this only lists it.
	}
	for _, path := range files {
		l.recordMove(path, to+path[len(from):])
	}
	return renamed, nil
}

// forgetFolder unlists a roster and those nested in it, and returns them with the files that they held.
func (l *Library) forgetFolder(gone string) (files, folders []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for folder := range l.folders {
		if within(folder, gone) {
			delete(l.folders, folder)
			l.touched[folder], folders = true, append(folders, folder)
		}
	}
	for path := range l.entries {
		if within(path, gone) {
			files = append(files, path)
		}
	}
	l.events.post(Event{Kind: Listed})
	return files, folders
}

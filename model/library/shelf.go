package library

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"faserip/model/files/textfile"
	"faserip/model/library/charfile"
	"faserip/model/rules"
)

// Shelf holds the built-in rule sets and the house rules found anywhere in the library. While Loading, it may
// lack the house rules; RulesChanged tells when they come.
func (l *Library) Shelf() *rules.Shelf {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.shelf
}

func (l *Library) loadRules(files map[string]stamp) {
	if maps.Equal(files, l.ruleFiles) { // Only a scan writes ruleFiles, and scans take turns.
		return
	}
	shelf := rules.NewShelf(slices.Sorted(maps.Keys(files)))
	l.mu.Lock()
	l.ruleFiles, l.shelf = files, shelf
	l.mu.Unlock()
	l.events.post(Event{Kind: RulesChanged})
}

// ShelfIn loads the house rules in a folder and its subfolders, without opening it as a library.
func ShelfIn(dir string) *rules.Shelf {
	var paths []string
	charfile.Walk(dir, func(path string, entry fs.DirEntry, err error) {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path)
		}
	})
	charfile.Each(len(paths), func(i int) {
		if !HoldsRules(paths[i]) {
			paths[i] = ""
		}
	})
	return rules.NewShelf(slices.DeleteFunc(paths, func(path string) bool { return path == "" }))
}

// HoldsRules reports whether a file is one of house rules, sound or not.
func HoldsRules(path string) bool {
	data, err := textfile.Read(path)
	if err != nil || bytes.Contains(data, []byte("\nabilities:")) { // That spares parsing nearly every character.
		return false
	}
	_, err = charfile.Decode(path, data)
	return errors.Is(err, charfile.ErrRuleFile)
}

// Package yamldir finds the YAML files in a folder.
package yamldir

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Walk visits the subfolders and YAML files under a folder in order of name, and each folder that cannot
// be read once more with the error. It passes over what is hidden, such as a library's trash and history.
func Walk(dir string, visit func(path string, entry fs.DirEntry, err error)) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		visit(dir, nil, err)
	}
	for _, entry := range entries {
		switch path := filepath.Join(dir, entry.Name()); {
		case IsHidden(entry.Name()):
		case entry.IsDir():
			visit(path, entry, nil)
			Walk(path, visit)
		case IsYAML(path) && entry.Type()&^fs.ModeSymlink == 0:
			visit(path, entry, nil)
		}
	}
}

// IsHidden reports whether a file or folder is one that programs keep for themselves.
func IsHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "__MACOSX"
}

// IsYAML reports whether a file's name ends as a YAML file's does.
func IsYAML(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

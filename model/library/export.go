package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"faserip/model/files/safefile"
	"faserip/model/files/yamldir"
)

// Export writes a file that the user has named, if Protect allows it.
func (l *Library) Export(path string, data []byte) error {
	if err := l.Protect(path); err != nil {
		return err
	}
	return safefile.Write(path, data)
}

// Protect comes before a file is written over. It refuses the library's own files, and puts
// a copy of what looks like a document from elsewhere in the trash.
func (l *Library) Protect(path string) error {
	name := filepath.Base(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	path = l.canonical(path)
	switch {
	case within(path, l.stateFolder()):
		return errors.New("that folder holds the library's history and trash; choose another")
	case stampAt(path) == stamp{}:
		return nil
	case l.entryAt(path) != nil || !l.isOutside(path):
		return fmt.Errorf("%s is in your library, and is left as it is; choose another name", name)
	case !yamldir.IsYAML(path) && filepath.Ext(path) != ".json":
		return nil
	}
	old, err := os.ReadFile(path)
	if err == nil && (yamldir.IsYAML(path) || stateKindIn(old) != "") {
		_, err = l.discard(trashLabel{Name: name}, filepath.Base(path), func(to string) error { return safefile.Write(to, old) })
	}
	if err != nil {
		return fmt.Errorf("%s is left as it is, since no copy of it can be kept: %s", name, safefile.Cause(err))
	}
	return nil
}

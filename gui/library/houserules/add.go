package houserules

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/files/safefile"
	"faserip/model/files/textfile"
)

// Offer asks whether to copy files of house rules into the library, which is the only place where they take effect.
func Offer(ws *workspace.Workspace, paths []string) {
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = filepath.Base(path)
	}
	widgets.Ask(ws.Window, "Add these house rules?", "There are house rules in "+strings.Join(names, ", ")+
		". With a copy in your library, they appear in the wizard and the NPC roller.", "Add to the library", func() {
		for _, path := range paths {
			if ws.Fail(add(ws, path)) {
				return
			}
		}
		Open(ws)
	})
}

// add copies a file, unless the library has it already: two rule sets cannot share an ID.
func add(ws *workspace.Workspace, path string) error {
	data, err := textfile.Read(path)
	if err != nil {
		return err
	}
	for _, set := range ws.Shelf().House {
		if had, err := os.ReadFile(set.Place.File); err == nil && bytes.Equal(had, data) {
			return nil
		}
	}
	_, err = safefile.Create(ws.Library.Dir(), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), ".yaml", data)
	return err
}

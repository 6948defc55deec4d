package houserules

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"faserip/model/files/safefile"
	"faserip/model/files/textfile"
	"faserip/model/rules"
)

// file is a file of house rules that is open for editing.
type file struct {
	path string
	// saved is the file as it was last read or written, and shown the same text with plain line ends.
	saved, shown string
}

func open(path string) (*file, error) {
	data, err := textfile.Read(path)
	return &file{path: path, saved: string(data)}, err
}

// create starts house rules in a folder from the template, with an ID that the shelf does not have.
func create(dir, name string, extends *rules.Set, shelf *rules.Shelf) (path string, err error) {
	if name = strings.TrimSpace(name); name == "" {
		return "", errors.New("give the rules a name")
	}
	id := strings.ToLower(strings.Join(strings.Fields(safefile.Name(name)), "-"))
	if shelf.Lookup(id) != nil {
		return "", errors.New("there is a rule set with that name already")
	}
	return safefile.Create(dir, name+" rules", ".yaml", rules.Template(id, name, extends))
}

var errChanged = errors.New("the file was changed by another program")

// save writes the text. If another program has changed the file, that version stays and this one moves beside it.
func (f *file) save(text string) (moved bool, err error) {
	err = safefile.WriteIf(f.path, []byte(text), func() error {
		if now, err := os.ReadFile(f.path); !errors.Is(err, fs.ErrNotExist) && string(now) != f.saved {
			return errChanged
		}
		return nil
	})
	path := f.path
	if moved = errors.Is(err, errChanged); moved {
		stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		path, err = safefile.Create(filepath.Dir(path), stem+" (your version)", ".yaml", []byte(text))
	}
	if err == nil {
		f.path, f.saved, f.shown = path, text, text
	}
	return moved && err == nil, err
}

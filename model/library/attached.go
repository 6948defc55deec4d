package library

import (
	"os"
	"path/filepath"

	"faserip/model"
	"faserip/model/files/safefile"
)

// OpenAttached opens the document of this kind that goes with another, as a roll log goes with a character. It is
// kept beside the owner's versions, so it follows the owner through renames, conflicts and the trash. It is for what
// is handy but not precious: it is not listed, has no history, and starts as empty where it cannot be read.
func (c Codec[C]) OpenAttached(l *Library, owner ID, empty C) *Document[C] {
	id := model.DocumentIDFrom(string(c.Kind) + "\x00" + string(owner))
	if d := c.Opened(l, id); d != nil {
		return d
	}
	path := filepath.Join(l.historyOf(owner), string(c.Kind)+".json")
	content, err := c.ReadFile(path)
	if err != nil {
		content = empty
	}
	d := c.newDocument(l, id, path, content)
	d.attached = true
	return l.register(&d.File).document.(*Document[C])
}

// flushAttached drops any error, since a library that cannot be written to should still be fit to play from.
func (f *File) flushAttached(content Content) {
	path := f.Path()
	_ = f.library.writing(path, func() error {
		content = f.Content() // A later save may have had its turn first.
		data, err := content.Encode(f.ID())
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o777)
		}
		if err != nil {
			return err
		}
		return safefile.Write(path, data)
	})
	f.mu.Lock()
	defer f.mu.Unlock()
	f.saved = content
}

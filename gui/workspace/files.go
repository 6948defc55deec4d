package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"faserip/gui/platform/viewer"
	"faserip/gui/ui/widgets"
	"faserip/model/files/safefile"
	"faserip/model/text/spelling"
)

// PickFile asks for a file that exists. Only those that end in one of extensions (".png") are listed, or all for none.
func (ws *Workspace) PickFile(title string, extensions []string, picked func(path string)) {
	b := ws.newBrowser(title, "Open", ws.Settings.Folder)
	b.extensions = extensions
	b.accept = func(path string) error {
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("there is no file %s here", spelling.Quote(filepath.Base(path)))
		}
		b.finish()
		picked(path)
		return nil
	}
	b.open("")
}

// PickFolder asks for a folder, starting in one. A typed name may be that of a folder that does not exist yet.
func (ws *Workspace) PickFolder(title, start string, picked func(dir string)) {
	b := ws.newBrowser(title, "Use this folder", start)
	b.foldersOnly = true
	b.accept = func(path string) error {
		b.dialog.Close()
		picked(path)
		return nil
	}
	b.open("")
}

// PickTarget asks where to write a file, suggesting a name, and asks again before naming one that exists.
// It writes nothing itself. If write fails, the dialog stays open and shows why.
func (ws *Workspace) PickTarget(title, name string, write func(path string) error) {
	b := ws.newBrowser(title, "Save", ws.Settings.Folder)
	extension := filepath.Ext(name)
	b.extensions = []string{extension}
	attempt := func(path string) {
		if err := write(path); err != nil {
			b.dialog.ShowError(err)
		} else {
			b.finish()
		}
	}
	b.accept = func(path string) error {
		if !strings.EqualFold(filepath.Ext(path), extension) {
			path += extension
		}
		if _, err := os.Lstat(path); err == nil {
			widgets.Ask(ws.Window, "Replace the file?", filepath.Base(path)+" is already in this folder.", "Replace", func() { attempt(path) })
		} else {
			attempt(path)
		}
		return nil
	}
	b.open(name)
}

// SaveBytes asks where to put a file, writes it atomically, and says so. saved may be nil.
func (ws *Workspace) SaveBytes(title, name string, data []byte, saved func(path string)) {
	ws.PickTarget(title, name, func(path string) error {
		if err := safefile.Write(path, data); err != nil {
			return err
		}
		ws.Toast("Saved " + path)
		if saved != nil {
			saved(path)
		}
		return nil
	})
}

// OpenInSystem hands a file or a folder to the program that the system has for it.
func (ws *Workspace) OpenInSystem(path string) {
	go func() {
		if viewer.Open(path) != nil {
			ws.Do(func() { ws.Fail(fmt.Errorf("the system has no program to open %s with", path)) })
		}
	}()
}

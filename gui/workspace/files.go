package workspace

import (
	"fmt"
	"path/filepath"

	"faserip/gui/platform/viewer"
	"faserip/gui/ui/filedialog"
)

func (ws *Workspace) fileDialog(folder *string) filedialog.Options {
	return filedialog.Options{Window: ws.Window, OnUI: ws.Do, Folder: folder, Fallback: filepath.Dir(ws.Library.Dir())}
}

// PickFile is filedialog.Open, in the folder that was last used.
func (ws *Workspace) PickFile(title string, extensions []string, picked func(path string)) {
	filedialog.Open(ws.fileDialog(&ws.Settings.Folder), title, extensions, picked)
}

// PickFolder is filedialog.Folder, starting in a folder.
func (ws *Workspace) PickFolder(title, start string, picked func(dir string)) {
	filedialog.Folder(ws.fileDialog(&start), title, picked)
}

// PickTarget is filedialog.Save, in the folder that was last used.
func (ws *Workspace) PickTarget(title, name string, write func(path string) error, written func(path string)) {
	filedialog.Save(ws.fileDialog(&ws.Settings.Folder), title, name, write, written)
}

// SaveBytes asks where to put a file, exports it there, and says so. saved may be nil.
func (ws *Workspace) SaveBytes(title, name string, data []byte, saved func(path string)) {
	ws.PickTarget(title, name, func(path string) error { return ws.Library.Export(path, data) }, func(path string) {
		ws.Toast("Saved " + path)
		if saved != nil {
			saved(path)
		}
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

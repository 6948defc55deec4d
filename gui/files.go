package gui

import (
	"errors"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"faserip/export"
	"faserip/gui/character/editor"
	"faserip/gui/library/houserules"
	"faserip/gui/ui/widgets"
	"faserip/model/files/portrait"
	"faserip/model/library"
	"faserip/model/library/charfile"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

func (w *window) pickFile() {
	w.ws.PickFile("Open a character", nil, func(path string) { w.openFiles([]string{path}) })
}

func (w *window) onDropped(files []fyne.URI) {
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = filepath.FromSlash(file.Path())
	}
	switch dialog, _ := w.frame.Canvas().Overlays().Top().(*widgets.Dialog); {
	case dialog != nil && dialog.OnDropped != nil:
		dialog.OnDropped(paths)
	case w.dialogIsOpen():
		w.ws.Toast("Close the dialog first, then drop the file again.")
	default:
		w.openFiles(paths)
	}
}

// openFiles shows character files, makes a picture the portrait, and imports the rest.
func (w *window) openFiles(paths []string) {
	var characters, others []string
	for _, path := range paths {
		switch info, err := os.Stat(path); {
		case portrait.IsPicture(path) && w.hasCharacter():
			editor.SetPortrait(w.ws, path)
		case portrait.IsPicture(path):
			w.ws.Toast("Pick a character first, and the picture becomes its portrait.")
		case rules.IsYAML(path) && (err != nil || !info.IsDir()) && !export.HoldsSeveral(path):
			characters = append(characters, path)
		default:
			others = append(others, path)
		}
	}
	w.openCharacters(characters)
	if len(others) > 0 {
		w.importFiles(others)
	}
}

func (w *window) openCharacters(paths []string) {
	var opened, ruleFiles []string
	var errs []error
	for _, path := range paths {
		_, err := w.ws.Library.Document(path)
		if errors.Is(err, charfile.ErrRuleFile) {
			ruleFiles = append(ruleFiles, path)
			continue
		}
		if errs = append(errs, err); err == nil {
			opened = append(opened, path)
		}
	}
	if len(opened) > 0 {
		w.ws.Show(opened...)
	}
	if len(ruleFiles) > 0 {
		houserules.Offer(w.ws, ruleFiles)
	}
	if err := errors.Join(errs...); err != nil {
		widgets.Tell(w.frame, spelling.Count(len(paths)-len(opened)-len(ruleFiles), "file")+" did not open", err.Error())
	}
}

// holds reports whether a file is in the library folder.
func (w *window) holds(path string) bool {
	relative, err := filepath.Rel(w.ws.Library.Dir(), path)
	return err == nil && filepath.IsLocal(relative)
}

func (w *window) showLibraryFolder() { w.ws.OpenInSystem(w.ws.Library.Dir()) }

func (w *window) chooseLibrary() {
	w.ws.PickFolder("Choose the library folder", w.ws.Library.Dir(), func(dir string) {
		if dir != w.ws.Library.Dir() {
			w.afterSaving("Leave without saving", func() { w.switchLibrary(dir) })
		}
	})
}

func (w *window) switchLibrary(dir string) {
	lib, err := library.Open(dir)
	if w.ws.Fail(err) {
		return
	}
	remembered, former := w.ws.Settings, w.ws.Library.Dir()
	_ = w.ws.Close() // afterSaving has dealt with what could not be saved.
	remembered.Library, remembered.LastCharacter, remembered.Folded = lib.Dir(), "", nil
	w.useLibrary(lib, remembered)
	w.start("")
	w.ws.Fail(remembered.Save())
	w.ws.Toast("The library is now " + lib.Dir() + ". The characters in " + former + " stay there.")
}

// Package filedialog asks for files and folders. Fyne's own dialog cannot be worked by keyboard, and empties a file before saving it.
package filedialog

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model/text/spelling"
)

// Options are what every dialog needs.
type Options struct {
	Window fyne.Window
	// OnUI runs a function on the UI thread.
	OnUI func(func())
	// Folder is where the dialog starts, and is set to where it ends. Fallback is shown if that cannot be.
	Folder   *string
	Fallback string
}

// Open asks for a file that exists. Only those that end in one of extensions (".png") are listed, or all for none.
func Open(o Options, title string, extensions []string, picked func(path string)) {
	b := &browser{Options: o, extensions: extensions}
	b.check = func(path string) func() {
		if _, err := os.Stat(path); err != nil {
			return func() {
				b.dialog.ShowError(fmt.Errorf("there is no file %s here", spelling.Quote(filepath.Base(path))))
			}
		}
		return func() {
			b.finish()
			picked(path)
		}
	}
	b.open(title, "Open")
}

// Folder asks for a folder. A typed name may be that of one that does not exist yet.
func Folder(o Options, title string, picked func(dir string)) {
	b := &browser{Options: o, foldersOnly: true}
	b.check = func(path string) func() {
		return func() {
			b.finish()
			picked(path)
		}
	}
	b.open(title, "Use this folder")
}

// Save asks where to write a file, suggesting a name, and asks again before naming one that exists.
// write runs off the UI thread. If it fails, the dialog stays open and shows why.
func Save(o Options, title, name string, write func(path string) error, written func(path string)) {
	extension := filepath.Ext(name)
	b := &browser{Options: o, extensions: []string{extension}, fileName: name}
	b.check = func(path string) func() {
		if !strings.EqualFold(filepath.Ext(path), extension) {
			path += extension
		}
		attempt := func() {
			b.inBackground(func() func() {
				err := write(path)
				return func() {
					b.dialog.ShowError(err)
					if err == nil {
						b.finish()
						written(path)
					}
				}
			})
		}
		if _, err := os.Lstat(path); err != nil {
			return attempt
		}
		return func() {
			widgets.Ask(o.Window, "Replace the file?", filepath.Base(path)+" is already in this folder.", "Replace", attempt)
		}
	}
	b.open(title, "Save")
}

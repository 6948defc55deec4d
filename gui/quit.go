package gui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"faserip/gui/character/sheetview"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/files/safefile"
	"faserip/model/library/charfile"
)

func (w *window) saveNow() {
	if !w.ws.Fail(w.ws.Library.Flush()) {
		w.ws.Toast("Everything is saved. Edits also save themselves.")
	}
}

func (w *window) quit() {
	w.afterSaving("Quit without saving", func() {
		w.remember()
		w.frame.Close()
	})
}

// afterSaving goes on once every edit is on the disk, or the user has given it up.
func (w *window) afterSaving(giveUp string, goOn func()) {
	_ = w.ws.Library.Flush() // Each document keeps its own error.
	unsaved := w.ws.Library.Unsaved()
	if len(unsaved) == 0 {
		goOn()
		return
	}
	document, again := unsaved[0], func() { w.afterSaving(giveUp, goOn) }
	dialog := widgets.NewDialog(w.frame, "Your edits are not saved", widgets.NewWrapped(sheetview.WhyUnsaved(document), theme.Body))
	dialog.Sized(560, 0).Extra(widgets.NewButton(giveUp, func() {
		dialog.Close()
		document.Discard()
		again()
	})).Action("Save elsewhere…", func() {
		dialog.Close()
		sheetview.SaveElsewhere(w.ws, document, again)
	}).Open()
}

func (w *window) remember() {
	remembered := w.ws.Settings
	if size := w.frame.Canvas().Size(); size.Width > 0 && size.Height > 0 {
		remembered.Width, remembered.Height = int(size.Width), int(size.Height)
	}
	if document := w.ws.Document(); document != nil {
		remembered.LastCharacter = document.Path()
	}
}

// close is the last thing that the program does. Nobody can be asked by then, so edits that
// cannot be saved in their own folder go to a library of rescued characters in rescueDir.
func (w *window) close(rescueDir string) error {
	w.remember()
	_ = w.ws.Settings.Save() // A window size is not worth a complaint.
	_ = w.ws.Library.Flush() // Each document keeps its own error.
	var errs []error
	folder := filepath.Join(rescueDir, "rescued "+time.Now().Format("2006-01-02 15.04.05"))
	for i, document := range w.ws.Library.Unsaved() {
		why := document.Err()
		path := filepath.Join(folder, fmt.Sprintf("%s-%d%s", safefile.Stem(document.Character().Name), i+1, charfile.Ext))
		if os.MkdirAll(folder, 0o777) == nil && document.SaveAs(path) == nil {
			errs = append(errs, fmt.Errorf("%w; the edits are in %s", why, path))
			w.ws.Settings.Rescued = append(w.ws.Settings.Rescued, path)
			errs = append(errs, w.ws.Settings.Save())
		}
	}
	return errors.Join(append(errs, w.ws.Close())...)
}

// showRescued opens the characters that close had to save elsewhere, and says so.
func (w *window) showRescued() {
	paths := w.ws.Settings.Rescued
	w.ws.Settings.Rescued = nil
	w.openCharacters(paths)
	widgets.Tell(w.frame, "Your last edits were rescued", "The program was closed while the library could not be written to. "+
		"The edited characters were saved in "+filepath.Dir(paths[0])+", and are listed under “Opened from elsewhere”. "+
		"Use Move to Roster to bring them back into the library.")
}

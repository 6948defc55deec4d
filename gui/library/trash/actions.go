package trash

import (
	"slices"

	"faserip/gui/ui/widgets"
	"faserip/model/library"
)

// restore closes the trash and shows what came back.
func (b *dialog) restore() {
	picked, lib := b.picked(), b.ws.Library
	var restored []library.Trashed
	var paths []string
	var roster string
	b.dialog.Close()
	b.ws.RunEach("Restoring", len(picked), func(i int) error {
		// Latest first, so that a roster is back before the characters that were deleted from it earlier.
		path, err := lib.Restore(picked[i])
		if err != nil {
			return err
		}
		if restored = append(restored, picked[i]); picked[i].IsRoster {
			roster = lib.RosterAt(path)
		} else {
			paths = append(paths, path)
		}
		return nil
	}, func() {
		switch {
		case len(restored) == 0:
			return
		case roster != "":
			b.ws.ShowRoster(roster)
		default:
			b.ws.Show(paths...)
		}
		b.ws.Toast("Restored " + describe(restored) + ".")
	})
}

func (b *dialog) askToPurge(things []library.Trashed) {
	question := "This removes " + describe(things) + " from the disk, with all earlier versions. It cannot be undone."
	asking := widgets.Ask(b.ws.Window, "Delete for good?", question, "Delete for good", func() { b.purgeAll(things) })
	widgets.Focus(asking.Cancel) // A stray Enter must not confirm this.
}

func (b *dialog) purgeAll(things []library.Trashed) {
	gone := map[string]bool{}
	b.ws.RunEach("Deleting", len(things), func(i int) error {
		err := b.ws.Library.Purge(things[i])
		gone[things[i].Path] = err == nil
		return err
	}, func() {
		if b.all = slices.DeleteFunc(b.all, func(t library.Trashed) bool { return gone[t.Path] }); len(b.all) == 0 {
			b.dialog.Close()
			b.ws.Toast("The trash is empty.")
			return
		}
		b.filter()
		widgets.Focus(b.list)
	})
}

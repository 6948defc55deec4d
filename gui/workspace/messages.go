package workspace

import (
	"context"
	"errors"

	"faserip/gui/ui/widgets"
	"faserip/model/text/spelling"
)

// Toast says in passing that something was done.
func (ws *Workspace) Toast(message string) { ws.Toaster.Say(message, "", nil) }

// Offer is a Toast with a button, such as Undo.
func (ws *Workspace) Offer(message, label string, do func()) { ws.Toaster.Say(message, label, do) }

// OfferUndo is a Toast with an Undo button, for a change that is not a character's own. The Undo keys do the same.
func (ws *Workspace) OfferUndo(message string, undo func()) {
	ws.offeredUndo = undo
	ws.Offer(message, "Undo", func() {
		ws.offeredUndo = nil
		undo()
	})
}

// UndoOffered takes up OfferUndo if it still stands, and reports whether it did.
func (ws *Workspace) UndoOffered() bool {
	undo := ws.offeredUndo
	if undo != nil {
		ws.offeredUndo = nil
		ws.Toaster.Dismiss()
		undo()
	}
	return undo != nil
}

// Fail shows an error until the user closes it, and reports whether there was one.
// The user's own Cancel counts as one, but is not shown.
func (ws *Workspace) Fail(err error) (failed bool) {
	if err != nil && !errors.Is(err, context.Canceled) {
		widgets.Tell(ws.Window, "That did not work", spelling.Capitalized(err.Error()))
	}
	return err != nil
}

package gui

import (
	"image/color"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/ui/widgets"
)

func TestABlankSheetOpensInTheEditorReadyForTyping(t *testing.T) {
	u := withHeroes(t)
	u.choose("New Blank Sheet…")
	u.Type(u.TextBox("What the character is called"), "Iron Tern")
	u.Press(fyne.KeyReturn)
	assert.Same(t, u.TextBox("Real name"), u.Window.Canvas().Focused())

	u.Type(u.TextBox("Real name"), "Mae Lund")
	u.choose("Undo")
	assert.Empty(t, u.TextBox("Real name").Text)
	u.choose("Redo")
	widgets.Focus(u.TextBox("Name"))
	u.Tap("Done")
	assert.Contains(t, u.Words(), "Mae Lund")
	assert.Nil(t, u.Window.Canvas().Focused(), "keys no longer reach the editor")
}

func TestWriteOneLandsInTheStory(t *testing.T) {
	u := withHeroes(t, "Ada")
	u.show("Ada")
	u.Tap("Story")
	u.Tap("Write one")
	u.Window.Canvas().Focused().TypedRune('A')
	assert.Equal(t, "A", u.Character().Notes)
}

func TestTheAddMenuOpensACatalogFromTheSheet(t *testing.T) {
	u := withHeroes(t, "Ada")
	u.show("Ada")
	u.choose("Equipment…")
	u.Type(u.TextBox("Search, or type a name of your own"), "pistol")
	u.Press(fyne.KeyReturn, fyne.KeyEscape)
	require.Len(t, u.Character().Equipment, 1)
	assert.Contains(t, u.Words(), "10 shooting damage")
}

func TestADroppedPictureBecomesThePortrait(t *testing.T) {
	u, path := withHeroes(t, "Ada"), filepath.Join(t.TempDir(), "Ada.GIF")
	require.NoError(t, imaging.Save(imaging.New(8, 8, color.White), path))
	u.show("Ada")
	u.w.onDropped([]fyne.URI{storage.NewFileURI(path)})
	u.UntilShown("Zoom")
	u.Tap("Use it")
	u.Until(func() bool { return u.Character().Portrait != nil })
	u.choose("Remove the Portrait")
	assert.Nil(t, u.Character().Portrait)
}

package workspace_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/workspace/workspacetest"
)

func TestSavingAsksBeforeReplacingAndTouchesNothingUntilThen(t *testing.T) {
	ws := workspacetest.New(t)
	path := filepath.Join(t.TempDir(), "sheet.pdf")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o666))
	content := func() string {
		data, _ := os.ReadFile(path)
		return string(data)
	}
	ws.SaveBytes("Export", "hero.pdf", []byte("new"), nil)
	ws.AnswerFileDialog(filepath.Join(filepath.Dir(path), "sheet"))
	assert.Contains(t, ws.Words(), "Replace the file?")
	ws.Press(fyne.KeyEscape)
	assert.Equal(t, "old", content())
	ws.Tap("Save")
	ws.UntilFolderRead()
	ws.Tap("Replace")
	ws.UntilFolderRead()
	assert.Equal(t, "new", content())
	assert.Nil(t, ws.Window.Canvas().Overlays().Top())
}

func TestAFileIsPickedByKeyboard(t *testing.T) {
	ws := workspacetest.New(t)
	ws.Settings.Folder = t.TempDir()
	want := filepath.Join(ws.Settings.Folder, "art", "FACE.PNG")
	require.NoError(t, os.Mkdir(filepath.Dir(want), 0o777))
	require.NoError(t, os.WriteFile(want, nil, 0o666))
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(want), "a.txt"), nil, 0o666))
	var got string
	ws.PickFile("Portrait", []string{".png"}, func(path string) { got = path })
	assert.NotContains(t, ws.Words(), "..", "the folder is read off the UI thread")
	for range 2 {
		ws.UntilFolderRead()
		ws.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	}
	ws.UntilFolderRead()
	assert.Equal(t, want, got)
}

func TestLongWorkShowsProgressAndCanBeCanceled(t *testing.T) {
	ws := workspacetest.New(t)
	var result error
	ws.Run("Rolling", func(ctx context.Context, progress func(done, total int)) error {
		progress(3, 10)
		<-ctx.Done()
		return ctx.Err()
	}, func(err error) { result = err })
	ws.UntilShown("3 of 10")
	ws.Press(fyne.KeyEscape)
	ws.Until(func() bool { return result != nil })
	assert.ErrorIs(t, result, context.Canceled)
	assert.Nil(t, ws.Window.Canvas().Overlays().Top())
}

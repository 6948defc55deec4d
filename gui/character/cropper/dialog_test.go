package cropper

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace/workspacetest"
	"faserip/model/files/portrait"
)

// redAndBlue is a picture file whose left half is red and whose right half is blue.
func redAndBlue(t *testing.T) string {
	img := imaging.Paste(imaging.New(400, 200, color.NRGBA{R: 255, A: 255}), imaging.New(200, 200, color.NRGBA{B: 255, A: 255}), image.Pt(200, 0))
	path := filepath.Join(t.TempDir(), "halves.png")
	require.NoError(t, imaging.Save(img, path))
	return path
}

func withHero(t *testing.T) *workspacetest.Workspace {
	ws := workspacetest.New(t)
	ws.Open(workspacetest.Hero("Night Heron"))
	ws.Mount(widgets.Layers())
	return ws
}

func stored(t *testing.T, ws *workspacetest.Workspace) *image.NRGBA {
	img, err := portrait.Image(ws.Character().Portrait)
	require.NoError(t, err)
	return img
}

func TestAPictureIsChosenCroppedAgainAndRemoved(t *testing.T) {
	ws := withHero(t)
	Open(ws.Workspace)
	ws.AnswerFileDialog(redAndBlue(t))
	ws.UntilShown("Zoom")
	workspacetest.All[*area](ws.Front())[0].Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(900, 0)})
	assert.Empty(t, ws.Character().Portrait)
	ws.Press(fyne.KeyReturn)
	assert.Equal(t, image.Pt(200, 200), stored(t, ws).Rect.Size())
	assert.Greater(t, stored(t, ws).NRGBAAt(2, 2).B, uint8(240))

	before := ws.Character()
	Open(ws.Workspace)
	ws.UntilShown("Zoom")
	ws.Tap("Use it")
	assert.Same(t, before, ws.Character())

	Open(ws.Workspace)
	ws.UntilShown("Zoom")
	ws.Type(workspacetest.All[*widgets.TextBox](ws.Front())[0], "200")
	ws.Tap("Use it")
	assert.Equal(t, image.Pt(100, 100), stored(t, ws).Rect.Size())

	Open(ws.Workspace)
	ws.UntilShown("Zoom")
	ws.Tap("Remove")
	assert.Empty(t, ws.Character().Portrait)
}

func TestTheArrowKeysMoveTheFrame(t *testing.T) {
	ws := withHero(t)
	OpenFile(ws.Workspace, redAndBlue(t))
	ws.UntilShown("Zoom")
	for range 13 {
		ws.Press(fyne.KeyLeft)
	}
	ws.Press(fyne.KeyReturn)
	assert.Greater(t, stored(t, ws).NRGBAAt(197, 2).R, uint8(240))
}

func TestAFileThatIsNoPictureSaysSoAndChangesNothing(t *testing.T) {
	ws, path := withHero(t), filepath.Join(t.TempDir(), "letter.png")
	require.NoError(t, os.WriteFile(path, []byte("Dear Ada"), 0o600))
	OpenFile(ws.Workspace, path)
	ws.UntilShown("this is not a PNG, JPEG, GIF or WebP picture")
	assert.True(t, ws.Front().(*widgets.Dialog).Main.Disabled())
	assert.Empty(t, ws.Character().Portrait)
}

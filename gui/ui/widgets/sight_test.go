package widgets

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"faserip/gui/ui/theme"
)

// isDrawn asks for an object's parts as a frame does, from the window down.
func isDrawn(window fyne.Window, widget fyne.Widget) bool {
	window.Canvas().Capture()
	return len(test.WidgetRenderer(widget).Objects()) > 0
}

func windowOf(content fyne.CanvasObject) fyne.Window {
	window := test.NewApp().NewWindow("")
	window.SetPadded(false)
	window.SetContent(NewRoot(window.Canvas(), content))
	window.Resize(fyne.NewSize(700, 500))
	return window
}

func TestTextIsDrawnOnceItMovesIntoSight(t *testing.T) {
	test.NewApp()
	filler, last := AtLeast(0, 2000), NewText("Last", theme.Body)
	left := Column(0, filler, last)
	window := windowOf(Page(Columns(0, left, AtLeast(0, 3000))))
	assert.False(t, isDrawn(window, last))
	filler.Hide() // The page keeps its height, so nothing tells the Scroll.
	Relayout(left)
	assert.True(t, isDrawn(window, last))
}

func TestWhatADialogCoveredComesBackAsItNowIs(t *testing.T) {
	test.NewApp()
	corner, middle, button := NewText("Corner", theme.Body), NewText("Old", theme.Body), NewButton("Press", nil)
	window := windowOf(NewScroll(Layers(Column(0, Across(0, corner)), Centered(0, Across(0, middle, button)))))
	require.True(t, isDrawn(window, middle))
	dialog := Tell(window, "Title", "Message")
	assert.True(t, isDrawn(window, corner))
	assert.False(t, isDrawn(window, middle))
	assert.False(t, isDrawn(window, button))
	middle.SetText("New")
	dialog.Close()
	assert.True(t, isDrawn(window, button))
	require.True(t, isDrawn(window, middle))
	assert.Equal(t, "New", middle.drawn.pieces[0].Text)
}

func TestAFillingCoversAllButItsHoleOnce(t *testing.T) {
	edge := rapid.Map(rapid.IntRange(0, 12), func(n int) float32 { return float32(n) })
	holds := func(a area, x, y float32) int {
		if a.left < x && x < a.right && a.top < y && y < a.bottom {
			return 1
		}
		return 0
	}
	rapid.Check(t, func(t *rapid.T) {
		anyArea := func(name string) area {
			return area{edge.Draw(t, name), edge.Draw(t, name), edge.Draw(t, name), edge.Draw(t, name)}
		}
		whole, hole := anyArea("whole"), anyArea("hole")
		x, y, times := edge.Draw(t, "x")+0.5, edge.Draw(t, "y")+0.5, 0
		for _, object := range new(filling).fill(color.Black, whole, hole) {
			line := object.(*canvas.Line)
			times += holds(area{line.Position1.X, line.Position1.Y - line.StrokeWidth/2, line.Position2.X, line.Position2.Y + line.StrokeWidth/2}, x, y)
		}
		require.Equal(t, holds(whole, x, y)*(1-holds(hole, x, y)), times)
	})
}

package widgets_test

import (
	"cmp"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace/workspacetest"
)

// windowed adds to the test app what a real window does: an object that has not been drawn has no canvas, and fyne.Do waits its turn.
type windowed struct {
	fyne.App
	driver *windowedDriver
}

type windowedDriver struct {
	fyne.Driver
	ws                 *workspacetest.Workspace
	frames, animations int
}

type countedWindow struct {
	fyne.Window
	canvas countedCanvas
}

type countedCanvas struct {
	fyne.Canvas
	frames *int
}

func inWindow(t *testing.T, screen func() fyne.CanvasObject) (*workspacetest.Workspace, *windowedDriver) {
	ws := workspacetest.New(t)
	ws.Mount(screen())
	app := fyne.CurrentApp()
	driver := &windowedDriver{Driver: app.Driver(), ws: ws}
	fyne.SetCurrentApp(windowed{app, driver})
	t.Cleanup(func() { fyne.SetCurrentApp(app) })
	return ws, driver
}

func (a windowed) Driver() fyne.Driver                                  { return a.driver }
func (d *windowedDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }
func (d *windowedDriver) DoFromGoroutine(do func(), _ bool)             { d.ws.Post(do) }
func (d *windowedDriver) StartAnimation(*fyne.Animation)                { d.animations++ }
func (w countedWindow) Canvas() fyne.Canvas                             { return w.canvas }
func (c countedCanvas) Refresh(fyne.CanvasObject)                       { *c.frames++ }

func (d *windowedDriver) AllWindows() []fyne.Window {
	return []fyne.Window{countedWindow{d.ws.Window, countedCanvas{d.ws.Window.Canvas(), &d.frames}}}
}

func TestEveryMenuOpensEvenBeforeItsControlIsDrawn(t *testing.T) {
	var list, inline *widgets.Select
	var box *widgets.TextBox
	ws, _ := inWindow(t, func() fyne.CanvasObject {
		list, box = widgets.NewSelect([]string{"Blunt", "Edged"}, nil), widgets.NewTextBox("Name", nil)
		inline = widgets.NewInlineSelect(func(option string) []widgets.Span { return []widgets.Span{{Text: option, Style: theme.Body}} }, nil)
		inline.SetOptions([]string{"Fighting", "Agility"}, 0)
		return widgets.Column(0, list, inline, box)
	})
	for name, open := range map[string]func(){
		"a click":           func() { list.Tapped(nil) },
		"a key":             func() { list.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace}) },
		"an inline's click": func() { inline.Tapped(nil) },
		"an inline's key":   func() { inline.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown}) },
		"a right click":     func() { box.TappedSecondary(&fyne.PointEvent{}) },
	} {
		open()
		require.NotNil(t, ws.Window.Canvas().Overlays().Top(), name)
		ws.Press(fyne.KeyEscape)
		require.Nil(t, ws.Window.Canvas().Overlays().Top(), name)
	}
}

func TestShowingWhatWasNeverDrawnAsksForAFrame(t *testing.T) {
	portrait := &canvas.Image{}
	portrait.Hide()
	_, driver := inWindow(t, func() fyne.CanvasObject { return widgets.Layers(portrait) })
	widgets.SetVisible(portrait, true)
	assert.Positive(t, driver.frames)
}

func TestAClickInAHalfHiddenBoxMovesNothingAndKeepsTheTyping(t *testing.T) {
	var notes *widgets.TextBox
	ws, driver := inWindow(t, func() fyne.CanvasObject {
		notes = widgets.NewTextArea("", 8, nil)
		return widgets.Page(widgets.AtLeast(0, 680), notes)
	})
	c := ws.Window.Canvas()
	top := func() float32 { return driver.Driver.AbsolutePositionForObject(notes).Y }
	before := top()
	notes.MouseDown(&desktop.MouseEvent{})
	assert.Equal(t, before, top())
	notes.FocusGained() // The window has come to the front.
	assert.Equal(t, before, top())

	c.Unfocus() // The button has come up beside the box.
	ws.Until(func() bool { return c.Focused() == notes })
	notes.TypedRune('x')
	assert.Less(t, top(), before, "typing brings the cursor into sight")
	assert.Zero(t, driver.animations, "a box that waits for keys draws no frames")
}

// Fyne's painter makes a texture of a text's rounded width, and draws it between the text's two edges, each rounded.
func TestTextIsDrawnAtTheSizeOfItsTexture(t *testing.T) {
	ws := workspacetest.New(t)
	box, column := widgets.NewTextArea("", 2, nil), widgets.Column(3)
	box.SetText("物語\n二行")
	column.Objects = []fyne.CanvasObject{
		box, widgets.NewHeading("力"), widgets.NewButton("振る", nil), widgets.NewCheck("使う", nil), widgets.NewSelect([]string{"刃"}, nil),
		widgets.NewRich(widgets.Span{Text: "盾 ", Style: theme.Strong}, widgets.Span{Text: "見えるものを防ぐ", Style: theme.Small}),
	}
	ws.Mount(widgets.Inset(7, 7, column))
	texts := workspacetest.All[*canvas.Text](column)
	for _, text := range workspacetest.All[*widgets.Text](column) {
		texts = append(texts, workspacetest.All[*canvas.Text](widgets.Layers(test.WidgetRenderer(text).Objects()...))...)
	}
	require.Len(t, texts, 8)
	for _, text := range texts {
		assert.False(t, text.TextStyle.Italic, "the margin after italics is stretched")
		for _, scale := range []float32{1, 1.25, 1.5, 2} {
			round := func(length float32) float64 { return math.Round(float64(length * scale)) }
			at, size := text.Position(), text.MinSize()
			assert.Equal(t, round(size.Width), round(at.X+size.Width)-round(at.X), text.Text)
			assert.Equal(t, round(size.Height), round(at.Y+size.Height)-round(at.Y), text.Text)
		}
	}
}

func TestPaintedTextHasAPixelForEachOfTheScreens(t *testing.T) {
	ws := workspacetest.New(t)
	text, c := widgets.NewText("Night Heron", theme.Body), ws.Window.Canvas()
	content := widgets.NewRoot(c, widgets.Layers(text))
	var usual int
	for _, scale := range []float32{1, 1.25, 2, 1} {
		c.(test.WindowlessCanvas).SetScale(scale)
		content.MinSize() // As before each frame.
		picture := test.WidgetRenderer(text).Objects()[0].(*canvas.Image)
		pixels := picture.Image.Bounds().Size()
		usual = cmp.Or(usual, pixels.X)
		assert.InDelta(t, float32(usual)*scale, pixels.X, 3)
		assert.InDelta(t, pixels.X, picture.Size().Width*scale, 0.01)
		assert.InDelta(t, pixels.Y, picture.Size().Height*scale, 0.01)
	}
}

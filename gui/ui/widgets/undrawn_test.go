package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace/workspacetest"
)

// beforeAFrame is the program as a real driver has it until the next frame: no new object has a canvas.
type beforeAFrame struct{ fyne.App }

func (a beforeAFrame) Driver() fyne.Driver { return noCanvases{a.App.Driver()} }

type noCanvases struct{ fyne.Driver }

func (noCanvases) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }

func TestAControlOpensNoMenuBeforeItIsDrawn(t *testing.T) {
	ws := workspacetest.New(t)
	list, entry := widgets.NewSelect([]string{"Blunt", "Edged"}, nil), widgets.NewTextBox("Name", nil)
	ws.Mount(widgets.Column(0, list, entry))
	app, overlays := fyne.CurrentApp(), ws.Window.Canvas().Overlays()

	fyne.SetCurrentApp(beforeAFrame{app})
	assert.NotPanics(t, func() {
		list.Tapped(&fyne.PointEvent{})
		list.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
		entry.TappedSecondary(&fyne.PointEvent{})
	})
	fyne.SetCurrentApp(app)
	assert.Nil(t, overlays.Top())

	list.Tapped(&fyne.PointEvent{})
	assert.NotNil(t, overlays.Top())
}

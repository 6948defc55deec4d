package feat

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/character/sheetview"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace/workspacetest"
	"faserip/model"
)

// besideSheet seats a player at a sheet and the panel.
func besideSheet(t *testing.T, c *model.Character) table {
	ws := workspacetest.New(t)
	ws.Open(c)
	p := NewPanel(ws.Workspace)
	ws.Mount(widgets.Frame(nil, sheetview.New(ws.Workspace, sheetview.Parts{}), p))
	return table{ws, p}
}

func TestAClickOnTheFightRollsWithWhatWasJustSet(t *testing.T) {
	s := besideSheet(t, heron("origins"))
	s.Tap("Pistol")
	require.NotNil(t, s.panel.after.last)
	assert.Equal(t, 1, s.panel.after.last.feat.Shift, "Guns")

	s.panel.shift.SetValue(-2)
	s.panel.karma.SetValue(10)
	karma := s.Character().CurrentKarma()
	s.Tap("Punch")
	assert.Equal(t, -2, s.panel.after.last.feat.Shift)
	assert.Equal(t, karma-10, s.Character().CurrentKarma())

	s.Press(fyne.KeyReturn)
	assert.Equal(t, -2, s.panel.after.last.feat.Shift, "the same row keeps its shift")
	assert.Equal(t, karma-10, s.Character().CurrentKarma(), "Karma is spent once")

	s.Tap("Pistol")
	assert.Equal(t, 1, s.panel.after.last.feat.Shift, "the punch's shift is not the pistol's")
}

func TestAnEmptyWeaponIsNotRolledAndShowsNoOldResult(t *testing.T) {
	c := heron("origins")
	c.Equipment[0].Load = 1
	s := besideSheet(t, c)
	s.Tap("Pistol")
	s.Press(fyne.KeyReturn)
	assert.Equal(t, 1, s.Character().Equipment[0].Fired)
	assert.Nil(t, s.panel.after.last)
}

package gui

import (
	"bytes"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/character/sheetview"
	"faserip/gui/workspace/workspacetest"
	"faserip/model"
)

func TestTheListShowsTheHealthAndStateOfThePresentForm(t *testing.T) {
	u := withHeroes(t)
	out, suited := workspacetest.Hero("Ada"), workspacetest.Hero("Bo")
	out.Condition = model.Condition{Damage: 100, State: model.Unconscious}
	suited.Forms = []model.Form{{Name: "Suit", Abilities: model.Abilities{model.Strength: model.Amazing.Standard()}}}
	suited.Condition, suited.NPCType = model.Condition{Damage: 18, Form: "Suit"}, "street-villain"
	u.Add("", out)
	u.Add("", suited)
	u.untilListed("Ada", "Bo")
	assert.Equal(t, "A|Ada|Unconscious · 0 / 100|B|Bo|Street villain|122 / 140", strings.Join(workspacetest.Texts(u.list()), "|"))
}

func TestEachRowInSightGetsItsOwnPortrait(t *testing.T) {
	const heroes = 30
	u := withHeroes(t)
	for i := range heroes {
		c, picture := workspacetest.Hero(fmt.Sprint(i)), &bytes.Buffer{}
		require.NoError(t, imaging.Encode(picture, imaging.New(4, 4, color.Gray{Y: uint8(i)}), imaging.PNG))
		c.Portrait = picture.Bytes()
		u.Add("", c)
	}
	u.Settle()
	for _, row := range []int{0, heroes - 1, 0} {
		u.list().SetCurrent(row)
		u.Until(func() bool {
			var shades []string
			for _, avatar := range workspacetest.All[*sheetview.Avatar](u.list()) {
				for _, picture := range workspacetest.All[*canvas.Image](avatar) {
					shades = append(shades, fmt.Sprint(color.GrayModel.Convert(picture.Image.At(0, 0)).(color.Gray).Y))
				}
			}
			return len(shades) > 0 && assert.ObjectsAreEqual(u.listed(), shades)
		})
	}
}

func TestNewAndShareOfferTheirChoices(t *testing.T) {
	u := withHeroes(t, "Ada")
	u.show("Ada")
	for button, dialog := range map[string]string{"+ New": "New blank sheet", "Share": "Export"} {
		u.Tap(button)
		u.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
		assert.Contains(t, u.Words(), dialog)
		u.Press(fyne.KeyEscape)
	}
}

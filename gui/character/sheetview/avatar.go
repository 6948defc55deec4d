package sheetview

import (
	"bytes"
	"image"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/disintegration/imaging"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/files/portrait"
)

const portraitSide = 84

// Avatar is a character's portrait, or else their initials.
type Avatar struct {
	widgets.Composite
	ws       *workspace.Workspace
	initials *widgets.Text
	picture  *canvas.Image
	portrait []byte
}

// NewAvatar returns a blank Avatar.
func NewAvatar(ws *workspace.Workspace) *Avatar {
	a := &Avatar{
		ws:       ws,
		initials: widgets.NewLine("", theme.Title.In(theme.Brand)).Aligned(fyne.TextAlignCenter).Shrinking(0.5),
		picture:  &canvas.Image{FillMode: canvas.ImageFillStretch, CornerRadius: 6},
	}
	a.picture.Hide()
	a.Compose(a, widgets.AtLeast(portraitSide, portraitSide, widgets.NewBox(theme.Badge, "", 6), a.initials, a.picture))
	return a
}

// SetCharacter shows a character's avatar.
func (a *Avatar) SetCharacter(c *model.Character) {
	a.initials.SetText(initials(c.Name))
	a.showPortrait(c.Portrait)
}

// initials are the first letters of a name's first and last words.
func initials(name string) string {
	name, _, _ = strings.Cut(name, " (")
	words := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("'’", r)
	})
	if len(words) > 1 && strings.EqualFold(words[0], "the") {
		words = words[1:]
	}
	if len(words) == 0 {
		return "?"
	}
	letters := []rune(words[0])[:1]
	if len(words) > 1 {
		letters = append(letters, []rune(words[len(words)-1])[0])
	}
	return strings.ToUpper(string(letters))
}

// showPortrait decodes off the UI thread, and shows the initials meanwhile.
func (a *Avatar) showPortrait(data []byte) {
	if bytes.Equal(data, a.portrait) {
		return
	}
	a.portrait = data
	a.picture.Hide()
	if len(data) == 0 {
		return
	}
	go func() {
		var square image.Image
		if whole, err := portrait.Image(data); err == nil {
			square = imaging.Fill(whole, 3*portraitSide, 3*portraitSide, imaging.Top, imaging.Linear)
		}
		a.ws.Do(func() {
			switch {
			case !bytes.Equal(data, a.portrait):
			case square == nil:
				a.ws.Toast("This character's portrait is not a picture that can be shown. Choose another with Edit.")
			default:
				a.picture.Image = square
				a.picture.Resize(a.initials.Size())
				widgets.SetVisible(a.picture, true)
			}
		})
	}()
}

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

// Face is a character's portrait, or else their initials.
type Face struct {
	widgets.Composite
	ws       *workspace.Workspace
	initials *widgets.Text
	picture  *canvas.Image
	portrait []byte
}

// NewFace returns a blank Face.
func NewFace(ws *workspace.Workspace) *Face {
	f := &Face{
		ws:       ws,
		initials: widgets.NewLine("", theme.Title.In(theme.Brand)).Aligned(fyne.TextAlignCenter).Shrinking(0.5),
		picture:  &canvas.Image{FillMode: canvas.ImageFillStretch, CornerRadius: 6},
	}
	f.picture.Hide()
	f.Compose(f, widgets.AtLeast(portraitSide, portraitSide, widgets.NewBox(theme.Badge, "", 6), f.initials, f.picture))
	return f
}

// SetCharacter shows a character's face.
func (f *Face) SetCharacter(c *model.Character) {
	f.initials.SetText(initials(c.Name))
	f.showPortrait(c.Portrait)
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
func (f *Face) showPortrait(data []byte) {
	if bytes.Equal(data, f.portrait) {
		return
	}
	f.portrait = data
	f.picture.Hide()
	if len(data) == 0 {
		return
	}
	go func() {
		var square image.Image
		if whole, err := portrait.Image(data); err == nil {
			square = imaging.Fill(whole, 3*portraitSide, 3*portraitSide, imaging.Top, imaging.Linear)
		}
		f.ws.Do(func() {
			switch {
			case !bytes.Equal(data, f.portrait):
			case square == nil:
				f.ws.Toast("This character's portrait is not a picture that can be shown. Choose another with Edit.")
			default:
				f.picture.Image = square
				f.picture.Resize(f.initials.Size())
				widgets.SetVisible(f.picture, true)
			}
		})
	}()
}

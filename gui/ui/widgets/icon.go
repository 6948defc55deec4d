package widgets

import (
	"image"
	"image/color"
	"math"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/samber/lo"

	"faserip/gui/ui/theme"
)

const iconSide = 18

// iconPictures holds each iconLook that has been drawn, since Fyne parses an icon's SVG several times for each place where it is shown.
var iconPictures sync.Map

type iconLook struct {
	name   string
	ink    color.Color
	pixels float32
}

// showIcon gives a picture one of Fyne's icons in a color, at the usual size.
func showIcon(picture *canvas.Image, icon fyne.Resource, ink fyne.ThemeColorName) {
	look := iconLook{icon.Name(), theme.Color(ink), float32(math.Round(float64(theme.Scaled(iconSide) * pixelScale())))}
	drawn, known := iconPictures.Load(look)
	if !known {
		source := canvas.NewImageFromResource(fynetheme.NewColoredResource(icon, ink))
		source.Resize(fyne.NewSquareSize(look.pixels)) // Outside a window it is drawn at twice that.
		drawn, _ = iconPictures.LoadOrStore(look, source.Image)
	}
	if drawn, _ := drawn.(image.Image); picture.Image != drawn {
		picture.Image, picture.ScaleMode = drawn, canvas.ImageScaleFastest
		picture.Refresh()
	}
	picture.Resize(fyne.NewSquareSize(look.pixels / pixelScale()))
}

// Icon shows one of Fyne's icons at the usual size, in the middle of the room that it is given.
type Icon struct {
	Composite
	icon    fyne.Resource
	ink     fyne.ThemeColorName
	picture canvas.Image
}

// NewIcon returns an Icon in the color of text. icon may be nil.
func NewIcon(icon fyne.Resource) *Icon {
	i := &Icon{}
	i.compose(i, icon)
	return i
}

func (i *Icon) compose(self fyne.Widget, icon fyne.Resource) {
	i.icon, i.ink = icon, theme.Ink
	i.Compose(self, arranged(func() fyne.Size { return fyne.NewSquareSize(theme.Scaled(iconSide)) }, i.draw, &i.picture))
}

// Set changes the icon and its color.
func (i *Icon) Set(icon fyne.Resource, ink fyne.ThemeColorName) {
	i.icon, i.ink = icon, ink
	i.draw(i.Size())
}

// SetIcon changes the icon alone.
func (i *Icon) SetIcon(icon fyne.Resource) { i.Set(icon, i.ink) }

// SetChecked makes the icon a check box.
func (i *Icon) SetChecked(checked bool) {
	i.Set(checkMark(checked), lo.Ternary(checked, theme.Accent, theme.Ink))
}

func checkMark(checked bool) fyne.Resource {
	return lo.Ternary(checked, fynetheme.CheckButtonCheckedIcon(), fynetheme.CheckButtonIcon())
}

func (i *Icon) draw(size fyne.Size) {
	if i.icon != nil && !size.IsZero() {
		showIcon(&i.picture, i.icon, i.ink)
		spare := size.Subtract(i.picture.Size())
		i.picture.Move(offHalfPixel.AddXY(spare.Width/2, spare.Height/2))
	}
}

// TapIcon is an icon for the mouse. It takes no focus, so what it does needs a key of its own.
type TapIcon struct {
	Icon
	tapped func()
}

// NewTapIcon returns a TapIcon.
func NewTapIcon(icon fyne.Resource, tapped func()) *TapIcon {
	t := &TapIcon{tapped: tapped}
	t.compose(t, icon)
	return t
}

// Tapped implements fyne.Tappable.
func (t *TapIcon) Tapped(*fyne.PointEvent) { t.tapped() }

// Cursor implements desktop.Cursorable.
func (t *TapIcon) Cursor() desktop.Cursor { return desktop.PointerCursor }

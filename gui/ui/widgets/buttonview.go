package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"faserip/gui/ui/theme"
)

const (
	buttonMargin = 7
	iconGap      = 4
)

// buttonView draws a Button. Fyne's own view parses its icon and shapes its label again at each refresh.
type buttonView struct {
	button        *Button
	ground, state *Box
	ripple        *canvas.Rectangle
	rippling      *fyne.Animation
	label         *Text
	icon          *canvas.Image
	// inner is the size of the label and the icon together.
	inner   fyne.Size
	objects []fyne.CanvasObject
}

func newButtonView(b *Button) *buttonView {
	v := &buttonView{button: b, ground: NewBox("", "", controlRadius), state: newRing(), label: NewText("", theme.Strong), icon: &canvas.Image{}}
	v.ripple = &canvas.Rectangle{}
	v.ripple.Hide()
	v.rippling = fyne.NewAnimation(canvas.DurationStandard, v.spread)
	v.rippling.Curve = fyne.AnimationEaseOut
	v.objects = []fyne.CanvasObject{v.ground, v.state, v.ripple, v.label, v.icon}
	v.Refresh()
	return v
}

func (v *buttonView) Destroy() {}

func (v *buttonView) Objects() []fyne.CanvasObject {
	if v.button.covered {
		return nil
	}
	return v.objects
}

// MinSize leaves more room beside a label that stands alone.
func (v *buttonView) MinSize() fyne.Size {
	size := v.inner.Add(fyne.NewSquareSize(theme.Scaled(2 * buttonMargin)))
	if v.button.Text != "" && v.button.Icon == nil {
		size.Width += theme.Scaled(12)
	}
	return size
}

func (v *buttonView) Layout(size fyne.Size) {
	v.ground.Resize(size)
	v.state.Resize(size)
	side, label := theme.Scaled(iconSide), v.label.MinSize()
	left := (size.Width - v.inner.Width) / 2
	labelAt, iconAt := left, left+v.inner.Width-side
	if v.button.Icon != nil && v.button.IconPlacement == widget.ButtonIconLeadingText {
		labelAt, iconAt = left+side+theme.Scaled(iconGap), left
	}
	place(v.label, labelAt, (size.Height-label.Height)/2, label.Width, label.Height)
	v.icon.Move(offHalfPixel.AddXY(iconAt, (size.Height-side)/2))
}

func (v *buttonView) Refresh() {
	b := v.button
	ink, ground, tint, ring := v.colors()
	v.ground.fill, v.state.fill, v.state.stroke = ground, tint, ring
	v.label.keep([]Span{{b.Text, theme.Strong.In(ink)}})
	v.label.Hidden, v.icon.Hidden = b.Text == "", b.Icon == nil
	v.inner = fyne.NewSize(drawnWidth(b.Text, scaledStyle(theme.Strong, theme.Scaled(1))), v.label.MinSize().Height)
	if b.Icon != nil {
		if v.inner.Width += theme.Scaled(iconSide); b.Text != "" {
			v.inner.Width += theme.Scaled(iconGap)
		}
		showIcon(v.icon, b.Icon, ink)
	}
	if !b.Size().IsZero() {
		v.Layout(b.Size())
	}
	for _, part := range []fyne.CanvasObject{v.ground, v.state, v.label} {
		part.Refresh()
	}
	canvas.Refresh(b)
}

func (v *buttonView) colors() (ink, ground, tint, ring fyne.ThemeColorName) {
	b := v.button
	switch {
	case b.focused:
		tint, ring = fynetheme.ColorNameFocus, theme.Ink
	case b.hovered:
		tint = theme.Hover
	}
	quiet := b.Importance == widget.LowImportance
	switch {
	case b.Disabled() && quiet:
		return fynetheme.ColorNameDisabled, "", "", ring
	case b.Disabled():
		return fynetheme.ColorNameDisabled, fynetheme.ColorNameDisabledButton, "", ring
	case b.Importance == widget.HighImportance:
		return theme.OnAccent, theme.Accent, tint, ring
	case quiet && tint == "":
		return theme.Ink, "", "", ""
	}
	return theme.Ink, fynetheme.ColorNameButton, tint, ring
}

// spread widens and fades the ripple that follows a press.
func (v *buttonView) spread(done float32) {
	size, shade := v.button.Size(), color.NRGBAModel.Convert(theme.Color(fynetheme.ColorNamePressed)).(color.NRGBA)
	shade.A = uint8(float32(shade.A) * (1 - done))
	v.ripple.FillColor, v.ripple.CornerRadius, v.ripple.Hidden = shade, theme.Scaled(controlRadius), shade.A == 0
	place(v.ripple, size.Width*(1-done)/2, 0, size.Width*done, size.Height)
	canvas.Refresh(v.button)
}

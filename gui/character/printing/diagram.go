package printing

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

const pageWidth, pageHeight = 88, 112

// diagram is a small picture of a page, made of rectangles. It is their layout.
type diagram struct {
	objects []fyne.CanvasObject
	places  []place
	// strong is the color of names and headings.
	strong fyne.ThemeColorName
}

type place struct{ x, y, width, height float32 }

func newDiagram(draw func(*diagram), usable bool) *fyne.Container {
	d := &diagram{strong: theme.Accent}
	if !usable {
		d.strong = theme.Rule
	}
	d.add(theme.CardFill, theme.Muted, place{0, 0, pageWidth, pageHeight})
	draw(d)
	return &fyne.Container{Layout: d, Objects: d.objects}
}

// MinSize implements fyne.Layout.
func (d *diagram) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(theme.Scaled(pageWidth), theme.Scaled(pageHeight))
}

// Layout implements fyne.Layout.
func (d *diagram) Layout(objects []fyne.CanvasObject, _ fyne.Size) {
	for i, p := range d.places {
		objects[i].Move(fyne.NewPos(theme.Scaled(p.x), theme.Scaled(p.y)))
		objects[i].Resize(fyne.NewSize(theme.Scaled(p.width), theme.Scaled(p.height)))
	}
}

func (d *diagram) add(fill, stroke fyne.ThemeColorName, p place) {
	d.objects, d.places = append(d.objects, widgets.NewBox(fill, stroke, 0)), append(d.places, p)
}

func (d *diagram) frame(x, y, width, height float32) {
	d.add("", theme.Muted, place{x, y, width, height})
}

func (d *diagram) heading(x, y, width, height float32) {
	d.add(d.strong, "", place{x, y, width, height})
}

// lines stands for text, or at a thickness of 1 for room to write.
func (d *diagram) lines(x, y, width, thickness float32, count int) {
	for i := range count {
		d.add(theme.Rule, "", place{x, y + 4*float32(i), width, thickness})
	}
}

func (d *diagram) chips(x, y, width float32, rows int) {
	for i, color := range []fyne.ThemeColorName{theme.FeatGreen, theme.FeatYellow, theme.FeatRed} {
		for row := range rows {
			d.add(color, "", place{x + float32(i)*width, y + 4*float32(row), width - 1, 3})
		}
	}
}

func (d *diagram) sheetFrames() {
	for _, p := range []place{{6, 6, 53, 13}, {6, 21, 53, 29}, {61, 6, 21, 44}, {6, 52, 76, 22}, {6, 76, 37, 14}, {45, 76, 37, 14}, {6, 92, 76, 14}} {
		d.frame(p.x, p.y, p.width, p.height)
	}
	d.chips(42, 24, 5, 6)
	d.chips(65, 59, 5, 3)
}

func (d *diagram) sheet() {
	d.sheetFrames()
	d.heading(9, 10, 32, 5)
	d.heading(64, 9, 15, 38)
	d.lines(9, 25, 28, 2, 6)
	d.heading(9, 55, 16, 2)
	d.lines(9, 60, 52, 2, 3)
	d.lines(9, 80, 28, 2, 2)
	d.lines(48, 80, 24, 2, 2)
	d.lines(9, 96, 66, 2, 2)
}

func (d *diagram) blank() {
	d.sheetFrames()
	d.lines(9, 15, 47, 1, 1)
	d.lines(9, 26, 30, 1, 6)
	d.lines(9, 61, 53, 1, 3)
}

func (d *diagram) roster() {
	for i := range 12 {
		x, y := 6+39*float32(i%2), 6+17*float32(i/2)
		d.frame(x, y, 37, 15)
		d.heading(x+3, y+3, 15, 2)
		d.chips(x+23, y+3, 4, 1)
		d.lines(x+3, y+9, 31, 2, 1)
	}
}

func (d *diagram) cards() {
	for i := range 4 {
		x, y := 7+39*float32(i%2), 7+51*float32(i/2)
		d.frame(x, y, 35, 47)
		d.heading(x+3, y+3, 20, 3)
		d.heading(x+3, y+9, 11, 15)
		d.chips(x+18, y+9, 5, 4)
		d.lines(x+3, y+29, 29, 2, 4)
	}
}

func (d *diagram) screen() {
	d.frame(6, 6, 37, 44)
	d.heading(9, 9, 18, 2)
	d.lines(9, 15, 10, 2, 8)
	d.chips(22, 14, 6, 8)
	for _, y := range []float32{6, 29} {
		d.frame(45, y, 37, 21)
		d.heading(48, y+3, 14, 2)
		d.lines(48, y+8, 31, 2, 3)
	}
	for _, y := range []float32{52, 80} {
		d.frame(6, y, 76, 26)
		d.heading(9, y+3, 20, 2)
		d.lines(9, y+8, 22, 2, 4)
		d.chips(35, y+7, 15, 4)
	}
}

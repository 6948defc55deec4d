package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"faserip/gui/ui/theme"
)

const (
	cardRadius    = 8
	controlRadius = 6
)

// Box is a rectangle in the theme's colors. An empty color name draws nothing.
type Box struct {
	widget.BaseWidget
	fill, stroke fyne.ThemeColorName
	radius, line float32
	// covered is the part that lies under a dialog.
	covered area
}

// NewBox returns a box, to go under other objects in Layers.
func NewBox(fill, stroke fyne.ThemeColorName, radius float32) *Box {
	b := &Box{fill: fill, stroke: stroke, radius: radius, line: 1}
	b.ExtendBaseWidget(b)
	return b
}

// newRing returns the box that shows a control's state: its stroke is the focus ring.
func newRing() *Box {
	ring := NewBox("", "", controlRadius)
	ring.line = 2
	return ring
}

// SetColors changes the fill and the outline.
func (b *Box) SetColors(fill, stroke fyne.ThemeColorName) {
	if fill != b.fill || stroke != b.stroke {
		b.fill, b.stroke = fill, stroke
		b.Refresh()
	}
}

func (b *Box) showState(selected, hovered, focused bool) {
	var fill, stroke fyne.ThemeColorName
	switch {
	case selected:
		fill = theme.Selected
	case hovered:
		fill = theme.Hover
	}
	if focused {
		stroke = theme.Accent
	}
	b.SetColors(fill, stroke)
}

// MinSize is nothing: a box takes the size of what lies on it.
func (b *Box) MinSize() fyne.Size { return fyne.Size{} }

func (b *Box) showOnly(seen sight) { b.covered = seen.covered.within(reach(b.Size())) }

// CreateRenderer implements fyne.Widget.
func (b *Box) CreateRenderer() fyne.WidgetRenderer {
	drawn, drawnFor := &shapes{}, b.covered
	arrange := func(size fyne.Size) {
		l := look{fill: theme.Color(b.fill), stroke: theme.Color(b.stroke), radius: min(theme.Scaled(b.radius), size.Height/2)}
		if b.stroke != "" {
			l.line = b.line
		}
		drawnFor = b.covered
		drawn.draw(l, size, b.covered)
	}
	arrange(b.Size())
	return &renderer{owner: b, arrange: arrange, objects: func() []fyne.CanvasObject {
		if b.covered.covers(b.Size()) {
			return nil
		}
		if drawnFor != b.covered {
			arrange(b.Size())
		}
		return drawn.objects
	}}
}

// OnCard puts an object on a card, within margins.
func OnCard(horizontal, vertical float32, object fyne.CanvasObject) *fyne.Container {
	return Layers(NewBox(theme.CardFill, theme.Rule, cardRadius), Inset(horizontal, vertical, object))
}

// Card puts a column of objects on a card.
func Card(objects ...fyne.CanvasObject) *fyne.Container {
	return OnCard(14, 10, Column(6, objects...))
}

// TightCard is a Card for rows that bring their own margins.
func TightCard(objects ...fyne.CanvasObject) *fyne.Container {
	return OnCard(8, 7, Column(0, objects...))
}

// ListCard is a card that a List fills.
func ListCard(list fyne.CanvasObject) *fyne.Container {
	return OnCard(4, 4, list)
}

// Pane outlines a page that is shown within another, such as a preview.
func Pane(page fyne.CanvasObject) *fyne.Container {
	return Layers(NewBox(theme.Paper, theme.Rule, cardRadius), Inset(1, 1, page))
}

// TitledCard is a Card under a heading.
func TitledCard(heading string, objects ...fyne.CanvasObject) *fyne.Container {
	return Card(append([]fyne.CanvasObject{NewHeading(heading)}, objects...)...)
}

// Divider is a thin horizontal line.
func Divider() *fyne.Container { return AtLeast(0, 1, NewBox(theme.Rule, "", 0)) }

// Field puts a small label over a control.
func Field(label string, control fyne.CanvasObject) *fyne.Container {
	return Column(3, NewLine(label, theme.Label), control)
}

// Notice is a tinted message about a problem, with the buttons that deal with it.
func Notice(message *Text, buttons ...fyne.CanvasObject) *fyne.Container {
	row := Folding(420, Across(8, Grow(message), Across(6, buttons...)))
	if len(buttons) == 0 {
		row = Layers(message)
	}
	return Layers(NewBox(theme.ProblemFill, theme.Problem, cardRadius), Inset(12, 8, row))
}

// Empty fills a screen that has nothing to show, and says what to do next.
func Empty(title, advice string, buttons ...fyne.CanvasObject) *fyne.Container {
	return Inset(16, 16, Centered(420, Column(Gap,
		NewWrapped(title, theme.Heading.Sized(28)).Aligned(fyne.TextAlignCenter),
		NewWrapped(advice, theme.Dim).Aligned(fyne.TextAlignCenter),
		Centered(0, Across(Gap, buttons...)))))
}

// Stat is a small label over a large value.
type Stat struct {
	Composite
	Label, Value *Text
}

// NewStat returns a Stat, for use on a Card.
func NewStat(label, value string) *Stat {
	s := &Stat{Label: NewText(label, theme.Small), Value: NewText(value, theme.Number)}
	s.Compose(s, Column(0, s.Label, s.Value))
	return s
}

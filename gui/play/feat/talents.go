package feat

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/play"
)

// talentBoxes offers the talents that may fit a FEAT, each with a tick box.
type talentBoxes struct {
	widgets.Composite
	changed func()
	fits    []play.Fit
	boxes   []*widgets.Check
	rows    *fyne.Container
}

func newTalentBoxes(changed func()) *talentBoxes {
	t := &talentBoxes{changed: changed, rows: widgets.Column(0)}
	t.Compose(t, t.rows)
	return t
}

// offer keeps the user's ticks for as long as the same talents fit.
func (t *talentBoxes) offer(fits []play.Fit) {
	if !slices.Equal(fits, t.fits) {
		t.fits, t.boxes = fits, make([]*widgets.Check, len(fits))
		rows := make([]fyne.CanvasObject, len(fits))
		for i, fit := range fits {
			box := widgets.NewCheck("", func(bool) { t.changed() })
			box.SetChecked(fit.Sure)
			t.boxes[i] = box
			text := widgets.NewRich(widgets.Span{Text: fit.Name + " " + play.ShiftText(fit.Shift) + "  ", Style: theme.Body.Sized(13)}, widgets.Span{Text: fit.When, Style: theme.Small.Sized(11)})
			rows[i] = widgets.Across(0, box, widgets.Grow(newCaption(text.Limited(2), box)))
		}
		widgets.Fill(t.rows, rows...)
	}
	widgets.SetVisible(t, len(fits) > 0)
}

// forget puts the ticks back as the rules would have them.
func (t *talentBoxes) forget() {
	for i, box := range t.boxes {
		box.SetChecked(t.fits[i].Sure)
	}
}

func (t *talentBoxes) ticked() (fits []play.Fit) {
	for i, box := range t.boxes {
		if box.Checked {
			fits = append(fits, t.fits[i])
		}
	}
	return fits
}

// caption is wrapped text that works a tick box, whose own label cannot wrap.
type caption struct {
	widgets.Composite
	box *widgets.Check
}

func newCaption(text *widgets.Text, box *widgets.Check) *caption {
	c := &caption{box: box}
	c.Compose(c, text)
	return c
}

// Tapped implements fyne.Tappable.
func (c *caption) Tapped(*fyne.PointEvent) { c.box.Toggle() }

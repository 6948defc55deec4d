package feat

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/play"
)

const mostLogged = 50

// rollLog lists the latest rolls, newest first.
type rollLog struct {
	widgets.Composite
	rows   *fyne.Container
	scroll *widgets.Scroll
}

func newRollLog() *rollLog {
	l := &rollLog{rows: widgets.Column(3)}
	l.scroll = widgets.NewScroll(widgets.Inset(gutter, 0, l.rows))
	l.Compose(l, widgets.Column(2, widgets.Inset(gutter, 3, widgets.Divider()), widgets.Grow(l.scroll)))
	l.Hide()
	return l
}

func (l *rollLog) add(title string, r play.Result) {
	chip := widgets.NewChip(fmt.Sprintf("%02d %.1s", r.Total, r.Color), Fill(r.Color))
	text := widgets.NewRich(widgets.Span{Text: r.Headline + " ", Style: theme.Label.In(theme.Ink)}, widgets.Span{Text: title, Style: theme.Small})
	var row fyne.CanvasObject = widgets.Across(6, widgets.Width(42, chip), widgets.Grow(text.Limited(2)))
	widgets.Fill(l.rows, slices.Insert(l.rows.Objects[:min(len(l.rows.Objects), mostLogged-1)], 0, row)...)
	widgets.SetVisible(l, true)
	l.scroll.Changed()
	l.scroll.ScrollTo(0)
}

func (l *rollLog) dropLast() { l.rows.Objects = l.rows.Objects[1:] }

// aboveLog lays the panel's scrolling controls out over the log, which always keeps room for its latest rolls.
type aboveLog struct{ controls fyne.CanvasObject }

func (aboveLog) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l aboveLog) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const leastLog = 72
	scroll, log, height := objects[0], objects[1], size.Height
	if log.Visible() {
		height = max(0, min(widgets.HeightAt(l.controls, size.Width), size.Height-theme.Scaled(leastLog)))
	}
	scroll.Resize(fyne.NewSize(size.Width, height))
	log.Move(fyne.NewPos(0, height))
	log.Resize(fyne.NewSize(size.Width, size.Height-height))
}

package feat

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/play"
	"faserip/model/text/spelling"
)

const mostLogged = 50

// rollLog lists the latest rolls, newest first.
type rollLog struct {
	widgets.Composite
	rows *fyne.Container
}

func newRollLog() *rollLog {
	l := &rollLog{rows: widgets.Column(4)}
	l.Compose(l, widgets.Column(4, widgets.Inset(0, 3, widgets.Divider()), widgets.NewLine("Log", theme.Label), l.rows))
	l.Hide()
	return l
}

func (l *rollLog) add(who, title string, r play.Result) {
	verdict := r.Outcome.Label
	switch {
	case verdict != "":
	case r.Success:
		verdict = "Success"
	default:
		verdict = "Failure"
	}
	chip := widgets.NewChip(fmt.Sprintf("%02d %.1s", r.Total, r.Color), Fill(r.Color))
	text := widgets.Column(0, widgets.NewLine(title, theme.Small.In(theme.Ink)), widgets.NewLine(spelling.Join(" · ", verdict, who), theme.Small.Sized(11)))
	var row fyne.CanvasObject = widgets.Across(6, widgets.Width(42, chip), widgets.Grow(text))
	widgets.Fill(l.rows, slices.Insert(l.rows.Objects[:min(len(l.rows.Objects), mostLogged-1)], 0, row)...)
	widgets.SetVisible(l, true)
}

func (l *rollLog) dropLast() { l.rows.Objects = l.rows.Objects[1:] }

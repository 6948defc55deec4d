package karma

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/text/spelling"
)

// deedList is the deeds that an award has gathered so far. A click takes one off.
type deedList struct {
	widgets.Composite
	changed func()
	deeds   []play.Deed
	rows    *fyne.Container
	scroll  *widgets.Scroll
	total   *widgets.Text
}

func newDeedList(changed func()) *deedList {
	l := &deedList{changed: changed, rows: widgets.Flow(2), total: widgets.NewText("", theme.Strong)}
	l.scroll = widgets.NewScroll(l.rows)
	l.Compose(l, widgets.Column(0, widgets.Across(8, widgets.NewText("Deeds so far", theme.Label), widgets.Spacer(), l.total), widgets.AtLeast(0, 56, l.scroll)))
	l.Hide()
	return l
}

func (l *deedList) set(deeds []play.Deed) {
	const longestReason = 40
	l.deeds = deeds
	rows := make([]fyne.CanvasObject, len(deeds))
	for i, deed := range deeds {
		amount := signed(deed.Amount)
		if deed.LoseAll {
			amount = "all Karma"
		}
		words := widgets.Across(6, widgets.NewText(spelling.Shorten(deed.Reason, longestReason), theme.Body),
			widgets.NewText(amount, theme.Strong), widgets.NewText("remove", theme.Figure))
		rows[i] = widgets.NewRow(words, func() { l.set(slices.Delete(slices.Clone(l.deeds), i, i+1)) })
	}
	widgets.Fill(l.rows, rows...)
	widgets.SetVisible(l, len(deeds) > 0)
	l.changed()
	l.scroll.Changed()
}

// showTotal counts the deed that is still being chosen too.
func (l *deedList) showTotal(all []play.Deed) {
	var total model.Points
	for _, deed := range all {
		total += deed.Amount
	}
	words := signed(total)
	if slices.ContainsFunc(all, func(deed play.Deed) bool { return deed.LoseAll }) {
		words += " and the loss of all Karma"
	}
	if len(all) > len(l.deeds) {
		words += ", with the deed above"
	}
	l.total.SetText("Total " + words)
}

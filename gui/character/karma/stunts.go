package karma

import (
	"fmt"

	"fyne.io/fyne/v2"

	"faserip/gui/play/feat"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// stuntsView lists the stunts of all powers, with what each needs next.
type stuntsView struct {
	widgets.Composite
	ws          *workspace.Workspace
	list        *widgets.List
	empty       *fyne.Container
	try, change *widgets.Button
	stunts      []stuntLine
}

type stuntLine struct {
	power, index       int
	name, count, terms string
}

type stuntRow struct {
	widgets.Composite
	name, count, terms *widgets.Text
}

func newStuntRow() *stuntRow {
	r := &stuntRow{name: widgets.NewLine("", theme.Strong), count: widgets.NewLine("", theme.Small), terms: widgets.NewText("", theme.Figure)}
	r.Compose(r, widgets.Inset(8, 5, widgets.Across(8, widgets.Grow(widgets.Column(0, r.name, r.count)), r.terms)))
	return r
}

func newStuntsView(ws *workspace.Workspace) *stuntsView {
	v := &stuntsView{ws: ws, empty: widgets.Empty("No stunts yet", "A stunt is a new use of a power. It costs Karma to try, and gets easier each time it works.")}
	v.list = widgets.NewList(newStuntRow, func(index int, row *stuntRow) {
		row.name.SetText(v.stunts[index].name)
		row.count.SetText(v.stunts[index].count)
		row.terms.SetText(v.stunts[index].terms)
	})
	v.try = widgets.NewButton("Try", func() {
		stunt := v.stunts[v.list.Current()]
		ws.LoadFeat(workspace.Feat{Kind: workspace.PowerFeat, Index: stunt.power, Stunt: stunt.name})
	})
	v.change = widgets.NewButton("Change…", func() {
		stunt := v.stunts[v.list.Current()]
		feat.EditStunt(ws, stunt.power, stunt.index)
	})
	v.list.OnActivated = func(int) { v.try.Tapped(nil) }
	add := widgets.NewButton("New stunt…", func() { feat.AskStunt(ws, 0) })
	advice := widgets.NewWrapped("A try is paid for and counted in the FEAT panel.", theme.Small)
	v.Compose(v, widgets.Column(0, widgets.Grow(widgets.Layers(v.list, v.empty)), widgets.Inset(0, 3, widgets.Divider()), widgets.Across(6, widgets.Grow(advice), add, v.change, v.try)))
	return v
}

func (v *stuntsView) show(a play.Actor) {
	v.stunts = nil
	for i, power := range a.Powers {
		if a.WithPower(i).Feat.Rank == model.NoRank {
			continue
		}
		for at, stunt := range power.Stunts {
			worded := sheet.StuntLineOf(a, i, stunt)
			line := stuntLine{power: i, index: at, name: stunt.Name, terms: "Learned"}
			var tries string
			if stunt.Attempts > 0 {
				tries = fmt.Sprintf("tried %d, worked %d", stunt.Attempts, stunt.Successes)
			}
			line.count = spelling.Join(" · ", power.Name, worded.Score.String(), worded.Figures, tries)
			if needs, price := a.StuntTerms(power, stunt); needs != rules.Automatic {
				line.terms = fmt.Sprintf("Needs %s · %s Karma", needs, price)
			}
			v.stunts = append(v.stunts, line)
		}
	}
	v.list.SetLen(len(v.stunts))
	v.list.KeepCurrent(max(0, min(v.list.Current(), len(v.stunts)-1)))
	widgets.SetVisible(v.empty, len(v.stunts) == 0)
	widgets.SetEnabled(v.try, len(v.stunts) > 0)
	widgets.SetEnabled(v.change, len(v.stunts) > 0)
}

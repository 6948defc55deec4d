package feat

import (
	"errors"
	"slices"
	"strings"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/play"
)

// AskStunt asks for a new stunt of one of the current character's powers, suggesting the one at an index, and loads it.
func AskStunt(ws *workspace.Workspace, suggested int) {
	if ws.Document() == nil {
		return
	}
	a := ws.Actor(ws.Document())
	var names []string
	var indexes []int
	for i := range a.Powers {
		if a.WithPower(i).Feat.Rank != model.NoRank {
			names, indexes = append(names, play.PowerKey(a.Character, i)), append(indexes, i)
		}
	}
	if len(names) == 0 {
		ws.Toast("A stunt needs a power that has a rank.")
		return
	}
	terms := widgets.NewWrapped("", theme.Small)
	showTerms := func(picked int) {
		needs, price := a.StuntTerms(a.Powers[indexes[picked]], model.Stunt{})
		terms.SetText("Each try costs " + price.String() + " Karma, paid when you roll. The first needs " + string(needs) + ", and it gets easier as it works.")
	}
	name, power := widgets.NewTextBox("Such as: fly in circles to raise a whirlwind", nil), widgets.NewSelect(names, showTerms)
	power.SetIndex(max(0, slices.Index(indexes, suggested)))
	showTerms(power.SelectedIndex())
	content := widgets.Column(widgets.Gap, widgets.Field("What the power is made to do", name), widgets.Field("Power", power), terms)
	widgets.NewDialog(ws.Window, "New stunt", content).Confirm("Load the FEAT", func() error {
		stunt := strings.TrimSpace(name.Text)
		if stunt == "" {
			return errors.New("the stunt needs a name")
		}
		ws.LoadFeat(workspace.Feat{Kind: workspace.PowerFeat, Index: indexes[power.SelectedIndex()], Stunt: stunt})
		return nil
	}).Open()
}

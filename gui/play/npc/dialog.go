// Package npc is the Roll NPCs dialog.
package npc

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/chargen/npc"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

const (
	mostGroups    = 6
	firstCount    = 6
	defaultRoster = "NPCs"
)

type dialog struct {
	*widgets.Dialog
	ws *workspace.Workspace
	// print opens the Print dialog for the workspace's selection.
	print func()

	set    *rules.Set
	groups []*groupRow
	kept   map[*model.Character]bool
	// batch is nil while the groups ask for something that cannot be rolled.
	batch *npc.Batch

	body, rows, stage  *fyne.Container
	add, reroll        *widgets.Button
	originLabel, tally *widgets.Text
	preview            *preview
	roster             *workspace.RosterBox
	thenPrint          *widgets.Check
}

// Show opens the dialog. print is called after saving, if the user wants it, with the new characters selected.
func Show(ws *workspace.Workspace, print func()) {
	d := newDialog(ws, print)
	d.Open()
	d.groups[0].focus()
}

func newDialog(ws *workspace.Workspace, print func()) *dialog {
	d := &dialog{ws: ws, print: print, set: rules.Default(), kept: map[*model.Character]bool{}}
	d.rows, d.stage = widgets.Column(4), widgets.Layers()
	d.add = widgets.NewButton("Add a group", func() { d.addGroup(1).focus() })
	d.add.Icon = fynetheme.ContentAddIcon()
	d.reroll = widgets.NewButton("Reroll", d.onReroll)
	d.reroll.Icon = fynetheme.ViewRefreshIcon()
	d.tally = widgets.NewLine("", theme.Dim).Aligned(fyne.TextAlignTrailing)
	d.preview = newPreview(func(c *model.Character) bool { return d.kept[c] }, d.toggle)

	toolbar := widgets.Across(8, d.add, widgets.NewText("Rules", theme.Label), widgets.Width(180, d.newRulesSelect()), widgets.Grow(d.tally), d.reroll)
	d.body = widgets.Column(8, widgets.Column(3, d.newLabels(), d.rows), toolbar, widgets.Grow(d.stage))
	d.Dialog = widgets.NewDialog(ws.Window, "Roll NPCs", d.body).Sized(1200, 860).Action("Save", d.save).Extra(d.newDestination()...)
	d.addGroup(firstCount)
	return d
}

func (d *dialog) newLabels() fyne.CanvasObject {
	label := func(text string) fyne.CanvasObject { return widgets.NewLine(text, theme.Label) }
	d.originLabel = widgets.NewLine(d.set.Labels.Origin, theme.Label)
	return groupColumns(label("How many"), label("Type"), d.originLabel, label("Lowest rank"), label("Highest rank"), label("Must have power"), label("Number them as"))
}

func (d *dialog) newRulesSelect() *widgets.Select {
	sets := d.ws.Shelf().All()
	return widgets.NewSelect(workspace.RuleSetNames(sets), func(index int) {
		if sets[index] == d.set {
			return
		}
		d.set = sets[index]
		d.originLabel.SetText(d.set.Labels.Origin)
		for _, g := range d.groups {
			g.offer(d.set)
		}
		d.onChanged()
	})
}

func (d *dialog) newDestination() []fyne.CanvasObject {
	d.roster = d.ws.NewRosterBox(d.ws.Selection().Roster, defaultRoster)
	d.thenPrint = widgets.NewCheck("Then print", nil)
	d.thenPrint.SetChecked(true)
	return []fyne.CanvasObject{widgets.NewText("Save to roster", theme.Label), widgets.Width(284, d.roster), d.thenPrint}
}

func (d *dialog) addGroup(count int) *groupRow {
	g := newGroupRow(count, d.onChanged, d.browsePowers, d.removeGroup)
	g.offer(d.set)
	d.setGroups(append(d.groups, g))
	return g
}

func (d *dialog) removeGroup(g *groupRow) {
	d.setGroups(slices.DeleteFunc(d.groups, func(other *groupRow) bool { return other == g }))
	widgets.Focus(d.add)
}

func (d *dialog) setGroups(groups []*groupRow) {
	d.groups = groups
	var rows []fyne.CanvasObject
	for _, g := range groups {
		widgets.SetEnabled(g.remove, len(groups) > 1)
		rows = append(rows, g.content)
	}
	widgets.Fill(d.rows, rows...)
	widgets.SetEnabled(d.add, len(groups) < mostGroups)
	d.onChanged()
	widgets.Relayout(d.body)
}

func (d *dialog) browsePowers(g *groupRow) {
	powers := rules.Offered(npc.PowerCatalog(d.set).Powers)
	choices := make([]widgets.Choice, len(powers))
	for i, power := range powers {
		choices[i] = widgets.Choice{Name: power.Name, Detail: power.Class, Summary: power.Summary}
		rank := cmp.Or(power.FixedRank, model.Remarkable)
		if figures := sheet.PowerFigures(npc.PowerCatalog(d.set), power.Use, rules.Basis{Score: rank.Standard()}); figures != "" {
			choices[i].Figures = "At " + rank.String() + ": " + figures
		}
	}
	picker := widgets.NewPicker("Search the powers", choices, func(index int) {
		g.power.SetText(powers[index].Name)
		d.onChanged()
	})
	picker.Dialog(d.ws.Window, "Must have power", "Choose").Sized(760, 520).Open()
}

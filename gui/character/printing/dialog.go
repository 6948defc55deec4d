package printing

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/export/pdf"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// paperChoice is the key under which the settings remember the paper.
const paperChoice = "paper"

var (
	papers     = []pdf.Paper{pdf.Letter, pdf.A4}
	paperNames = []string{"Letter (8.5 × 11 in)", "A4 (210 × 297 mm)"}
)

type dialog struct {
	*widgets.Dialog
	ws     *workspace.Workspace
	groups []workspace.Group
	sets   []*rules.Set

	tiles                *tiles
	group, set, paper    *widgets.Select
	groupField, setField fyne.CanvasObject
	judgeNotes           *widgets.Check
}

// open shows the dialog with a layout picked, or for none, the one that suits the first group.
func open(ws *workspace.Workspace, layout pdf.Layout) {
	groups := ws.Groups(ws.SelectedPaths())
	p := &dialog{ws: ws, groups: groups, sets: ws.Shelf().All()}
	p.Dialog = widgets.NewDialog(ws.Window, "Print", p.build()).Sized(800, 0).
		Action("Print", p.print).Extra(widgets.NewButton("Export PDF…", p.export)).Open()
	switch {
	case layout != "":
	case len(groups) == 0:
		layout = pdf.Blank
	case len(groups[0].Paths) > 1:
		layout = pdf.Roster
	default:
		layout = pdf.Sheet
	}
	p.tiles.start(layout)
}

func (p *dialog) build() fyne.CanvasObject {
	p.tiles = newTiles(len(p.groups) > 0, p.onLayout)
	var groupNames []string
	for _, g := range p.groups {
		groupNames = append(groupNames, g.Label)
	}
	p.group, p.set = widgets.NewSelect(groupNames, nil), widgets.NewSelect(workspace.RuleSetNames(p.sets), nil)
	if c := p.ws.Character(); c != nil {
		p.set.SetIndex(max(0, slices.Index(p.sets, p.ws.Rules(c))))
	}
	choices := p.ws.Settings.Choices
	p.paper = widgets.NewSelect(paperNames, func(index int) { choices[paperChoice] = string(papers[index]) })
	paper := pdf.Paper(choices[paperChoice])
	if !slices.Contains(papers, paper) {
		paper = pdf.LocalPaper()
	}
	p.paper.SetIndex(slices.Index(papers, paper))
	// The box is never remembered, so that last week's judge's copy cannot become this week's handout.
	p.judgeNotes = widgets.NewCheck("Include the judge's notes", nil)
	p.groupField, p.setField = widgets.Field("Characters", p.group), widgets.Field("Rule set", p.set)

	return widgets.Column(12, p.tiles.Container,
		widgets.Across(widgets.Gap, widgets.Grow(widgets.Layers(p.groupField, p.setField)), widgets.Width(210, widgets.Field("Paper", p.paper)), widgets.Field("", p.judgeNotes)),
		widgets.NewWrapped("Print opens the pages in your PDF viewer, where you choose the printer.", theme.Small))
}

func (p *dialog) onLayout() {
	characters := p.tiles.layout().ShowsCharacters()
	widgets.SetVisible(p.groupField, characters)
	widgets.SetVisible(p.setField, !characters)
	widgets.SetEnabled(p.judgeNotes, characters)
	p.SetProblem("")
}

func (p *dialog) order() order {
	o := order{Options: pdf.Options{Layout: p.tiles.layout(), Paper: papers[p.paper.SelectedIndex()], Rules: p.sets[p.set.SelectedIndex()]}}
	if o.Layout.ShowsCharacters() {
		picked := p.groups[p.group.SelectedIndex()]
		o.Title, o.paths = picked.Title, picked.Paths
	}
	if p.judgeNotes.Checked {
		o.audience = sheet.Judge
	}
	return o
}

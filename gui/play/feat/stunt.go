package feat

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/library"
	"faserip/model/play"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// stuntDialog describes a new stunt, or changes one.
type stuntDialog struct {
	ws    *workspace.Workspace
	doc   *library.Character
	actor play.Actor
	frame *widgets.Dialog
	// power is the index of the stunt's power, and was its name on the sheet, which a new one lacks.
	power int
	was   string
	stunt model.Stunt

	name              *widgets.TextBox
	suggested, counts *fyne.Container
	preview           *widgets.Text
}

// AskStunt asks for a stunt to try with one of the current character's powers, suggesting the one at an index, and loads it.
func AskStunt(ws *workspace.Workspace, suggested int) {
	if ws.Document() == nil {
		return
	}
	a := ws.Actor(ws.Document())
	var ranked []int
	for i := range a.Powers {
		if a.WithPower(i).Feat.Rank != model.NoRank {
			ranked = append(ranked, i)
		}
	}
	if len(ranked) == 0 {
		ws.Toast("A stunt needs a power that has a rank.")
		return
	}
	d := &stuntDialog{ws: ws, power: ranked[max(0, slices.Index(ranked, suggested))]}
	d.open("New stunt", ranked)
}

// EditStunt changes a stunt of the current character's power.
func EditStunt(ws *workspace.Workspace, power, stunt int) {
	d := &stuntDialog{ws: ws, power: power, stunt: ws.Character().Powers[power].Stunts[stunt]}
	d.was = d.stunt.Name
	d.open("Change the stunt", []int{power})
}

func (d *stuntDialog) open(title string, powers []int) {
	d.doc = d.ws.Document()
	d.actor = d.ws.Actor(d.doc).Cached()
	d.name = d.textBox("Such as: fly in circles to raise a whirlwind", &d.stunt.Name)
	d.suggested, d.preview = widgets.Flow(4), widgets.NewWrapped("", theme.Figure).Limited(3)
	d.counts = widgets.Across(widgets.Gap, d.counter("Tries so far", &d.stunt.Attempts), d.counter("That worked", &d.stunt.Successes))
	content := widgets.Column(8, widgets.Field("What the power is made to do", d.name), d.suggested,
		widgets.Columns(widgets.Gap, d.powerField(powers), d.rankField()),
		widgets.Field("Its effect, in words", d.textBox("", &d.stunt.Summary)),
		widgets.NewWrapped("To make it attack, protect or move, press Edit on the sheet and open the stunt there.", theme.Small),
		widgets.Across(widgets.Gap, widgets.Grow(d.check("Already learned", &d.stunt.Learned)), d.counts), widgets.AtLeast(0, 34, d.preview))
	d.frame = widgets.NewDialog(d.ws.Window, title, content).Confirm("Change", d.save).Sized(620, 0)
	if d.was != "" {
		d.frame.Extra(widgets.NewButton("Remove", d.remove))
	}
	d.suggest()
	d.frame.Open()
}

func (d *stuntDialog) powerField(powers []int) fyne.CanvasObject {
	names := make([]string, len(powers))
	for i, power := range powers {
		names[i] = spelling.Join(rankSeparator, play.PowerKey(d.actor.Character, power), d.actor.Powers[power].Score.Rank.String())
	}
	pick := widgets.NewSelect(names, func(index int) {
		d.power = powers[index]
		d.suggest()
	})
	pick.SetIndex(slices.Index(powers, d.power))
	widgets.SetEnabled(pick, len(powers) > 1)
	return widgets.Field("Power", pick)
}

// suggest offers the stunts that the power's catalog entry describes.
func (d *stuntDialog) suggest() {
	offers := []fyne.CanvasObject{widgets.Inset(0, 4, widgets.NewText("In the rules:", theme.Label))}
	for _, name := range d.actor.SuggestedStunts(d.power) {
		offers = append(offers, widgets.NewRow(widgets.NewText(name, theme.Figure), func() {
			d.stunt.Name = name
			d.name.SetText(name)
			d.show()
			widgets.Focus(d.name)
		}))
	}
	widgets.Fill(d.suggested, offers...)
	widgets.SetVisible(d.suggested, len(offers) > 1 && d.was == "")
	d.show()
}

func (d *stuntDialog) show() {
	line := sheet.StuntLineOf(d.actor, d.power, d.stunt)
	line.OwnRank = true
	d.preview.SetText(line.About())
	widgets.SetVisible(d.counts, !d.stunt.Learned)
	switch {
	case d.was != "":
	case d.actor.Learned(d.stunt):
		d.frame.Main.SetLabel("Add the stunt")
	default:
		d.frame.Main.SetLabel("Load the FEAT")
	}
	d.frame.SetProblem("")
}

// save leaves a new stunt that is only a name off the sheet until it is tried.
func (d *stuntDialog) save() error {
	stunt := d.stunt
	stunt.Name, stunt.Summary = strings.TrimSpace(stunt.Name), strings.TrimSpace(stunt.Summary)
	stunt.Attempts = max(stunt.Attempts, stunt.Successes)
	if d.was != "" || !stunt.IsBare() || stunt.Name == "" {
		key := play.PowerKey(d.actor.Character, d.power)
		if err := d.ws.Play(d.doc, "Stunt", func(a play.Actor) error { return a.SetStunt(key, d.was, stunt) }); err != nil {
			return err
		}
	}
	if d.was == "" && !d.actor.Learned(stunt) && d.ws.Document() == d.doc && d.power < len(d.doc.Character().Powers) {
		d.ws.LoadFeat(workspace.Feat{Kind: workspace.PowerFeat, Index: d.power, Stunt: stunt.Name})
	}
	return nil
}

func (d *stuntDialog) remove() {
	d.frame.Close()
	key := play.PowerKey(d.actor.Character, d.power)
	d.doc.Edit("Remove a stunt", func(c *model.Character) { play.RemoveStunt(c, key, d.was) })
	d.ws.Toast(fmt.Sprintf("Removed %s. Undo restores it.", spelling.Quote(d.was)))
}

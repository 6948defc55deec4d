package wizard

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/chargen"
	"faserip/gui/character/sheetview"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// reviewPage shows the finished sheet, and asks which roster it goes in if the library has any.
func (w *Wizard) reviewPage() fyne.CanvasObject {
	preview := sheetview.NewPreview(w.ws)
	preview.Set(w.progress.Character, w.steps.status(chargen.RulesStage)+" · Not saved yet")
	page := widgets.Column(6, widgets.Grow(widgets.Pane(preview)))

	rosters := append([]string{""}, w.ws.Library.Rosters()...)
	if !slices.Contains(rosters, w.roster) {
		w.roster = ""
	}
	if len(rosters) > 1 {
		picker := widgets.NewSelect(append([]string{"No roster"}, rosters[1:]...), func(index int) { w.roster = rosters[index] })
		picker.SetIndex(slices.Index(rosters, w.roster))
		page.Add(widgets.Across(8, widgets.Spacer(), widgets.NewText("Save it in", theme.Dim), widgets.Width(220, picker)))
	}
	return page
}

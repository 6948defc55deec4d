package wizard

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
)

var methods = []struct {
	method        model.Method
	name, summary string
}{
	{model.ByTheBook, "By the book", "The dice decide, and a die stands once it is rolled. A judge can check the character against its record."},
	{model.FreeBuild, "Free build", "Pick anything, your own powers too, and roll only when you want to. For a hero you already have in mind."},
	{model.PointBuy, "Point buy", "No dice. Every hero has the same budget to spend, so the team is balanced. A judge can check the sums."},
}

// rulesPage asks for the rule set and the method.
func (w *Wizard) rulesPage() fyne.CanvasObject {
	shelf := w.ws.Shelf()
	sets, ways := widgets.Column(widgets.Gap), widgets.Columns(widgets.Gap)
	var marks []func()
	choice := func(name, summary string, chosen func() bool, choose func()) fyne.CanvasObject {
		row := widgets.NewBareRow(widgets.Inset(14, 8, widgets.Column(0, widgets.NewHeading(name), widgets.NewWrapped(summary, theme.Body))), func() {
			choose()
			w.changed()
			for _, mark := range marks {
				mark()
			}
		})
		marks = append(marks, func() { row.SetSelected(chosen()) })
		row.SetSelected(chosen())
		return widgets.Layers(widgets.NewBox(theme.CardFill, theme.Rule, 6), row)
	}
	for pair := range slices.Chunk(shelf.Titles(), 2) {
		cards := widgets.Columns(widgets.Gap, widgets.Spacer(), widgets.Spacer())
		for i, title := range pair {
			cards.Objects[i] = choice(title.Name, title.Summary,
				func() bool { return w.draft.Rules().ID == title.ID },
				func() { w.draft.SetRules(shelf.Lookup(title.ID)) })
		}
		sets.Add(cards)
	}
	for _, broken := range shelf.Broken {
		sets.Add(widgets.Notice(widgets.NewWrapped("These house rules cannot be used until they are mended.\n"+broken.Brief(), theme.Body)))
	}
	for _, way := range methods {
		card := choice(way.name, way.summary,
			func() bool { return w.draft.Method() == way.method },
			func() { w.draft.SetMethod(way.method) })
		offer := func() {
			widgets.SetVisible(card, w.draft.Rules().Allows(way.method))
			widgets.Relayout(ways)
		}
		ways.Add(card)
		offer()
		marks = append(marks, offer)
	}
	return widgets.NewScroll(widgets.Column(6, widgets.NewText("METHOD", theme.Label), ways, widgets.Inset(0, 2), widgets.NewText("RULE SET", theme.Label), sets))
}

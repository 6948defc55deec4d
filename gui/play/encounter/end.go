package encounter

import (
	"fmt"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/library"
	"faserip/model/play"
	"faserip/model/text/spelling"
)

// End asks whose results to write back, and ends the fight.
func (p *Page) End() {
	if p.fight.Phase() == encounter.Ended {
		p.ws.Toast(sentence(encounter.ErrEnded))
		return
	}
	results := p.fight.Results(play.Today())
	checks, rows := make([]*widgets.Check, len(results)), widgets.Column(2)
	for i := range results {
		checks[i] = widgets.NewCheck(spelling.Shorten(results[i].Name, 24), nil)
		rows.Objects = append(rows.Objects, p.resultRow(&results[i], checks[i]))
	}
	advice := "Tick the characters who keep what happened to them. The changes are added to their sheets as they are now, and Undo takes them back."
	height := min(190+38*float32(len(results)), 540)
	if len(results) == 0 {
		advice, height = "The fight has changed nobody, so there is nothing to write back.", 0
	}
	content := widgets.Column(widgets.Gap, widgets.NewWrapped(advice, theme.Dim))
	if len(results) > 0 {
		content.Add(widgets.Grow(widgets.NewScroll(rows)))
	}
	p.open(widgets.NewDialog(p.ws.Window, "End the fight", content).Sized(640, height).Confirm("End the fight", func() error {
		var chosen []encounter.Result
		for i, result := range results {
			if checks[i].Checked {
				chosen = append(chosen, result)
			}
		}
		p.writeBack(chosen)
		return nil
	}))
}

// resultRow offers one result. Where its file is gone, the judge can point out the character.
func (p *Page) resultRow(result *encounter.Result, check *widgets.Check) fyne.CanvasObject {
	changes := widgets.NewWrapped(result.String(), theme.Body)
	row := widgets.Across(8, widgets.Width(230, check), widgets.Grow(changes))
	if entry := p.ws.Library.Entry(result.Source); entry != nil && entry.Err == nil {
		check.SetChecked(result.Hero)
		return row
	}
	check.Disable()
	changes.SetSpans(widgets.Span{Text: result.String(), Style: theme.Body}, widgets.Span{Text: "\nIts file is gone, or cannot be read.", Style: theme.Warning})
	row.Add(widgets.NewButton("Find…", func() {
		p.ws.PickCharacter("Which is "+result.Name+"?", func(entry *library.Entry) {
			result.Source = entry.ID
			changes.SetText(result.String() + ", for " + entry.Name)
			check.Enable()
			check.SetChecked(true)
		})
	}))
	return row
}

// writeBack ends the fight and changes the characters as one step. All are opened first, so that a failure leaves nothing half done.
func (p *Page) writeBack(results []encounter.Result) {
	fight := p.saved
	p.ws.OpenAll(sourcesOf(results), func(sheets []*library.Character) {
		if p.saved != fight {
			return
		}
		for i, sheet := range sheets {
			results[i] = results[i].Onto(p.ws.Actor(sheet))
		}
		p.ws.Fail(p.stepWith(func() error { return p.fight.End(results) }, func() {
			end := p.document.Part(func(*encounter.Encounter) *encounter.Encounter { return p.saved }, nil)
			library.Together(p.fight.LastStep(), append(p.writing(results, sheets), end)...)
		}))
		p.FocusNext()
	})
}

// writing returns each character's share of the end of the fight.
func (p *Page) writing(results []encounter.Result, sheets []*library.Character) (parts []library.Part) {
	for i, result := range results {
		parts = append(parts, sheets[i].Part(
			func(c *model.Character) { result.Write(play.ActorOf(p.ws.Rules(c), c)) },
			func(c *model.Character) {
				if err := result.TakeBack(c); err != nil {
					p.ws.Fail(fmt.Errorf("a disability stays on the sheet of %s: %w", result.Name, err))
				}
			}))
	}
	return parts
}

func sourcesOf(results []encounter.Result) (ids []library.ID) {
	for _, result := range results {
		ids = append(ids, result.Source)
	}
	return ids
}

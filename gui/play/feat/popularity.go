package feat

import (
	"fmt"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model/play"
	"faserip/model/rules"
)

// showPopularityEvents lists what changes Popularity, each with what it does to this character's. Picking one applies it.
func (p *Panel) showPopularityEvents() {
	var items []*fyne.MenuItem
	for _, event := range rules.Offered(p.actor.Rules.Play.PopularityEvents) {
		change := p.actor.PopularityChange(event)
		item := fyne.NewMenuItem(fmt.Sprintf("%s: %+d", event.Name, change), func() {
			p.ws.Fail(p.ws.Play(p.doc, "Change Popularity", func(a play.Actor) error {
				a.ApplyToPopularity(event, play.Today())
				return nil
			}))
		})
		item.Disabled = change == 0
		items = append(items, item)
	}
	widgets.ShowMenu(p.events, items...)
}

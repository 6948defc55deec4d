package play

import (
	"fmt"

	"faserip/model"
	"faserip/model/rules"
)

// PopularityChange is what an event does to the character's Popularity, after an origin that changes it more slowly.
func (a Actor) PopularityChange(event *rules.PopularityEvent) int {
	if a.Popularity == nil {
		return 0
	}
	change := event.Amount
	switch {
	case event.TakesAll:
		change = -max(0, *a.Popularity)
	case event.Halves:
		change = -max(0, *a.Popularity) / 2
	}
	slower := a.Rules.PopularitySlowing(a.Character)
	return change - min(max(change, -slower), slower)
}

// ApplyToPopularity makes that change, with a line in the ledger by which it can be taken back.
func (a Actor) ApplyToPopularity(event *rules.PopularityEvent, date string) {
	by := model.Points(a.PopularityChange(event))
	if by == 0 {
		return
	}
	from := model.Points(*a.Popularity)
	change := model.Change{Kind: model.RaisedPopularity, Name: "Popularity", From: from, To: from + by}
	move(a.Character, change, by)
	a.enter(model.KarmaEntry{Date: date, Reason: fmt.Sprintf("%s: Popularity %d to %d", event.Name, change.From, change.To), Change: change})
}

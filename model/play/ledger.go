package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Today is the date as the ledger writes it.
func Today() string { return time.Now().Format(time.DateOnly) }

// Balances returns the Karma after each line of the ledger.
func Balances(c *model.Character) []model.Points {
	balances := make([]model.Points, len(c.Ledger))
	balance := c.StartingKarma()
	for i, entry := range c.Ledger {
		balance = balance.Plus(entry.Amount)
		balances[i] = balance
	}
	return balances
}

// Awards lists the deeds that gain or lose Karma: each part in each crime, then the rest.
func Awards(set *rules.Set) (awards []*rules.Award) {
	for _, crime := range rules.Offered(set.Play.Crimes) {
		part := func(verb string, amount model.Points) *rules.Award {
			return &rules.Award{Entry: rules.Entry{Name: crime.Name + ": " + verb, Summary: crime.Summary}, Amount: amount}
		}
		awards = append(awards, part("stopped", crime.Stop), part("arrest made", crime.Arrest), part("committed", crime.Commit), part("permitted", crime.Permit))
	}
	return append(awards, rules.Offered(set.Play.Awards)...)
}

// Worth is the Karma for a deed, given the count that its Per asks for.
func Worth(award *rules.Award, count int) model.Points {
	switch {
	case award.Per == "":
		return award.Amount
	case count < award.Least:
		return 0
	}
	most := cmp.Or(award.Most, model.MostPoints)
	return min(max(award.Amount*model.Points(count), -most), most)
}

// Share is each member's part of an award or loss that a team splits. The remainder is dropped.
func Share(amount model.Points, members int) model.Points {
	return amount / model.Points(max(1, members))
}

// scaling gathers what the character's origin does to Karma.
func (a Actor) scaling() (all rules.KarmaScaling) {
	for _, effect := range a.Rules.EffectsOn(a.Character) {
		if k := effect.Karma; k != nil {
			all = rules.KarmaScaling{
				AwardPercent: cmp.Or(k.AwardPercent, all.AwardPercent), LossPercent: cmp.Or(k.LossPercent, all.LossPercent),
				SpellCost: cmp.Or(k.SpellCost, all.SpellCost), StuntCost: cmp.Or(k.StuntCost, all.StuntCost),
				PowerPointCost: cmp.Or(k.PowerPointCost, all.PowerPointCost),
			}
		}
	}
	return all
}

// Due works out the ledger line for an award or a loss: scaled by the character's origin or magic, and
// stopped at a balance of 0 where the rules allow no deficit. The reason says what was done to it.
func (a Actor) Due(amount model.Points, reason, date string) model.KarmaEntry {
	const whole = 100
	percent, cause := a.scaling().AwardPercent, a.Origin
	if amount < 0 {
		percent = a.scaling().LossPercent
	}
	if amount < 0 && percent == 0 {
		percent, cause = a.spellLossPercent(), "a spellcaster"
	}
	entry := model.KarmaEntry{Date: date, Amount: amount, Reason: reason}
	if percent != 0 && percent != whole && amount != 0 {
		entry.Amount = min(max(amount*model.Points(percent)/whole, -model.MostPoints), model.MostPoints)
		entry.Reason += fmt.Sprintf(" (%+d at %d%% for %s)", amount, percent, cause)
	}
	if floor := -max(0, a.CurrentKarma()); entry.Amount < floor && !a.Rules.Play.Karma.Deficit {
		entry.Amount = floor
		entry.Reason += " (Karma stops at 0)"
	}
	return entry
}

// Forfeit works out the ledger line that takes all of the character's Karma. A deficit stays, and so does the fund.
func (a Actor) Forfeit(reason, date string) model.KarmaEntry {
	return model.KarmaEntry{Date: date, Amount: -min(max(0, a.CurrentKarma()), model.MostPoints), Reason: reason}
}

// Deed is one thing that gains or loses Karma, before a team splits it.
type Deed struct {
	Reason  string
	Amount  model.Points
	LoseAll bool
}

// LinesFor works out a ledger line for each of some deeds in turn, for one of the members who split them.
func (a Actor) LinesFor(deeds []Deed, members int, date string) []model.KarmaEntry {
	after := *a.Character
	after.Ledger = slices.Clip(a.Ledger)
	before := len(a.Ledger)
	a.Character = &after
	for _, deed := range deeds {
		switch {
		case deed.LoseAll:
			a.enter(a.Forfeit(deed.Reason, date))
		case members > 1:
			a.enter(a.Due(Share(deed.Amount, members), spelling.Join(", ", deed.Reason, fmt.Sprintf("%+d split %d ways", deed.Amount, members)), date))
		default:
			a.enter(a.Due(deed.Amount, deed.Reason, date))
		}
	}
	return after.Ledger[before:]
}

// Fund is the Karma set aside for advancement, which losses cannot touch and FEATs cannot use.
func (a Actor) Fund() (fund model.Points) {
	for _, entry := range a.Ledger {
		fund += entry.Fund
	}
	return fund
}

// SetAside moves Karma from the balance to the advancement fund.
func (a Actor) SetAside(amount model.Points, date string) error {
	switch karma := a.CurrentKarma(); {
	case amount <= 0:
		return errors.New("the amount to set aside must be 1 or more")
	case amount > karma:
		return short(amount, karma)
	}
	a.enter(model.KarmaEntry{Date: date, Amount: -amount, Fund: amount, Reason: "Set aside for advancement"})
	return nil
}

// WithoutLast takes the latest line that equals one out of a ledger, if there is any. The line must have changed nothing but Karma.
func WithoutLast(ledger []model.KarmaEntry, line model.KarmaEntry) []model.KarmaEntry {
	for i, entry := range slices.Backward(ledger) {
		if entry == line {
			return slices.Delete(ledger, i, i+1)
		}
	}
	return ledger
}

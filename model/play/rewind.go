package play

import (
	"errors"
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/text/spelling"
)

// Rewind returns a copy of a character as it would be without play: every advancement, stunt and
// disability taken back, and the ledger, journal, condition and shots cleared. What was changed by hand stays changed.
func Rewind(c *model.Character) *model.Character {
	c = c.Clone()
	for _, entry := range slices.Backward(c.Ledger) {
		revert(c, entry.Change)
	}
	c.Ledger, c.Journal, c.Condition = nil, nil, model.Condition{}
	for i := range c.Equipment {
		c.Equipment[i].Fired = 0
	}
	return c
}

// CanStrike says why a line cannot be taken out of the ledger, or returns nil.
func CanStrike(c *model.Character, line int) error {
	struck, end := c.Ledger[line], endOfPurchase(c, line)
	var fund model.Points
	for i, entry := range c.Ledger {
		if i >= end && slices.ContainsFunc(c.Ledger[line:end], func(earlier model.KarmaEntry) bool { return buildsOn(entry.Change, earlier.Change) }) {
			return fmt.Errorf("a later line builds on it; first take back %s", spelling.Quote(entry.Reason))
		}
		if i != line {
			fund += entry.Fund
		}
		if fund < 0 && struck.Fund > 0 {
			return errors.New("that Karma has since been spent from the fund")
		}
	}
	return nil
}

// endOfPurchase is the index after a line, and after the lines for what the power that it bought did to abilities.
func endOfPurchase(c *model.Character, line int) int {
	bought, end := c.Ledger[line].Change, line+1
	for bought.Kind == model.GainedPower && end < len(c.Ledger) && c.Ledger[end].Change.Kind == model.RaisedAbility && c.Ledger[end].Change.Subject == bought.Name {
		end++
	}
	return end
}

func buildsOn(later, earlier model.Change) bool {
	if earlier.IsZero() || !spelling.Same(later.Name, earlier.Name) {
		return false
	}
	switch earlier.Kind {
	case model.GainedPower:
		return later.Kind == model.RaisedPower || later.Kind == model.TriedStunt
	case model.RaisedAbility, model.Disability:
		return later.Kind == model.RaisedAbility || later.Kind == model.Disability
	default:
		return later.Kind == earlier.Kind && later.Subject == earlier.Subject
	}
}

// Strike takes a line out of the ledger, and whatever it bought off the sheet.
func Strike(c *model.Character, line int) error {
	if err := CanStrike(c, line); err != nil {
		return err
	}
	for at := endOfPurchase(c, line) - 1; at >= line; at-- {
		revert(c, c.Ledger[at].Change)
		c.Ledger = without(c.Ledger, at)
	}
	return nil
}

func revert(c *model.Character, change model.Change) {
	switch change.Kind {
	case model.GainedPower:
		c.Powers = without(c.Powers, powerIndex(c, change.Name))
	case model.GainedTalent:
		c.Talents = without(c.Talents, findTalent(c.Talents, change.Name, change.Subject))
	case model.GainedContact:
		c.Contacts = without(c.Contacts, findContact(c, change.Name))
	case model.TriedStunt:
		forgetTry(c, change)
	default:
		move(c, change, change.From-change.To)
	}
}

// move adds points to the number that a change names. A typed Health moves as a derived one would.
func move(c *model.Character, change model.Change, by model.Points) {
	if ability, found := change.Ability(); found {
		moveScore(&c.Abilities[ability], by)
		if c.Health != nil && ability.Physical() {
			c.Health = new(max(0, c.Health.Plus(by*model.Points(max(1, c.HealthMultiplier)))))
		}
		return
	}
	switch power := findPower(c, change.Name); {
	case change.Kind == model.RaisedPower && power != nil:
		moveScore(&power.Score, by)
	case change.Kind == model.RaisedResources:
		moveScore(&c.Resources, by)
	case change.Kind == model.RaisedPopularity && c.Popularity != nil:
		c.Popularity = new(*c.Popularity + int(by))
	}
}

func moveScore(score *model.Score, by model.Points) {
	if !score.IsZero() {
		*score = model.ScoreOf(max(0, score.Number.Plus(by)))
	}
}

// without removes an element, if at is one. An emptied list becomes nil, as it was before the first was added.
func without[T model.Power | model.Talent | model.Contact | model.Stunt | model.KarmaEntry](list []T, at int) []T {
	if at >= 0 {
		list = slices.Delete(list, at, at+1)
	}
	if len(list) == 0 {
		return nil
	}
	return list
}

// PowerKey is how the ledger names a character's power: by its name, numbered if an earlier power has the same.
func PowerKey(c *model.Character, index int) string {
	name, count := c.Powers[index].Name, 1
	for _, earlier := range c.Powers[:index] {
		if earlier.Name == name {
			count++
		}
	}
	if count == 1 {
		return name
	}
	return fmt.Sprintf("%s #%d", name, count)
}

func powerIndex(c *model.Character, key string) int {
	for i := range c.Powers {
		if spelling.Same(PowerKey(c, i), key) {
			return i
		}
	}
	return -1
}

func findPower(c *model.Character, key string) *model.Power {
	if at := powerIndex(c, key); at >= 0 {
		return &c.Powers[at]
	}
	return nil
}

func findTalent(talents []model.Talent, name, subject string) int {
	return slices.IndexFunc(talents, func(t model.Talent) bool {
		return spelling.Same(t.Name, name) && spelling.Same(t.Subject, subject)
	})
}

func findContact(c *model.Character, name string) int {
	return slices.IndexFunc(c.Contacts, func(contact model.Contact) bool { return spelling.Same(contact.Name, name) })
}

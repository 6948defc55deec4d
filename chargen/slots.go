package chargen

import (
	"fmt"
	"strconv"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// kind is powers, talents or contacts: the three things that a character has a number of slots for.
type kind struct {
	noun   string
	topic  Topic
	count  func(rules.CountRow) rules.Count
	change func(*rules.Effect) *rules.SlotChange
	cost   func(*rules.Resources) int
}

const (
	powerKind = iota
	talentKind
	contactKind
)

var kinds = [...]kind{
	powerKind: {
		"power", AboutPowerCount,
		func(r rules.CountRow) rules.Count { return r.Powers },
		func(e *rules.Effect) *rules.SlotChange { return e.Powers },
		func(r *rules.Resources) int { return r.PowerCost },
	},
	talentKind: {
		"talent", AboutTalentCount,
		func(r rules.CountRow) rules.Count { return r.Talents },
		func(e *rules.Effect) *rules.SlotChange { return e.Talents },
		func(r *rules.Resources) int { return r.TalentCost },
	},
	contactKind: {
		"contact", AboutContactCount,
		func(r rules.CountRow) rules.Count { return r.Contacts },
		func(e *rules.Effect) *rules.SlotChange { return e.Contacts },
		func(r *rules.Resources) int { return r.ContactCost },
	},
}

// slots is how many of a kind a character can have.
type slots struct {
	total, used int
	// most is the rolled maximum.
	most int
	// closed means that the origin allows no more, even from a talent.
	closed bool
	// unlimited means that a free build chose not to count.
	unlimited bool
}

func (s *slots) left() int { return s.total - s.used }

func (s *slots) fit(n int) bool { return s.unlimited || n <= s.left() }

func (s *slots) status() string {
	if s.used >= s.total {
		return ""
	}
	return fmt.Sprintf("%d of %s", s.used, spelling.Count(s.total, "slot"))
}

const anyNumber = "As many as I like"

// countSlots rolls how many of a kind the character has, at least least, and offers extras for Resources.
func (b *builder) countSlots(k, least int) slots {
	kind := &kinds[k]
	change := rules.SlotChange{Min: least}
	for i := range b.effects {
		if more := kind.change(&b.effects[i]); more != nil {
			change = change.Plus(*more)
		}
	}
	if b.buying {
		return boughtSlots(change)
	}
	if change.Exactly != nil {
		return slots{total: *change.Exactly, closed: true}
	}
	q := Question{Step: model.Step(kind.noun + " count"), Topic: kind.topic, Sides: rules.Percentile, Options: b.counts[k], Wording: Wording{Label: "How many", Table: "Number / most"}}
	q.Help = countHelp(kind.noun, b.free)
	if b.free {
		q.Options = append([]Option{{Name: anyNumber, Passes: true, Summary: "Skip the count and add them one by one."}}, b.counts[k]...)
	}
	r := b.ask(q)
	if r.Passes {
		return slots{unlimited: true}
	}
	count := change.Apply(kind.count(b.set.Counts[r.Value]))
	b.explain(q.Step, fmt.Sprintf("%s, and %d at most.", spelling.Count(count.Start, kind.noun+" slot"), count.Most))
	return slots{total: count.Start + b.buyExtras(kind, count.Most-count.Start), most: count.Most, closed: change.Limit > 0}
}

func (b *builder) buyExtras(kind *kind, most int) int {
	if b.free || most <= 0 || b.set.Resources == nil || kind.cost(b.set.Resources) == 0 {
		return 0
	}
	const none = "None"
	cost, lowest := kind.cost(b.set.Resources), max(b.set.Resources.Min, model.Shift0)
	options := []Option{{Name: none, Passes: true}}
	for n := 1; n <= most; n++ {
		option := Option{Name: strconv.Itoa(n), Value: n}
		if int(b.spendable)-n*cost < int(lowest) {
			option.Barred = "Resources would fall below " + lowest.String() + "."
		} else {
			option.Class = "Resources " + b.spendable.Shift(-n*cost).String()
		}
		options = append(options, option)
	}
	q := Question{Step: model.Step("extra " + kind.noun + "s"), Topic: AboutExtras, Options: options, Default: none, Wording: Wording{Label: "Extras", Table: "Extras"}}
	q.Invitation = "Buy a slot with Resources"
	q.Help = fmt.Sprintf("Each extra %s slot lowers your Resources by %s, for good.", kind.noun, spelling.Count(cost, "rank"))
	bought := b.ask(q).Value
	b.setResources(b.spendable.Shift(-bought * cost))
	if bought > 0 {
		b.explain(q.Step, "Resources fall to "+b.spendable.String()+".")
	}
	return bought
}

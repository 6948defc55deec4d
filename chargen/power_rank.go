package chargen

import (
	"cmp"
	"fmt"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// taking is how a power comes to a character.
type taking struct {
	step   model.Step
	group  string
	inSlot bool
	// given marks a power that no question has named, so that its heading must.
	given bool
	// rank replaces the roll, and least is a minimum for it.
	rank, least model.Rank
	// armor marks the battlesuit's own power, which needs no source.
	armor bool
}

// ranking is what it takes to roll a held power's rank again.
type ranking struct {
	power *rules.Power
	least model.Rank
	// shift is what a limitation or a trade added.
	shift  int
	rolled bool
}

func (b *builder) takePower(power *rules.Power, t taking) {
	t.group = cmp.Or(t.group, b.powerGroup())
	if t.given {
		t.group = b.words(func() string { return t.group + ": " + power.Name })
	}
	held := power.New(model.Score{})
	if slots := b.slotsFor(power); t.inSlot {
		b.powerSlots.used += slots
		if slots != power.Slots {
			held.Slots = slots
		}
	}
	b.c.Powers = append(b.c.Powers, held)
	b.ranking = append(b.ranking, ranking{power: power, least: t.least})
	last := len(b.c.Powers) - 1
	b.source(&b.c.Powers[last], t)
	b.rankPower(last, t)
	b.limitPower(last, t)
	b.tradeForPower(last, t)
	b.explain(b.within(t.step, "rank"), func() string {
		held := b.c.Powers[last]
		return spelling.Sentence(spelling.Join(": ", spelling.Join(" at ", held.Name, held.Score.String()), sheet.PowerFigures(power.Use, held.Score)))
	})
	b.powerExtras(power, t)
}

func (b *builder) rankPower(index int, t taking) {
	held, r := &b.c.Powers[index], &b.ranking[index]
	power := r.power
	if power.MinRank != nil {
		r.least = max(r.least, power.MinRank.For(b.c.Abilities))
	}
	q := Question{Step: b.within(t.step, "rank"), Topic: AboutPowerRank, Wording: Wording{Group: t.group, Label: "Rank"}}
	rank := cmp.Or(t.rank, power.FixedRank)
	switch {
	case power.Unranked:
		return
	case rank != model.NoRank:
	case power.RankOf != nil:
		rank = power.RankOf.For(b.c.Abilities)
	case b.set.Creation.PowerColumn == "":
		const unranked = "No rank"
		q.Options, q.Default, q.Table = append(b.list(Option{Name: unranked, Passes: true}), everyRank...), unranked, "Ranks"
		q.Invitation, q.Help = "Give it a rank", "A power with a rank can be rolled like an ability."
		rank = b.ask(&q).Rank
	default:
		rank, r.rolled = b.rollPowerRank(index, &q)
	}
	if rank != model.NoRank {
		held.Score = b.set.Score(rank)
	}
}

// rollPowerRank rolls a power's rank, or a spell's. A rank that a free build picks is final.
func (b *builder) rollPowerRank(index int, q *Question) (rank model.Rank, rolled bool) {
	held, r, creation := &b.c.Powers[index], &b.ranking[index], &b.set.Creation
	psyche := b.c.Abilities[model.Psyche].Rank
	q.Help = b.words(func() string { return rankHelp(held.Name, r.power.Summary, held.Spell, psyche, r.least) })
	if held.Spell {
		if rank, rolled = b.rollModifier(psyche, model.NoRank, *q); rolled {
			rank = max(rank, r.least).Within(creation.ModifiedMin, creation.ModifiedMax)
		}
		return rank, rolled
	}
	reply := b.rollRank(b.columns[creation.PowerColumn], q)
	if reply.rolled {
		return max(reply.Rank, r.least), true
	}
	return reply.Rank, false
}

func (b *builder) shiftPower(index, shift int) {
	b.ranking[index].shift += shift
	b.c.Powers[index].Score = b.set.Score(b.c.Powers[index].Score.Rank.Shift(shift))
}

// limitPower asks for a limitation, under rules where one buys a higher rank.
func (b *builder) limitPower(index int, t taking) {
	r, shift := &b.ranking[index], b.set.Creation.LimitationShift
	if shift == 0 || (!r.rolled && !r.power.NeedsLimitation) {
		return
	}
	if r.power.LimitationShift != nil {
		shift = *r.power.LimitationShift
	}
	q := Question{Step: t.step + " limitation", Writing: AnyText, Wording: Wording{Group: t.group, Label: "Limitation", Table: "Limitations"}}
	if r.power.NeedsLimitation {
		shift, q.Help = 0, "This power must have a limitation, which does not raise its rank."
		b.list()
	} else {
		q.Default, q.Invitation = "None", "Take a limitation"
		q.Help = b.words(func() string {
			return fmt.Sprintf("A limitation that your judge accepts raises this power by %s.", spelling.Count(shift, "rank"))
		})
		b.list(Option{Name: q.Default, Passes: true})
	}
	for _, suggestion := range b.set.Creation.Limitations {
		b.offer(Option{Name: suggestion})
	}
	q.Options = b.options
	if answer := b.ask(&q); !answer.Passes {
		b.c.Powers[index].Limitations = []string{answer.Name}
		if r.rolled {
			b.shiftPower(index, shift)
		}
	}
}

// tradeForPower offers one rank of an ability for one rank of the power.
func (b *builder) tradeForPower(index int, t taking) {
	r := &b.ranking[index]
	if r.power.Trades == nil || !r.rolled || b.c.Abilities[*r.power.Trades].Rank <= model.Feeble {
		return
	}
	a := *r.power.Trades
	q := Question{Step: t.step + " trade", Options: yesOrNo, Default: no, Wording: Wording{Group: t.group, Label: "Trade " + a.String()}}
	q.Help = b.words(func() string {
		return fmt.Sprintf("You may give up one rank of %s to raise %s by one.", a, r.power.Name)
	})
	if b.ask(&q).Name == yes {
		b.c.Abilities[a] = b.set.Score(b.c.Abilities[a].Rank.Shift(-1))
		b.shiftPower(index, 1)
	}
}

func (b *builder) rerollPowers() {
	b.rerolls("power reroll", func() {
		for i := range b.ranking {
			if held := &b.c.Powers[i]; b.ranking[i].rolled {
				b.offer(Option{Name: held.Name, Class: b.words(held.Score.String), Value: i})
			}
		}
	}, func(index int, q Question) model.Score {
		held := &b.c.Powers[index]
		rank, _ := b.rollPowerRank(index, &q)
		held.Score = b.set.Score(max(held.Score.Rank, rank.Shift(b.ranking[index].shift)))
		return held.Score
	})
}

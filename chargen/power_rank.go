package chargen

import (
	"cmp"
	"fmt"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// acquisition is how a power comes to a character.
type acquisition struct {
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

// rankRoll is what it takes to roll a held power's rank again.
type rankRoll struct {
	power *rules.Power
	least model.Rank
	// shift is what a limitation or a trade added.
	shift  int
	rolled bool
}

func (b *builder) takePower(power *rules.Power, how acquisition) {
	how.group = cmp.Or(how.group, b.powerGroup())
	if how.given {
		how.group = how.group + ": " + power.Name
	}
	held := power.New(model.Score{})
	if slots := b.slotsFor(power); how.inSlot {
		b.powerSlots.used += slots
		if slots != power.Slots {
			held.Slots = slots
		}
	}
	b.c.Powers = append(b.c.Powers, held)
	b.rankRolls = append(b.rankRolls, rankRoll{power: power, least: how.least})
	last := len(b.c.Powers) - 1
	b.source(&b.c.Powers[last], how)
	b.rankPower(last, how)
	b.limitPower(last, how)
	b.tradeForPower(last, how)
	held = b.c.Powers[last]
	b.explain(how.step+" rank", spelling.Sentence(spelling.Join(": ", spelling.Join(" at ", held.Name, held.Score.String()), sheet.PowerFigures(power.Use, held.Score))))
	b.powerExtras(power, how)
}

func (b *builder) rankPower(index int, how acquisition) {
	held, r := &b.c.Powers[index], &b.rankRolls[index]
	power := r.power
	if power.MinRank != nil {
		r.least = max(r.least, power.MinRank.For(b.c.Abilities))
	}
	q := Question{Step: how.step + " rank", Topic: AboutPowerRank, Wording: Wording{Group: how.group, Label: "Rank"}}
	rank := cmp.Or(how.rank, power.FixedRank)
	switch {
	case power.Unranked:
		return
	case rank != model.NoRank:
	case power.RankOf != nil:
		rank = power.RankOf.For(b.c.Abilities)
	case b.set.Creation.PowerColumn == "":
		const unranked = "No rank"
		q.Options, q.Default, q.Table = append([]Option{{Name: unranked, Passes: true}}, everyRank...), unranked, "Ranks"
		q.Invitation, q.Help = "Give it a rank", "A power with a rank can be rolled like an ability."
		rank = b.ask(q).Rank
	default:
		rank, r.rolled = b.rollPowerRank(index, q)
	}
	if rank != model.NoRank {
		held.Score = b.set.Score(rank)
	}
}

// rollPowerRank rolls a power's rank, or a spell's. A rank that a free build picks is final.
func (b *builder) rollPowerRank(index int, q Question) (rank model.Rank, rolled bool) {
	held, r, creation := &b.c.Powers[index], &b.rankRolls[index], &b.set.Creation
	psyche := b.c.Abilities[model.Psyche].Rank
	q.Help = rankHelp(held.Name, r.power.Summary, held.Spell, psyche, r.least)
	if held.Spell {
		if rank, rolled = b.rollModifier(psyche, model.NoRank, q); rolled {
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
	b.rankRolls[index].shift += shift
	b.c.Powers[index].Score = b.set.Score(b.c.Powers[index].Score.Rank.Shift(shift))
}

// limitPower asks for a limitation, under rules where one buys a higher rank.
func (b *builder) limitPower(index int, how acquisition) {
	r, shift := &b.rankRolls[index], b.set.Creation.LimitationShift
	if shift == 0 || (!r.rolled && !r.power.NeedsLimitation) {
		return
	}
	if r.power.LimitationShift != nil {
		shift = *r.power.LimitationShift
	}
	q := Question{Step: how.step + " limitation", Writing: AnyText, Wording: Wording{Group: how.group, Label: "Limitation", Table: "Limitations"}}
	if r.power.NeedsLimitation {
		shift, q.Help = 0, "This power must have a limitation, which does not raise its rank."
	} else {
		q.Default, q.Invitation = "None", "Take a limitation"
		q.Help = fmt.Sprintf("A limitation that your judge accepts raises this power by %s.", spelling.Count(shift, "rank"))
		q.Options = []Option{{Name: q.Default, Passes: true}}
	}
	q.Options = append(q.Options, named(b.set.Creation.Limitations)...)
	if answer := b.ask(q); !answer.Passes {
		b.c.Powers[index].Limitations = []string{answer.Name}
		if r.rolled {
			b.shiftPower(index, shift)
		}
	}
}

// tradeForPower offers one rank of an ability for one rank of the power.
func (b *builder) tradeForPower(index int, how acquisition) {
	r := &b.rankRolls[index]
	if r.power.Trades == nil || !r.rolled || b.c.Abilities[*r.power.Trades].Rank <= model.Feeble {
		return
	}
	a := *r.power.Trades
	q := Question{Step: how.step + " trade", Options: yesOrNo, Default: no, Wording: Wording{Group: how.group, Label: "Trade " + a.String()}}
	q.Help = fmt.Sprintf("You may give up one rank of %s to raise %s by one.", a, r.power.Name)
	if b.ask(q).Name == yes {
		b.c.Abilities[a] = b.set.Score(b.c.Abilities[a].Rank.Shift(-1))
		b.shiftPower(index, 1)
	}
}

func (b *builder) rerollPowers() {
	b.rerolls("power reroll", func() (options []Option) {
		for i := range b.rankRolls {
			if held := &b.c.Powers[i]; b.rankRolls[i].rolled {
				options = append(options, Option{Name: held.Name, Class: held.Score.String(), Value: i})
			}
		}
		return options
	}, func(index int, q Question) model.Score {
		held := &b.c.Powers[index]
		rank, _ := b.rollPowerRank(index, q)
		held.Score = b.set.Score(max(held.Score.Rank, rank.Shift(b.rankRolls[index].shift)))
		return held.Score
	})
}

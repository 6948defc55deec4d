package chargen

import (
	"cmp"

	"faserip/model"
	"faserip/model/text/spelling"
)

func (b *builder) rankPower(index int, how acquisition) {
	held, r := &b.c.Powers[index], b.held[index]
	power := r.power
	if power.MinRank != nil {
		r.least = max(r.least, power.MinRank.For(b.c.Abilities))
	}
	q := Question{Step: how.step + " rank", Topic: AboutPowerRank, Wording: Wording{Group: how.group, Label: "Rank"}}
	q.least = r.least
	picked := reply{Option: Option{Rank: cmp.Or(how.rank, power.FixedRank)}}
	switch {
	case power.Unranked:
		return
	case picked.Rank != model.NoRank:
		held.Score = b.set.Score(picked.Rank)
		return
	case power.RankOf != nil:
		picked.Rank = power.RankOf.For(b.c.Abilities)
	case b.set.Creation.PowerColumn == "":
		const unranked = "No rank"
		q.Options, q.Default, q.Table = append([]Option{{Name: unranked, Passes: true}}, everyRank...), unranked, "Ranks"
		q.Invitation, q.Help = "Give it a rank", "A power with a rank can be rolled like an ability."
		if b.free {
			q.Writing = AnyRank
		}
		picked = b.ask(q)
	default:
		picked = b.rollPowerRank(index, q)
		r.rolled = picked.rolled
	}
	if picked.Rank != model.NoRank {
		held.Score = exactly(picked.exact, b.powerScore(picked.Rank))
	}
}

// rollPowerRank rolls a power's rank, or a spell's. A rank that a free build picks is final.
func (b *builder) rollPowerRank(index int, q Question) reply {
	held, r, creation := &b.c.Powers[index], b.held[index], &b.set.Creation
	psyche := b.c.Abilities[model.Psyche].Rank
	atLeast := ""
	if r.least != model.NoRank {
		atLeast = b.words(" It will be at least %s.", r.least)
	}
	if held.Spell {
		q.Help = b.words("%s is a spell, so its rank is your Psyche (%s) shifted by this roll.", held.Name, psyche) + atLeast
		spell := b.rollModifier(psyche, model.NoRank, q)
		if spell.rolled {
			spell.Rank = max(spell.Rank, r.least).Within(creation.ModifiedMin, creation.ModifiedMax)
		}
		return spell
	}
	q.Help = b.phrase("Roll the rank of ", held.Name, ".", atLeast)
	reply := b.rollRank(b.columns[creation.PowerColumn], q)
	if reply.rolled {
		reply.Rank = max(reply.Rank, r.least)
	}
	return reply
}

func (b *builder) shiftPower(index, shift int) {
	b.held[index].shift += shift
	b.c.Powers[index].Score = b.powerScore(b.c.Powers[index].Score.Rank.Shift(shift))
}

// limitPower asks for a limitation, under rules where one buys a higher rank.
func (b *builder) limitPower(index int, how acquisition) {
	h, shift := b.held[index], b.set.Creation.LimitationShift
	if shift == 0 {
		return
	}
	q := Question{Step: how.step + " limitation", Options: named(b.set.Creation.Limitations), Writing: AnyText, Wording: Wording{Group: how.group, Label: "Limitation", Table: "Limitations"}}
	if h.power.NeedsLimitation {
		q.Help = "This power must have a limitation, which does not raise its rank."
		b.c.Powers[index].Limitations = []string{b.ask(q).Name}
		return
	}
	taken, most := b.raisingLimitations(), b.set.Creation.LimitedPowers
	if !h.rolled || b.atPowerCap(index) || (most > 0 && len(taken) >= most) {
		return
	}
	if h.power.LimitationShift != nil {
		shift = *h.power.LimitationShift
	}
	q.Default, q.Invitation = "None", "Take a limitation"
	q.Help = b.words("A limitation that your judge accepts raises this power by %s.", spelling.Count(shift, "rank"))
	if most > 0 {
		q.Help += b.words(" A character has only one, which can raise up to %s.", spelling.Count(most, "power"))
		if len(taken) > 0 {
			q.Options, q.Writing = named(taken[:1]), NoWriting
		}
	}
	q.Options = append([]Option{{Name: q.Default, Passes: true}}, q.Options...)
	if answer := b.ask(q); !answer.Passes {
		b.c.Powers[index].Limitations, h.limited = []string{answer.Name}, true
		b.shiftPower(index, shift)
	}
}

// raisingLimitations lists the limitation of each power that one has raised. A free build is not held to them.
func (b *builder) raisingLimitations() (taken []string) {
	for i, h := range b.held {
		if h.limited && !b.free {
			taken = append(taken, b.c.Powers[i].Limitations...)
		}
	}
	return taken
}

// tradeForPower offers one rank of an ability for one rank of the power.
func (b *builder) tradeForPower(index int, how acquisition) {
	r := b.held[index]
	if r.power.Trades == nil || !r.rolled || b.atPowerCap(index) || b.c.Abilities[*r.power.Trades].Rank <= model.Feeble {
		return
	}
	a := *r.power.Trades
	q := Question{Step: how.step + " trade", Options: yesOrNo, Default: no, Wording: Wording{Group: how.group, Label: "Trade " + a.String()}}
	q.Help = b.words("You may give up one rank of %s to raise %s by one.", a, r.power.Name)
	if b.ask(q).Name == yes {
		b.c.Abilities[a] = b.set.Score(b.c.Abilities[a].Rank.Shift(-1))
		b.shiftPower(index, 1)
		r.traded = true
		b.reportTotals()
	}
}

func (b *builder) rerollPowers() {
	b.rerolls("power reroll", func() (options []Option) {
		for i := range b.held {
			if held := &b.c.Powers[i]; b.held[i].rolled {
				options = append(options, Option{Name: held.Name, Class: held.Score.String(), Value: i})
			}
		}
		return options
	}, func(index int, q Question) model.Score {
		held := &b.c.Powers[index]
		rank := b.rollPowerRank(index, q).Rank
		held.Score = b.powerScore(max(held.Score.Rank, rank.Shift(b.held[index].shift)))
		return held.Score
	})
}

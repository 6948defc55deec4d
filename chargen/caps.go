package chargen

import (
	"cmp"
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/rules"
)

// WithoutCaps returns a Creator for the judge's own characters, whom the caps on heroes do not bind.
func (cr *Creator) WithoutCaps() *Creator {
	free := *cr
	free.caps = rules.Caps{}
	return &free
}

func (b *builder) abilityScore(rank model.Rank) model.Score {
	return b.set.Score(rank.Within(model.NoRank, b.caps.MaxAbility))
}

func (b *builder) powerScore(rank model.Rank) model.Score {
	return b.set.Score(rank.Within(model.NoRank, b.caps.MaxPower))
}

// raiseLimit is the lower of a raise's own limit and the cap. Either may be NoRank.
func (b *builder) raiseLimit(own model.Rank) model.Rank {
	return cmp.Or(own, b.caps.MaxAbility).Within(model.NoRank, b.caps.MaxAbility)
}

// atPowerCap reports whether nothing can raise a power further.
func (b *builder) atPowerCap(index int) bool {
	return b.c.Powers[index].Score.Rank >= b.caps.MaxPower && b.caps.MaxPower != model.NoRank
}

// barAboveCap keeps a question's ranks above a cap from being picked. A die that lands on one gives the cap.
func (b *builder) barAboveCap(q *Question) {
	highest := model.NoRank
	switch q.Topic {
	case AboutAbility, AboutFormAbility:
		highest = b.caps.MaxAbility
	case AboutPowerRank:
		highest = b.caps.MaxPower
	}
	if highest == model.NoRank {
		return
	}
	q.Options = slices.Clone(q.Options)
	for i, option := range q.Options {
		if option.Rank > highest {
			q.Options[i].Barred = fmt.Sprintf("%s is the highest rank under these rules.", highest)
		}
	}
}

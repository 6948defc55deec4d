package chargen

import (
	"math/rand/v2"
	"slices"

	"faserip/chargen/names"
	"faserip/model"
	"faserip/model/rules"
)

// Dice is the Player that always answers. It rolls whatever can be rolled, takes each
// benefit that is free, and takes no reroll and buys no extra.
type Dice struct{ Rand *rand.Rand }

// NewDice returns dice that give the same rolls for the same seed.
func NewDice(seed uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, 0))} }

// Roll rolls the question's die.
func (d Dice) Roll(q *Question) (model.Answer, error) {
	return model.Answer{Die: d.Rand.IntN(q.Sides) + 1}, nil
}

// Choose leaves a default as it is, and otherwise picks any option that is allowed.
func (d Dice) Choose(q *Question) (model.Answer, error) {
	if q.Default != "" && !q.Varies {
		return model.Answer{Result: q.Default}, nil
	}
	if q.FavorsFirst && q.Options[0].Barred == "" && d.Rand.IntN(2) == 0 {
		return model.Answer{Result: q.Options[0].Name}, nil
	}
	return d.chooseAny(q), nil
}

func (d Dice) chooseAny(q *Question) model.Answer {
	// Most options are allowed, so a few blind tries are quicker than counting them.
	const blindTries = 20
	for try := 0; try < blindTries && len(q.Options) > 0; try++ {
		if option := &q.Options[d.Rand.IntN(len(q.Options))]; option.Barred == "" && !option.Passes {
			return model.Answer{Result: option.Name}
		}
	}
	for _, passes := range []bool{false, true} {
		if i := slices.IndexFunc(q.Options, func(o Option) bool { return o.Barred == "" && o.Passes == passes }); i >= 0 {
			return model.Answer{Result: q.Options[i].Name}
		}
	}
	return model.Answer{Result: d.write(q.Topic)}
}

func (d Dice) write(topic Topic) string {
	switch topic {
	case AboutPersonName:
		return names.Civilian(d.Rand)
	case AboutGroupName:
		return names.Organization(d.Rand)
	default:
		return "To be agreed with the judge"
	}
}

// CodeName suggests a name that suits one of a character's powers.
func (d Dice) CodeName(c *model.Character, set *rules.Set) string {
	var epithets []string
	if len(c.Powers) > 0 {
		if power := set.Power(c.Powers[d.Rand.IntN(len(c.Powers))].Name); power != nil {
			epithets = power.Epithets
		}
	}
	return names.CodeName(d.Rand, epithets)
}

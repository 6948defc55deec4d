package rules

import (
	"cmp"
	"slices"

	"faserip/model"
	"faserip/model/text/problem"
)

// mostDice bounds the d10s of one outcome.
const mostDice = 20

func (v *validator) checkPlay() {
	play := &v.set.Play
	if len(play.Actions) == 0 {
		v.problems.Add(v.set.Place.Problemf("these rules have no rules of play; extend a rule set, or add play to include"))
		return
	}
	v.checkFeats(play)
	v.checkCombat(play)
	v.checkPrices(play)
}

func (v *validator) demand(holds bool, place problem.Place, format string, args ...any) {
	if !holds {
		v.problems.Add(cmp.Or(place, v.set.Place).Problemf(format, args...))
	}
}

func (v *validator) checkFeats(play *Play) {
	f, karma := play.Feats, play.Karma
	v.demand(f.Automatic >= f.Green && f.Green >= f.Yellow && f.Yellow >= f.Red, f.Place,
		"the numbers for automatic, green, yellow and red must not rise in that order; they are %d, %d, %d and %d", f.Automatic, f.Green, f.Yellow, f.Red)
	v.demand(f.Below != "" && f.NoIntensity != "", f.Place, "feats needs both below and no_intensity")
	v.demand(karma.PerPoint >= 1, karma.Place, "per_point must be 1 or more")
	v.demand(min(karma.Least, karma.Soften) >= 0, karma.Place, "least and soften cannot be below 0")
	v.demand(slices.IsSortedFunc(play.Initiative, func(a, b InitiativeRow) int { return cmp.Compare(a.From, b.From) }),
		v.set.Place, "the rows of initiative must go from the lowest Intuition to the highest")
	health := play.Health
	v.demand(health.CareMultiplier >= 1, health.Place, "care_multiplier must be 1 or more")
	v.demand(0 <= health.WakeDice && health.WakeDice <= mostDice, health.Place, "a number of dice must be from 0 to %d", mostDice)
	v.demand(min(health.HoldOnKarma, health.ExtraCheckKarma) >= 0, health.Place, "a price in Karma cannot be below 0")
}

func (v *validator) checkCombat(play *Play) {
	for _, action := range model.Actions {
		v.demand(play.Action(action) != nil, v.set.Place, "the rules of play lack the action %s", action)
	}
	for _, check := range Checks {
		v.demand(play.Check(check) != nil, v.set.Place, "the rules of play lack the check %s", check)
	}
	for _, rule := range play.Actions {
		v.demand(rule.Name != "", rule.Place, "this entry needs a name")
		v.checkResults(&rule.Results, rule.Place)
		for _, defense := range rule.Defenses {
			v.demand(slices.Contains(model.Defenses, defense), rule.Place, "%s is an attack, not a defense", defense)
		}
	}
	for _, rule := range play.Checks {
		v.demand(rule.Name != "", rule.Place, "this entry needs a name")
		v.checkResults(&rule.Results, rule.Place)
	}
}

func (v *validator) checkResults(results *Results, place problem.Place) {
	for _, outcome := range results.Outcomes() {
		v.demand(outcome.Label != "", place, "each of white, green, yellow and red needs a label")
		v.demand(min(outcome.OutDice, outcome.RestDice) >= 0 && max(outcome.OutDice, outcome.RestDice) <= mostDice,
			place, "a number of dice must be from 0 to %d", mostDice)
		for _, call := range outcome.Calls {
			v.demand(call == Stun || call == Slam || call == Kill, place, "a hit can call only for stun, slam or kill, not %s", call)
		}
	}
}

func (v *validator) checkPrices(play *Play) {
	a := &play.Advancement
	lowest := min(a.NewPower.Base, a.NewPower.PerPoint, a.NewContact.Base, a.NewContact.PerPoint, a.NewTalent.FromNPC, a.NewTalent.FromPlayer, a.StuntKarma)
	for _, price := range []RaisePrice{a.Ability, a.Power, a.Resources, a.Popularity} {
		lowest = min(lowest, price.Multiplier, price.Fee)
	}
	for _, discount := range a.Discounts {
		lowest = min(lowest, discount.FromNPC, discount.FromPlayer)
	}
	v.demand(lowest >= 0, a.Place, "a price in Karma cannot be below 0")
	v.demand(len(a.Stunts) > 0 && a.Stunts[0].From == 0, a.Place, "the first row of stunts must have from: 0")
	for i, row := range a.Stunts {
		v.demand(row.Needs != "", row.Place, "a row of stunts must say what it needs")
		v.demand(i == 0 || row.From > a.Stunts[i-1].From, row.Place, "the rows of stunts must go from the fewest successes to the most")
	}
	for _, award := range play.Awards {
		v.demand(award.Amount != 0 || award.LoseAll || award.Removed, award.Place, "the award %q needs an amount", award.Name)
		v.demand(award.Most >= 0, award.Place, "most cannot be below 0, even for a loss")
	}
}

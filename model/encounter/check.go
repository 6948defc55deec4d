package encounter

import (
	"slices"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

func (e *Encounter) check(try Try, die int) {
	f, result := e.at(try.Fighter), e.roll(try, die)
	switch {
	case try.Check == rules.ChangeOfAction && result.Success:
		e.changePlan(f, try.Plan)
	case try.Check == rules.DisabilityCheck:
		e.affect(f.ID, func(a play.Actor) { a.SettleDisability(try.Ability, result.Success, "") })
	default:
		e.applyOutcome(f, result.Outcome)
	}
}

func (e *Encounter) changePlan(f *Fighter, plan Plan) {
	if plan.Defense != f.Plan.Defense || (plan.Defense == model.Evading && plan.Target != f.Plan.Target) {
		f.Now.Guard = Guard{}
	}
	f.Plan, f.Now.Changed, f.Now.Target = plan, true, 0
	e.allot(f.ID)
}

// applyOutcome applies the outcome of a check.
func (e *Encounter) applyOutcome(f *Fighter, o rules.Outcome) {
	f.Dazed = max(f.Dazed, o.LostTurns)
	f.Now.ExtraAreas += o.ExtraAreas
	if o.OutDice > 0 && f.Standing() {
		f.Condition.State, f.WakesOn = model.Unconscious, e.round.Turn+1
		e.round.Calls = append(slices.Repeat([]Task{{Kind: DurationTask, Fighter: f.ID}}, o.OutDice), e.round.Calls...)
	}
	if o.Knockback > 0 {
		e.release(f.ID)
	}
	if o.Dying {
		e.loseRank(f)
	}
}

// release ends any hold that a fighter is in, or has on another.
func (e *Encounter) release(id ID) {
	for i := range e.fighters {
		if f := &e.fighters[i]; f.ID == id || f.HeldBy == id {
			f.HeldBy, f.Hold = 0, ""
		}
	}
}

func (e *Encounter) stayOut(id ID, turns int) {
	f := e.at(id)
	f.WakesOn = max(f.WakesOn, e.round.Turn+1) + turns
	e.say("%s is out for %s, and comes to in turn %d.", f.Name, spelling.Count(e.TurnsOut(id), "turn"), f.WakesOn)
}

// TurnsOut is how many whole turns after this one a stunned fighter will miss.
func (e *Encounter) TurnsOut(id ID) int { return max(0, e.at(id).WakesOn-e.round.Turn-1) }

// loseRank takes the turn's Endurance rank from a dying fighter.
func (e *Encounter) loseRank(f *Fighter) {
	e.affect(f.ID, play.Actor.LoseEndurance)
	f.Now.Faded = true
	actor := e.Actor(f.ID)
	if f.Condition.State == model.Dead {
		e.say("%s dies.", f.Name)
		return
	}
	e.say("%s is dying. Endurance falls to %s.", f.Name, actor.Current()[model.Endurance].Rank)
	for _, ability := range actor.DisabilityChecksDue() {
		e.round.Calls = append(e.round.Calls, Task{Kind: CheckTask, Fighter: f.ID, Check: rules.DisabilityCheck, Ability: ability})
	}
}

// settleDying settles a dying fighter's turn. After a failed rally the rank is still to be lost or saved.
func (e *Encounter) settleDying(try Try, die int) {
	f := e.at(try.Fighter)
	price := try.Rescue.Price(e.Actor(f.ID).Rules)
	switch try.Rescue {
	case play.HoldOn:
		f.Now.Faded = true
		e.spend(f.ID, price, "to hold on for another turn")
	case play.Rally:
		result := e.roll(try, die)
		e.affect(f.ID, func(a play.Actor) { a.Settle(rules.Rally, result) })
		e.spend(f.ID, price, "for that check")
	case play.NoRescue:
		e.loseRank(f)
	}
}

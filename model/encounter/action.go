package encounter

import (
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// spend takes Karma that the fighter is known to be able to spend.
func (e *Encounter) spend(id ID, karma model.Points, purpose string) {
	if f := e.at(id); karma > 0 {
		f.Karma = f.Karma.Plus(-karma)
		e.say("%s spends %s Karma %s.", f.Name, karma, purpose)
	}
}

// pay settles the Karma for a roll, once the die is known, and returns the try with that amount declared.
func (e *Encounter) pay(try Try, die int) Try {
	p := e.Preview(try)
	cost := p.Feat.Spends(p.Rules)
	if try.Aim > play.White && !p.Feat.Foregone(p.Rules) {
		karma, possible := p.Feat.KarmaFor(p.Rules, die, try.Aim)
		reserved := leastCost(try, p) - p.Rules.Play.Karma.Least
		if !possible || e.Actor(try.Fighter).CanSpend(karma+reserved) != nil {
			karma = p.Rules.Play.Karma.Least
		}
		try.Karma, cost = karma, karma
	}
	e.spend(try.Fighter, cost, "on the roll")
	return try
}

// roll makes and logs a FEAT that has no target.
func (e *Encounter) roll(try Try, die int) play.Result {
	p := e.against(e.pay(try, die), 0)
	result := p.Feat.Roll(p.Rules, die)
	e.report(result, fmt.Sprintf("%s: %s", e.at(try.Fighter).Name, p.Option.Label()), result.Effect)
	return result
}

func (e *Encounter) report(result play.Result, what, effect string) {
	text := fmt.Sprintf("%s (%s). %s", what, result.Column, effect)
	e.log = append(e.log, Entry{Text: text, Roll: result.Total, Color: result.Color})
}

func (e *Encounter) defend(try Try, die int) {
	f, result := e.at(try.Fighter), e.roll(try, die)
	o := result.Outcome
	f.Now.Guard = Guard{
		Action: f.Plan.Defense, Shift: o.AttackerShift, Exposed: o.Exposed, Avoids: o.Avoids, Counter: o.Counter, Armor: result.Armor.Number,
	}
	if f.Plan.Defense == model.Evading {
		f.Now.Guard.Against = e.aim(f.ID, Strike)
	}
}

func (e *Encounter) act(try Try, option Option, die int) {
	f := e.at(try.Fighter)
	f.Now.Actions--
	reversed := false
	switch option.Kind {
	case Strike:
		reversed = e.strike(try, die)
	case Attempt:
		e.roll(try, die)
	case Squeeze:
		p := e.against(try, e.captive(f.ID))
		e.say("%s squeezes %s.", f.Name, e.at(e.captive(f.ID)).Name)
		e.land(e.captive(f.ID), p.Feat.Damage, p.Armor, nil, e.Actor(f.ID).Blow(model.Grappling))
	case Aid:
		e.affect(try.Targets[0], func(a play.Actor) { a.ReceiveAid(e.Actor(f.ID).Aid()) })
		e.say("%s gives aid. %s is no longer dying.", f.Name, e.names(try.Targets))
	case Other:
		e.say("%s moves or takes another action.", f.Name)
	}
	f.Now.Reversed = reversed
}

// strike rolls one attack against each of its targets, and reports whether it reversed a hold.
func (e *Encounter) strike(try Try, die int) (reversed bool) {
	f := e.at(try.Fighter)
	if len(try.Targets) == 0 {
		o := e.roll(try, die).Outcome
		if o.Hold == rules.BrokenHold {
			f.HeldBy, f.Hold = 0, ""
		}
		f.Now.Actions += times(o.ExtraAction)
		return o.ExtraAction
	}
	try = e.pay(try, die)
	softened := false
	for _, target := range try.Targets {
		p := e.against(try, target)
		result := p.Feat.Roll(p.Rules, die)
		if try.Soften && play.Softens(p.Rules, result) {
			total := result.Total
			result, softened = p.Feat.As(p.Rules, result.Color-1), true
			result.Total = total
		}
		e.strikeAt(f.ID, target, p, result)
	}
	if softened {
		e.spend(f.ID, e.Actor(f.ID).Rules.Play.Karma.Soften, "to hold back")
	}
	return false
}

func (e *Encounter) strikeAt(attacker, target ID, p Preview, result play.Result) {
	f, victim := e.at(attacker), e.at(target)
	e.engage(attacker, target, p.Guard)
	e.report(result, fmt.Sprintf("%s: %s at %s", f.Name, p.Option.Label(), victim.Name), p.Outcome(result.Color))
	if p.Guard.Avoids {
		return
	}
	if p.Guard.Exposed && result.Color == play.White {
		result = p.Feat.As(p.Rules, play.Green)
	}
	switch o := result.Outcome; {
	case o.Hit && p.Feat.Stuns:
		e.call(target, e.Actor(attacker).Blow(p.Feat.Strikes()), o.Calls...)
	case o.Hit:
		e.land(target, result.Damage, p.Armor, o.Calls, e.Actor(attacker).Blow(p.Feat.Strikes()))
	case o.Hold != "" && victim.Hold != rules.FullHold:
		victim.HeldBy, victim.Hold = attacker, o.Hold
		f.Now.Actions += times(o.ExtraAction)
		if o.Hold == rules.FullHold {
			victim.Now.Guard = Guard{}
		}
	}
}

// engage notes an attack, and uses up what works only once: a counterattack, and a catch.
func (e *Encounter) engage(attacker, target ID, guard Guard) {
	if pair := (engagement{attacker, target}); !slices.Contains(e.round.Engaged, pair) {
		e.round.Engaged = append(e.round.Engaged, pair)
	}
	if now := &e.at(attacker).Now; now.CounterOn == target {
		now.Counter, now.CounterOn = 0, 0
	}
	if guard.Action == model.Catching {
		e.at(target).Now.Guard = Guard{Action: guard.Action, Shift: guard.Shift}
	}
}

// land deals damage, and calls for the checks that follow. Armor with some to spare saves the target from them.
func (e *Encounter) land(target ID, damage, armor model.Points, calls []rules.Check, blow play.Blow) {
	f := e.at(target)
	var wound play.Wound
	e.affect(target, func(a play.Actor) { wound = a.Hurt(damage, play.Defense{Armor: armor}) })
	if wound.Taken > 0 {
		f.HurtOn = e.round.Turn
	}
	switch health := e.Actor(target).CurrentHealth(); {
	case wound.Down:
		f.WakesOn = 0
		e.say("%s drops to 0 Health.", f.Name)
	case armor > damage && len(calls) > 0:
		e.say("%s's armor stops it all, so there is no check.", f.Name)
		return
	case armor >= damage && armor > 0:
		e.say("%s's armor stops it all.", f.Name)
	case wound.Stopped > 0:
		e.say("%s loses %s Health after armor stops %s, and has %s left.", f.Name, wound.Taken, wound.Stopped, health)
	default:
		e.say("%s loses %s Health, and has %s left.", f.Name, wound.Taken, health)
	}
	e.call(target, blow, calls...)
	if wound.Down && !slices.Contains(calls, rules.Kill) {
		e.call(target, blow, rules.Kill)
	}
}

func (e *Encounter) call(id ID, blow play.Blow, checks ...rules.Check) {
	for _, check := range checks {
		e.round.Calls = append(e.round.Calls, Task{Kind: CheckTask, Fighter: id, Check: check, Attack: blow.Action, Strength: blow.Strength})
	}
}

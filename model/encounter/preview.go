package encounter

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// D10 is the die for initiative and for turns spent unconscious.
const D10 = 10

// Preview is what a try comes to, before the die is thrown.
type Preview struct {
	// Title says who does what: "Night Heron: Stun check".
	Title string
	// Die is the number of sides to roll, or 0 where the try takes no roll.
	Die int
	// Problem says why the try cannot be made as it stands.
	Problem error

	// The rest is set for a fighter's action or FEAT, and is as against the first target.
	Option Option
	Rules  *rules.Set
	// Feat has every shift in it.
	Feat play.Feat
	Fits []play.Fit
	// Modifiers are the shifts that the fight applies by itself.
	Modifiers []play.Modifier
	Armor     model.Points
	// Guard is the target's defense, if it works against this attack.
	Guard Guard
}

// Outcome words what a color would come to, with the target's defense counted.
func (p Preview) Outcome(color play.Color) string {
	switch {
	case p.Guard.Avoids:
		return fmt.Sprintf("It is stopped by %s.", p.Guard.Action)
	case p.Guard.Exposed && color == play.White:
		return fmt.Sprintf("Failed %s turns white into green. %s", p.Guard.Action, p.Outcome(play.Green))
	}
	return p.Feat.As(p.Rules, color).Effect
}

// Preview works out a try, and changes nothing.
func (e *Encounter) Preview(try Try) Preview {
	if try.Kind == InitiativeTask || try.Kind == DurationTask {
		return Preview{Title: e.TaskTitle(try.Task), Die: D10}
	}
	var target ID
	if len(try.Targets) > 0 {
		target = try.Targets[0]
	}
	p := e.against(try, target)
	p.Title = e.at(try.Fighter).Name + ": " + p.Option.Label()
	if p.Option.Kind <= Attempt {
		p.Die = rules.Percentile
	}
	p.Problem = cmp.Or(e.problem(try, p.Option), p.Feat.CheckKarma(p.Rules), e.Actor(try.Fighter).CanSpend(leastCost(try, p)))
	return p
}

// TaskTitle says who has what to settle: "Night Heron: Stun check".
func (e *Encounter) TaskTitle(task Task) string {
	switch task.Kind {
	case InitiativeTask:
		return e.round.Sides[task.Side].Name + ": Initiative"
	case DurationTask:
		return e.at(task.Fighter).Name + ": Turns unconscious"
	}
	return e.at(task.Fighter).Name + ": " + e.option(Try{Task: task}).Label()
}

// option is what a fighter's try is rolled with.
func (e *Encounter) option(try Try) Option {
	actor := e.Actor(try.Fighter)
	switch {
	case try.Kind == ActionTask:
		return e.Option(try.Fighter, try.Action)
	case try.Kind == DefenseTask:
		return Option{actor.WithAction(cmp.Or(e.at(try.Fighter).Plan.Defense, model.Dodging)), Attempt}
	case try.Kind == DyingTask && try.Rescue == play.Rally:
		return Option{actor.WithCheck(rules.Rally, play.Blow{}), Attempt}
	case try.Kind == DyingTask:
		return Option{play.Maneuver{Name: "Dying"}, Other}
	}
	maneuver := actor.WithCheck(try.Check, play.Blow{Action: try.Attack, Strength: try.Strength})
	if try.Check == rules.DisabilityCheck {
		maneuver = actor.DisabilityCheck(try.Ability)
	}
	return Option{maneuver, Attempt}
}

// against works out a fighter's FEAT as it bears on one target, or on nobody.
func (e *Encounter) against(try Try, target ID) Preview {
	actor := e.Actor(try.Fighter)
	p := Preview{Option: e.option(try), Rules: actor.Rules}
	p.Feat = p.Option.Feat
	p.Feat.Intensity, p.Feat.Areas = try.Intensity, max(0, try.Areas)
	if try.Damage != nil {
		p.Feat.Damage = *try.Damage
	}
	if target != 0 && p.Option.Kind != Aid {
		attack := p.Rules.Play.Action(p.Feat.Action)
		p.Guard = e.guard(try.Fighter, target, attack)
		p.Armor = e.Actor(target).DefenseAgainst(p.Feat.DamageType).Blocking(p.Rules, p.Guard.Armor).Stops()
	}
	if try.Armor != nil {
		p.Armor = *try.Armor
	}
	if p.Option.Kind > Attempt {
		return p
	}
	p.Fits, p.Modifiers, p.Feat.Karma = actor.Fits(p.Option.Maneuver), e.modifiers(try, p, target), try.Karma
	chosen := slices.DeleteFunc(slices.Clone(p.Fits), func(fit play.Fit) bool { return !slices.Contains(try.Talents, fit.Name) })
	p.Feat.Shift = try.Shift + play.Stack(chosen)
	for _, modifier := range p.Modifiers {
		p.Feat.Shift += modifier.Shift
	}
	if p.Feat.Foregone(p.Rules) {
		p.Feat.Karma = 0
	}
	return p
}

// guard is the target's defense, if it works against this attacker and this attack.
func (e *Encounter) guard(attacker, target ID, attack *rules.ActionRule) Guard {
	guard := e.at(target).Now.Guard
	if !slices.Contains(attack.Defenses, guard.Action) || (guard.Action == model.Evading && guard.Against != attacker) {
		return Guard{}
	}
	return guard
}

// modifiers lists the shifts that follow from the state of the fight. A forced check takes only that of a changed action.
func (e *Encounter) modifiers(try Try, p Preview, target ID) []play.Modifier {
	f, acting := e.at(try.Fighter), try.Kind == ActionTask
	all := []play.Modifier{
		play.Occasional(p.Rules, rules.ChangedAction, p.Feat.Action, times(f.Now.Changed)),
		play.Occasional(p.Rules, rules.PartlyHeld, p.Feat.Action, times(f.Hold == rules.PartialHold && p.Feat.Check == "")),
		play.Occasional(p.Rules, rules.WhileDodging, p.Feat.Action, times(acting && f.Now.Guard.Action == model.Dodging)),
		play.Occasional(p.Rules, rules.AfterReversal, p.Feat.Action, times(acting && f.Now.Reversed && p.Feat.Action != model.Grappling)),
	}
	all = append(all, e.Actor(f.ID).Modifiers(p.Option.Maneuver)...)
	if target != 0 {
		all = append(all, play.Occasional(p.Rules, rules.ExtraAttacker, p.Feat.Action, e.attackersBefore(f.ID, target)))
		all = append(all, play.Modifier{Name: "Target is " + string(p.Guard.Action), Shift: p.Guard.Shift})
		if f.Now.CounterOn == target {
			all = append(all, play.Modifier{Name: "Evaded last turn", Shift: f.Now.Counter})
		}
	}
	return slices.DeleteFunc(all, func(m play.Modifier) bool { return m.Shift == 0 })
}

func times(applies bool) int {
	if applies {
		return 1
	}
	return 0
}

// attackersBefore counts the others who went for a target in this turn before the attacker first did.
func (e *Encounter) attackersBefore(attacker, target ID) (count int) {
	for _, engaged := range e.round.Engaged {
		if engaged == (engagement{attacker, target}) {
			break
		}
		count += times(engaged.Target == target)
	}
	return count
}

func (e *Encounter) problem(try Try, option Option) error {
	f := e.at(try.Fighter)
	switch {
	case try.Kind != ActionTask:
		return nil
	case option.TakesTarget() && len(try.Targets) == 0 && option.Kind == Aid:
		return errors.New("pick someone who is dying")
	case option.TakesTarget() && len(try.Targets) == 0:
		return errors.New("no foe is standing; pick a target or another action")
	case len(try.Targets) > option.MostTargets():
		return fmt.Errorf("%s can hit at most %d at once", option.Name, option.MostTargets())
	case option.Feat.Action == model.Charging && f.Now.Guard.Action == model.Dodging:
		return errors.New("a fighter who dodges cannot charge")
	case option.Kind == Aid:
		return e.Actor(try.Targets[0]).CanReceiveAid(e.Actor(f.ID).Aid(), 0)
	}
	return nil
}

// leastCost is the Karma that a fighter must be able to spend to make a try.
func leastCost(try Try, p Preview) model.Points {
	cost := p.Feat.Spends(p.Rules) + try.Rescue.Price(p.Rules)
	if try.Aim > play.White {
		cost += p.Rules.Play.Karma.Least
	}
	if try.Soften {
		cost += p.Rules.Play.Karma.Soften
	}
	return cost
}

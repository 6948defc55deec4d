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
	Modifiers []Modifier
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

// Modifier is a column shift and its cause.
type Modifier struct {
	Name  string
	Shift int
}

func (m Modifier) String() string { return m.Name + " " + play.ShiftText(m.Shift) }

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
	p.Title = e.at(try.Fighter).Name + ": " + p.Option.Name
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
	return e.at(task.Fighter).Name + ": " + e.option(Try{Task: task}).Name
}

// option is what a fighter's try is rolled with.
func (e *Encounter) option(try Try) Option {
	actor := e.Actor(try.Fighter)
	switch {
	case try.Kind == ActionTask:
		return e.Option(try.Fighter, try.Action)
	case try.Kind == DefenseTask:
		return Option{actor.WithAction(cmp.Or(e.at(try.Fighter).Plan.Defense, model.Dodging)), Attempt}
	case try.Kind == DyingTask && try.Rescue == Rally:
		return Option{actor.WithCheck(rules.Rally, play.Blow{}), Attempt}
	case try.Kind == DyingTask:
		return Option{play.Maneuver{Name: "Dying"}, Other}
	}
	maneuver := actor.WithCheck(try.Check, play.Blow{Action: try.Attack, Strength: try.Strength})
	if try.Check == rules.DisabilityCheck {
		maneuver.Name, maneuver.Feat = maneuver.Name+" for "+try.Ability.String(), actor.DisabilityCheck(try.Ability)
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
		// Layers of armor do not add up, and a block is one more layer.
		p.Armor = max(e.Actor(target).ArmorAgainst(cmp.Or(p.Feat.Harm, attack.Harm)), p.Guard.Armor)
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
func (e *Encounter) modifiers(try Try, p Preview, target ID) []Modifier {
	f, acting := e.at(try.Fighter), try.Kind == ActionTask
	all := []Modifier{
		occasional(p.Rules, rules.ChangedAction, times(f.Now.Changed)),
		occasional(p.Rules, rules.PartlyHeld, times(f.Hold == rules.PartialHold && p.Feat.Check == "")),
		occasional(p.Rules, rules.WhileDodging, times(acting && f.Now.Guard.Action == model.Dodging)),
		occasional(p.Rules, rules.AfterReversal, times(acting && f.Now.Reversed && p.Feat.Action != model.Grappling)),
	}
	if target != 0 {
		all = append(all, occasional(p.Rules, rules.ExtraAttacker, e.attackersBefore(f.ID, target)))
		all = append(all, Modifier{"Target is " + string(p.Guard.Action), p.Guard.Shift})
		if f.Now.CounterOn == target {
			all = append(all, Modifier{"Evaded last turn", f.Now.Counter})
		}
	}
	return slices.DeleteFunc(all, func(m Modifier) bool { return m.Shift == 0 })
}

func times(applies bool) int {
	if applies {
		return 1
	}
	return 0
}

// occasional is the rule set's shift for something that has happened a number of times.
func occasional(set *rules.Set, occasion rules.Occasion, count int) Modifier {
	for _, named := range set.Play.Shifts {
		if named.When != occasion || named.Removed {
			continue
		}
		if !named.Repeats {
			count = min(count, 1)
		}
		return Modifier{named.Name, named.Shift * count}
	}
	return Modifier{}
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
		return e.canAid(f.ID, try.Targets[0])
	}
	return nil
}

func (e *Encounter) canAid(helper, patient ID) error {
	switch actor := e.Actor(patient); {
	case actor.Condition.State != model.Dying:
		return fmt.Errorf("%s is not dying", actor.Name)
	case actor.AtLastRank() && !e.Actor(helper).CanRevive():
		return fmt.Errorf("%s is at Shift 0 Endurance, where only a helper with medical training can do any good", actor.Name)
	}
	return nil
}

// Price is the Karma that a rescue costs.
func (r Rescue) Price(set *rules.Set) model.Points {
	return [...]model.Points{0, set.Play.Health.HoldOnKarma, set.Play.Health.ExtraCheckKarma}[r]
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

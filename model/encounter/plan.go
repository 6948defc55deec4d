package encounter

import (
	"errors"
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Plan is what a fighter has declared. It stands from turn to turn until it is changed.
type Plan struct {
	// Action is the name of an Option. Where it is empty or not open to the fighter, the strongest attack is used.
	Action string `json:"action,omitempty"`
	// Target is also the opponent who is evaded. Where it is nobody, or down, a standing foe is picked.
	Target  ID           `json:"target,omitempty"`
	Defense model.Action `json:"defense,omitempty"`
}

// Passive reports whether the defense leaves no other action.
func (p Plan) Passive() bool { return p.Defense == model.Evading || p.Defense == model.Blocking }

// Candidates lists those whom a fighter's action can be aimed at, the likeliest first.
func (e *Encounter) Candidates(id ID, kind ActionKind) []ID {
	if kind == Aid {
		return e.where(func(f Fighter) bool { return f.Condition.State == model.Dying && f.ID != id })
	}
	side := e.at(id).Side
	rest := e.where(func(f Fighter) bool {
		return f.ID != id && f.Condition.State != model.Dead && (f.Side == side || !f.Standing())
	})
	return append(e.foes(side), rest...)
}

func (e *Encounter) foes(side int) []ID {
	return e.where(func(f Fighter) bool { return f.Side != side && f.Standing() })
}

// Intent is a fighter's plan with its action and target settled.
func (e *Encounter) Intent(id ID) (Option, ID) {
	plan := e.at(id).Plan
	option := e.Option(id, plan.Action)
	if plan.Defense == model.Evading {
		return option, e.aim(id, Strike)
	}
	if option.Kind == Aid {
		if target := e.aim(id, Aid); target != 0 {
			return option, target
		}
		option = e.Option(id, "")
	}
	switch {
	case option.Kind == Squeeze:
		return option, e.captive(id)
	case option.TakesTarget():
		return option, e.aim(id, Strike)
	}
	return option, 0
}

// aim keeps the declared target while it can, and otherwise spreads a side's fighters evenly over their foes.
func (e *Encounter) aim(id ID, kind ActionKind) ID {
	f := e.at(id)
	if kind == Aid {
		dying := e.Candidates(id, Aid)
		if slices.Contains(dying, f.Plan.Target) {
			return f.Plan.Target
		}
		return e.spread(id, slices.DeleteFunc(dying, func(other ID) bool { return e.at(other).Side != f.Side }))
	}
	for _, target := range []ID{f.Plan.Target, f.Now.Target} {
		if target != 0 && target != id && e.at(target).Standing() {
			return target
		}
	}
	return e.spread(id, e.foes(f.Side))
}

func (e *Encounter) spread(id ID, targets []ID) ID {
	if len(targets) == 0 {
		return 0
	}
	place := 0
	for i := range e.fighters[:id-1] {
		if other := &e.fighters[i]; other.Side == e.at(id).Side && other.Standing() {
			place++
		}
	}
	return targets[place%len(targets)]
}

// Declare gives fighters a plan. Once initiative is rolled it is a change of action, for which each must roll.
func (e *Encounter) Declare(ids []ID, plan Plan) error {
	label := "Declare for " + spelling.Count(len(ids), "fighter")
	if len(ids) == 1 {
		label = "Declare for " + e.names(ids)
	}
	return e.do(label, func() error {
		if e.round.Phase == Actions {
			return errors.New("it is too late to declare in this turn; pick the action when the fighter's moment comes")
		}
		for _, id := range ids {
			if err := e.declare(id, plan); err != nil {
				return err
			}
		}
		return nil
	})
}

func (e *Encounter) declare(id ID, plan Plan) error {
	f := e.at(id)
	switch {
	case plan.Defense == model.Dodging && e.Option(id, plan.Action).Feat.Action == model.Charging:
		return errors.New("a fighter who dodges cannot charge")
	case e.round.Phase != Defenses:
		f.Plan = plan
	case f.Plan == plan || !f.canAct():
	case f.Now.TriedChange:
		return fmt.Errorf("%s has already tried to change action in this turn", f.Name)
	default:
		f.Now.TriedChange = true
		e.round.Calls = append(e.round.Calls, Task{Kind: CheckTask, Fighter: id, Check: rules.ChangeOfAction, Plan: plan})
	}
	return nil
}

// Attacks is how many actions a fighter's plan gives in a turn.
func (e *Encounter) Attacks(id ID) int {
	plan := e.at(id).Plan
	option, _ := e.Intent(id)
	switch {
	case plan.Passive() && e.at(id).Hold != rules.FullHold:
		return 0
	case plan.Defense == model.Dodging || (option.Kind != Strike && option.Kind != Squeeze) || option.Feat.Action == model.Charging:
		return 1
	}
	return e.Actor(id).PerTurn(option.Maneuver)
}

// allot gives a fighter the turn's actions.
func (e *Encounter) allot(id ID) {
	if f := e.at(id); f.canAct() {
		f.Now.Actions, f.Now.Target = e.Attacks(id), e.aim(id, Strike)
	}
}

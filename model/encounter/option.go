package encounter

import (
	"cmp"
	"slices"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// ActionKind is a kind of action.
type ActionKind int8

// The kinds of action. Only Strike and Attempt take a roll.
const (
	Strike  ActionKind = iota // any of the eleven attacks
	Attempt                   // a FEAT on an ability, or on a power that is no attack
	Squeeze                   // damage to someone in the fighter's full hold
	Aid                       // stopping someone from dying
	Other                     // moving, talking or anything else that the table settles
)

// Option is an action that is open to a fighter.
type Option struct {
	play.Maneuver
	Kind ActionKind
}

// TakesTarget reports whether the action is done to someone.
func (o Option) TakesTarget() bool {
	return o.Kind == Aid || (o.Kind == Strike && o.Feat.Action != model.Escaping)
}

// MostTargets is how many one attack can hit.
func (o Option) MostTargets() int {
	switch {
	case o.Weapon == nil:
		return 1
	case o.Weapon.WholeArea:
		return MostFighters
	}
	return max(1, o.Weapon.Targets)
}

// The names of the actions that package play has no Maneuver for.
const (
	squeezeName = "Squeeze"
	AidName     = "Aid the dying"
	OtherName   = "Move or other action"
)

// Options lists what a fighter can do: attacks first, then aid, other actions and plain FEATs.
func (e *Encounter) Options(id ID) []Option {
	actor, options := e.Actor(id), e.strikes(id)
	if e.at(id).Hold != rules.FullHold {
		options = append(options, Option{play.Maneuver{Name: AidName}, Aid})
	}
	options = append(options, Option{play.Maneuver{Name: OtherName}, Other})
	for _, maneuver := range actor.PowerFeats() {
		if slices.ContainsFunc(options, func(o Option) bool { return o.Label() == maneuver.Name }) {
			maneuver.Mode = "FEAT"
		}
		options = append(options, Option{maneuver, Attempt})
	}
	for _, ability := range model.AllAbilities {
		maneuver := actor.WithAbility(ability)
		maneuver.Name += " FEAT"
		options = append(options, Option{maneuver, Attempt})
	}
	return options
}

// build is all that a fighter's attacks depend on.
type build struct {
	sheet         *model.Character
	rules         *rules.Set
	form          string
	lostEndurance int
	disabled      [model.Reason]int
}

func (e *Encounter) attacks(f *Fighter) []play.Maneuver {
	sheet := e.cast[f.Member].character
	key := build{sheet, e.rulesFor(sheet), f.Condition.Form, f.Condition.LostEndurance, f.Disabled}
	if e.attackCache == nil {
		e.attackCache = map[build][]play.Maneuver{}
	}
	if e.attackCache[key] == nil {
		e.attackCache[key] = slices.DeleteFunc(e.Actor(f.ID).Attacks(), func(m play.Maneuver) bool { return m.Feat.Action == "" })
	}
	return e.attackCache[key]
}

func (e *Encounter) strikes(id ID) []Option {
	f := e.at(id)
	attacks := e.attacks(f)
	options := make([]Option, 0, len(attacks))
	if e.captive(id) != 0 {
		maneuver := e.Actor(id).WithAction(model.Grappling)
		maneuver.Name = squeezeName
		options = append(options, Option{maneuver, Squeeze})
	}
	for _, maneuver := range attacks {
		open := f.Hold != rules.FullHold
		if maneuver.Feat.Action == model.Escaping {
			open = f.Hold != ""
		}
		if open {
			options = append(options, Option{maneuver, Strike})
		}
	}
	return options
}

// captive is whoever the fighter has in a full hold.
func (e *Encounter) captive(id ID) ID {
	for i := range e.fighters {
		if f := &e.fighters[i]; f.HeldBy == id && f.Hold == rules.FullHold {
			return f.ID
		}
	}
	return 0
}

// Option finds the action of that name. If the fighter has none such, it gives the strongest attack.
func (e *Encounter) Option(id ID, name string) Option {
	options := e.strikes(id)
	// A plan may name a bare-handed attack by its action's title.
	set := e.rulesFor(e.cast[e.at(id).Member].character)
	named := func(o Option) bool {
		return o.Label() == name || (o.Kind == Strike && o.Source == play.FromBody && set.Play.Action(o.Feat.Action).Title == name)
	}
	if name != "" && !slices.ContainsFunc(options, named) {
		options = e.Options(id)
	}
	if i := slices.IndexFunc(options, named); i >= 0 {
		return options[i]
	}
	return slices.MaxFunc(options, func(a, b Option) int { return cmp.Compare(a.worth(), b.worth()) })
}

// worth ranks the attacks that need nothing but a target: no run-up, no hold, nothing lying about to throw.
func (o Option) worth() model.Points {
	improvised := o.Weapon == nil && o.Feat.Type != rules.PowerFeat && o.Feat.Action != model.Blunt
	switch {
	case o.Kind == Squeeze || (o.Kind == Strike && !improvised):
		return o.Feat.Damage
	case o.Kind == Strike:
		return -1
	}
	return -2
}

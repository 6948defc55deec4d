package encounter

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// ActionKind is a kind of action.
type ActionKind int8

// The kinds of action.
const (
	Strike     ActionKind = iota // any of the eleven attacks, or a power that is used on a foe
	Attempt                      // a FEAT on an ability, or on a power that is no attack
	Heal                         // a FEAT on a power that heals someone
	BreakFree                    // a Strength FEAT against bonds
	Squeeze                      // damage to someone in the fighter's full hold
	Aid                          // stopping someone from dying
	Reload                       // waiting for a weapon to be ready
	RaiseField                   // putting a fallen force field back up
	Other                        // moving, talking or anything else that the table settles
)

// Option is an action that is open to a fighter.
type Option struct {
	play.Maneuver
	Kind ActionKind
	// sweeps means that one roll can be made against all adjacent foes, at a shift.
	sweeps bool
}

func unrolled(name string, kind ActionKind) Option {
	return Option{Maneuver: play.Maneuver{Name: name}, Kind: kind}
}

// Rolled reports whether the fighter makes a FEAT for the action.
func (o Option) Rolled() bool {
	return o.Kind < Squeeze && o.Feat.Rank != model.NoRank && (o.Kind != Strike || o.Feat.Action != "" || o.Feat.Demands != rules.Automatic)
}

// TakesTarget reports whether the action is done to someone.
func (o Option) TakesTarget() bool {
	return o.Kind == Aid || o.Kind == Heal || (o.Kind == Strike && o.Feat.Action != model.Escaping)
}

// MostTargets is how many one attack can hit.
func (o Option) MostTargets() int {
	if o.sweeps {
		return MostFighters
	}
	return o.usualTargets()
}

// usualTargets is how many it can hit with no shift.
func (o Option) usualTargets() int {
	if o.WholeArea {
		return MostFighters
	}
	return max(1, o.Targets)
}

// The names of the actions that package play has no Maneuver for.
const (
	squeezeName = "Squeeze"
	reloadMode  = "reloading"
	AidName     = "Aid the dying"
	OtherName   = "Move or other action"
)

// Options lists what a fighter can do: attacks first, then aid, other actions and plain FEATs.
func (e *Encounter) Options(id ID) []Option {
	f, actor, options := e.at(id), e.actor(id), slices.Collect(e.strikes(id))
	if f.Hold != rules.FullHold && f.Afflictions.bonds() == model.NoRank {
		options = append(options, unrolled(AidName, Aid))
	}
	if f.FieldDown {
		options = append(options, unrolled("Raise the force field", RaiseField))
	}
	options = append(options, unrolled(OtherName, Other))
	for _, m := range actor.PowerFeats() {
		kind := Attempt
		if m.Feat.Heals > 0 {
			kind, m.Mode = Heal, "heal"
		} else if len(actor.PowerAttacks(m.Index)) > 0 {
			m.Mode = "FEAT"
		}
		options = append(options, Option{Maneuver: m, Kind: kind})
	}
	for _, ability := range model.AllAbilities {
		m := actor.WithAbility(ability)
		m.Name += " FEAT"
		options = append(options, Option{Maneuver: m, Kind: Attempt})
	}
	return append(options, Option{Maneuver: actor.WithAlertness(), Kind: Attempt})
}

// build is all that a fighter's attacks depend on.
type build struct {
	sheet                      *model.Character
	rules                      *rules.Set
	form                       string
	lostEndurance, psycheShift int
	disabled                   [model.Reason]int
	powerless, fieldDown       bool
}

func (e *Encounter) attacks(f *Fighter, a play.Actor) []play.Maneuver {
	key := build{e.cast[f.Member].character, a.Rules, f.Condition.Form, f.Condition.LostEndurance, f.Afflictions.psycheShift(), f.Disabled, a.Powerless, a.FieldDown}
	if e.attackCache == nil {
		e.attackCache = map[build][]play.Maneuver{}
	}
	if e.attackCache[key] == nil {
		e.attackCache[key] = a.Attacks()
	}
	return e.attackCache[key]
}

// strikes yields the attacks that are open to a fighter.
func (e *Encounter) strikes(id ID) iter.Seq[Option] {
	return func(yield func(Option) bool) {
		f, actor := e.at(id), e.actor(id)
		if bonds := f.Afflictions.bonds(); bonds != model.NoRank {
			m := actor.WithAbility(model.Strength)
			m.Name, m.Feat.Intensity = "Break free", bonds
			yield(Option{Maneuver: m, Kind: BreakFree})
			return
		}
		if e.captive(id) != 0 {
			m := actor.WithAction(model.Grappling)
			m.Name = squeezeName
			if !yield(Option{Maneuver: m, Kind: Squeeze}) {
				return
			}
		}
		for _, m := range e.attacks(f, actor) {
			if option, open := e.strikeWith(f, actor, m); open && !yield(option) {
				return
			}
		}
	}
}

// strikeWith makes an option of an attack, or of reloading for it.
func (e *Encounter) strikeWith(f *Fighter, actor play.Actor, m play.Maneuver) (option Option, open bool) {
	switch {
	case m.Feat.Action == model.Escaping && f.Hold == "", m.Feat.Action != model.Escaping && f.Hold == rules.FullHold:
		return Option{}, false
	case e.mustReload(f, actor, m):
		return Option{Maneuver: play.Maneuver{Name: m.Name, Mode: reloadMode, Index: m.Index, Feat: play.Feat{Damage: m.Feat.Damage}}, Kind: Reload}, m.Mode == ""
	}
	sweep := actor.Rules.Play.NamedWhen(rules.SeveralTargets)
	return Option{m, Strike, sweep != nil && sweep.Allows(m.Feat.Action) && (m.Weapon == nil || !m.Ranged())}, true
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
	set := e.actor(id).Rules
	var strongest Option
	for o := range e.strikes(id) {
		if o.answersTo(set, name) {
			return o
		}
		if strongest.Name == "" || o.worth() > strongest.worth() {
			strongest = o
		}
	}
	if name == "" && strongest.Name != "" {
		return strongest
	}
	options := e.Options(id)
	if i := slices.IndexFunc(options, func(o Option) bool { return o.answersTo(set, name) }); i >= 0 {
		return options[i]
	}
	return slices.MaxFunc(options, func(a, b Option) int { return cmp.Compare(a.worth(), b.worth()) })
}

// answersTo lets a plan name a bare-handed attack by its action's title too, and keep a weapon while it is reloaded.
func (o Option) answersTo(set *rules.Set, name string) bool {
	switch {
	case o.Label() == name:
		return true
	case o.Kind == Reload:
		return name == o.Name || strings.HasPrefix(name, o.Name+" (")
	case o.Kind == Heal:
		return name == o.Name
	}
	return o.Kind == Strike && o.Source == play.FromBody && set.Play.Action(o.Feat.Action).Title == name
}

// worth ranks the attacks that need nothing but a target: no run-up, no hold, no Karma, nothing lying about to throw.
func (o Option) worth() model.Points {
	improvised := o.Improvised || o.Cost > 0 || (o.Source == play.FromBody && o.Feat.Action != model.Blunt)
	switch {
	case o.Kind == Strike && (improvised || o.Feat.Harmless), o.Kind == BreakFree:
		return -1
	case o.Kind == Strike || o.Kind == Squeeze || o.Kind == Reload:
		return max(o.Feat.Damage, o.Feat.Inflicts.Damage)
	}
	return -2
}

package encounter

import (
	"slices"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// Actor is the fighter as package play sees it. Changing it does not change the fight.
func (e *Encounter) Actor(id ID) play.Actor {
	f := e.at(id)
	c := *e.cast[f.Member].character
	c.Name, c.Condition, c.Karma = f.Name, f.Condition, new(f.Karma)
	c.Equipment = f.Loads.onto(c.Equipment)
	actor := e.cachedActor(e.cast[f.Member].character)
	actor.Character, actor.FieldDown = &c, f.FieldDown
	actor.Powerless = slices.ContainsFunc(f.Afflictions[:], func(a Affliction) bool { return a.Powerless })
	c.Abilities[model.Psyche] = c.Abilities[model.Psyche].Shift(f.Afflictions.psycheShift())
	disable(actor, f.Disabled, "")
	return actor
}

// actorState is all that a fighter's Actor is made from.
type actorState struct {
	sheet       *model.Character
	rules       *rules.Set
	name        string
	condition   model.Condition
	karma       model.Points
	disabled    [model.Reason]int
	afflictions Afflictions
	fieldDown   bool
	loads       Loads
}

type recentActor struct {
	state actorState
	actor play.Actor
}

// actor is Actor for reading only. One attack asks for it dozens of times, so it is kept until the fighter changes.
func (e *Encounter) actor(id ID) play.Actor {
	f := e.at(id)
	sheet := e.cast[f.Member].character
	state := actorState{sheet, e.rulesFor(sheet), f.Name, f.Condition, f.Karma, f.Disabled, f.Afflictions, f.FieldDown, f.Loads}
	recent := e.recentActors[id]
	if recent == nil || recent.state != state {
		recent = &recentActor{state, e.Actor(id)}
		if e.recentActors == nil {
			e.recentActors = map[ID]*recentActor{}
		}
		e.recentActors[id] = recent
	}
	return recent.actor
}

func (e *Encounter) cachedActor(sheet *model.Character) play.Actor {
	key := build{sheet: sheet, rules: e.rulesFor(sheet)}
	actor, cached := e.actorCache[key]
	if !cached {
		if e.actorCache == nil {
			e.actorCache = map[build]play.Actor{}
		}
		actor = play.ActorOf(key.rules, sheet).Cached()
		e.actorCache[key] = actor
	}
	return actor
}

func disable(actor play.Actor, ranks [model.Reason]int, date string) {
	for ability, lost := range ranks {
		for range lost {
			actor.Disable(model.Ability(ability), date)
		}
	}
}

// affect lets package play change a fighter's condition and Karma, and disable abilities.
func (e *Encounter) affect(id ID, change func(play.Actor)) {
	f, actor := e.at(id), e.Actor(id)
	entered := len(actor.Ledger)
	change(actor)
	f.Condition, f.Karma = actor.Condition, actor.CurrentKarma()
	for _, entry := range actor.Ledger[entered:] {
		if ability, found := entry.Change.Ability(); found {
			f.Disabled[ability]++
		}
	}
}

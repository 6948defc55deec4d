package chargen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

type powerState struct {
	powerSlots slots
	// held has an entry for each of the character's powers, and powersTaken also counts those that were given up.
	held        []*heldPower
	powersTaken int
	// offeredOptional is the value of powersTaken at which optional powers were last offered, so that a slot offers them once.
	offeredOptional int
	// powerTries numbers the attempts, used or not, so that each die keeps its step when earlier choices change.
	powerTries int
	// freePick means that the next power is picked from the whole catalog.
	freePick bool
	sourceState
	suitState
}

func (b *builder) powers() {
	defer func() { b.report(b.stage, cmp.Or(b.powerSlots.status(), spelling.Count(len(b.c.Powers), "power"))) }()
	if len(b.set.PowerClasses) == 0 {
		b.powerSlots.unlimited = true
		b.grantPowers()
		b.addPowers()
		b.raiseForPowers()
		return
	}
	b.prepareSources()
	b.powerSlots = b.countSlots(rules.PowerSlots, b.powersOwed())
	b.c.Powers, b.held = slices.Grow(b.c.Powers, b.powerSlots.total), slices.Grow(b.held, b.powerSlots.total)
	b.offerSuit()
	b.grantPowers()
	for b.powerSlots.left() > 0 {
		b.fillPowerSlot()
	}
	if b.free {
		b.addPowers()
	}
	b.noteClassPowers()
	b.rerollPowers()
	b.raiseForPowers()
}

func (b *builder) powerGroup() string {
	return b.phrase("Power ", strconv.Itoa(b.powersTaken+1))
}

func (b *builder) holdsPower(name string) bool {
	return slices.ContainsFunc(b.held, func(h *heldPower) bool { return h.power.Name == name })
}

func (b *builder) slotsFor(power *rules.Power) int {
	if power.OffworldSlots > 0 && b.offworld() {
		return power.OffworldSlots
	}
	return power.Slots
}

// whyNotHeld is why a power cannot be taken on top of the slots.
func (b *builder) whyNotHeld(index int) string {
	switch power := b.set.Powers[index]; {
	case b.holdsPower(power.Name):
		return alreadyHeld
	case power.OriginOnly && (!b.free || b.buying):
		return "Only an origin grants it."
	}
	return ""
}

// whyNotPower is why a power cannot fill the next slots. It must leave one for each power that is still owed.
func (b *builder) whyNotPower(index int) string {
	switch power := b.set.Powers[index]; {
	case !b.powerSlots.fit(b.slotsFor(power) + max(0, b.powersOwed()-1)):
		return cmp.Or(b.whyNotHeld(index), tooFewSlots)
	case b.set.Creation.PlainPowers:
	case power.ReplacesOthers && b.needsSeveralPowers():
		return "It would replace the several powers that the origin needs."
	case !b.free && b.slotsFor(power)+len(b.links[&power.Creating].bonuses) > b.powerSlots.total+b.powersOnTop():
		return cmp.Or(b.whyNotHeld(index), "There are too few slots for it and its bonus power.")
	}
	return b.whyNotHeld(index)
}

func (b *builder) powersOnTop() int {
	return lo.CountBy(b.held, func(h *heldPower) bool { return !h.how.inSlot })
}

// givenPowers counts those that the origin gives outside the slots.
func (b *builder) givenPowers() int {
	return lo.CountBy(b.held, func(h *heldPower) bool { return !h.how.inSlot && !h.how.added })
}

func (b *builder) fillPowerSlot() {
	b.powerTries++
	step := numbered("power", b.powerTries)
	b.giveUpAfter(b.powerTries, step)
	if b.freePick {
		b.freePick = false
		options := bar(b.powerCatalog.all, b.whyNotPower)
		r := b.ask(Question{Step: step, Topic: AboutPower, Options: options, Wording: Wording{Group: b.powerGroup(), Label: "Power", Table: "Powers", Help: "Your last power lets you pick this one freely."}})
		b.takePower(b.powerFor(r), acquisition{step: step, inSlot: true})
		return
	}
	if b.offeredOptional != b.powersTaken {
		b.offeredOptional = b.powersTaken
		if taken := b.takeOptionalPower(step); taken {
			return
		}
	}
	if r, usable := b.rollPower(step, rollClass, b.whyNotPower); usable {
		b.takePower(b.powerFor(r), acquisition{step: step, inSlot: true})
	}
}

func (b *builder) rollPower(step model.Step, class int, unusable func(int) string) (reply, bool) {
	return b.rollCatalog(&b.powerCatalog, catalogRoll{
		step: step, group: b.powerGroup(), label: "Power", class: class, classTopic: AboutPowerClass, topic: AboutPower,
		mayPick: b.set.Creation.PickPowers, unusable: unusable,
	})
}

// powerFor returns the catalog's power for a reply, or a bare one for a name that the player made up.
func (b *builder) powerFor(r reply) *rules.Power {
	if r.written {
		return &rules.Power{Listing: rules.Listing{Entry: rules.Entry{Name: r.Name}, Slots: 1}}
	}
	return b.set.Powers[r.Value]
}

func (b *builder) addPowers() {
	room := func() bool { return b.mayAdd(b.powerSlots, len(b.c.Powers)-b.givenPowers()) }
	b.addMore("power", AboutPower, b.powerCatalog.all, b.whyNotHeld, room, func(step model.Step, group string, r reply) {
		b.takePower(b.powerFor(r), acquisition{step: step, group: group, added: true})
		if r.written {
			q := Question{Step: step + " notes", Options: []Option{{Name: "Nothing", Passes: true}}, Default: "Nothing", Writing: AnyText}
			q.Wording = Wording{Group: group, Label: "What it does", Invitation: "Describe it", Help: "A line for the sheet that says what the power does."}
			if notes := b.ask(q); notes.written {
				b.c.Powers[len(b.c.Powers)-1].Notes = notes.Name
			}
		}
	})
}

func (b *builder) grantPowers() {
	ofClass := func(e rules.Effect) bool { return e.Grant != nil && e.Grant.Class != "" }
	for i, effect := range b.effects {
		if effect.Grant != nil {
			b.grant(effect, acquisition{step: b.stepFor("granted power", i, ofClass)})
		}
	}
	for _, a := range b.aspects {
		for i, effect := range a.effects {
			// The slots are for the whole character, so an aspect's powers come on top, and it is offered none.
			if effect.Grant != nil && !effect.Grant.Optional {
				onTop := *effect.Grant
				onTop.Slot, effect.Grant = false, &onTop
				b.grant(effect, acquisition{step: numbered(a.step+" power", i+1), form: a.name})
			}
		}
	}
}

// grant gives the power that an origin's effect names, or one of the class that it names.
func (b *builder) grant(effect rules.Effect, how acquisition) {
	grant, power := effect.Grant, b.set.Power(effect.Grant.Power)
	if !b.canGrant(grant, power) {
		return
	}
	how.inSlot, how.rank, how.required = grant.Slot, grant.Rank, !grant.Optional
	if grant.RankOf != nil {
		how.rank = grant.RankOf.For(b.c.Abilities)
	}
	if power != nil && how.form == "" {
		how.step = stepOf(power.Name)
	}
	if grant.Optional {
		w := Wording{Group: b.powerGroup(), Label: cmp.Or(grant.Power, grant.Class), Help: effect.String()}
		if b.ask(Question{Step: how.step + " taken", Options: takeOrPass, Wording: w}).Passes {
			return
		}
	}
	if power == nil {
		b.grantOfClass(grant.Class, how)
		return
	}
	how.given, how.namedAt = !grant.Optional, how.step+" taken"
	b.takePower(power, how)
}

func (b *builder) canGrant(grant *rules.Grant, power *rules.Power) bool {
	return (!grant.Slot || b.powerSlots.fit(1)) && (power == nil || (!b.holdsPower(power.Name) && !power.Removed))
}

func (b *builder) grantOfClass(class string, how acquisition) {
	unusable, first := b.whyNotHeld, how.step
	if how.inSlot {
		unusable = b.whyNotPower
	}
	for try, at := 1, first; b.powerSlots.fit(1) || !how.inSlot; try++ {
		if r, usable := b.rollPower(at, b.powerCatalog.classIndex(class), unusable); usable {
			how.namedAt = at
			if kept := b.takePower(b.powerFor(r), how); kept {
				return
			}
			// The next power needs steps of its own.
			how.step = numbered(first+" try", try+1)
		}
		b.giveUpAfter(try, first)
		at = numbered(first+" try", try+1)
	}
}

// noteClassPowers records the powers that come free with any power of a class.
func (b *builder) noteClassPowers() {
	for _, class := range b.set.PowerClasses {
		gives := class.Gives
		if gives == nil || b.holdsPower(gives.Power) || !slices.ContainsFunc(b.held, func(h *heldPower) bool { return h.power.Class == class.Name }) {
			continue
		}
		note := fmt.Sprintf("Has %s, as anyone with %s does.", spelling.Join(" ", gives.Power, gives.RankText()), strings.ToLower(class.Name))
		b.c.Features = append(b.c.Features, note)
	}
}

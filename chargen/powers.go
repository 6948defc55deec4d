package chargen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

type powerState struct {
	powerSlots slots
	// rankRolls holds, for each of the character's powers, how its rank was found.
	rankRolls []rankRoll
	// powerTries numbers the attempts, used or not, so that each die keeps its step when earlier choices change.
	powerTries int
	// freePick means that the next power is picked from the whole catalog.
	freePick bool
	sourceState
	suitState
}

func (b *builder) powers() {
	defer b.reportPowers()
	if len(b.set.PowerClasses) == 0 {
		b.powerSlots.unlimited = true
		b.grantPowers()
		b.addPowers()
		return
	}
	b.prepareSources()
	b.powerSlots = b.countSlots(powerKind, b.powersOwed())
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
}

func (b *builder) reportPowers() {
	b.report(cmp.Or(b.powerSlots.status(), spelling.Count(len(b.c.Powers), "power")))
}

func (b *builder) powerGroup() string {
	return "Power " + strconv.Itoa(len(b.c.Powers)+1)
}

func (b *builder) holdsPower(name string) bool {
	return slices.ContainsFunc(b.c.Powers, func(p model.Power) bool { return p.Name == name })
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
	case power.OriginOnly && !b.free:
		return "Only an origin grants it."
	}
	return ""
}

// whyNotPower is why a power cannot fill the next slots. It must leave one for each power that is still owed.
func (b *builder) whyNotPower(index int) string {
	if !b.powerSlots.fit(b.slotsFor(b.set.Powers[index]) + max(0, b.powersOwed()-1)) {
		return cmp.Or(b.whyNotHeld(index), tooFewSlots)
	}
	return b.whyNotHeld(index)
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
	b.addMore("power", AboutPower, b.powerCatalog.all, b.whyNotHeld, func(step model.Step, group string, r reply) {
		b.takePower(b.powerFor(r), acquisition{step: step, group: group})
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
	for i := range b.effects {
		if grant := b.effects[i].Grant; grant != nil {
			b.grant(grant, i)
		}
	}
}

// grant gives a power that the origin's effect with an index names.
func (b *builder) grant(grant *rules.Grant, effect int) {
	if grant.Slot && !b.powerSlots.fit(1) {
		return
	}
	ofClass := func(e *rules.Effect) bool { return e.Grant != nil && e.Grant.Class != "" }
	how := acquisition{step: b.stepFor("granted power", effect, ofClass), inSlot: grant.Slot, rank: grant.Rank}
	if grant.RankOf != nil {
		how.rank = grant.RankOf.For(b.c.Abilities)
	}
	power := b.set.Power(grant.Power)
	if power != nil {
		if how.step = stepOf(power.Name); b.holdsPower(power.Name) || power.Removed {
			return
		}
	}
	if grant.Optional {
		w := Wording{Group: b.powerGroup(), Label: cmp.Or(grant.Power, grant.Class), Help: b.effects[effect].String()}
		if b.ask(Question{Step: how.step + " taken", Options: takeOrPass, Wording: w}).Passes {
			return
		}
	}
	if how.given = power != nil && !grant.Optional; power == nil {
		power = b.powerOfClass(how.step, grant)
	}
	b.takePower(power, how)
}

func (b *builder) powerOfClass(step model.Step, grant *rules.Grant) *rules.Power {
	unusable := b.whyNotHeld
	if grant.Slot {
		unusable = b.whyNotPower
	}
	for try, at := 1, step; ; try++ {
		if r, usable := b.rollPower(at, b.powerCatalog.classIndex(grant.Class), unusable); usable {
			return b.powerFor(r)
		}
		b.giveUpAfter(try, step)
		at = numbered(step+" try", try+1)
	}
}

// noteClassPowers records the powers that come free with any power of a class.
func (b *builder) noteClassPowers() {
	for _, class := range b.set.PowerClasses {
		gives := class.Gives
		if gives == nil || b.holdsPower(gives.Power) || !slices.ContainsFunc(b.rankRolls, func(r rankRoll) bool { return r.power.Class == class.Name }) {
			continue
		}
		note := fmt.Sprintf("Has %s, as anyone with %s does.", spelling.Join(" ", gives.Power, gives.RankText()), strings.ToLower(class.Name))
		b.c.Features = append(b.c.Features, note)
	}
}

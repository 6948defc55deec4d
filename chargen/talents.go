package chargen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

type talentState struct {
	talentSlots slots
	talentTries int
	// listed holds the catalog's entries for the talents that the character has.
	listed []*rules.Talent
	// talentGroups holds the heading under which each talent was gained.
	talentGroups []string
}

func (b *builder) talents() {
	noun := strings.ToLower(b.set.Labels.Talent)
	defer func() { b.report(b.stage, cmp.Or(b.talentSlots.status(), spelling.Count(len(b.c.Talents), noun))) }()
	unusable := b.whyNotKnown
	switch {
	case b.buying:
		b.talentSlots, unusable = b.countSlots(rules.TalentSlots, 0), b.whyNotTalent
	case len(b.set.TalentClasses) == 0:
		b.pickTalents()
	default:
		b.rollTalents()
	}
	room := func() bool {
		alone := b.buying && slices.ContainsFunc(b.listed, func(t *rules.Talent) bool { return t.Alone })
		return !alone && b.mayAdd(b.talentSlots, len(b.c.Talents))
	}
	if b.free {
		b.addMore(noun, AboutTalent, b.talentCatalog.all, unusable, room, func(_ model.Step, group string, r reply) { b.takeTalent(group, r) })
	}
}

func (b *builder) pickTalents() {
	b.talentSlots.total = b.set.Creation.TalentPicks
	for n := 1; b.talentSlots.left() > 0; n++ {
		q := Question{Step: numbered("talent", n), Topic: AboutTalent, Options: bar(b.talentCatalog.all, b.whyNotTalent)}
		q.Group, q.Label, q.Table = b.talentGroup(), b.set.Labels.Talent, b.set.Labels.Talent+"s"
		if b.free {
			q.Writing = AnyText
		}
		b.fillTalentSlot(q.Group, b.ask(q))
	}
}

func (b *builder) rollTalents() {
	b.talentSlots = b.countSlots(rules.TalentSlots, 0)
	b.c.Talents = slices.Grow(b.c.Talents, b.talentSlots.total)
	for i := range b.effects {
		switch need := b.effects[i].Talent; {
		case need == nil:
		case need.Extra:
			b.extraTalent(need, i)
		case b.talentSlots.left() > 0:
			b.neededTalent(need, i)
		}
	}
	for b.talentSlots.left() > 0 {
		b.rollTalent(rollClass)
	}
}

func (b *builder) talentGroup() string {
	return b.phrase(b.set.Labels.Talent, " ", strconv.Itoa(len(b.c.Talents)+1))
}

func (b *builder) whyNotKnown(index int) string {
	talent := b.set.Talents[index]
	for _, held := range b.listed {
		if held == talent {
			return alreadyHeld
		}
		if slices.Contains(held.Includes, talent.Name) {
			return "It comes with " + held.Name + "."
		}
	}
	return ""
}

func (b *builder) whyNotTalent(index int) string {
	switch talent := b.set.Talents[index]; {
	case talent.Alone && len(b.c.Talents) > 0:
		return "It can only be a character's one talent."
	case !b.talentSlots.fit(talent.Slots):
		return cmp.Or(b.whyNotKnown(index), tooFewSlots)
	}
	return b.whyNotKnown(index)
}

func (b *builder) rollTalent(class int) (usable bool) {
	b.talentTries++
	step, group := numbered("talent", b.talentTries), b.talentGroup()
	b.giveUpAfter(b.talentTries, step)
	r, usable := b.rollCatalog(&b.talentCatalog, catalogRoll{
		step: step, group: group, label: b.set.Labels.Talent, class: class, classTopic: AboutTalentClass, topic: AboutTalent,
		mayPick: true, unusable: b.whyNotTalent,
	})
	if usable {
		b.fillTalentSlot(group, r)
	}
	return usable
}

func needsTalent(e rules.Effect) bool { return e.Talent != nil }

// neededTalent fills a slot from one of the classes that the origin calls for.
func (b *builder) neededTalent(need *rules.TalentNeed, effect int) {
	var options []Option
	for _, name := range need.Classes {
		option := b.talentCatalog.classes[b.talentCatalog.classIndex(name)]
		option.Roll = rules.Span{}
		options = append(options, option)
	}
	class := b.ask(Question{
		Step: b.stepFor("needed talent", effect, needsTalent) + " class", Topic: AboutTalentClass, Options: options,
		Wording: Wording{Group: b.talentGroup(), Label: "Class", Table: "Classes", Help: b.words("%s", &b.effects[effect])},
	}).Value
	for !b.rollTalent(class) {
		continue
	}
}

var noTalent = []Option{{Name: "None", Passes: true}}

// extraTalent is a one-slot talent that the origin gives on top of the slots.
func (b *builder) extraTalent(need *rules.TalentNeed, effect int) {
	rows := lo.Map(need.Classes, func(name string, _ int) []Option { return b.talentCatalog.rows[b.talentCatalog.classIndex(name)] })
	options := slices.Concat(append(rows, lo.Ternary(need.Optional, noTalent, nil))...)
	for i := range options {
		option := &options[i]
		if option.Roll = (rules.Span{}); option.Barred != "" || option.Passes {
			continue
		}
		option.Barred = "The extra talent must be one that fills one slot."
		if b.set.Talents[option.Value].Slots <= 1 {
			option.Barred = b.whyNotKnown(option.Value)
		}
	}
	if !canPick(options) {
		return
	}
	q := Question{Step: b.stepFor("extra talent", effect, needsTalent), Topic: AboutTalent, Options: options}
	q.Wording = Wording{Group: "From your origin", Label: "Extra talent", Table: "Extra talent", Help: b.words("%s", &b.effects[effect])}
	if r := b.ask(q); !r.Passes {
		b.takeTalent(q.Group, r)
	}
}

func (b *builder) fillTalentSlot(group string, r reply) {
	switch {
	case r.written:
		b.talentSlots.used++
	case b.set.Talents[r.Value].Alone:
		b.talentSlots.used = b.talentSlots.total
	default:
		b.talentSlots.used += b.set.Talents[r.Value].Slots
	}
	b.takeTalent(group, r)
}

func (b *builder) takeTalent(group string, r reply) {
	if b.shown() {
		b.talentGroups = append(b.talentGroups, group)
	}
	if r.written {
		b.c.Talents = append(b.c.Talents, model.Talent{Name: r.Name})
		return
	}
	talent := b.set.Talents[r.Value]
	b.c.Talents, b.listed = append(b.c.Talents, talent.New()), append(b.listed, talent)
	if talent.MinResources > b.talentMinimum && b.set.Resources != nil && !b.pickedResources {
		b.talentMinimum = talent.MinResources
		b.setResources(b.spendable)
	}
	if talent.Subject != "" {
		b.c.Talents[len(b.c.Talents)-1].Subject = b.ask(Question{
			Step: stepOf(talent.Name) + " subject", Options: named(talent.Subjects), Writing: AnyText,
			Wording: Wording{Group: group, Label: talent.Subject, Table: talent.Name, Help: talent.Summary},
		}).Name
	}
}

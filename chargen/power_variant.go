package chargen

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// vary settles which of its entry's variants a new power is, or which power it imitates.
func (b *builder) vary(h *heldPower, held *model.Power) {
	switch {
	case b.set.Creation.PlainPowers:
	case h.power.Imitates:
		b.set.Vary(held, b.imitation(h))
	default:
		h.variant = b.askVariant(h.power, h.how.step, h.how.group)
		b.set.Vary(held, h.variant.Name)
	}
}

var noVariant = &rules.Variant{}

func variantsIn(set *rules.Set) map[*rules.Power][]Option {
	all := map[*rules.Power][]Option{}
	for _, power := range set.Powers {
		if len(rules.Offered(power.Variants)) == 0 {
			continue
		}
		all[power] = entryOptions(power.Variants)
		for i, variant := range power.Variants {
			if variant.RankShift != 0 {
				all[power][i].Class = fmt.Sprintf("rank %+dCS", variant.RankShift)
			}
		}
	}
	return all
}

func (b *builder) askVariant(power *rules.Power, step model.Step, group string) *rules.Variant {
	options := b.variants[power]
	if options == nil {
		return noVariant
	}
	if b.shown() {
		options = slices.Clone(options)
		for i, variant := range power.Variants {
			options[i].Summary = spelling.Join(" ", b.variantSummary(variant), variant.Text())
		}
	}
	label := power.VariantQuestion()
	q := Question{Step: step + " variant", Options: options, Wording: Wording{Group: group, Label: label, Table: label}}
	q.FavorsFirst = slices.ContainsFunc(power.Variants, func(variant *rules.Variant) bool { return variant.RankShift != 0 })
	q.Help = b.phrase(power.Name, " comes in more than one kind.")
	return power.Variants[b.askKind(q, b.set.Creation.PickPowers)]
}

// variantSummary falls back on the first line of a variant's rules. Its rank is not known yet.
func (b *builder) variantSummary(variant *rules.Variant) string {
	if variant.Summary != "" || len(variant.Rules) == 0 {
		return variant.Summary
	}
	return b.set.Fill(variant.Rules[0], rules.Basis{Abilities: b.c.Abilities})
}

// askKind asks which kind of something it is. Kinds that have dice are rolled, unless mayPick; the others are picked.
func (b *builder) askKind(q Question, mayPick bool) (index int) {
	onDice := func(o Option) bool { return !o.Roll.IsZero() && o.Barred == "" }
	live := q.Options
	if slices.ContainsFunc(live, onDice) {
		q.Sides, q.MayPick = rules.Percentile, mayPick || slices.ContainsFunc(live, func(o Option) bool { return o.Roll.IsZero() })
		if q.MayPick && !mayPick && !b.free {
			q.Options = bar(live, func(index int) string { return lo.Ternary(onDice(live[index]), mustRoll, "") })
		}
	}
	return b.askUntilUsable(q, func(index int) string { return live[index].Barred })
}

const imitationHeading = ": what it works as"

// imitation rolls the power whose effect another has, and returns it as that one's variant.
func (b *builder) imitation(h *heldPower) string {
	unusable := func(index int) string {
		if power := b.set.Powers[index]; !b.set.CanImitate(power) {
			return "It cannot be imitated."
		}
		return b.whyNotHeld(index)
	}
	first, group := h.how.step+" imitated", h.how.group+imitationHeading
	if b.buying {
		options := bar(b.powerCatalog.all, unusable)
		imitated := b.set.Powers[b.ask(Question{Step: first, Options: options, Wording: Wording{Group: group, Label: h.power.VariantQuestion()}}).Value]
		return rules.Imitation(imitated.Name, b.askVariant(imitated, first, group).Name)
	}
	for try, step := 1, first; len(b.set.PowerClasses) > 0; try++ {
		r, usable := b.rollCatalog(&b.powerCatalog, catalogRoll{
			step: step, group: group, label: h.power.VariantQuestion(), class: rollClass, mayPick: b.set.Creation.PickPowers, unusable: unusable,
		})
		switch {
		case r.written:
			return r.Name
		case usable:
			imitated := b.set.Powers[r.Value]
			variant := b.askVariant(imitated, step, group)
			return rules.Imitation(imitated.Name, variant.Name)
		}
		b.giveUpAfter(try, first)
		step = numbered(first+" try", try+1)
	}
	return ""
}

// raiseForPowers makes the raises that the powers bring. It comes last, when no power can be rerolled or given up any more.
func (b *builder) raiseForPowers() {
	for i, h := range b.held {
		for n, raise := range b.set.RaisesOf(b.c.Powers[i]) {
			b.raiseForPower(b.c.Powers[i], raise, numbered(h.how.step+" raise", n+1))
		}
	}
}

func (b *builder) raiseForPower(held model.Power, raise rules.AbilityRaise, step model.Step) {
	abilities, form := &b.c.Abilities, model.Form{}
	if at := slices.IndexFunc(b.c.Forms, func(f model.Form) bool { return f.Name == held.Form }); at >= 0 {
		abilities, form = &b.c.Forms[at].Abilities, b.c.Forms[at]
	}
	now := b.c.AbilitiesIn(form)
	// A rank that a free build picked is final.
	options := slices.DeleteFunc(abilityOptions(raise.Abilities, now), func(o Option) bool { return b.picked[o.Value] && !b.buying })
	if len(options) == 0 {
		return
	}
	w := Wording{Group: "What the powers do to abilities", Label: held.Name, Table: "Abilities", Help: held.Name + " changes an ability, once and for good."}
	a := model.Ability(options[0].Value)
	if len(options) > 1 {
		a = model.Ability(b.ask(Question{Step: step + " ability", Topic: AboutRaise, Options: options, Wording: w}).Value)
	}
	basis := rules.Basis{Score: held.Score, Abilities: now}
	raised := func(score model.Score) model.Score { return b.caps.Hold(score, b.set.Raised(score, raise, basis)) }
	abilities[a] = raised(now[a])
	if form.Name == "" {
		b.carryRaise(held, a, abilities[a].Number-now[a].Number, raised)
	}
	result := spelling.Join(", in the form ", fmt.Sprintf("%s from %s to %s", a, now[a], abilities[a]), form.Name)
	b.settle(Question{Step: step, Options: []Option{{Name: result}}, Wording: w})
	b.keepMinimums()
	b.reportTotals()
}

// carryRaise takes a raise of the character's own ability to its Karma, and to the forms that share its powers.
func (b *builder) carryRaise(held model.Power, a model.Ability, points model.Points, raised func(model.Score) model.Score) {
	if b.c.Karma != nil && !a.Physical() {
		b.c.Karma = new(max(0, b.c.Karma.Plus(points)))
	}
	for i := range len(b.aspects) + len(b.bodies) {
		if score := &b.c.Forms[i].Abilities[a]; !score.IsZero() && !held.OwnForm {
			*score = raised(*score)
		}
	}
}

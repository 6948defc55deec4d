package chargen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"faserip/model"
	"faserip/model/rules"
)

// origin settles the origin, and with it the effects that the rest of creation follows.
func (b *builder) origin() {
	origin := b.askOrigin("origin", Wording{Label: b.set.Labels.Origin}, false, func(o *rules.Origin) string {
		switch {
		case b.buying && (o.RollOnly || o.Aspects != nil):
			return "It takes dice, so it cannot be bought."
		case o.RollOnly && !b.free:
			return "By the book it can only be rolled."
		}
		return ""
	})
	b.c.Origin, b.effects = origin.Name, origin.Effects // A draft shows these while the variant is open.
	b.c.Origin, b.column, b.effects = b.variant("origin", "", origin)
	b.report(b.stage, b.c.Origin)
	if origin.House {
		b.keepNotes(b.effects)
	}
	if origin.Aspects != nil {
		b.mix(origin)
	}
}

// askOrigin rolls or picks from the origin table. barred says why an origin cannot be picked.
// The aspect of a mix cannot be picked at all, and is rolled again until it is not barred.
func (b *builder) askOrigin(step model.Step, w Wording, isAspect bool, barred func(*rules.Origin) string) *rules.Origin {
	q := Question{Step: step, Topic: AboutOrigin, Options: b.origins, MayPick: !isAspect, Wording: w}
	q.Table = b.set.Labels.Origin
	if slices.ContainsFunc(q.Options, func(o Option) bool { return !o.Roll.IsZero() }) {
		q.Sides = rules.Percentile
	}
	if !b.diceOnly || q.Sides == 0 || isAspect { // The dice roll, whatever is barred.
		q.Options = bar(q.Options, func(index int) string { return barred(b.set.Origins[index]) })
	}
	unusable := ifRemoved(b.set.Origins)
	if isAspect {
		unusable = func(index int) string { return q.Options[index].Barred }
	}
	return b.set.Origins[b.askUntilUsable(q, unusable)]
}

// variant asks which kind of an origin it is, if it has kinds.
func (b *builder) variant(step model.Step, group string, origin *rules.Origin) (name, column string, effects []rules.Effect) {
	if len(origin.Variants) == 0 {
		return origin.Name, origin.Column, origin.Effects
	}
	variant := origin.Variants[b.askKind(Question{
		Step: step + " variant", Options: entryOptions(origin.Variants),
		Wording: Wording{Group: group, Label: "Kind", Table: origin.Name, Help: "This one comes in more than one kind."},
	}, !slices.ContainsFunc(origin.Variants, func(v *rules.Origin) bool { return v.RollOnly }))]
	return rules.VariantName(origin.Name, variant.Name), cmp.Or(variant.Column, origin.Column), slices.Concat(origin.Effects, variant.Effects)
}

// mix rolls the aspects of an origin that is made of others.
func (b *builder) mix(origin *rules.Origin) {
	var options []Option
	for i, row := range b.set.Aspects {
		options = append(options, Option{Name: strconv.Itoa(row.Aspects), Roll: row.Roll, Value: i})
	}
	row := b.set.Aspects[b.ask(Question{
		Step: "aspect count", Sides: rules.Percentile, Options: options,
		Wording: Wording{Label: "Aspects", Table: "Aspects", Help: "Roll how many other forms this one is made of."},
	}).Value]

	var taken []*rules.Origin
	var names []string
	unusable := func(o *rules.Origin) string {
		if o.Aspects != nil || slices.Contains(taken, o) {
			return "It is already part of the mix."
		}
		return ""
	}
	for n := 1; n <= row.Aspects; n++ {
		step, group := numbered("aspect", n), "Aspect "+strconv.Itoa(n)
		part := b.askOrigin(step, Wording{Group: group, Label: "Form"}, true, unusable)
		name, column, effects := b.variant(step, group, part)
		taken, names = append(taken, part), append(names, name)
		switch {
		case origin.Aspects.Blend:
			b.column = cmp.Or(b.column, column)
			b.blend(step, group, effects, row.Keep)
		case origin.Aspects.OwnTraits:
			b.addAspect(aspect{name, step, effects})
		default:
			b.addAspect(aspect{name: name})
		}
	}
	b.c.Features = append(b.c.Features, "Aspects: "+strings.Join(names, "; ")+".")
}

// blend keeps each effect of an aspect by chance.
func (b *builder) blend(step model.Step, group string, effects []rules.Effect, percent int) {
	chance := []Option{{Name: "Kept", Roll: rules.Span{Low: 1, High: percent}, Value: 1}, {Name: "Lost", Roll: rules.Span{Low: percent + 1, High: rules.Percentile}}}
	for i, effect := range effects {
		q := Question{Step: numbered(step+" trait", i+1), Sides: rules.Percentile, Options: chance, Wording: Wording{Group: group, Label: "Trait", Table: "Chance"}}
		q.Help = b.words("%s The blend keeps this %d times in 100.", effect, percent)
		kept := b.ask(q).Value == 1
		b.explain(q.Step, effect.String())
		if kept {
			b.effects = append(slices.Clip(b.effects), effect)
			b.keepNotes(effects[i : i+1])
		}
	}
}

// keepNotes copies notes into the character, where its origin's name alone would not bring them back.
func (b *builder) keepNotes(effects []rules.Effect) {
	for _, note := range rules.Notes(effects) {
		if !slices.Contains(b.c.Features, note) {
			b.c.Features = append(b.c.Features, note)
		}
	}
}

// originDetails asks the origin's own questions, and rolls the further tables that are not about a weakness.
func (b *builder) originDetails() {
	for i := range b.effects {
		effect := &b.effects[i]
		b.c.HealthMultiplier = max(b.c.HealthMultiplier, effect.HealthMultiplier)
		if effect.Bodies != nil && b.bodies == nil {
			b.countBodies(effect.Bodies)
		}
		if choice := effect.Choice; choice != nil {
			r := b.ask(Question{Step: stepOf(choice.Name), Options: entryOptions(choice.Options), Wording: Wording{Label: choice.Name, Table: choice.Name}})
			b.c.Features = append(b.c.Features, feature(choice.Name, choice.Options[r.Value]))
		}
	}
	for _, table := range b.set.Tables {
		if !table.Weakness && !table.Removed && table.ForClass == "" {
			b.c.Features = append(b.c.Features, feature(table.Name, &b.rollTable(table, "").Entry))
		}
	}
}

func feature(question string, answer *rules.Entry) string {
	return strings.TrimSpace(question + ": " + answer.Name + ". " + answer.Summary)
}

func stepOf(name string) model.Step { return model.Step(strings.ToLower(name)) }

func (b *builder) offworld() bool {
	return slices.ContainsFunc(b.effects, func(e rules.Effect) bool { return e.Offworld })
}

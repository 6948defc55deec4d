package chargen

import (
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// powerExtras does what some powers bring with them.
func (b *builder) powerExtras(power *rules.Power, t taking) {
	if power.RaisesLowest > 0 {
		b.raiseLowest(power, t)
	}
	if power.FormColumn != "" {
		b.secondForm(power, t)
	}
	if t.inSlot && (len(power.Bonus) > 0 || power.BonusClass != "") {
		b.bonusPower(power, t)
	}
}

func (b *builder) raiseLowest(power *rules.Power, t taking) {
	lowest := slices.MinFunc(b.c.Abilities[:], func(x, y model.Score) int { return int(x.Number - y.Number) })
	b.list()
	for _, a := range model.AllAbilities {
		if b.c.Abilities[a] == lowest {
			b.offer(b.abilityOption(a, b.c.Abilities))
		}
	}
	q := Question{Step: t.step + " ability", Options: b.options, Wording: Wording{Group: t.group, Label: "Lowest ability", Table: "Abilities", Help: power.Summary}}
	a := b.ask(&q).Value
	b.c.Abilities[a] = model.ScoreOf(lowest.Number.Plus(power.RaisesLowest))
	b.explain(q.Step, func() string { return "Now " + b.c.Abilities[a].String() + "." })
	b.freePick = true
	// A power's minimum goes up with the ability that it rests on.
	for i, r := range b.ranking {
		if held := &b.c.Powers[i]; r.rolled && r.power.MinRank != nil {
			held.Score = b.set.Score(max(held.Score.Rank, r.power.MinRank.For(b.c.Abilities).Shift(r.shift)))
		}
	}
}

func (b *builder) secondForm(power *rules.Power, t taking) {
	form := model.Form{Name: power.Name}
	for _, a := range model.AllAbilities {
		q := abilityQuestion(a)
		q.Step, q.Topic, q.Group, q.Help = t.step+" "+q.Step, AboutFormAbility, t.group, "The second self has abilities of its own."
		form.Abilities[a] = b.set.Score(b.rollRank(b.columns[power.FormColumn], q).Rank)
	}
	form.Notes = fmt.Sprintf("Has no powers, and %s Karma of its own.", form.Abilities.Karma())
	b.c.Forms = append(b.c.Forms, form)
}

// bonusPower offers a power that goes with the last one, for a slot but with no roll.
func (b *builder) bonusPower(power *rules.Power, t taking) {
	b.list()
	for _, option := range b.powerCatalog.all {
		if spelling.Same(option.Class, power.BonusClass) || slices.ContainsFunc(power.Bonus, func(name string) bool { return spelling.Same(name, option.Name) }) {
			b.offer(option)
		}
	}
	if !canPick(b.bar(b.options, b.whyNotPower)) {
		return
	}
	b.offer(Option{Name: "No bonus power", Passes: true})
	q := Question{Step: t.step + " bonus", Topic: AboutPower, Options: b.options, Wording: Wording{Group: b.powerGroup(), Label: "Bonus power", Table: "Bonus powers"}}
	q.Help = b.words(func() string { return power.Name + " brings the choice of a related power, which fills a slot." })
	if r := b.ask(&q); !r.Passes {
		b.takePower(b.powerFor(r), taking{step: q.Step, inSlot: true})
	}
}

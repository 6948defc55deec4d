package chargen

import (
	"cmp"
	"fmt"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

type suitState struct {
	// suit is set once the player takes the battlesuit, which is then the form at suitForm.
	suit     *rules.Suit
	suitForm int
}

// offerSuit asks whether the first power is a battlesuit's armor, if the origin offers one.
func (b *builder) offerSuit() {
	var offered *rules.Suit
	for i := range b.effects {
		offered = cmp.Or(b.effects[i].Suit, offered)
	}
	if offered == nil || !b.powerSlots.fit(1+b.powersOwed()) {
		return
	}
	rule := b.set.Battlesuit
	q := Question{Step: "battlesuit", Topic: AboutBattlesuit, Options: yesOrNo, Wording: Wording{Label: rule.Name}}
	q.Help = suitHelp(rule, offered)
	if b.ask(q).Name == no {
		return
	}
	b.suit, b.suitForm = offered, len(b.c.Forms)
	b.c.Forms = append(b.c.Forms, model.Form{Name: rule.Name})
	b.takePower(b.set.Power(rule.Armor), acquisition{step: "battlesuit armor", inSlot: true, given: true, least: rule.MinArmor, armor: true})
}

// suitAbilities works out the physical abilities while the suit is worn.
func (b *builder) suitAbilities() {
	if b.suit == nil {
		return
	}
	rule, form := b.set.Battlesuit, &b.c.Forms[b.suitForm]
	b.report(rule.Name)
	physical := model.AllAbilities[:model.Reason]
	if rule.Shifts == 0 {
		for _, a := range physical {
			b.rollSuitAbility(form, a)
		}
	}
	for n := 1; n <= rule.Shifts; n++ {
		suited := b.c.AbilitiesIn(*form)
		var options []Option
		for _, a := range physical {
			options = append(options, b.abilityOption(a, suited))
		}
		q := Question{Step: numbered("battlesuit shift", n), Topic: AboutRaise, Options: options, Wording: Wording{Group: rule.Name, Label: "Raise one rank", Table: "While suited"}}
		q.Help = fmt.Sprintf("The suit adds %s in all to your physical abilities while you wear it.", spelling.Count(rule.Shifts, "rank"))
		a := b.ask(q).Value
		form.Abilities[a] = b.set.Score(suited[a].Rank.Shift(1))
		b.explain(q.Step, form.Abilities[a].String()+" while suited.")
	}
}

func (b *builder) rollSuitAbility(form *model.Form, a model.Ability) {
	q := abilityQuestion(a)
	q.Step, q.Topic, q.Group, q.Help = "battlesuit "+q.Step, AboutFormAbility, form.Name, "The suit shifts each physical ability while you wear it."
	own := b.c.Abilities[a]
	rank, rolled := b.rollModifier(own.Rank, model.NoRank, q)
	if rolled {
		rank = rank.Within(b.set.Creation.ModifiedMin, b.set.Creation.ModifiedMax)
	}
	if rank != own.Rank {
		form.Abilities[a] = b.set.Score(rank)
	}
	b.explain(q.Step, b.c.AbilitiesIn(*form)[a].String()+" while suited.")
}

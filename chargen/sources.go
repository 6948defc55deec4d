package chargen

import (
	"cmp"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/rules"
)

// sourceState is where the origin says that powers come from.
type sourceState struct {
	fixedSource string
	allSpells   bool
	sources     *rules.Sources
}

func (b *builder) prepareSources() {
	for _, effect := range b.effects {
		b.fixedSource, b.sources = cmp.Or(effect.Source, b.fixedSource), cmp.Or(effect.Sources, b.sources)
		b.allSpells = b.allSpells || effect.Spells
	}
}

// powersOwed is how many more powers the origin needs, so that each required source and each aspect has one.
func (b *builder) powersOwed() int { return max(len(b.owedSources()), len(b.owedAspects())) }

// owedSources lists the required sources that no power has yet.
func (b *builder) owedSources() []string {
	if b.sources == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(b.sources.Required), func(name string) bool {
		return slices.ContainsFunc(b.c.Powers, func(p model.Power) bool { return p.Source == name })
	})
}

// needsSeveralPowers reports whether the origin rules out a character with one power.
func (b *builder) needsSeveralPowers() bool {
	return len(b.aspects) > 1 || (b.sources != nil && len(b.sources.Required) > 1)
}

// source says where a new power comes from, and which form it belongs to.
func (b *builder) source(h *heldPower, held *model.Power) {
	how, owed := h.how, b.owedSources()
	if b.suit != nil && (how.armor || b.suit.HoldsPowers) {
		held.Form = b.set.Battlesuit.Name
		return
	}
	switch aspects := b.owedAspects(); {
	case how.form != "":
		held.Form, h.owed = how.form, true
	case len(aspects) > 0:
		held.Form, h.owed = aspects[0], true
	case len(b.bodies) > 0:
		b.askBody(held, how)
	}
	held.Source, held.Spell = b.fixedSource, b.allSpells
	if b.sources == nil {
		return
	}
	var options []Option
	for _, name := range slices.Concat(b.sources.Required, b.sources.Others) {
		option := Option{Name: name}
		if !slices.Contains(owed, name) && how.inSlot && !b.powerSlots.fit(len(owed)) {
			option.Barred = "You still need a power from: " + strings.Join(owed, ", ") + "."
		}
		if name == b.sources.Spell {
			option.Summary = "The power is a spell, and its rank comes from Psyche."
		}
		options = append(options, option)
	}
	q := Question{Step: how.step + " source", Options: options, Wording: Wording{Group: how.group, Label: "Source", Table: "Sources"}}
	q.Help = b.words("%s", rules.Effect{Sources: b.sources})
	held.Source = b.ask(q).Name
	held.Spell = held.Spell || held.Source == b.sources.Spell
	h.owed = h.owed || slices.Contains(owed, held.Source)
}

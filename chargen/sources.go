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
	// owedSources are the required ones that no power has yet.
	owedSources []string
}

func (b *builder) prepareSources() {
	for i := range b.effects {
		effect := &b.effects[i]
		b.fixedSource, b.allSpells = cmp.Or(effect.Source, b.fixedSource), b.allSpells || effect.Spells
		if effect.Sources != nil {
			b.sources, b.owedSources = effect.Sources, slices.Clone(effect.Sources.Required)
		}
	}
}

// powersOwed is how many more powers the origin needs, so that each required source and each aspect has one.
func (b *builder) powersOwed() int { return max(len(b.owedSources), len(b.aspects)) }

// source says where a new power comes from, and which form it belongs to.
func (b *builder) source(held *model.Power, how acquisition) {
	if b.suit != nil && (how.armor || b.suit.HoldsPowers) {
		held.Form = b.set.Battlesuit.Name
		return
	}
	if len(b.aspects) > 0 {
		held.Form, b.aspects = b.aspects[0], b.aspects[1:]
	}
	held.Source, held.Spell = b.fixedSource, b.allSpells
	if b.sources == nil {
		return
	}
	var options []Option
	for _, name := range slices.Concat(b.sources.Required, b.sources.Others) {
		option := Option{Name: name}
		if !slices.Contains(b.owedSources, name) && how.inSlot && !b.powerSlots.fit(len(b.owedSources)) {
			option.Barred = "You still need a power from: " + strings.Join(b.owedSources, ", ") + "."
		}
		if name == b.sources.Spell {
			option.Summary = "The power is a spell, and its rank comes from Psyche."
		}
		options = append(options, option)
	}
	q := Question{Step: how.step + " source", Options: options, Wording: Wording{Group: how.group, Label: "Source", Table: "Sources"}}
	q.Help = rules.Effect{Sources: b.sources}.String()
	held.Source = b.ask(q).Name
	held.Spell = held.Spell || held.Source == b.sources.Spell
	b.owedSources = slices.DeleteFunc(b.owedSources, func(name string) bool { return name == held.Source })
}

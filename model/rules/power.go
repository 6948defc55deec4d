package rules

import (
	"slices"

	"faserip/model"
	"faserip/model/text/spelling"
)

// Creating is what a power or one of its variants does when a character gains it.
type Creating struct {
	Links Links `yaml:"links,omitempty"`
	// Raises are made once, when the power is gained.
	Raises []AbilityRaise `yaml:"raises,omitempty"`
	// ReplacesOthers means that a character starts with no other power.
	ReplacesOthers bool `yaml:"replaces_others,omitempty"`
	// ExtraRolls are further powers that are rolled, on top of the slots.
	ExtraRolls int `yaml:"extra_rolls,omitempty"`
	// Imitates means that another power is rolled, whose effect this one has.
	Imitates bool `yaml:"imitates,omitempty"`
}

// Links are the other powers that a power's entry names.
type Links struct {
	// Bonus powers must all be taken, and one of BonusOneOf. Each fills a slot.
	Bonus      []string `yaml:"bonus,omitempty,flow"`
	BonusOneOf []string `yaml:"bonus_one_of,omitempty,flow"`
	// Optional powers, and those of OptionalClasses, may fill a slot in place of a roll.
	Optional        []string `yaml:"optional,omitempty,flow"`
	OptionalClasses []string `yaml:"optional_classes,omitempty,flow"`
	// Nemesis is what counters the power, for the judge. It need not be a power.
	Nemesis []string `yaml:"nemesis,omitempty,flow"`
}

// AbilityRaise adds points or columns to an ability. Where it names several, the player picks one.
type AbilityRaise struct {
	Abilities []model.Ability `yaml:"abilities,flow"`
	By        model.Formula   `yaml:"by,omitempty"`
	Shift     int             `yaml:"shift,omitempty"`
}

// Variant is one of a power's own forms. It is picked unless it has a roll.
type Variant struct {
	Entry     `yaml:",inline"`
	model.Use `yaml:",inline"`
	Creating  `yaml:",inline"`
	// RankShift is the columns that the variant adds to the rolled rank, as a narrower form of a power may.
	RankShift int `yaml:"rank_shift,omitempty"`
}

// Variant finds one of the power's variants, or returns nil.
func (p *Power) Variant(name string) *Variant {
	for _, variant := range p.Variants {
		if spelling.Same(variant.Name, name) {
			return variant
		}
	}
	return nil
}

// UseAs is what the power does as one of its variants, whose rules follow its own.
func (p *Power) UseAs(variantName string) model.Use {
	variant := p.Variant(variantName)
	if variant == nil {
		return p.Use
	}
	use := variant.Over(p.Use)
	use.Rules = slices.Concat(p.Rules, variant.Rules)
	return use
}

// DamageKind is something that an attack can be, and a power can resist.
type DamageKind struct {
	Entry   `yaml:",inline"`
	Aliases []string `yaml:"aliases,omitempty,flow"`
	// Within is the broader kind whose resistances stop this one too.
	Within string `yaml:"within,omitempty"`
}

// Condition is a state that a power can put its target in.
type Condition struct {
	Entry `yaml:",inline"`
	// Helpless means that the target can take no action.
	Helpless bool `yaml:"helpless,omitempty"`
}

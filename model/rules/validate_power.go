package rules

import (
	"slices"

	"faserip/model"
	"faserip/model/text/spelling"
)

func (v *validator) checkPower(power *Power) {
	v.checkUse(&power.Entry, &power.Use)
	v.checkCreating(&power.Entry, &power.Creating)
	checkNames(v, power.Variants, nil)
	v.checkVariantDice(power.Name, entriesOf(power.Variants))
	v.demand(power.DefaultVariant == "" || power.Variant(power.DefaultVariant) != nil, power.Place,
		"%s has no variant named %s", power.Name, spelling.Quote(power.DefaultVariant))
	for _, variant := range power.Variants {
		v.checkUse(&variant.Entry, &variant.Use)
		v.checkCreating(&variant.Entry, &variant.Creating)
	}
}

// checkVariantDice checks the dice of variants that have any. The others are picked.
func (v *validator) checkVariantDice(of string, variants []Entry) {
	if slices.ContainsFunc(variants, func(variant Entry) bool { return !variant.Roll.IsZero() }) {
		v.checkDiceIfAny("the variants of "+of, variants)
	}
}

func (v *validator) checkCreating(entry *Entry, c *Creating) {
	for _, names := range [][]string{c.Links.Bonus, c.Links.BonusOneOf, c.Links.Optional} {
		resolveAll(v, entry.Place, names, "a power", v.set.Powers)
	}
	resolveAll(v, entry.Place, c.Links.OptionalClasses, "a class of power", v.set.PowerClasses)
	v.between(entry.Place, "extra_rolls", c.ExtraRolls, 0, mostOfAnything)
	for _, raise := range c.Raises {
		v.expect(len(raise.Abilities) > 0, entry.Place, "a raise needs the abilities that it applies to")
		v.checkFormulas(entry, raise.By)
	}
}

func (v *validator) checkUse(entry *Entry, use *model.Use) {
	v.checkFormulas(entry, use.Heals, use.Regenerates, use.HealingTimes, use.MoreAttacks)
	v.checkTemplates(entry, append(slices.Clone(use.Rules), use.Speed, use.ToHit, use.ToBeHit, use.DamageTaken)...)
	v.checkPowerEffect(entry, &use.Effect)
	for i := range use.Modes {
		v.checkPowerEffect(entry, &use.Modes[i].Effect)
	}
}

func (v *validator) checkPowerEffect(entry *Entry, effect *model.Effect) {
	v.checkFormulas(entry, effect.RolledOn, effect.Damage, effect.Intensity, effect.Lasts, effect.PerTurn)
	v.checkTemplates(entry, effect.Range, effect.AbilityShift)
	resolve(v, entry.Place, &effect.Kind, "a kind of damage", v.set.DamageKinds)
	resolve(v, entry.Place, &effect.Causes, "a condition", v.set.Conditions)
}

func (v *validator) checkItem(item *Item) {
	v.checkWeapon(&item.Entry, &item.Weapon)
	for i := range item.Modes {
		v.checkWeapon(&item.Entry, &item.Modes[i].Weapon)
	}
	for i := range item.Grants {
		v.checkUse(&item.Entry, &item.Grants[i].Use)
	}
}

func (v *validator) checkWeapon(entry *Entry, weapon *model.Weapon) {
	v.checkFormulas(entry, weapon.Lasts)
	resolve(v, entry.Place, &weapon.Kind, "a kind of damage", v.set.DamageKinds)
	resolve(v, entry.Place, &weapon.Causes, "a condition", v.set.Conditions)
}

func (v *validator) checkTemplates(entry *Entry, templates ...model.Template) {
	for _, template := range templates {
		template.Fill(func(p model.Placeholder) string {
			v.checkFormulas(entry, p.Formula)
			return ""
		})
	}
}

func (v *validator) checkFormulas(entry *Entry, formulas ...model.Formula) {
	for _, formula := range formulas {
		switch terms, err := formula.Terms(); {
		case formula == "":
		case err != nil:
			v.expect(false, entry.Place, "%v", err)
		case !v.set.knowsSource(terms):
			known := append([]string{model.SourceRank, model.SourceNumber}, Names(v.set.RankTables)...)
			v.expect(false, entry.Place, "%v", spelling.Unknown(terms.Source, "a rank table", known))
		}
	}
}

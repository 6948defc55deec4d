package chargen

import (
	"cmp"
	"slices"

	"faserip/model"
	"faserip/model/rules"
)

// forgetCorrections evens out what two characters differ in only because the built-in rules have been corrected
// since one of them was made: the wording of features, copies of the figures of built-in entries, and variants
// that creation did not ask for then.
func forgetCorrections(made, now *model.Character, set *rules.Set) {
	for _, c := range []*model.Character{made, now} {
		for i, feature := range c.Features {
			c.Features[i] = set.Reword(feature)
		}
	}
	builtIn := cmp.Or(rules.BuiltIn(set.BuiltIn), rules.Default())
	forgetPowerCorrections(made, now, set, builtIn)
	forgetOtherCorrections(made, now, set, builtIn)
}

func forgetPowerCorrections(made, now *model.Character, set, builtIn *rules.Set) {
	for i, power := range made.Powers {
		listed := set.ListedPower(power)
		copied := listed != nil && power.Summary != "" && (listed.Like != "" || builtIn.Power(power.Name) != nil)
		at := slices.IndexFunc(now.Powers, func(p model.Power) bool { return p.Name == power.Name })
		if at < 0 {
			continue
		}
		made.Powers[i].Variant = cmp.Or(power.Variant, now.Powers[at].Variant)
		if copied {
			made.Powers[i].Use = now.Powers[at].Use
		}
	}
}

func forgetOtherCorrections(made, now *model.Character, set, builtIn *rules.Set) {
	for i, talent := range made.Talents {
		copied := talent.Summary != "" && builtIn.Talent(talent.Name) != nil
		if at := slices.IndexFunc(now.Talents, func(t model.Talent) bool { return t.Name == talent.Name }); copied && at >= 0 {
			made.Talents[i].Bonuses = now.Talents[at].Bonuses
		}
	}
	for i, item := range made.Equipment {
		listed := set.Item(item.Name)
		copied := listed != nil && listed.House && builtIn.Item(item.Name) != nil
		if at := slices.IndexFunc(now.Equipment, func(other model.Item) bool { return other.Name == item.Name }); copied && at >= 0 {
			made.Equipment[i].Gear = now.Equipment[at].Gear
		}
	}
}

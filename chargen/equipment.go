package chargen

import (
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

func (b *builder) equipment() {
	for i := range b.effects {
		if weapon := b.effects[i].Weapon; weapon != nil && (b.suit == nil || !b.suit.ReplacesWeapon) {
			b.startingWeapon(weapon, i)
		}
	}
	if (b.free && !b.buying) || b.set.Creation.FreeEquipment {
		b.addMore("item", AboutEquipment, b.items, anyEntry, anyAmount, func(_ model.Step, _ string, r reply) { b.takeItem(r) })
	}
}

func weaponsIn(set *rules.Set, items []Option) map[rules.WeaponChoice][]Option {
	weapons := map[rules.WeaponChoice][]Option{}
	for _, tag := range rules.TagsOf(set.Equipment) {
		var tagged []Option
		for i, item := range set.Equipment {
			if slices.Contains(item.Tags, tag) {
				tagged = append(tagged, items[i])
			}
		}
		weapons[rules.WeaponChoice{Tag: tag}] = slices.Clip(tagged)
		weapons[rules.WeaponChoice{Tag: tag, Optional: true}] = slices.Clip(append(tagged, Option{Name: "No weapon", Passes: true}))
	}
	return weapons
}

func (b *builder) startingWeapon(weapon *rules.WeaponChoice, effect int) {
	r := b.ask(Question{
		Step: b.stepFor("weapon", effect, func(e rules.Effect) bool { return e.Weapon != nil }), Topic: AboutEquipment, Options: b.weapons[*weapon],
		Wording: Wording{Label: "Weapon", Table: "Weapons", Help: b.words("%s", &b.effects[effect])},
	})
	if !r.Passes {
		b.takeItem(r)
	}
}

func (b *builder) takeItem(r reply) {
	item := model.Item{Name: r.Name}
	if !r.written {
		item = b.set.Equipment[r.Value].New()
	}
	b.c.Equipment = append(b.c.Equipment, item)
	b.report(b.stage, spelling.Count(len(b.c.Equipment), "item"))
}

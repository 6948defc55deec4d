package play

import (
	"cmp"
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// ThrownMode names the throwing of a hand weapon.
const ThrownMode = "thrown"

// throws gives the attack of throwing a hand weapon.
var throws = map[model.Action]model.Action{model.Blunt: model.ThrowingBlunt, model.Edged: model.ThrowingEdged}

// ItemAttacks lists the ways to attack with one of the character's items: as it is, on its stun setting,
// in each of its modes, with each kind of ammunition held, and last thrown, if it is a hand weapon.
func (a Actor) ItemAttacks(index int) (attacks []Maneuver) {
	item := *a.item(index)
	modes := slices.Concat(ModesOf(item.Gear), a.ammunitionModes(item))
	if len(item.AmmunitionFor) > 0 && !item.Attack.Thrown() {
		// Ammunition is no weapon by itself, unless it is thrown or has a mode that is.
		modes, item.Attack = modes[1:], ""
	}
	for _, mode := range modes {
		if mode.Attack != "" || mode.Against != "" {
			attacks = append(attacks, a.withWeapon(item, index, mode))
		}
	}
	thrown, can := throws[item.Attack]
	if can && !slices.ContainsFunc(attacks, func(m Maneuver) bool { return m.Feat.Action.Thrown() }) {
		m := a.withWeapon(item, index, model.WeaponMode{Name: ThrownMode, Weapon: withDamageOf(model.Weapon{Attack: thrown}, item.Weapon)})
		m.Improvised, m.Load = true, 0
		attacks = append(attacks, m)
	}
	return attacks
}

// ModesOf returns an item's own attacks, each filled in. Stuns is left set only where a hit does nothing else.
func ModesOf(g model.Gear) []model.WeaponMode {
	usual := g.Weapon
	usual.Stuns = g.Stuns && g.Damage.IsZero()
	modes := []model.WeaponMode{{Weapon: usual}}
	if g.Stuns && !usual.Stuns {
		modes = append(modes, model.WeaponMode{Name: "stun", Weapon: g.Weapon})
	}
	for _, mode := range g.Modes {
		if mode.Attack == "" {
			mode.Weapon = mode.InPlaceOf(usual)
		}
		mode.Weapon = withDamageOf(mode.Weapon, usual)
		modes = append(modes, mode)
	}
	return modes
}

func withDamageOf(w, usual model.Weapon) model.Weapon {
	return w.InPlaceOf(model.Weapon{Damage: usual.Damage, Harm: usual.Harm, Kind: usual.Kind})
}

func (a Actor) ammunitionModes(weapon model.Item) (modes []model.WeaponMode) {
	for _, held := range a.Equipment {
		fits := held.AmmunitionFor
		if listed := a.Rules.Item(held.Name); fits == nil && listed != nil {
			fits = listed.AmmunitionFor
		}
		if len(fits) > 0 && a.isAmong(weapon.Name, fits) {
			ammunition := a.Rules.FullItem(held)
			if ammunition.Attack.Thrown() {
				ammunition.Attack, ammunition.Results = "", ammunition.Strikes()
			}
			modes = append(modes, model.WeaponMode{Name: ammunition.Name, Weapon: ammunition.InPlaceOf(ModesOf(weapon.Gear)[0].Weapon)})
		}
	}
	return modes
}

// isAmong reports whether an item goes by one of some names and tags.
func (a Actor) isAmong(item string, namesAndTags []string) bool {
	listed := a.Rules.Item(item)
	return slices.ContainsFunc(namesAndTags, func(word string) bool {
		return spelling.Same(item, word) || (listed != nil && (slices.Contains(listed.Tags, word) || a.Rules.Item(word) == listed))
	})
}

func (a Actor) withWeapon(item model.Item, index int, mode model.WeaponMode) Maneuver {
	w := mode.Weapon
	m := a.WithAction(w.Attack)
	m.Name, m.Mode, m.Source, m.Index, m.Weapon = item.Name, mode.Name, FromItem, index, &w
	m.Targets, m.WholeArea = w.Targets, w.WholeArea
	if usesShot(item, w) {
		m.Load = fullShots(&item)
	}
	// Rubber bullets strike as a blunt attack, but are still aimed.
	shot := w.Range > 0 && cmp.Or(item.Attack, w.Attack).Ability() == model.Agility
	if shot {
		a.rollOn(&m, model.Agility)
	}
	switch {
	case w.Attack == "":
		m.Ability, m.RolledOn, m.Feat.Rank = nil, "", model.NoRank
	case w.RolledOn != model.NoRank:
		m.Ability, m.RolledOn, m.Feat.Rank = nil, "its own rank", w.RolledOn
	}
	if m.Feat.Damage = w.Damage.Number; !shot || w.Attack.Thrown() {
		m.Feat.Damage = a.handWeaponDamage(w, item.Material)
	}
	if w.DamageTimes > 1 && m.Feat.Damage != model.Infinite {
		m.Feat.Damage = min(m.Feat.Damage*model.Points(w.DamageTimes), model.MostPoints)
	}
	m.Feat.Inflicts, m.Feat.ReadAs = WeaponEffect(w), w.Results
	m.Feat.Stuns, m.Feat.Harmless = w.Stuns, w.Harmless || (w.Damage.IsZero() && m.Feat.Damage == 0 && !m.Feat.Inflicts.IsZero())
	m.Feat.DamageType = WeaponDamageType(a.Rules, w)
	a.setWeaponRange(&m, w)
	return m
}

// WeaponEffect is what a weapon's hit inflicts besides its damage.
func WeaponEffect(w model.Weapon) Effect {
	return Effect{Against: w.Against, Intensity: w.Intensity, Causes: w.Causes, Lasts: w.Lasts}
}

// WeaponDamageType is what a weapon's damage is, for armor and resistances.
func WeaponDamageType(set *rules.Set, w model.Weapon) DamageType {
	t := DamageTypeOf(set, w.Strikes(), w.Kind)
	if w.Harm != "" && w.Harm != t.Armor {
		t.Armor, t.Kind = w.Harm, cmp.Or(w.Kind, string(w.Harm))
	}
	t.Pierces = w.Pierces
	return t
}

// handWeaponDamage is what Strength makes of a weapon. It is never less than the listed damage.
func (a Actor) handWeaponDamage(w model.Weapon, material model.Rank) model.Points {
	strength, listed := a.Current()[model.Strength], w.Damage.Number
	byMaterial := a.Rules.Play.Combat.MaterialDamage && material != model.NoRank
	switch {
	case byMaterial && w.Attack == model.Blunt && material > strength.Rank:
		return max(listed, (strength.Rank + 1).Min())
	case byMaterial && slices.Contains([]model.Action{model.Blunt, model.Edged, model.ThrowingBlunt}, w.Attack):
		return max(listed, min(strength.Number, material.Standard().Number))
	case w.Attack == model.Blunt:
		return max(listed, strength.Number)
	case w.Damage.IsZero() && (w.Attack == model.ThrowingBlunt || w.Attack == model.Grappling) && WeaponEffect(w).IsZero():
		return strength.Number
	}
	return listed
}

func (a Actor) setWeaponRange(m *Maneuver, w model.Weapon) {
	areas := w.Range
	if m.Range = ""; areas > 0 {
		m.Range = spelling.Count(areas, "area")
	} else if m.Feat.Action.Thrown() {
		m.Range = a.Rules.Figure(rules.ThrowTable, a.Current()[model.Strength].Rank)
		areas, _ = rules.Areas(m.Range)
	}
	m.Feat.Reach = Reach{Free: min(1, areas), Most: areas}
	if w.NoRangePenalty || a.hasSureTalent(m, func(t *rules.Talent) bool { return t.NoRangePenalty }) {
		m.Feat.Reach.Free = areas
	}
}

// CatchAgility is the lowest Agility that can catch what an attack sends, or NoRank if any can.
func (a Actor) CatchAgility(m Maneuver) model.Rank {
	for _, catch := range rules.Offered(a.Rules.Play.Combat.Catches) {
		if slices.Contains(catch.Actions, m.Feat.Action) || (m.Source == FromItem && a.isAmong(m.Name, catch.With)) {
			return catch.Agility
		}
	}
	return model.NoRank
}

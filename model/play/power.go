package play

import (
	"cmp"
	"iter"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Works reports whether one of the character's powers works in the present form.
func (a Actor) Works(power *model.Power) bool { return !a.Powerless && a.WorksIn(power, a.formName()) }

// WorkingPowers yields all that works as a power in the present form, filled in from the catalog:
// the character's powers and learned stunts, then what its origin, talents and equipment give.
func (a Actor) WorkingPowers() iter.Seq[*model.Power] {
	// Unlike a method value, a literal is inlined, which keeps each loop's variables off the heap.
	return func(yield func(*model.Power) bool) { a.workingPowers(yield) }
}

func (a Actor) workingPowers(yield func(*model.Power) bool) {
	a = a.Cached()
	form := a.formName()
	for i := range a.cached.powers {
		if a.works(i, form) && !yield(&a.cached.powers[i]) {
			return
		}
	}
}

// works takes the loss of powers to spare what the character's origin, talents and equipment give.
func (a Actor) works(index int, form string) bool {
	return (!a.Powerless || index >= a.cached.losable) && a.WorksIn(&a.cached.powers[index], form)
}

// Cached returns the actor with its powers looked up once and for all. Its powers, talents and equipment must not change after that.
func (a Actor) Cached() Actor {
	if a.cached != nil {
		return a
	}
	known := &lookups{talents: a.allTalents(), items: make([]model.Item, len(a.Equipment))}
	known.listed = entriesOf(known.talents)
	for i := range a.Equipment {
		known.items[i] = a.Rules.FullItem(a.Equipment[i])
	}
	a.cached = known
	unlisted := a.unlistedPowers()
	known.powers = make([]model.Power, len(a.Powers), len(a.Powers)+len(unlisted))
	for i := range a.Powers {
		known.powers[i] = a.Rules.FullPower(a.Powers[i])
	}
	known.powers = append(known.powers, a.learnedStunts()...)
	known.losable = len(known.powers)
	known.powers = append(known.powers, unlisted...)
	return a
}

// Power returns one of the character's powers, filled in from the catalog.
func (a Actor) Power(index int) model.Power { return *a.power(index) }

func (a Actor) power(index int) *model.Power {
	if a.cached != nil {
		return &a.cached.powers[index]
	}
	return new(a.Rules.FullPower(a.Powers[index]))
}

// item returns one of the character's items, filled in from the catalog. Its count of shots used may be out of date.
func (a Actor) item(index int) *model.Item {
	if a.cached != nil {
		return &a.cached.items[index]
	}
	return new(a.Rules.FullItem(a.Equipment[index]))
}

func (a Actor) unlistedPowers() (powers []model.Power) {
	powers = a.Rules.OriginPowers(a.Character)
	for _, talent := range a.listedTalents() {
		if talent.Use != nil {
			powers = append(powers, model.Power{Name: talent.Name, Use: *talent.Use})
		}
	}
	for _, item := range a.cached.items {
		if !item.Armor.IsZero() {
			powers = append(powers, model.Power{Name: item.Name, Score: item.Armor, Use: model.Use{Armor: model.AllHarm}})
		}
		for _, grant := range item.Grants {
			powers = append(powers, model.Power{Name: item.Name, Score: grant.Score, Use: grant.Use})
		}
	}
	return powers
}

// Basis is what a power's formulas are worked out from in the present form.
func (a Actor) Basis(score model.Score) rules.Basis {
	return rules.Basis{Score: score, Abilities: a.Current()}
}

// WithPower is a plain FEAT on one of the character's powers: on its own rank, or on Psyche for a spell. An unranked power has no column.
func (a Actor) WithPower(index int) Maneuver {
	return a.featOf(a.power(index), index)
}

func (a Actor) featOf(power *model.Power, index int) Maneuver {
	m := Maneuver{
		Name: power.Name, Source: FromPower, Index: index, RolledOn: "power rank", Cost: power.Cost,
		Feat: Feat{Type: rules.PowerFeat, Rank: power.Score.Rank},
	}
	if index >= 0 {
		m.Name = PowerKey(a.Character, index)
	}
	if index >= 0 && a.Rules.IsSpell(a.Character, *power) {
		a.cast(&m, power)
	}
	if power.Heals != "" {
		m.Feat.Heals = a.Rules.Amount(power.Heals, a.Basis(power.Score))
	}
	return m
}

// PowerFeats lists the plain FEATs of the powers that work in the present form and have a column.
func (a Actor) PowerFeats() (feats []Maneuver) {
	for i := range a.Powers {
		if m := a.WithPower(i); a.Works(&a.Powers[i]) && m.Feat.Rank != model.NoRank {
			feats = append(feats, m)
		}
	}
	return feats
}

// PowerAttacks lists what one of the character's powers can do to a foe. A stunt counts once it is learned.
func (a Actor) PowerAttacks(index int) (attacks []Maneuver) {
	a.EachPowerAttack(index, func(m Maneuver) { attacks = append(attacks, m) })
	return attacks
}

// EachPowerAttack is PowerAttacks, one at a time.
func (a Actor) EachPowerAttack(index int, take func(Maneuver)) {
	a.attacksOf(a.power(index), index, take)
}

func (a Actor) attacksOf(power *model.Power, index int, take func(Maneuver)) {
	a.modesOf(power, index, "", take)
	for _, stunt := range power.Stunts {
		if a.Learned(stunt) {
			a.modesOf(new(StuntPower(*power, stunt)), index, stunt.Name, take)
		}
	}
}

// modesOf hands over the attacks that need no further stunt. Those of a stunt carry its name.
func (a Actor) modesOf(power *model.Power, index int, stunt string, take func(Maneuver)) {
	add := func(name string, effect *model.Effect) {
		if effect.Attack == "" && effect.Against == "" && effect.Causes == "" && effect.Damage == "" && power.SpellEnergy == "" {
			return
		}
		mode := model.Mode{Name: spelling.Join(", ", stunt, name), Effect: *effect}
		if m := a.withMode(power, index, mode); m.IsAttack() && (m.Feat.Rank != model.NoRank || m.Unrolled()) {
			take(m)
		}
	}
	add("", &power.Effect)
	for i := range power.Modes {
		if mode := &power.Modes[i]; !mode.Stunt {
			add(mode.Name, &mode.Effect)
		}
	}
}

// Unrolled reports whether the maneuver takes no roll to hit, so that all turns on the FEAT for what it inflicts.
func (m Maneuver) Unrolled() bool {
	_, resisted := m.Feat.Inflicts.Ability()
	return m.Feat.Rank == model.NoRank && m.Feat.Action == "" && resisted && m.Feat.Inflicts.Intensity != model.NoRank
}

func (a Actor) withMode(power *model.Power, index int, mode model.Mode) Maneuver {
	m, basis := a.featOf(power, index), a.Rules.BasisFor(mode.Effect, a.Basis(power.Score))
	m.Mode, m.WholeArea, m.Drains = mode.Name, mode.WholeArea, mode.Drains
	m.Feat.Action, m.Feat.Stuns, m.Feat.Heals = mode.Attack, mode.Stuns, 0
	m.Feat.DamageType = DamageTypeOf(a.Rules, mode.Attack, mode.Kind)
	m.Feat.DamageType.Spell = !m.Spell.IsZero()
	if mode.IgnoresArmor {
		m.Feat.DamageType.Armor = ""
	}
	m.Feat.Inflicts = EffectOf(a.Rules, m.Energy.Applied(mode.Effect), basis)
	if mode.Attack != "" {
		m.Feat.Damage = a.Rules.Amount(cmp.Or(mode.Damage, model.SourceNumber), basis)
		m.Feat.Harmless = mode.Damage != "" && m.Feat.Damage == 0
	}
	if mode.PerTurn != "" {
		m.Rate = int(min(a.Rules.Amount(mode.PerTurn, basis), mostMoreAttacks))
	}
	if mode.Automatic && mode.Attack == "" && mode.Against == "" && m.Spell.IsZero() {
		m.Feat.Demands = rules.Automatic
	}
	m.Range = RangeOf(a.Rules, mode.Effect, basis)
	if areas, counted := rules.Areas(m.Range); counted && mode.Attack != "" {
		m.Feat.Reach = Reach{Free: areas}
	}
	a.setPowerColumn(&m, mode.Effect, basis)
	if m.Energy != nil {
		a.castAtFoe(&m, mode.Effect)
	}
	return m
}

func (a Actor) setPowerColumn(m *Maneuver, effect model.Effect, basis rules.Basis) {
	_, resisted := m.Feat.Inflicts.Ability()
	switch terms, _ := effect.RolledOn.Terms(); {
	case !m.Spell.IsZero() && a.Rules.Play.Combat.PowersUseAbility:
		// Psyche takes the place of whichever ability would aim it.
	case effect.RolledOn != "":
		m.Ability, m.RolledOn, m.Feat.Rank = terms.Of, "power rank", a.Rules.RankFrom(effect.RolledOn, basis)
		if terms.Of != nil {
			m.RolledOn = terms.Of.String()
		}
		if terms.Shift != 0 {
			m.RolledOn += " " + ShiftText(terms.Shift)
		}
	case effect.Attack != "" && a.Rules.Play.Combat.PowersUseAbility:
		a.rollOn(m, abilityToHit(effect))
	case effect.Attack == "" && resisted && m.Spell.IsZero():
		m.RolledOn, m.Feat.Rank = "", model.NoRank
	}
}

// abilityToHit is Agility at a distance, and Fighting for a blast that only reaches as far as a hand does.
func abilityToHit(effect model.Effect) model.Ability {
	switch usual := effect.Attack.Ability(); {
	case effect.Ranged && effect.Attack != model.Charging:
		return model.Agility
	case usual == model.Agility && effect.Range != "":
		return model.Fighting
	default:
		return usual
	}
}

// RangeOf words how far a power's effect reaches. It is empty where the entry does not say.
func RangeOf(set *rules.Set, effect model.Effect, basis rules.Basis) string {
	switch {
	case effect.Range != "":
		return set.Fill(effect.Range, basis)
	case effect.Ranged && !basis.Score.IsZero():
		return set.Figure(rules.RangeTable, basis.Score.Rank)
	}
	return ""
}

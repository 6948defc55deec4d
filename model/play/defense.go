package play

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// DamageType is what armor and resistances need to know of an attack.
type DamageType struct {
	Kind string `json:"kind,omitempty"`
	// Armor is the kind of armor that stops it. Without one, it passes all armor.
	Armor model.Harm `json:"armor,omitempty"`
	// FieldArmor replaces it against a force field.
	FieldArmor model.Harm `json:"field_armor,omitempty"`
	// Pierces is the columns that it takes off armor that is no force field.
	Pierces int  `json:"pierces,omitempty"`
	Spell   bool `json:"spell,omitempty"`
}

// DamageTypeOf is the type of an attack, or of damage that comes with none. An empty kind is the attack's usual one.
func DamageTypeOf(set *rules.Set, attack model.Action, kind string) DamageType {
	if attack != "" {
		rule := set.Play.Action(attack)
		return DamageType{Kind: cmp.Or(kind, set.KindOf(attack)), Armor: rule.Harm, FieldArmor: rule.FieldHarm}
	}
	t := DamageType{Kind: kind}
	for _, broader := range set.Broader(kind) {
		t.Armor = cmp.Or(t.Armor, broader.Armor)
	}
	return t
}

// DamageTypes lists those that differ for the character: physical and energy, each other kind against
// which it has a defense of its own, and last one that nothing stops.
func (a Actor) DamageTypes() (types []DamageType) {
	a = a.Cached()
	for _, kind := range rules.Offered(a.Rules.DamageKinds) {
		t := DamageTypeOf(a.Rules, "", kind.Name)
		if kind.Armor != "" || a.DefenseAgainst(t) != a.DefenseAgainst(DamageTypeOf(a.Rules, "", kind.Within)) {
			types = append(types, t)
		}
	}
	return append(types, DamageType{})
}

func (t DamageType) String() string { return spelling.Capitalized(cmp.Or(t.Kind, "ignores armor")) }

var listSeparator = regexp.MustCompile(`\s*(?:[,;/&]|\band\b|\bor\b)\s*`)

// KindNames splits a power's list of kinds: "fire, cold", "fire and heat".
func KindNames(list string) []string {
	return slices.DeleteFunc(listSeparator.Split(strings.TrimSpace(list), -1), func(name string) bool { return name == "" })
}

// isOf reports whether the damage is of one of the kinds named, or within one.
func (t DamageType) isOf(set *rules.Set, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		kind := set.DamageKind(name)
		return spelling.Same(name, t.Kind) || (kind != nil && (t.Spell && kind.Spells || slices.Contains(set.Broader(t.Kind), kind)))
	})
}

// Defense is all that a character has against one type of damage. Layers do not add up: the best counts.
type Defense struct {
	Armor, Field, Resistance model.Points
	// FieldStrength is the damage in one turn that the force field stands. It is 0 for one that only resists, and never falls.
	FieldStrength model.Points
	// Resists is the best rank of a resistance or force field made for this kind, which can stand in for an ability.
	Resists model.Rank
	// Intangible is an immunity that holds pass through too. LimitedImmunity is the most that one with a limit stops.
	Immune, Intangible bool
	LimitedImmunity    model.Points
	// Absorbs is how much of the damage heals.
	Absorbs model.Points
}

// Stops is the damage that is taken off a hit.
func (d Defense) Stops() model.Points {
	if d.Immune {
		return model.Infinite
	}
	return max(d.Armor, d.Field, d.Resistance, d.LimitedImmunity)
}

// ImmuneTo reports whether an immunity stops all of an attack of that damage or intensity.
func (d Defense) ImmuneTo(strength model.Points) bool {
	return d.Immune || (d.LimitedImmunity > 0 && strength <= d.LimitedImmunity)
}

// Spares reports whether a hit of some damage is stopped so well that nothing else comes of it.
func (d Defense) Spares(damage model.Points) bool {
	absorbed := min(max(0, damage), d.Absorbs)
	return d.ImmuneTo(damage) || d.Stops() > damage.Plus(-absorbed) || (absorbed > 0 && absorbed == damage)
}

// Shielded reports whether it is a force field that takes the hit.
func (d Defense) Shielded() bool {
	return !d.Immune && d.Field > max(d.Armor, d.Resistance, d.LimitedImmunity)
}

// Name says what stops the damage: "armor".
func (d Defense) Name() string {
	switch {
	case d.Immune, d.LimitedImmunity > 0 && d.LimitedImmunity == d.Stops():
		return "immunity"
	case d.Shielded():
		return "force field"
	case d.Resistance > d.Armor:
		return "resistance"
	}
	return "armor"
}

// DefenseAgainst works out what protects the character in the present form.
func (a Actor) DefenseAgainst(t DamageType) (d Defense) {
	for power := range a.WorkingPowers() {
		if !power.Field || !a.FieldDown {
			d.add(a.Rules, power, t)
		}
		if power.Intangible != "" && !t.Spell && a.isOn(power) && t.isOf(a.Rules, KindNames(power.Intangible)) {
			d.Immune, d.Intangible = true, true
		}
	}
	return d
}

func (d *Defense) add(set *rules.Set, power *model.Power, t DamageType) {
	if power.Field && t.Armor != "" {
		t.Armor = cmp.Or(t.FieldArmor, t.Armor)
	}
	armor := power.Protection(power.Score).Against(t.Armor)
	var resistance model.Score
	if power.Resists != "" && t.isOf(set, KindNames(power.Resists)) {
		resistance = power.Score.Shift(power.ResistShift)
	}
	d.Resists = max(d.Resists, resistance.Rank)
	switch stops := max(armor, resistance.Number); {
	case !power.Field:
		d.Armor, d.Resistance = max(d.Armor, model.ScoreOf(armor).Shift(-t.Pierces).Number), max(d.Resistance, resistance.Number)
	case stops > d.Field:
		if d.Field, d.FieldStrength = stops, 0; armor >= resistance.Number {
			d.FieldStrength = max(stops, power.Score.Number)
		}
	}
	if power.Immune != "" && t.isOf(set, KindNames(power.Immune)) {
		d.Immune, d.LimitedImmunity = d.Immune || power.ImmuneUpTo == 0, max(d.LimitedImmunity, power.ImmuneUpTo)
	}
	if power.Absorbs != "" && t.isOf(set, KindNames(power.Absorbs)) {
		d.Absorbs = max(d.Absorbs, power.Score.Number)
	}
}

// Blocking returns the defense with the armor of a block.
func (d Defense) Blocking(set *rules.Set, block model.Points) Defense {
	if set.Play.Combat.BlockAdds {
		block = block.Plus(d.Armor)
	}
	d.Armor = max(d.Armor, block)
	return d
}

// Armor is the best protection against physical and energy damage of any kind, force fields included.
func (a Actor) Armor() (armor model.Protection) {
	for power := range a.WorkingPowers() {
		if power.Armor != "" && (!power.Field || !a.FieldDown) {
			p := power.Protection(power.Score)
			armor = model.Protection{Physical: max(armor.Physical, p.Physical), Energy: max(armor.Energy, p.Energy)}
		}
	}
	return armor
}

// Material is the material strength of the character's body, or NoRank for one that has none.
func (a Actor) Material() (rank model.Rank) {
	for power := range a.WorkingPowers() {
		if power.Material {
			rank = max(rank, power.Score.Rank)
		}
	}
	return rank
}

// ResistanceFeat is the roll by which a resistance may stop all of some damage. It is
// offered only under rules that have it, and where it could both succeed and do more than the defense does anyway.
func (d Defense) ResistanceFeat(set *rules.Set, damage model.Points) (m Maneuver, offered bool) {
	m = Maneuver{Name: "Resistance FEAT", Source: FromPower, Index: -1}
	m.Feat = Feat{Type: rules.PowerFeat, Rank: model.RankOf(d.Resistance), Intensity: model.RankOf(damage)}
	return m, set.Play.Combat.ResistanceFeat && d.Resistance > 0 && damage > d.Stops().Plus(d.Absorbs) && m.Feat.Needs(set) != rules.Impossible
}

// DamageTypeText names a type of damage with what the character has against it: "Fire, resistance 46".
func (a Actor) DamageTypeText(t DamageType) string {
	switch d := a.DefenseAgainst(t); {
	case d.Immune:
		return t.String() + ", immune"
	case d.Absorbs > 0:
		return t.String() + ", absorbs " + d.Absorbs.String()
	case d.Stops() > 0:
		return t.String() + ", " + d.Name() + " " + d.Stops().String()
	}
	return t.String()
}

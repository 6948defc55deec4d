package model

import (
	"cmp"

	"faserip/model/text/spelling"
)

// Use says what a power does in numbers. The numbers themselves follow from its rank.
type Use struct {
	// Attack is the action with which the power deals its rank number as damage.
	Attack Action `yaml:"attack,omitempty"`
	// Against names what a target resists the power's intensity with: "Psyche", "material strength".
	Against string `yaml:"against,omitempty"`
	// Armor is the damage that the power takes its rank number off.
	Armor Harm `yaml:"armor,omitempty"`
	// PhysicalArmor and EnergyArmor adjust that number for one kind of damage: -20.
	PhysicalArmor Points `yaml:"physical_armor,omitempty"`
	EnergyArmor   Points `yaml:"energy_armor,omitempty"`
	// Resists names anything else that the power protects from at its rank: "magic".
	Resists string   `yaml:"resists,omitempty"`
	Moves   Movement `yaml:"moves,omitempty"`
	// Ranged powers reach as far as their rank's range.
	Ranged bool `yaml:"ranged,omitempty"`
}

// Protection is how much damage of each kind is stopped.
type Protection struct{ Physical, Energy Points }

// Protection is the armor that the power gives at a score.
func (u Use) Protection(score Score) (p Protection) {
	if u.Armor == PhysicalHarm || u.Armor == AllHarm {
		p.Physical = max(0, score.Number.Plus(u.PhysicalArmor))
	}
	if u.Armor == EnergyHarm || u.Armor == AllHarm {
		p.Energy = max(0, score.Number.Plus(u.EnergyArmor))
	}
	return p
}

// Over returns u with whatever it leaves unsaid taken from base.
func (u Use) Over(base Use) Use {
	return Use{
		Attack: cmp.Or(u.Attack, base.Attack), Against: cmp.Or(u.Against, base.Against), Armor: cmp.Or(u.Armor, base.Armor),
		PhysicalArmor: cmp.Or(u.PhysicalArmor, base.PhysicalArmor), EnergyArmor: cmp.Or(u.EnergyArmor, base.EnergyArmor),
		Resists: cmp.Or(u.Resists, base.Resists), Moves: cmp.Or(u.Moves, base.Moves), Ranged: u.Ranged || base.Ranged,
	}
}

// Harm is a kind of damage that armor stops.
type Harm string

// The kinds of damage.
const (
	PhysicalHarm Harm = "physical"
	EnergyHarm   Harm = "energy"
	AllHarm      Harm = "all"
)

// Harms lists the kinds of damage.
var Harms = []Harm{PhysicalHarm, EnergyHarm, AllHarm}

// UnmarshalText reads a kind of damage in any letter case.
func (h *Harm) UnmarshalText(text []byte) (err error) {
	*h, err = spelling.OneOf(string(text), "a kind of armor", Harms...)
	return err
}

// Movement is a way of traveling, which decides the speed or distance that a rank gives.
type Movement string

// The ways of traveling.
const (
	Flight   Movement = "flight"   // at air speed
	Ground   Movement = "ground"   // at ground speed, whatever the medium
	Leap     Movement = "leap"     // as many areas in one bound as ground speed gives
	Teleport Movement = "teleport" // at once, as far as the rank's range
)

// Movements lists the ways of traveling.
var Movements = []Movement{Flight, Ground, Leap, Teleport}

// UnmarshalText reads a way of traveling in any letter case.
func (m *Movement) UnmarshalText(text []byte) (err error) {
	*m, err = spelling.OneOf(string(text), "a way to move", Movements...)
	return err
}

// Gear is what a weapon or other item does in numbers.
type Gear struct {
	Attack Action `yaml:"attack,omitempty"`
	Damage Score  `yaml:"damage,omitempty"`
	// Harm is the kind of armor that stops the damage, where that is not the attack's usual kind.
	Harm Harm `yaml:"harm,omitempty"`
	// Range is in areas; 0 is hand to hand.
	Range int `yaml:"range,omitempty"`
	// Stuns means that a hit can call for a Stun check in place of damage.
	Stuns bool `yaml:"stuns,omitempty"`
	// Shots is how many attacks it makes a turn, where that is more than one.
	Shots int `yaml:"shots,omitempty"`
	// Targets is how many adjacent targets one attack can hit, where that is more than one.
	Targets   int  `yaml:"targets,omitempty"`
	WholeArea bool `yaml:"whole_area,omitempty"`
	// Armor is taken off both physical and energy damage.
	Armor Score `yaml:"armor,omitempty"`
}

// Over returns g with whatever it leaves unsaid taken from base.
func (g Gear) Over(base Gear) Gear {
	return Gear{
		Attack: cmp.Or(g.Attack, base.Attack), Damage: cmp.Or(g.Damage, base.Damage), Range: cmp.Or(g.Range, base.Range),
		Stuns: g.Stuns || base.Stuns, Shots: cmp.Or(g.Shots, base.Shots), Targets: cmp.Or(g.Targets, base.Targets),
		WholeArea: g.WholeArea || base.WholeArea, Armor: cmp.Or(g.Armor, base.Armor), Harm: cmp.Or(g.Harm, base.Harm),
	}
}

// Bonus is a column shift that a talent gives.
type Bonus struct {
	// Abilities are the ones that it applies to; none means whichever the FEAT uses.
	Abilities []Ability `yaml:"abilities,omitempty,flow"`
	Shift     int       `yaml:"shift"`
	// When finishes "+1CS Agility ...": "with firearms".
	When string `yaml:"when,omitempty"`
	// Actions are the attacks and defenses that it fits; none means that it is not for combat.
	Actions []Action `yaml:"actions,omitempty,flow"`
}

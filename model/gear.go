package model

import "cmp"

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

package model

import "faserip/model/text/spelling"

// Action is a kind of attack or defense.
type Action string

// The eleven attacks, then the four defenses.
const (
	Blunt         Action = "blunt"
	Edged         Action = "edged"
	Shooting      Action = "shooting"
	ThrowingEdged Action = "throwing-edged"
	ThrowingBlunt Action = "throwing-blunt"
	Energy        Action = "energy"
	Force         Action = "force"
	Grappling     Action = "grappling"
	Grabbing      Action = "grabbing"
	Escaping      Action = "escaping"
	Charging      Action = "charging"
	Dodging       Action = "dodging"
	Evading       Action = "evading"
	Blocking      Action = "blocking"
	Catching      Action = "catching"
)

// Attacks and Defenses list the actions in the order of the rule text.
var (
	Attacks  = []Action{Blunt, Edged, Shooting, ThrowingEdged, ThrowingBlunt, Energy, Force, Grappling, Grabbing, Escaping, Charging}
	Defenses = []Action{Dodging, Evading, Blocking, Catching}
	Actions  = append(Attacks[:len(Attacks):len(Attacks)], Defenses...)
)

// UnmarshalText reads an action's name in any letter case.
func (a *Action) UnmarshalText(text []byte) (err error) {
	*a, err = spelling.OneOf(string(text), "an action", Actions...)
	return err
}

// Ability is the one that is rolled for the action.
func (a Action) Ability() Ability {
	switch a {
	case Blunt, Edged, Evading:
		return Fighting
	case Grappling, Grabbing, Escaping, Blocking:
		return Strength
	case Charging:
		return Endurance
	default:
		return Agility
	}
}

var bareNames = map[Action]string{
	Blunt: "Punch", Edged: "Cut", Shooting: "Shoot", ThrowingEdged: "Throw a blade", ThrowingBlunt: "Throw an object",
	Energy: "Energy", Force: "Force", Grappling: "Grapple", Grabbing: "Grab", Escaping: "Escape", Charging: "Charge",
	Dodging: "Dodge", Evading: "Evade", Blocking: "Block", Catching: "Catch",
}

// BareName is what a sheet calls the action when it is made with no weapon or power: "Punch".
func (a Action) BareName() string { return bareNames[a] }

// Thrown reports whether the action is one of the two throwing attacks.
func (a Action) Thrown() bool { return a == ThrowingEdged || a == ThrowingBlunt }

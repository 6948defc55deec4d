package chargen

import (
	"fmt"

	"faserip/model"
	"faserip/model/rules"
)

var abilityHelp = [...]string{
	model.Fighting:  "Fighting is skill in close combat. It decides whether a blow lands, and adds to Health.",
	model.Agility:   "Agility is aim and nimbleness, for shooting, throwing and dodging. It adds to Health.",
	model.Strength:  "Strength is how much you lift and how hard you hit. It adds to Health.",
	model.Endurance: "Endurance is toughness. It resists stuns and poison, sets your pace, and adds to Health.",
	model.Reason:    "Reason is learning and inventiveness. It adds to your starting Karma.",
	model.Intuition: "Intuition is alertness and instinct. It sets initiative, and adds to your starting Karma.",
	model.Psyche:    "Psyche is willpower. It resists mental attacks, casts spells, and adds to your starting Karma.",
}

func resourcesHelp(start, flat model.Rank) string {
	help := fmt.Sprintf("Resources are what you can afford. Yours start at %s, and the roll shifts them by columns (CS).", start)
	if flat != model.NoRank {
		help += fmt.Sprintf(" You may pick %s instead, but only before you roll.", flat)
	}
	return help
}

func countHelp(noun string, free bool) string {
	if free {
		return fmt.Sprintf("Roll for a number of %s slots, or pick %q to add them one by one.", noun, anyNumber)
	}
	return fmt.Sprintf("The first number is your %s slots, before your origin adjusts it. The second is the most that you can have by buying extras.", noun)
}

func rankHelp(name string, spell bool, psyche, least model.Rank) string {
	help := "Roll the rank of " + name + "."
	if spell {
		help = fmt.Sprintf("%s is a spell, so its rank is your Psyche (%s) shifted by this roll.", name, psyche)
	}
	if least != model.NoRank {
		help += fmt.Sprintf(" It will be at least %s.", least)
	}
	return help
}

func suitHelp(lead string, offered *rules.Suit) string {
	help := lead + ", and your physical abilities change while you wear it."
	if offered.HoldsPowers {
		help += " Every other power belongs to the suit."
	}
	if offered.ReplacesWeapon {
		help += " Without one, you start with a weapon."
	}
	return help
}

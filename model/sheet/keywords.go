package sheet

import (
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/rules"
)

// movementWords are what players call each way of traveling.
var movementWords = map[model.Movement]string{
	model.Flight: "fly flying flies flight", model.Ground: "run running speed fast", model.Swim: "swimming",
	model.Dig: "digging tunnel burrow", model.Climb: "climbing crawl", model.Swing: "swinging",
	model.Leap: "leaping jumping", model.Teleport: "teleporting",
}

// PowerKeywords returns what a search finds a power by: the words for its main use, and all that its rules, modes and kinds say.
func PowerKeywords(power *rules.Power) (keywords, fullText string) {
	all := useText(power.Use)
	for _, variant := range power.Variants {
		all = slices.Concat(all, []string{variant.Name, variant.Summary}, useKeywords(variant.Use), useText(variant.Use))
	}
	return strings.Join(useKeywords(power.Use), " "), strings.Join(all, " ")
}

func useText(use model.Use) (words []string) {
	for _, mode := range use.Modes {
		words = append(append(words, mode.Name), effectKeywords(mode.Effect)...)
	}
	for _, line := range use.Rules {
		words = append(words, string(line))
	}
	return append(words, use.Resists, use.Immune, use.Absorbs)
}

func useKeywords(use model.Use) []string {
	words := append(effectKeywords(use.Effect), movementWords[use.Moves])
	if use.Armor != "" || use.Resists+use.Immune+use.Absorbs != "" {
		words = append(words, "armor defense protection resistance")
	}
	if use.Heals+use.Regenerates+use.HealingTimes != "" {
		words = append(words, "healing")
	}
	return words
}

func effectKeywords(effect model.Effect) []string {
	words := []string{string(effect.Attack), effect.Kind, effect.Causes}
	if effect.Attack != "" {
		words = append(words, "attack")
	}
	if effect.Attack != "" && effect.Causes == "" && (effect.Ranged || effect.Range != "") {
		words = append(words, "blast bolt beam ray shoot ranged")
	}
	return words
}

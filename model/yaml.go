package model

import "strings"

// These methods tell package yamlio, which knows nothing of the game, how the types are typed in a file.

// YAMLKeys returns the key of each ability, followed by its initial.
func (Abilities) YAMLKeys() (keys [][]string) {
	for _, a := range AllAbilities {
		keys = append(keys, []string{a.Key(), a.Letter()})
	}
	return keys
}

// NumberNamed reads the word for Infinite.
func (Points) NumberNamed(word string) (number int, found bool) {
	return int(Infinite), strings.EqualFold(word, Infinite.String())
}

// CutFromName splits a rank from the end of a name.
func (Score) CutFromName(text string) (name, rank string, found bool) { return CutScore(text) }

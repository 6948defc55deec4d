// Package play applies the rules of play: FEATs, attacks and defenses, Health, Karma and advancement.
// Its numbers come from a rule set, and its dice from the caller.
package play

import (
	"strings"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Color is a band of the Universal Table.
type Color int

// The colors, worst first.
const (
	White Color = iota
	Green
	Yellow
	Red
)

// Colors lists the four, worst first.
var Colors = [...]Color{White, Green, Yellow, Red}

func (c Color) String() string { return [...]string{"White", "Green", "Yellow", "Red"}[c] }

// MarshalText writes the lower-case name.
func (c Color) MarshalText() ([]byte, error) { return []byte(strings.ToLower(c.String())), nil }

// UnmarshalText reads a color's name in any letter case.
func (c *Color) UnmarshalText(text []byte) error {
	for _, *c = range Colors {
		if spelling.Same(c.String(), string(text)) {
			return nil
		}
	}
	return spelling.Unknown(string(text), "a color", nil)
}

// ColorOf looks a roll up on a column of the Universal Table.
func ColorOf(column model.Rank, roll int) Color {
	switch t := column.Thresholds(); {
	case roll >= t.Red:
		return Red
	case roll >= t.Yellow:
		return Yellow
	case roll >= t.Green:
		return Green
	}
	return White
}

// From is the lowest roll that gives the color on a column.
func (c Color) From(column model.Rank) int {
	t := column.Thresholds()
	return [...]int{1, t.Green, t.Yellow, t.Red}[c]
}

// lowestColor is the worst color that meets a need. For an impossible one it is past Red.
func lowestColor(need rules.Need) Color {
	switch need {
	case rules.Automatic:
		return White
	case rules.NeedsYellow:
		return Yellow
	case rules.NeedsRed:
		return Red
	case rules.Impossible:
		return Red + 1
	}
	return Green
}

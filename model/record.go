package model

import "faserip/model/text/spelling"

// Record holds every die and choice that made a character, so that its creation can be replayed.
type Record struct {
	Method Method `yaml:"method,omitempty"`
	// Revision is that of the rules that made the character. A record without one is of revision 1.
	Revision int      `yaml:"revision,omitempty"`
	Answers  []Answer `yaml:"steps,omitempty"`
}

// IsZero reports whether there is no record, as for a character that was typed in.
func (r Record) IsZero() bool { return r.Method == "" && len(r.Answers) == 0 }

// Method is how strictly creation followed the dice.
type Method string

// The methods of creation.
const (
	ByTheBook Method = "by the book"
	FreeBuild Method = "free build"
	PointBuy  Method = "point buy"
)

// AllMethods lists the methods, the usual one first.
var AllMethods = []Method{ByTheBook, FreeBuild, PointBuy}

// UnmarshalText reads a method in any letter case.
func (m *Method) UnmarshalText(text []byte) (err error) {
	*m, err = spelling.OneOf(string(text), "a method of creation", AllMethods...)
	return err
}

// Step names one question of creation, and is unique within a record: "origin", "power 2 rank".
type Step string

// Answer is one die or choice.
type Answer struct {
	Step Step `yaml:"step"`
	// Die is the number rolled, with 100 for "00". It is 0 for a choice.
	Die int `yaml:"die,omitempty"`
	// Result is the table's row before any adjustment, or what was chosen or written.
	Result string `yaml:"result,omitempty"`
	// Typed means that the number came from real dice, not from the program.
	Typed bool `yaml:"typed,omitempty"`
	// CorrectedFrom is the number that was first typed, where the player has corrected it.
	CorrectedFrom int `yaml:"corrected_from,omitempty"`
	// Note says why a roll was not used.
	Note string `yaml:"note,omitempty"`
}

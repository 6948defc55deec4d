// Package model says what a character is. Its subpackages hold the rule sets, the file
// format, the library folder and the rules of play.
package model

import (
	"fmt"

	"gopkg.in/yaml.v3"

	"faserip/resources"
)

// Rank is a column of the Universal Table. The zero value, NoRank, means that none is given.
type Rank int8

// The ranks, lowest first.
const (
	NoRank Rank = iota
	Shift0
	Feeble
	Poor
	Typical
	Good
	Excellent
	Remarkable
	Incredible
	Amazing
	Monstrous
	Unearthly
	ShiftX
	ShiftY
	ShiftZ
	Class1000
	Class3000
	Class5000
	Beyond
)

// Thresholds are the lowest d100 rolls that give each color on a rank's column.
type Thresholds struct{ Green, Yellow, Red int }

type rankFacts struct {
	Name, Abbreviation string
	Aliases            []string
	Standard, Min      Points
	Colors             Thresholds
}

var ranks = loadRanks()

func loadRanks() (table [Beyond + 1]rankFacts) {
	var rows []rankFacts
	if err := yaml.Unmarshal(resources.Ranks, &rows); err != nil || len(rows) != int(Beyond) {
		panic(fmt.Sprintf("the built-in rank table is damaged: %d rows, %v", len(rows), err))
	}
	copy(table[Shift0:], rows)
	table[Beyond].Standard, table[Beyond].Min = Infinite, Infinite
	return table
}

// Ranks lists the 18 ranks, lowest first.
func Ranks() []Rank {
	all := make([]Rank, 0, Beyond)
	for r := Shift0; r <= Beyond; r++ {
		all = append(all, r)
	}
	return all
}

// RankNames lists the full names of the 18 ranks, lowest first.
func RankNames() []string {
	names := make([]string, 0, Beyond)
	for _, r := range Ranks() {
		names = append(names, r.String())
	}
	return names
}

// RankOf returns the rank whose range holds a number. Anything below 1 is Shift 0.
func RankOf(number Points) Rank {
	r := Beyond
	for r > Shift0 && number < r.Min() {
		r--
	}
	return r
}

func (r Rank) String() string { return ranks[r].Name }

// Abbreviation is the short form used in stat blocks: "Rm".
func (r Rank) Abbreviation() string { return ranks[r].Abbreviation }

// Standard is the rank with its usual number: Good 10.
func (r Rank) Standard() Score { return Score{r, ranks[r].Standard} }

// Lowest is the rank with the lowest number in its range: Good 8.
func (r Rank) Lowest() Score { return Score{r, r.Min()} }

// Min is the lowest number in the rank's range.
func (r Rank) Min() Points { return ranks[r].Min }

// Max is the highest number in the rank's range.
func (r Rank) Max() Points {
	if r == Beyond {
		return Infinite
	}
	return (r + 1).Min() - 1
}

// Shift moves a rank by columns. Shifts stop at Shift 0 and Shift Z, and Class 1000 and above never shift.
func (r Rank) Shift(columns int) Rank {
	if r == NoRank || r > ShiftZ {
		return r
	}
	return Rank(min(max(int(r)+columns, int(Shift0)), int(ShiftZ)))
}

// Within keeps a rank between two bounds, either of which may be NoRank.
func (r Rank) Within(lowest, highest Rank) Rank {
	if highest != NoRank {
		r = min(r, highest)
	}
	return max(r, lowest)
}

// Thresholds are the rolls needed for green, yellow and red.
func (r Rank) Thresholds() Thresholds { return ranks[r].Colors }

// MarshalText writes the full name.
func (r Rank) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rank in any of the ways that ParseScore does.
func (r *Rank) UnmarshalText(text []byte) error {
	score, err := ParseScore(string(text))
	*r = score.Rank
	return err
}

// DieText shows a d100 roll as the dice do: 7 is "07" and 100 is "00".
func DieText(roll int) string { return fmt.Sprintf("%02d", roll%100) }

package rules

import (
	"fmt"
	"regexp"
	"strconv"

	"faserip/model"
	"faserip/model/text/spelling"
)

// RankRange is the ranks from Low to High, written "Poor to Good" or as one rank. The zero value is not given.
type RankRange struct{ Low, High model.Rank }

// IsZero reports whether no range is given.
func (r RankRange) IsZero() bool { return r.Low == model.NoRank }

// Holds reports whether a rank is in the range.
func (r RankRange) Holds(rank model.Rank) bool { return r.Low <= rank && rank <= r.High }

// Nearest returns the rank in the range that is closest to another.
func (r RankRange) Nearest(rank model.Rank) model.Rank { return rank.Within(r.Low, r.High) }

func (r RankRange) String() string {
	if r.Low == r.High {
		return r.Low.String()
	}
	return r.Low.String() + " to " + r.High.String()
}

var rangeSeparator = regexp.MustCompile(`(?i)\s+to\s+|\s*(?:-|–|—|\.\.)\s*`)

// UnmarshalText reads "Poor to Good", "Pr-Gd" or "Good". A dash may also be part of a name, as in "Shift-X".
func (r *RankRange) UnmarshalText(text []byte) error {
	if rank, found := model.RankNamed(string(text)); found {
		*r = RankRange{rank, rank}
		return nil
	}
	// Two names and the word between them hold at most three separators.
	for _, at := range rangeSeparator.FindAllIndex(text, 3) {
		low, found := model.RankNamed(string(text[:at[0]]))
		if !found {
			continue
		}
		high, found := model.RankNamed(string(text[at[1]:]))
		if !found {
			return spelling.Unknown(string(text[at[1]:]), "a rank", model.RankNames())
		}
		*r = RankRange{min(low, high), max(low, high)}
		return nil
	}
	return fmt.Errorf("%s is not a rank or a range of ranks, such as Poor to Good", spelling.Quote(string(text)))
}

// NumberRange is how many there may be of something, written "1 to 3" or as one number.
type NumberRange struct{ Low, High int }

// UnmarshalText reads "1 to 3", "1-3" or "2".
func (r *NumberRange) UnmarshalText(text []byte) error {
	const most = 20
	ends := rangeSeparator.Split(string(text), 2)
	low, lowErr := strconv.Atoi(ends[0])
	high, highErr := strconv.Atoi(ends[len(ends)-1])
	if lowErr != nil || highErr != nil || min(low, high) < 0 || max(low, high) > most {
		return fmt.Errorf("%s is not a number from 0 to %d, or a range such as 1 to 3", spelling.Quote(string(text)), most)
	}
	*r = NumberRange{min(low, high), max(low, high)}
	return nil
}

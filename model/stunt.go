package model

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Stunt is a new use of a power, which gets easier each time it is done.
type Stunt struct {
	Name string    `yaml:"name"`
	Rank StuntRank `yaml:"rank,omitempty"`
	// Learned means that it is part of the power whatever the counts say, as a published hero's stunts are.
	Learned   bool `yaml:"learned,omitempty"`
	Attempts  int  `yaml:"attempts,omitempty"`
	Successes int  `yaml:"successes,omitempty"`

	// Summary and Use say what it does, as a power's do.
	Summary string `yaml:"summary,omitempty"`
	Use     `yaml:",inline"`
}

func (s Stunt) clone() Stunt {
	s.Use = s.Use.clone()
	return s
}

// OnlyFailed reports whether the stunt has been tried and has never worked. It is then no stunt of the character's yet.
func (s Stunt) OnlyFailed() bool { return !s.Learned && s.Attempts > 0 && s.Successes <= 0 }

// IsBare reports whether nothing is stored of the stunt but its name.
func (s Stunt) IsBare() bool {
	return s.Rank == "" && !s.Learned && s.Attempts == 0 && s.Successes == 0 && s.Summary == "" && s.Equal(Use{})
}

// StuntRank is a rank of a stunt's own, "Amazing", or columns from its power's, "-1CS". Empty means the power's.
type StuntRank string

// StuntRankAt is a rank that stays as it is when the power's changes.
func StuntRankAt(score Score) StuntRank {
	text, _ := score.MarshalText() // Every score can be written.
	return StuntRank(text)
}

// StuntRankShifted is a rank that keeps some columns from the power's.
func StuntRankShifted(columns int) StuntRank {
	if columns == 0 {
		return ""
	}
	return StuntRank(fmt.Sprintf("%+dCS", columns))
}

var (
	shiftPattern = regexp.MustCompile(`(?i)^([+-]\d\d?)(?:cs)?$`)
	shiftMarks   = strings.NewReplacer("−", "-", "–", "-", " ", "")
)

// Shift returns the columns from the power's rank, unless the rank is the stunt's own.
func (r StuntRank) Shift() (columns int, followsPower bool) {
	parts := shiftPattern.FindStringSubmatch(shiftMarks.Replace(string(r)))
	if parts == nil {
		return 0, r == ""
	}
	columns, _ = strconv.Atoi(parts[1]) // The pattern has matched a number.
	return columns, true
}

// Of is the stunt's score, given its power's.
func (r StuntRank) Of(power Score) Score {
	if columns, followsPower := r.Shift(); followsPower {
		return power.Shift(columns)
	}
	score, _ := ParseScore(string(r)) // Reading has refused what is no rank.
	return score
}

// UnmarshalText refuses what is neither a rank nor a column shift.
func (r *StuntRank) UnmarshalText(text []byte) error {
	typed := StuntRank(strings.TrimSpace(string(text)))
	if columns, followsPower := typed.Shift(); followsPower {
		*r = StuntRankShifted(columns)
		return nil
	}
	score, err := ParseScore(string(typed))
	if err != nil {
		return fmt.Errorf("%w (a stunt can also have columns from its power, such as -1CS)", err)
	}
	*r = StuntRankAt(score)
	return nil
}

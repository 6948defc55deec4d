package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"faserip/model/text/spelling"
)

// Score is a rank with its exact number: Good 12. The zero value means that none is given.
type Score struct {
	Rank   Rank
	Number Points
}

// ScoreOf returns a number with the rank whose range holds it.
func ScoreOf(number Points) Score { return Score{RankOf(number), number} }

// IsZero reports whether no rank is given.
func (s Score) IsZero() bool { return s.Rank == NoRank }

// Shift moves a score by columns, to the standard number of the rank that it reaches.
func (s Score) Shift(columns int) Score {
	if to := s.Rank.Shift(columns); to != s.Rank {
		return to.Standard()
	}
	return s
}

// String is the form that sheets show: "Good 12". A number that only repeats the name is left out.
func (s Score) String() string {
	if !s.ShowsNumber() {
		return s.Rank.String()
	}
	return s.Rank.String() + " " + s.Number.String()
}

// ShowsNumber is false where the number would only repeat the rank's name.
func (s Score) ShowsNumber() bool {
	return !s.IsZero() && s.Rank != Shift0 && (s.Rank < Class1000 || s != s.Rank.Standard())
}

// MarshalText is the form that files hold: "Good" for the standard number, otherwise "Good (12)".
func (s Score) MarshalText() ([]byte, error) {
	if s == s.Rank.Standard() {
		return s.Rank.MarshalText()
	}
	return fmt.Appendf(nil, "%s (%s)", s.Rank, s.Number), nil
}

// UnmarshalText reads a score as ParseScore does.
func (s *Score) UnmarshalText(text []byte) (err error) {
	*s, err = ParseScore(string(text))
	return err
}

var rankByName = func() map[string]Rank {
	names := map[string]Rank{}
	for _, r := range Ranks() {
		for _, name := range append([]string{r.String(), r.Abbreviation()}, ranks[r].Aliases...) {
			names[spelling.Fold(name)] = r
		}
	}
	return names
}()

// RankNamed looks up a rank by its name or an abbreviation, in any letter case.
func RankNamed(name string) (rank Rank, found bool) {
	rank, found = rankByName[spelling.Fold(name)]
	return rank, found
}

// ParseScore reads a rank as people write it: "Remarkable", "Rm", "RM 30", "Rm30",
// "Remarkable (28)", "30", "Shift-X", "CL1000". A name alone has its standard number.
func ParseScore(text string) (Score, error) {
	text = strings.TrimSpace(text)
	if rank, found := RankNamed(text); found {
		return rank.Standard(), nil
	}
	if text == "" {
		return Score{}, errors.New("a rank is missing; write a name such as Good, or a number")
	}
	r := readStrictly(text)
	numbers := slices.Concat(r.Before, r.After)
	switch {
	case notWhole.MatchString(strings.ReplaceAll(text, "–", "-")):
		return Score{}, notWholeError(text)
	case r.Rest != "" || len(numbers) != 1 || strings.Trim(tokenAt(text, 0).gap, "([") != "":
		return Score{}, spelling.Unknown(cmp.Or(strings.Trim(text, scoreGaps+"0123456789"), text), "a rank", RankNames())
	case numbers[0] > MostPoints:
		return Score{}, tooLargeError(text)
	case r.Rank != NoRank && RankOf(numbers[0]) != r.Rank:
		return Score{}, fmt.Errorf("%d is outside the range of %s (%s); %[1]d is %[4]s", numbers[0], r.Rank, r.Rank.rangeText(), RankOf(numbers[0]))
	}
	return ScoreOf(numbers[0]), nil
}

// readStrictly takes any white space, and the wide letters that East Asian keyboards type.
func readStrictly(text string) WrittenScore {
	return readLeading(strings.Join(strings.Fields(width.Fold.String(text)), " "), strictly)
}

func notWholeError(text string) error {
	return fmt.Errorf("%s is not a rank: its number must be whole, and 0 or more", spelling.Quote(text))
}

func tooLargeError(text string) error {
	return fmt.Errorf("%s is too large for a rank; the most is %d", spelling.Quote(text), MostPoints)
}

func (r Rank) rangeText() string {
	switch {
	case r.Min() == r.Max():
		return r.Min().String()
	case r.Max() > MostPoints:
		return r.Min().String() + " or more"
	}
	return fmt.Sprintf("%d to %d", r.Min(), r.Max())
}

package model

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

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
	if s.IsZero() || s.Rank == Shift0 || (s.Rank >= Class1000 && s == s.Rank.Standard()) {
		return s.Rank.String()
	}
	return s.Rank.String() + " " + s.Number.String()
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

const numberPattern = `(\d{1,3}(?:,\d{3})+|\d+)`

var (
	nameThenNumber = regexp.MustCompile(`^(|\pL.*?)[\s\p{Zs}(\[/:=–-]*` + numberPattern + `\s*[)\]]?$`)
	numberThenName = regexp.MustCompile(`^[(\[]?` + numberPattern + `[\s\p{Zs}()\[\]/:=–-]*(\pL.*)$`)
	notWhole       = regexp.MustCompile(`^[-−–]\s*\d|\(\s*[-−–]\d|\d\.\d`)
)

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
	if notWhole.MatchString(text) {
		return Score{}, fmt.Errorf("%s is not a rank: its number must be whole, and 0 or more", spelling.Quote(text))
	}
	if parts := nameThenNumber.FindStringSubmatch(text); parts != nil {
		return scoreFrom(parts[1], parts[2])
	}
	if parts := numberThenName.FindStringSubmatch(text); parts != nil {
		return scoreFrom(parts[2], parts[1])
	}
	return Score{}, spelling.Unknown(text, "a rank", RankNames())
}

func scoreFrom(name, digits string) (Score, error) {
	parsed, err := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
	number := Points(parsed)
	if err != nil || number > MostPoints {
		return Score{}, fmt.Errorf("%s is too large for a rank; the most is %d", spelling.Quote(digits), MostPoints)
	}
	if name == "" {
		return ScoreOf(number), nil
	}
	rank, found := RankNamed(name)
	if !found {
		return Score{}, spelling.Unknown(name, "a rank", RankNames())
	}
	if RankOf(number) != rank {
		return Score{}, fmt.Errorf("%d is outside the range of %s (%s); %d is %s", number, rank, rank.rangeText(), number, RankOf(number))
	}
	return Score{rank, number}, nil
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

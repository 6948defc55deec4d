package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"faserip/model"
	"faserip/model/files/yamlio"
	"faserip/model/text/problem"
	"faserip/model/text/spelling"
)

// Percentile is the die that a table uses unless it names another.
const Percentile = 100

// Span is the die numbers that a table row takes. The zero value is a row that can only be picked.
type Span struct{ Low, High int }

// Holds reports whether a die lands on the row.
func (s Span) Holds(die int) bool { return s.Low <= die && die <= s.High }

// IsZero reports whether no die lands on the row.
func (s Span) IsZero() bool { return s.Low == 0 }

// Text shows the span as a table for a die of that many sides prints it: "01–05", "7–8".
func (s Span) Text(sides int) string {
	show := strconv.Itoa
	if sides == Percentile {
		show = model.DieText
	}
	switch {
	case s.IsZero():
		return ""
	case s.Low == s.High:
		return show(s.Low)
	}
	return show(s.Low) + "–" + show(s.High)
}

// MarshalText writes "01-24".
func (s Span) MarshalText() ([]byte, error) {
	return []byte(cmp.Or(strings.ReplaceAll(s.Text(Percentile), "–", "-"), "none")), nil
}

var spanPattern = regexp.MustCompile(`^\s*(\d{1,3})\s*(?:(?:-|–|—|to|\.\.)\s*(\d{1,3}))?\s*$`)

// UnmarshalText reads "01-24", "96-00" or "7". "none" takes a row off the dice.
func (s *Span) UnmarshalText(text []byte) error {
	*s = Span{}
	if spelling.Same(string(text), "none") {
		return nil
	}
	if parts := spanPattern.FindStringSubmatch(string(text)); parts != nil {
		s.Low = face(parts[1])
		s.High = s.Low
		if parts[2] != "" {
			s.High = face(parts[2])
		}
	}
	if s.Low < 1 || s.High < s.Low {
		return fmt.Errorf("%s is not a range of die numbers, such as 01-24 or 96-00", spelling.Quote(string(text)))
	}
	return nil
}

func face(digits string) int {
	if digits == "00" {
		return Percentile
	}
	number, _ := strconv.Atoi(digits)
	return number
}

// ParseDie reads a roll typed from real dice. "00" is 100, and on a d10 "0" is 10.
func ParseDie(text string, sides int) (int, error) {
	die, err := yamlio.ParseNumber(text)
	if err == nil && die == 0 {
		die = sides
	}
	if err != nil || die < 1 || die > sides {
		return 0, fmt.Errorf("%s is not a roll of a d%d; type a number from 1 to %d", spelling.Quote(text), sides, sides)
	}
	return die, nil
}

// Entry is what each row of a table or catalog has.
type Entry struct {
	Place problem.Place `yaml:"-"`
	Name  string        `yaml:"name"`
	Roll  Span          `yaml:"roll,omitempty"`
	// Chance stands in for Roll on an origin, a power or a talent. Shared is set where its table's numbers were worked out.
	Chance  Chance `yaml:"chance,omitempty"`
	Shared  bool   `yaml:"-"`
	Summary string `yaml:"summary,omitempty"`
	// Was holds earlier wordings of the summary, which characters may have copies of.
	Was []string `yaml:"was,omitempty"`
	// Removed rows keep their die numbers, which are rolled again, so that removing one leaves no gap.
	Removed bool `yaml:"remove,omitempty"`
	// House is set where house rules added or changed the entry. A character then carries its own copy.
	House bool `yaml:"-"`
}

// Row gives generic code the shared part of any entry.
func (e *Entry) Row() *Entry { return e }

// Class is a group of powers or talents, with a die of its own.
type Class struct {
	Entry `yaml:",inline"`
	// Die is the number of sides rolled for an entry within the class.
	Die int `yaml:"die,omitempty"`
	// Gives is a power that comes, in no slot, with any power of the class.
	Gives *Grant `yaml:"gives,omitempty"`
}

// Column is one column of the Random Ranks table.
type Column struct {
	Entry `yaml:",inline"`
	Rows  []RankRow `yaml:"rows"`
}

// RankRow is a row of a Column.
type RankRow struct {
	Place problem.Place `yaml:"-"`
	Roll  Span          `yaml:"roll"`
	Rank  model.Rank    `yaml:"rank"`
}

// ShiftRow is a row of the Ability Modifier table.
type ShiftRow struct {
	Place problem.Place `yaml:"-"`
	Roll  Span          `yaml:"roll"`
	Shift int           `yaml:"shift"`
}

// CountRow is a row of the table that says how many powers, talents and contacts a character has.
type CountRow struct {
	Place    problem.Place `yaml:"-"`
	Roll     Span          `yaml:"roll"`
	Powers   Count         `yaml:"powers"`
	Talents  Count         `yaml:"talents"`
	Contacts Count         `yaml:"contacts"`
}

// Count is a number of slots, and the most that buying extras can bring it to. It is written "3/5".
type Count struct{ Start, Most int }

func (c Count) String() string { return fmt.Sprintf("%d/%d", c.Start, c.Most) }

// MarshalText writes "3/5".
func (c Count) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

var countPattern = regexp.MustCompile(`^\s*(\d\d?)\s*(?:/\s*(\d\d?)\s*)?$`)

// UnmarshalText reads "3/5".
func (c *Count) UnmarshalText(text []byte) error {
	parts := countPattern.FindSubmatch(text)
	if parts != nil {
		c.Start, _ = strconv.Atoi(string(parts[1]))
		c.Most, _ = strconv.Atoi(cmp.Or(string(parts[2]), string(parts[1])))
	}
	if parts == nil || c.Most < c.Start {
		return fmt.Errorf("%s is not a count and its maximum, such as 3/5", spelling.Quote(string(text)))
	}
	return nil
}

// AspectRow says how many aspects a mixed origin has, and the chance that it keeps each effect of one.
type AspectRow struct {
	Place   problem.Place `yaml:"-"`
	Roll    Span          `yaml:"roll"`
	Aspects int           `yaml:"aspects"`
	Keep    int           `yaml:"keep_percent"`
}

// Table is a further table that every character rolls on, such as the origin of power.
type Table struct {
	Entry `yaml:",inline"`
	// Weakness makes the result one part of the character's weakness. Otherwise it is a feature.
	Weakness bool `yaml:"weakness,omitempty"`
	// ForClass has only a character with a power of that class roll, once its powers are known.
	ForClass string `yaml:"for_class,omitempty"`
	// MayPick lets a row be picked by the book.
	MayPick bool        `yaml:"may_pick,omitempty"`
	Rows    []*TableRow `yaml:"rows"`
}

// Find returns the row with a name, or nil.
func (t *Table) Find(name string) *TableRow { return newIndex(t.Rows).find(name) }

// TableRow is a row of a Table.
type TableRow struct {
	Entry `yaml:",inline"`
	// Softens lets a character with no power above UpTo take the row named To instead.
	Softens *Softening `yaml:"softens,omitempty"`
}

// Softening is a milder result that a weak enough character may take.
type Softening struct {
	To   string     `yaml:"to"`
	UpTo model.Rank `yaml:"up_to"`
}

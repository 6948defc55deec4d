package rules

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"faserip/model"
	"faserip/model/text/spelling"
)

// RankTable gives a figure for each rank: a range, a speed, a height.
type RankTable struct {
	Entry `yaml:",inline"`
	// Rows go from the lowest rank up. Each holds until the next, and the first holds below itself too.
	Rows []RankValue `yaml:"rows"`
}

// RankValue is a row of a RankTable.
type RankValue struct {
	Rank  model.Rank `yaml:"rank"`
	Value string     `yaml:"value"`
}

// At returns the figure for a rank.
func (t *RankTable) At(rank model.Rank) (value string) {
	for i, row := range t.Rows {
		if i == 0 || row.Rank <= rank {
			value = row.Value
		}
	}
	return value
}

// The rank tables that the rules of play read. Every rule set has them, but for JumpTable.
const (
	RangeTable   = "range"
	FlightTable  = "flight"
	GroundTable  = "ground"
	LeapTable    = "leap"
	LiftTable    = "lift"
	ThrowTable   = "throw"
	WalkTable    = "walk"
	AttacksTable = "attacks"
	JumpTable    = "jump"
)

// RankTable finds a table by name, or returns nil. A power that was borrowed from the default rule set may name
// one that these rules lack. Their own "range" then stands in for "range B", and any other table is the default rule set's.
func (s *Set) RankTable(name string) *RankTable {
	table := s.rankTables.find(name)
	if table != nil || s.ID == model.DefaultRules || name == "" || name == model.SourceRank || name == model.SourceNumber {
		return table
	}
	borrowed := Default().RankTable(name)
	if borrowed != nil && strings.HasPrefix(borrowed.Name, RangeTable+" ") {
		return s.rankTables.find(RangeTable)
	}
	return borrowed
}

// Figure is a rank's row in one of the rule set's own tables, or nothing if there is no such table.
func (s *Set) Figure(table string, rank model.Rank) string {
	if found := s.rankTables.find(table); found != nil {
		return found.At(rank)
	}
	return ""
}

// Count is the number that starts a rank's row in a table.
func (s *Set) Count(table string, rank model.Rank) int { return leadingNumber(s.Figure(table, rank)) }

// leadingNumber is 0 for words such as "touch".
func leadingNumber(figure string) int {
	digits, _, _ := strings.Cut(strings.ReplaceAll(figure, ",", ""), " ")
	whole, _, _ := strings.Cut(digits, ".")
	number, _ := strconv.Atoi(whole)
	return number
}

// Areas reads the whole areas that a range or a speed starts with: 8 from "8 areas a turn, 120 mph".
func Areas(figure string) (areas int, found bool) {
	words := strings.Fields(figure)
	if len(words) < 2 || !strings.HasPrefix(words[1], "area") || !unicode.IsDigit(rune(words[0][0])) {
		return 0, false
	}
	return leadingNumber(figure), true
}

// RankFrom works a formula out as a rank.
func (s *Set) RankFrom(f model.Formula, b Basis) model.Rank {
	t, err := f.Terms()
	if score := b.scoreFor(t); err == nil && t.Source != "" && (t.Source == model.SourceRank || score.IsZero()) {
		return score.Rank
	}
	return model.RankOf(s.Amount(f, b))
}

// Basis is what a formula is worked out from. Abilities may be unset, as in the reference.
type Basis struct {
	Score     model.Score
	Abilities model.Abilities
}

func (b *Basis) scoreFor(t model.Terms) model.Score {
	if t.Of != nil {
		return b.Abilities[*t.Of].Shift(t.Shift)
	}
	return b.Score.Shift(t.Shift)
}

// Amount works a formula out as a number. A die counts as its highest face, and a table by the number that starts its row.
func (s *Set) Amount(f model.Formula, b Basis) model.Points {
	t, err := f.Terms()
	if err != nil {
		return 0
	}
	return amountOf(t, b.scoreFor(t), s.RankTable(t.Source))
}

func amountOf(t model.Terms, score model.Score, table *RankTable) model.Points {
	number := int(score.Number)
	switch {
	case t.Source == "":
		number = t.Die + t.Constant
	case table != nil:
		number = leadingNumber(table.At(score.Rank))
	case number == int(model.Infinite):
		return model.Infinite
	}
	return model.Points(min(t.Scale(number), int(model.Infinite)-1))
}

// ShiftFrom works out a shift that is written as words: -2 from "-2CS", and 0 from "unchanged".
func (s *Set) ShiftFrom(template model.Template, b Basis) int {
	if template == "" {
		return 0
	}
	return min(max(leadingNumber(strings.Replace(strings.ToUpper(s.Fill(template, b)), "CS", "", 1)), -int(model.Beyond)), int(model.Beyond))
}

// BasisFor returns a basis with an effect's AbilityShift.
func (s *Set) BasisFor(effect model.Effect, b Basis) Basis {
	if shift := s.ShiftFrom(effect.AbilityShift, b); shift != 0 {
		for ability, score := range b.Abilities {
			b.Abilities[ability] = score.Shift(shift)
		}
	}
	return b
}

// Fill works out each formula of a template.
func (s *Set) Fill(template model.Template, b Basis) string {
	return template.Fill(func(p model.Placeholder) string {
		words := s.words(p.Formula, b)
		switch {
		case p.Unit == "" || words == "":
			return words
		case words == "1":
			return "1 " + p.Unit
		}
		return words + " " + p.Units
	})
}

var english = message.NewPrinter(language.AmericanEnglish)

// words is empty for what is not a formula under these rules.
func (s *Set) words(f model.Formula, b Basis) string {
	t, err := f.Terms()
	score, table := b.scoreFor(t), s.RankTable(t.Source)
	switch {
	case err != nil || table == nil && !s.knowsSource(t):
		return ""
	case t.Die > 0:
		return english.Sprintf("%d-%d", t.Scale(1), t.Scale(t.Die))
	case t.Source != "" && score.IsZero():
		return unworked(t)
	case t.Source == model.SourceRank:
		return score.Rank.String()
	case table != nil:
		return table.At(score.Rank)
	}
	return withCommas(amountOf(t, score, table))
}

func withCommas(number model.Points) string {
	if number < 1000 || number == model.Infinite {
		return number.String()
	}
	return english.Sprintf("%d", int(number))
}

func (s *Set) knowsSource(t model.Terms) bool {
	return t.Source == "" || t.Source == model.SourceRank || t.Source == model.SourceNumber || s.RankTable(t.Source) != nil
}

// unworked words a formula whose rank is not known: "(Psyche number × 10)".
func unworked(t model.Terms) string {
	whose := "power"
	if t.Of != nil {
		whose = t.Of.String()
	}
	part := func(format string, n, usual int) string {
		if n == usual {
			return ""
		}
		return fmt.Sprintf(format, n)
	}
	return "(" + spelling.Join(" ", whose, t.Source, part("%+dCS", t.Shift, 0), part("× %d", t.Times, 1), part("÷ %d", t.Over, 1), part("%+d", t.Plus, 0)) + ")"
}

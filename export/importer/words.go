package importer

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/samber/lo"
	"gopkg.in/yaml.v3"

	"faserip/model"
	"faserip/model/text/memo"
	"faserip/resources"
)

// Vocabulary is resources/importing/words.yaml, which says what each list and pattern is for.
type Vocabulary struct {
	Labels   map[string][]string
	Sublines [][]string

	RunIn, ValueColumns, OtherColumns, PageTitle, Verbs, Denials, Nothing, ValueKeys, NameKeys, Bookkeeping Phrases
	Touch, Pierces, FarWeapons, CloseWeapons, Coverings, Quiet, Fillers, Terms, Color                       Phrases

	// Lines and labels.
	Verbatim, BulletMark, RulesLine, TableRow, Underline, QuoteMark, FirstAbility *regexp.Regexp
	SpacedDash, LabelEnd, RunsIn, LabelWords, Letters, OnlyLabel                  *regexp.Regexp

	// Names and facts.
	SecrecyMark, OriginRemark, FormTitle, KeptCapitals, RealName, PersonalName *regexp.Regexp
	RunOnName, BeyondName, Capitals, FewWords                                  *regexp.Regexp

	// Numbers and tables.
	Minus, InBrackets, StraySign, NamedAmount              *regexp.Regexp
	LastRank, SecondRank, Amounts, HeaderBreak, SpacedCell *regexp.Regexp

	// The words about an entry.
	SentenceEnd, Token, KindToken, Measure, Reach *regexp.Regexp

	// Lists, and the names of entries.
	StarBreak                                                               *regexp.Regexp
	Capitalized, ListingName, FullStop, NameEnd, WordBreak, Bracketed, Lead *regexp.Regexp
	LastWordStop, ListMember, Lettered, Conjunction, QuotedStart            *regexp.Regexp
	Counted, CountFirst, NameBreak, BookCode, Guarding, GoesOn              *regexp.Regexp

	CellBreaks []*regexp.Regexp
	Same       map[string]string
	LeadIns    []string
	Statements []struct{ Says, Words, Then string }
	Attacks    []struct {
		Attack       model.Action
		Words, Names Phrases
	}
	Moves []wayToMove
}

type wayToMove struct {
	Moves model.Movement
	Words Phrases
}

// Words returns the vocabulary, which is loaded on first use.
var Words = sync.OnceValue(func() *Vocabulary { return load[Vocabulary](resources.ImportWords) })

// load reads a key such as page_title into the field PageTitle.
func load[T any](data []byte) *T {
	var loaded T
	data = regexp.MustCompile(`(?m)^\w+:`).ReplaceAllFunc(data, func(key []byte) []byte { return bytes.ReplaceAll(key, []byte("_"), nil) })
	lo.Must0(yaml.Unmarshal(data, &loaded), "the built-in words for importing are damaged")
	return &loaded
}

// Phrases matches any of a list of patterns, as whole words in any letter case.
type Phrases struct{ anywhere, whole func() *regexp.Regexp }

// UnmarshalYAML reads the list.
func (p *Phrases) UnmarshalYAML(node *yaml.Node) error {
	var patterns []string
	err := node.Decode(&patterns)
	either := "(?i:" + strings.Join(patterns, "|") + ")"
	p.anywhere = memo.Pattern(`\b` + either + `\b`)
	p.whole = memo.Pattern(`^` + either + `$`)
	return err
}

// In reports whether text holds one of the phrases.
func (p Phrases) In(text string) bool { return p.anywhere != nil && p.anywhere().MatchString(text) }

// Without takes the phrases out of text.
func (p Phrases) Without(text string) string { return p.anywhere().ReplaceAllString(text, "") }

// Is reports whether text is one of the phrases and no more.
func (p Phrases) Is(text string) bool { return p.whole().MatchString(text) }

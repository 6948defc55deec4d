package rules

import (
	"regexp"
	"strings"
	"sync"

	"faserip/model"
	"faserip/model/text/memo"
)

// Trait is something that is true of an NPC, in lowercase: "inhuman", "true flight", "remarkable strength".
type Trait string

// The traits that an NPC has by what it is. So are the names of its type, theme, role, nature, powers and kinds of power,
// the style of its main attack, and each Threshold that it reaches.
const (
	IsPerson Trait = "person"
	HasArmor Trait = "armor"
)

// TraitOf is the trait that a name gives.
func TraitOf(name string) Trait { return Trait(strings.ToLower(name)) }

// UnmarshalText reads a trait in any letter case and spacing.
func (t *Trait) UnmarshalText(text []byte) error {
	*t = typedTrait(string(text))
	return nil
}

func typedTrait(text string) Trait { return TraitOf(strings.Join(strings.Fields(text), " ")) }

// Choices splits a need that either of several traits meets: "flight or leaping".
func (t Trait) Choices(yield func(Trait) bool) {
	for choice := range strings.SplitSeq(string(t), " or ") {
		if !yield(Trait(choice)) {
			return
		}
	}
}

// Threshold is a trait such as "remarkable strength", which any higher rank has too.
type Threshold struct {
	Rank    model.Rank
	Ability model.Ability
	// OfPower means the best power, in place of an ability.
	OfPower bool
}

// Threshold reads a trait that is a rank, and then an ability or the word power.
func (t Trait) Threshold() (least Threshold, found bool) {
	least, found = thresholds()[t]
	return least, found
}

var thresholds = sync.OnceValue(func() map[Trait]Threshold {
	all := map[Trait]Threshold{}
	for _, rank := range model.Ranks() {
		all[TraitOf(rank.String()+" power")] = Threshold{Rank: rank, OfPower: true}
		for _, a := range model.AllAbilities {
			all[TraitOf(rank.String()+" "+a.String())] = Threshold{Rank: rank, Ability: a}
		}
	}
	return all
})

// Traits say which NPCs something suits, and what it makes true of them.
type Traits struct {
	Needs []Trait `yaml:"needs,omitempty,flow"`
	Gives []Trait `yaml:"gives,omitempty,flow"`
	// Not are those that the NPC must lack, and that nothing else may then give it.
	Not []Trait `yaml:"not,omitempty,flow"`
}

// Any reports whether anything is said.
func (t Traits) Any() bool { return len(t.Needs)+len(t.Gives)+len(t.Not) > 0 }

// Line is a name, a motive or any other text that an NPC can be given.
type Line struct {
	Text string
	Traits
}

const traitClause = `\s*(needs|gives|not):?\s+([^;\[\]]+)`

var (
	endsInTraits = regexp.MustCompile(`(?i)\[` + traitClause + `(?:;` + traitClause + `)*;?\s*\]\s*$`)
	traitClauses = regexp.MustCompile(`(?i)` + traitClause)
)

// ParseLine reads a text and any traits after it: "Wades in. [needs Remarkable Strength; gives brawls; not aloof, frail]".
func ParseLine(written string) Line {
	if !MayHaveTraits(written) {
		return Line{Text: written}
	}
	return parseTraits(written)
}

// MayHaveTraits is a quick test, which most lines fail.
func MayHaveTraits(written string) bool { return strings.IndexByte(written, ']') >= 0 }

var parseTraits = memo.Of(func(written string) Line {
	at := endsInTraits.FindStringIndex(written)
	if at == nil {
		return Line{Text: written}
	}
	line := Line{Text: strings.TrimSpace(written[:at[0]])}
	lists := map[string]*[]Trait{"needs": &line.Needs, "gives": &line.Gives, "not": &line.Not}
	for _, clause := range traitClauses.FindAllStringSubmatch(strings.ToLower(written[at[0]:]), -1) {
		for trait := range strings.SplitSeq(clause[2], ",") {
			if list := lists[clause[1]]; list != nil && strings.TrimSpace(trait) != "" {
				*list = append(*list, typedTrait(trait))
			}
		}
	}
	return line
})

// Texts returns some lines without their traits.
func Texts(lines []string) []string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = ParseLine(line).Text
	}
	return texts
}

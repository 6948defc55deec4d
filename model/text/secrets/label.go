// Package secrets tells which text people have marked as the judge's. Where it is in doubt, the text is.
package secrets

import (
	"slices"
	"strings"
	"unicode"

	"faserip/model/text/memo"
)

// Certainty is how surely a heading, a key or a column's name marks what it holds as the judge's.
type Certainty int

// The certainties, lowest first.
const (
	// Open labels mention nothing of the kind.
	Open Certainty = iota
	// Possible ones could also be a name: "Secret Passage", "Judge Harmon".
	Possible
	// Likely ones are no name, but could be part of a sentence: "What the GM has in store".
	Likely
	// Certain ones can be nothing else: "GM Notes", "History (judge only)".
	Certain
)

var (
	// A title is an everyday word or a name too, and an initialism is not.
	initialisms = strings.Fields(`gm gms dm dms gmnotes dmnotes gmonly gamemaster gamemasters dungeonmaster`)
	titles      = strings.Fields(`judge judges referee referees ref narrator storyteller keeper`)
	nouns       = strings.Fields(`secrets spoiler spoilers confidential`)
	adjectives  = strings.Fields(`secret private hidden classified`)
	// ordinary holds the other words that such labels are made of.
	ordinary = strings.Fields(`a about agenda ahead alert and area background backstory behind below beyond big briefing campaign comment comments
		contacts content corner dark detail details do eyes facts follow follows for from goal goals here history hook hooks ideas info
		information knowledge lore material memo motivation motive my not note notes of only or origin part past plan plans player
		players please plot point powers read reference remarks reminder s screen section stop story stuff tactics text the this tips to
		top true truth twist twists use version warning weakness weaknesses with`)
	// spoken holds the words that make a sentence of a label that names the judge: "The rest is for the GM".
	spoken = strings.Fields(`all are everything following is knows known rest`)
)

var (
	// warning matches the phrases that name the judge by leaving the players out, and other spellings of "GM".
	warning = memo.Pattern(`\b(?:(?:game|dungeon) masters?|[gd] m|behind the screen|eyes only|no players|` +
		`(?:not (?:for|known (?:to|by))|unknown to|hidden from|off limits to) (?:the )?(?:players?|pcs)|` +
		`(?:do not|don t|dont|never) (?:share|show|reveal|tell|read)(?: (?:this|to|with|the|players|aloud))*$|` +
		`(?:what )?(?:the )?(?:players?|pcs) (?:keep out|stay out|stop|look away|(?:do|must|should) not|don t|dont)(?: (?:know|see|read|reading))?)\b`)
	// publicSecret matches the facts that every player's sheet has.
	publicSecret = memo.Pattern(`\bsecret (?:identity|identities|id|popularity|pop)\b|\b(?:identity|id|real name|popularity) (?:is )?secret\b`)
	// asNoun matches "judge" and "secret" where they are hardly part of a name.
	asNoun    = memo.Pattern(`(?:\w the|\bto|\bfor) (?:judge|referee)s?\b|\b(?:his|her|their|its)\b.* secret$`)
	camelCase = memo.Pattern(`(\p{Ll})(\p{Lu})|(GM|DM)(\pL{3})`)
	setOff    = memo.Pattern(`[(\[,/|–—]|\s-+\s`)
)

const longestLabel = 80

// Mentions is a quick test that spares nearly all text the rest. No part of a text that fails it marks a secret.
func Mentions(text string) bool {
	text = strings.ToLower(text)
	has := func(stems ...string) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(text, stem) })
	}
	return hasStem(text) || has("not", "don", "never") && has("share", "show", "reveal", "tell", "read")
}

// stems are listed by their first letter, so that one pass over a text finds any.
var stems = func() (byInitial [256][]string) {
	for _, stem := range slices.Concat(initialisms, titles, nouns, adjectives, strings.Fields(`g.m d.m master screen only player pcs`)) {
		byInitial[stem[0]] = append(byInitial[stem[0]], stem)
	}
	return byInitial
}()

func hasStem(text string) bool {
	for ; len(text) > 1; text = text[1:] {
		for _, stem := range stems[text[0]] {
			if stem[1] == text[1] && strings.HasPrefix(text, stem) {
				return true
			}
		}
	}
	return false
}

func wordsOf(label string) []string {
	label = strings.ToLower(camelCase().ReplaceAllString(label, "$1$3 $2$4"))
	label = strings.Join(strings.FieldsFunc(label, func(r rune) bool { return !unicode.IsLetter(r) }), " ")
	return strings.Fields(publicSecret().ReplaceAllString(warning().ReplaceAllString(label, "gm"), "identity"))
}

func hasAny(words []string, lists ...[]string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return slices.ContainsFunc(lists, func(list []string) bool { return slices.Contains(list, word) })
	})
}

// Rate says how surely a label marks what stands under it as the judge's.
func Rate(label string) Certainty {
	if len(label) > 2*longestLabel || !Mentions(label) {
		return Open
	}
	return rateMention(label)
}

var rateMention = memo.Of(func(label string) Certainty {
	words := wordsOf(label)
	switch {
	case !hasAny(words, initialisms, titles, nouns, adjectives):
		return Open
	case isFormula(words) || slices.ContainsFunc(setOff().Split(label, -1), isMark):
		return Certain
	case hasAny(words, initialisms, []string{"spoiler", "spoilers"}) || asNoun().MatchString(strings.Join(words, " ")):
		return Likely
	}
	return Possible
})

// isFormula reports whether a label has only the usual words. "The Referee" is a name.
func isFormula(words []string) bool {
	if len(words) == 2 && words[0] == "the" && slices.Contains(titles, words[1]) {
		return false
	}
	usual := [][]string{initialisms, titles, nouns, adjectives, ordinary}
	if hasAny(words, initialisms, titles) {
		usual = append(usual, spoken)
	}
	return hasAny(words, initialisms, titles, nouns, adjectives) &&
		!slices.ContainsFunc(words, func(word string) bool { return !hasAny([]string{word}, usual...) })
}

// isMark reports whether a few words mark the text around them: "GM", "for the judge", "spoiler".
// "Judge" and "secret" alone do not, since they are said of contacts and identities.
func isMark(text string) bool {
	if len(text) > longestLabel || !Mentions(text) {
		return false
	}
	words := wordsOf(text)
	return isFormula(words) && (hasAny(words, initialisms, []string{"spoiler", "spoilers"}) || len(words) > 1 && hasAny(words, titles))
}

// IsFormula reports whether a line says no more than that something is the judge's: "GM only: do not read".
func IsFormula(line string) bool { return len(line) <= longestLabel && isFormula(wordsOf(line)) }

// NamesJudge reports whether a label speaks of the judge, not just of a secret.
func NamesJudge(label string) bool {
	return Rate(label) == Certain && hasAny(wordsOf(label), initialisms, titles)
}

var closing = memo.Pattern(`(?i)^[^\pL\d]*(?:end(?: of)?\b(.*)|(?:for (?:the )?players|players?'?s?'? (?:info|information|section|handout|version)|public (?:info|information|knowledge))[^\pL\d]*$)`)

// Closes reports whether a line says that the judge's part is over: "End of GM notes", "For the players".
func Closes(line string) bool {
	if len(line) > longestLabel {
		return false
	}
	parts := closing().FindStringSubmatch(line)
	return parts != nil && (parts[1] == "" && !strings.Contains(strings.ToLower(line), "end") || Rate(parts[1]) == Certain)
}

package statblock

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"faserip/export/importer"
	"faserip/model"
	"faserip/model/text/plain"
	"faserip/model/text/spelling"
)

// rawEntry is an entry as it was read, before the catalogs have had their say.
type rawEntry struct {
	list Field
	line int
	name string
	// rest is what follows the name.
	rest     string
	sublines []Subline
	// score is a power's rank where that is settled already.
	score   model.Score
	settled bool
	// gear holds the numbers that the source gives for an item, which may be the catalog's.
	gear model.Gear
}

func (e rawEntry) isRanked() bool {
	_, _, leads := model.LeadingScore(e.rest)
	return leads || isTitle(e.name) && len(model.ScoresIn(e.rest)) > 0
}

// SourceEntry is an entry from a source that has its own place for the name and the numbers.
type SourceEntry struct {
	List  Field
	Name  string
	Score model.Score
	Gear  model.Gear
	// Type is a contact's type, Subject a talent's subject, and Limitation a power's. The description's own come first.
	Type, Subject, Limitation string
	// Description is what EntryText.Lines gave, or anyone's prose.
	Description string
}

// Add appends an entry.
func (b *Builder) Add(line int, item SourceEntry) {
	entry := rawEntry{list: item.List, line: line, name: plain.Line(item.Name), score: item.Score, settled: true, gear: item.Gear}
	text := b.openEntries(plain.Text(item.Description))
	for i, paragraph := range strings.Split(text, "\n") {
		name, value, _ := strings.Cut(paragraph, ":")
		value, _ = unquote(strings.TrimSpace(value))
		switch label := sublineLabels[spelling.Fold(name)]; {
		case label != "" && value != "":
			entry.sublines = append(entry.sublines, Subline{label, value})
		case i == 0:
			entry.rest = strings.TrimSpace(paragraph)
		default:
			entry.sublines = append(entry.sublines, Subline{noteLabel, paragraph})
		}
	}
	for _, subline := range []Subline{{typeLabel, item.Type}, {subjectLabel, item.Subject}, {limitationLabel, item.Limitation}} {
		if subline.Text = plain.Line(subline.Text); subline.Text != "" && !slices.Contains(entry.sublines, subline) {
			entry.sublines = append(entry.sublines, subline)
		}
	}
	switch {
	case entry.name == "":
		b.Keep(line, text)
	case !b.own && looksSecret(entry.name):
		b.addSecret(spelling.Join(": ", entry.name, item.Score.String(), text))
	default:
		b.addEntry(entry)
	}
}

// addEntry goes one past the limit, which Finish then reports.
func (b *Builder) addEntry(entry rawEntry) {
	if len(b.entries) <= importer.MostEntries {
		b.entries = append(b.entries, entry)
	}
}

func (b *Builder) addSubline(label, text string) {
	last := &b.entries[len(b.entries)-1]
	last.sublines = append(last.sublines, Subline{label, text})
}

// listed returns the catalog's spelling of a name, or "".
func (b *Builder) listed(list Field, name string) (listed string) {
	if len(name) > 2*labelWindow {
		return ""
	}
	if power := b.set.Power(name); list == Powers && power != nil {
		listed = power.Name
	} else if talent := b.set.Talent(name); list == Talents && talent != nil {
		listed = talent.Name
	} else if item := b.set.Item(name); list == Equipment && item != nil {
		listed = item.Name
	}
	if b.own && listed != name {
		return ""
	}
	return listed
}

// nameEnd matches what divides an entry's name from the rest.
var nameEnd = regexp.MustCompile(`\s*(?::|\s-+\s?|-+\s|--|[–—=|\t]|\.{2,}|…|[(\[]|,\s|[+-]\d+ ?CS\b)`)

// qualifierLabels says what brackets after a name hold in a list.
var qualifierLabels = map[Field]string{Talents: subjectLabel, Contacts: typeLabel}

// parseEntry splits an entry into its name and the rest. It finds none in a sentence.
func (b *Builder) parseEntry(list Field, line int, text string) (entry rawEntry, found bool) {
	entry = rawEntry{list: list, line: line}
	name, rest, quoted := cutQuoted(text)
	switch {
	case quoted && (rest == "" || strings.ContainsAny(rest[:min(len(rest), 2)], ":(-")):
		entry.name = name
	case list == Features:
		entry.name, rest = text, ""
	default:
		entry.name, rest = b.cutName(list, text)
		if list == Powers {
			entry.name, rest = b.cutRank(entry.name, rest)
		}
		if len(strings.Fields(entry.name)) > mostNameWords {
			return entry, false
		}
		if listed := b.listed(list, entry.name); listed != "" {
			entry.name = listed
		}
	}
	if qualifier, after, found := cutBrackets(rest); found && qualifierLabels[list] != "" && isSimple(qualifier) {
		entry.sublines, rest = []Subline{{qualifierLabels[list], qualifier}}, after
	}
	entry.rest = trimLead(rest)
	return entry, strings.TrimSpace(entry.name) != ""
}

// cutName ends the name at the first punctuation, or at a later one if the catalog knows that name: "Resist: Emotion".
func (b *Builder) cutName(list Field, text string) (name, rest string) {
	const mostTried = 3
	ends := append(nameEnd.FindAllStringIndex(text, mostTried), []int{len(text)})
	end := ends[0][0]
	for _, at := range ends[1:] {
		if b.listed(list, text[:at[0]]) != "" && !spelling.Same(text[:at[0]], text[:end]) {
			end = at[0]
		}
	}
	name, rest = text[:end], text[end:]
	if rest == "" {
		name = withoutFullStop(name)
	}
	return strings.TrimSpace(name), rest
}

// withoutFullStop drops a full stop that ends a name, unless it may end an abbreviation.
func withoutFullStop(name string) string {
	const longestAbbreviation = len("Corp.")
	if lastWord := name[strings.LastIndex(name, " ")+1:]; len(lastWord) > longestAbbreviation && strings.Count(lastWord, ".") == 1 {
		return strings.TrimSuffix(name, ".")
	}
	return name
}

// cutRank finds a rank that no punctuation sets off: "Body Armor In", "Body Armor gives Rm protection", "Amazing True Flight".
func (b *Builder) cutRank(name, rest string) (string, string) {
	if _, _, leads := model.LeadingScore(trimLead(rest)); leads && !strings.ContainsAny(rest[:min(len(rest), 3)], "([") || b.listed(Powers, name) != "" {
		return name, rest
	}
	if head, tail, found := cutHyphenatedRank(name); found && !b.own {
		return head, tail + rest
	}
	words := strings.SplitN(name, " ", mostNameWords+1)
	for i := 1; i < len(words); i++ {
		head, tail := strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		if _, after, leads := model.LeadingScore(tail); leads && after == "" && (isRankWord(words[i]) || b.listed(Powers, head) != "" && !b.own) {
			return head, tail + rest
		}
	}
	return b.cutListedPower(words, rest)
}

// cutHyphenatedRank reads "Body Armor-In" and "Claws-Rm edged damage", and leaves "Built-in Radio" and "Zoom-In Lens" whole.
func cutHyphenatedRank(name string) (head, tail string, found bool) {
	for i := 1; i < min(len(name)-1, labelWindow); i++ {
		if name[i] != '-' || !unicode.IsUpper(rune(name[i+1])) {
			continue
		}
		word, _, _ := strings.Cut(name[i+1:], " ")
		_, _, leads := model.LeadingScore(name[i+1:])
		if leads && len(word) > 1 && len(model.ScoresIn(name[i+1:])) > 0 {
			return name[:i], name[i+1:], true
		}
	}
	return "", "", false
}

// cutListedPower finds a power of the catalog that has words with a rank after it, or a rank alone before it.
func (b *Builder) cutListedPower(words []string, rest string) (string, string) {
	for i := len(words) - 1; i > 0; i-- {
		head, tail := strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		if b.listed(Powers, head) != "" && len(model.ScoresIn(tail)) > 0 {
			return head, tail + rest
		}
		if _, after, leads := model.LeadingScore(head); leads && after == "" && b.listed(Powers, tail) != "" && rest == "" {
			return tail, head
		}
	}
	return strings.Join(words, " "), rest
}

func cutBrackets(text string) (inner, after string, found bool) {
	if rest, opens := strings.CutPrefix(strings.TrimSpace(text), "("); opens {
		return strings.Cut(rest, ")")
	}
	return "", text, false
}

// trimLead drops the punctuation before a description, and brackets around all of it.
func trimLead(text string) string {
	text = strings.TrimSpace(strings.TrimLeft(text, " \t:=|,;.…–—"))
	if rest := strings.TrimLeft(text, "-"); rest != text && (rest == "" || rest[0] < '0' || rest[0] > '9') {
		text = strings.TrimSpace(rest)
	}
	if inner, after, found := cutBrackets(text); found && after == "" {
		return inner
	}
	return text
}

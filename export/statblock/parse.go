package statblock

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"faserip/export/importer"
	"faserip/model"
	"faserip/model/text/spelling"
)

// rawEntry is an entry as it was read, before the catalogs have had their say.
type rawEntry struct {
	list Field
	// from holds the pieces of the source that it was read from, its own first.
	from []importer.Placement
	// rest is what follows the name.
	name, rest string
	sublines   []Subline
	// settled means that the source has its own places for a power's score and an item's gear, which may be the catalog's.
	settled bool
	score   model.Score
	gear    model.Gear
}

// add appends a line that is about the entry.
func (e *rawEntry) add(line int, label, text, doubt string) {
	e.sublines = append(e.sublines, Subline{label, text})
	e.from = append(e.from, importer.Placement{Line: line, Text: text, Why: doubt})
}

// doubt marks the entry, unless it is marked already.
func (e *rawEntry) doubt(why string) { e.from[0].Why = cmp.Or(e.from[0].Why, why) }

func (e *rawEntry) isRanked() bool {
	return leadsWithRank(e.rest) || isTitle(e.name) && len(model.Mentions(e.rest)) > 0
}

func leadsWithRank(text string) bool {
	_, _, leads := model.LeadingScore(text)
	return leads
}

// leadsWithRankName leaves out a bare number.
func leadsWithRankName(text string) bool { return leadsWithRank(text) && len(model.Mentions(text)) > 0 }

// knows reports whether a catalog has a name. In this program's output it must be spelled just so.
func (b *Builder) knows(list Field, name string) bool {
	return b.own && importer.Listed(b.set, list.fileKey(), name) != nil || !b.own && b.options.Knows(list.fileKey(), name)
}

// qualifierLabels says what brackets after a name hold in a list.
var qualifierLabels = map[Field]string{Talents: subjectLabel, Contacts: typeLabel}

// parseEntry splits an entry into its name and the rest. It finds none in a sentence, which is then all taken for the name.
func (b *Builder) parseEntry(list Field, line int, text string) (entry rawEntry, found bool) {
	entry = rawEntry{list: list, name: text, from: []importer.Placement{{Line: line, Text: text}}}
	name, rest, quoted := cutQuoted(text)
	if !quoted || rest != "" && !strings.ContainsAny(rest[:min(len(rest), 2)], ":(-") {
		name, rest = b.cutName(list, text)
		if list == Features || isProse(list, name, rest) {
			return entry, list == Features
		}
	}
	parts := words().Bracketed.FindStringSubmatch(strings.TrimPrefix(rest, unless(b.own, ":")))
	if parts != nil && b.qualifies(list, parts[1]) {
		entry.sublines = []Subline{{qualifierLabels[list], parts[1]}}
		rest = parts[2]
	}
	entry.name = name
	entry.rest = trimLead(rest)
	entry.doubt(unless(b.own || !strings.HasPrefix(rest, ",") || !isTitle(rest) || leadsWithRank(entry.rest), "may be several entries"))
	return entry, strings.TrimSpace(name) != ""
}

func (b *Builder) qualifies(list Field, text string) bool {
	return qualifierLabels[list] != "" && isSimple(text) && (b.own || !importer.IsOnlyRank(text))
}

func isProse(list Field, name, rest string) bool {
	goesOn := list == Weaknesses && words().GoesOn.MatchString(rest)
	return !isTitle(name) && (name == "" || len(strings.Fields(name)) > mostNameWords || goesOn)
}

func (b *Builder) cutName(list Field, text string) (name, rest string) {
	end := b.endOfName(list, text)
	name = strings.TrimSpace(text[:end])
	rest = text[end:]
	if rest == "" {
		name = withoutFullStop(name)
	}
	if list == Powers && !b.knows(Powers, name) && (!leadsWithRank(trimLead(rest)) || strings.ContainsAny(rest[:min(len(rest), 3)], "([")) {
		head, tail := b.cutRank(name)
		name, rest = head, tail+rest
	}
	if !b.own && list <= Talents {
		name = fromCapitals(strings.TrimRight(name, "*,")) // A book stars the powers that fill two slots.
	}
	return name, rest
}

// endOfName is at the first punctuation, or at a later one if a catalog knows that name: "Resist: Emotion".
func (b *Builder) endOfName(list Field, text string) int {
	const mostTried = 12
	ends := append(words().NameEnd.FindAllStringIndex(text[:min(len(text), 2*labelWindow)], mostTried), []int{len(text)})
	end := ends[0][0]
	if stop := words().FullStop.FindStringSubmatch(text[:end]); stop != nil && !b.own && list != Contacts {
		return len(stop[1])
	}
	for _, at := range ends[1:] {
		longer := text[:at[0]]
		isKnown := b.knows(list, longer) && !spelling.Same(longer, text[:end]) && !strings.HasSuffix(longer, ")")
		if isKnown || list == Powers && b.runsOn(longer, text[at[0]:]) {
			end = at[0]
		}
	}
	return end
}

// runsOn reports whether a power's name takes in commas or brackets: "Resistance to Heat, Cold and Radiation: In".
func (b *Builder) runsOn(text, after string) bool {
	if b.own || len(text) > 2*labelWindow || !words().ListingName.MatchString(text) {
		return false
	}
	name, rank := b.cutRank(text)
	isKnownList := rank != "" && strings.Contains(name, ",") && b.knows(Powers, name)
	return isKnownList || strings.HasPrefix(after, ":") && isTitle(text) && len(model.Mentions(text)) == 0
}

// cutRank finds a rank that no punctuation sets off: "Body Armor In", "Claws-Rm edged damage", "Body Armor gives Rm protection",
// "Amazing True Flight". It leaves "Built-in Radio" and "Zoom-In Lens" whole.
func (b *Builder) cutRank(text string) (name, rest string) {
	name = text
	for _, at := range words().WordBreak.FindAllStringIndex(text[:min(len(text), labelWindow)], -1) {
		head := text[:at[0]]
		tail := text[at[0]+1:]
		isHyphen := text[at[0]] == '-'
		isKnown := !b.own && b.knows(Powers, head)
		mentions := model.Mentions(tail)
		switch word, _, _ := strings.Cut(tail, " "); {
		case b.own && isHyphen:
		case importer.IsOnlyRank(tail) && (isKnown || isRankWord(word)), isHyphen && len(mentions) > 0 && mentions[0].Before == "":
			return head, tail
		case importer.IsOnlyRank(head) && b.knows(Powers, tail):
			return tail, head
		case isKnown && len(mentions) > 0:
			name, rest = head, tail
		}
	}
	return name, rest
}

func withoutFullStop(name string) string { return words().LastWordStop.ReplaceAllString(name, "$1") }

// trimLead drops the punctuation before a description, and brackets around all of it.
func trimLead(text string) string {
	text = strings.TrimSpace(words().Lead.ReplaceAllString(text, "$1"))
	if parts := words().Bracketed.FindStringSubmatch(text); parts != nil && parts[2] == "" {
		return parts[1]
	}
	return text
}

// pieces splits a line into entries. It rejoins what only continues the one before, and spells out "Martial Arts A, B".
func (r *reader) pieces(text string) (pieces []string) {
	if r.own {
		return splitList(text)
	}
	if r.list == Weaknesses && strings.HasSuffix(text, ".") && !isTitle(words().NameEnd.Split(text, 2)[0]) {
		return []string{text} // It is a sentence.
	}
	for _, piece := range lo.Compact(lo.FlatMap(splitList(text), r.split)) {
		if previous := lo.LastOrEmpty(pieces); previous == "" || len(previous) > 8*labelWindow {
			pieces = append(pieces, piece)
		} else if joined := previous + ", " + piece; words().Lettered.MatchString(joined) {
			pieces = append(pieces, words().Lettered.ReplaceAllString(joined, "$1$2"))
		} else if r.continues(previous, piece) {
			pieces[len(pieces)-1] = joined
		} else {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// split also divides at the commas between semicolons, and at "and", where a catalog or a rank shows that a name ends there.
func (r *reader) split(text string, _ int) []string {
	if inner := splitOutside(text, ','); len(inner) > 1 && lo.EveryBy(inner[:2], r.isWhole) {
		return lo.FlatMap(inner, r.split)
	}
	halves := words().Conjunction.FindStringSubmatch(text)
	if halves == nil || len(text) > 4*labelWindow || r.knows(r.list, text) {
		return []string{text}
	}
	if r.list == Weaknesses && !isTitle(halves[2]) { // It is part of a sentence.
		return []string{text}
	}
	lacksRank := r.list == Powers && len(model.Mentions(halves[1])) == 0
	if halves[1] != "" && (lacksRank || !r.isWhole(halves[1])) {
		return []string{text}
	}
	return append([]string{halves[1]}, r.split(halves[2], 0)...)
}

func (r *reader) isWhole(text string) bool {
	entry, _ := r.parseEntry(r.list, 0, text)
	return len(text) == 1 || r.knows(r.list, entry.name) && entry.rest == "" || r.list == Powers && importer.IsOnlyRank(entry.rest)
}

func (r *reader) continues(previous, piece string) bool {
	entry, _ := r.parseEntry(r.list, 0, piece)
	isLong := func(text string) bool { return len(strings.Fields(text)) > mostNameWords/2 }
	if piece[0] == '"' {
		return false
	}
	if r.list == Powers {
		isItsRank := leadsWithRank(piece) && entry.name == piece
		if isItsRank || r.knows(Powers, previous+", "+entry.name) && !r.knows(Powers, entry.name) {
			return true
		}
	}
	hasWords := words().NameEnd.MatchString(previous) && !strings.HasSuffix(previous, ")")
	described := hasWords || isLong(previous) || r.list == Weaknesses && isLong(piece)
	return described && !unicode.IsUpper([]rune(piece)[0]) && !r.knows(r.list, piece)
}

// splitList splits at semicolons if there are any, or else at commas, outside brackets and quoted names.
func splitList(text string) []string {
	if pieces := splitOutside(text, ';'); len(pieces) > 1 {
		return pieces
	}
	return splitOutside(text, ',')
}

func splitOutside(text string, separator byte) (pieces []string) {
	for start, end := 0, 0; end <= len(text); end++ {
		end += len(words().ListMember.FindString(text[end:]))
		if end == len(text) || text[end] == separator {
			pieces = append(pieces, strings.TrimSpace(text[start:end]))
			start = end + 1
		}
	}
	return lo.Compact(pieces)
}

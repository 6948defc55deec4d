package statblock

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"faserip/export/importer"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/plain"
	"faserip/model/text/problem"
	"faserip/model/text/spelling"
)

// Builder gathers a character from labeled text. Set the Rules first, because that makes the rest exact.
type Builder struct {
	c       model.Character
	found   importer.Found
	options importer.Options
	set     *rules.Set
	// own means that the source names its rule set, as this program does, so its text is taken as it stands.
	own bool

	// pending holds the abilities, Health and Karma, which are settled once the whole character is known.
	pending [Karma + 1]importer.Placement
	// hasCurrentColumn means that a header says that each ability is given as it was rolled and as it is now,
	// and hasCodeName that "Name" is the identity.
	hasCurrentColumn, hasCodeName bool
	// usesDashes means that the abilities are set off from their labels by dashes.
	usesDashes bool
	entries    []rawEntry
	// inBrackets is the form that ranks in brackets make.
	inBrackets rawEntry
	// prose holds the lines of the fields that can have several.
	prose map[Field][]string
}

// NewBuilder starts a character at a place.
func NewBuilder(place problem.Place, options importer.Options) *Builder {
	return &Builder{
		c: model.Character{Rules: model.DefaultRules}, found: importer.Found{Place: place},
		options: options, set: rules.Default(), prose: map[Field][]string{},
	}
}

// Set fills a field from text as Value words it, or as people do. Whatever it cannot use is kept in the notes.
func (b *Builder) Set(line int, field Field, text string) {
	text = strings.TrimSpace(plain.Text(text))
	switch {
	case text == "":
	case field.IsList():
		b.setList(line, field, text)
	case field == Abilities:
		for _, p := range abilityRow(text).parts {
			b.setStat(line, p.field, p.value)
		}
	case field == JudgeNotes:
		b.addSecret(line, text)
	case field.text().IsLong():
		b.put(line, field, b.openPart(line, field, text), "")
	case field.IsStat():
		b.setStat(line, field, plain.Line(b.openPart(line, field, text)))
	case b.own:
		b.put(line, field, plain.Line(b.openPart(line, field, text)), "")
	default:
		b.putLoosely(line, field, plain.Line(b.openPart(line, field, text)), "")
	}
}

// Keep puts text that was not understood in the notes, and points it out. What is marked as the judge's goes to the judge's notes.
func (b *Builder) Keep(line int, text string) {
	b.put(line, Notes, strings.TrimSpace(b.openPart(line, Powers, plain.Text(text))), importer.NotUnderstood)
}

// put stores text as it stands, and records where it went. A doubt marks it. A second value for a field is kept in the notes.
func (b *Builder) put(line int, field Field, text, doubt string) {
	understood := true
	switch declared := field.text(); {
	case text == "":
		return
	case declared.IsLong():
		b.prose[field] = append(b.prose[field], text)
	case field == Rules:
		understood = b.setRules(text)
	case field == Tags:
		b.c.Tags = append(b.c.Tags, lo.Map(splitList(text), func(tag string, _ int) string { return unquoted(tag) })...)
	case field == Secrecy:
		understood = b.c.Secrecy.UnmarshalText([]byte(text)) == nil
	default:
		at := declared.At(&b.c)
		*at = cmp.Or(*at, text)
		understood = spelling.Same(*at, text)
	}
	b.placeOrKeep(line, field, text, doubt, understood)
}

const maybeSecret = "may be secret, so kept in the judge's notes"

// placeOrKeep records where a value went, or keeps one that was not understood with its label.
func (b *Builder) placeOrKeep(line int, field Field, text, doubt string, understood bool) {
	if understood || doubt != "" && field.IsStat() {
		p := importer.Placement{Line: line, Text: text, Why: doubt, Target: importer.Target{Key: field.fileKey()}}
		p.Private = field == JudgeNotes && doubt != maybeSecret
		if field.IsStat() {
			p.Text = field.with(text)
		}
		b.found.Add(p)
	}
	if !understood {
		b.Keep(line, field.with(text))
	}
}

// putLoosely stores a line of text that a person wrote.
func (b *Builder) putLoosely(line int, field Field, text, doubt string) {
	if mark := words().SecrecyMark.FindStringSubmatch(text); mark != nil && (field == Identity || field == Secrecy) {
		b.put(line, Secrecy, mark[1], "")
		text = strings.TrimSuffix(text, mark[0])
	}
	switch kind := words().OriginRemark.FindStringSubmatch(text); {
	case field != Name && field.text().Length != model.FewWords && isNothing(text): // "Hair: none" says something.
		return
	case b.own || field.text().IsLong():
	case field == Origin && kind != nil:
		b.put(line, Notes, field.with(text), "")
		text = kind[1]
	case strings.Count(text, " ") >= mostNameWords:
		doubt = "long for this field"
	case field == Name, field == Identity:
		text = fromCapitals(withoutFullStop(text))
	}
	b.put(line, field, text, doubt)
}

// setRules reads what rulesValue wrote, or the ID of a rule set on the shelf.
func (b *Builder) setRules(text string) (understood bool) {
	id, more, isHouse := strings.Cut(text, houseMark)
	if set := b.options.Shelf.Lookup(id); set != nil {
		set.Adopt(&b.c)
	} else if isHouse {
		b.c.Rules = id
		if base := b.options.Shelf.Lookup(strings.TrimSuffix(strings.TrimPrefix(more, basedOnMark), ")")); base != nil {
			b.c.BaseRules = base.BuiltIn
		}
	} else {
		return false
	}
	b.set = b.options.Shelf.For(&b.c)
	b.own = true
	return true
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
	entry := rawEntry{list: item.List, name: plain.Line(item.Name), score: item.Score, settled: true, gear: item.Gear}
	text := b.openEntries(line, plain.Text(item.Description))
	entry.from = []importer.Placement{{Line: line, Text: spelling.Join(": ", entry.name, item.Score.String(), text)}}
	for i, paragraph := range strings.Split(text, "\n") {
		if name, value, _ := strings.Cut(paragraph, ":"); sublineLabel(name) != "" && unquoted(value) != "" {
			entry.sublines = append(entry.sublines, Subline{sublineLabel(name), unquoted(value)})
		} else if i == 0 {
			entry.rest = strings.TrimSpace(paragraph)
		} else {
			entry.sublines = append(entry.sublines, Subline{noteLabel, paragraph})
		}
	}
	for _, given := range []Subline{{typeLabel, item.Type}, {subjectLabel, item.Subject}, {limitationLabel, item.Limitation}} {
		given.Text = plain.Line(given.Text)
		if given.Text != "" && !slices.Contains(entry.sublines, given) {
			entry.sublines = append(entry.sublines, given)
		}
	}
	switch {
	case entry.name == "":
		b.Keep(line, text)
	case !b.own && looksSecret(entry.name):
		b.addSecret(line, entry.from[0].Text)
	default:
		b.addEntry(entry)
	}
}

// addEntry goes one past the limit, which Finish then reports.
func (b *Builder) addEntry(entry rawEntry) {
	if !b.own && !entry.settled && entry.list.IsList() && entry.list < Weaknesses && !b.knows(entry.list, entry.name) {
		entry.doubt(unless(isTitle(entry.name) && !strings.ContainsAny(entry.name, ":;!?"), "hardly a name"))
	}
	if !b.own && entry.list == Weaknesses && labelOf(entry.name).IsList() {
		entry.doubt("may be a heading")
	}
	if len(b.entries) <= importer.MostEntries && entry.name != "" {
		b.entries = append(b.entries, entry)
	}
}

// Failf records a mistake that keeps the character from being imported.
func (b *Builder) Failf(line int, format string, args ...any) {
	b.found.Mistakes.Add(problem.Place{File: b.found.Place.File, Line: line}.Problemf(format, args...))
}

// Finish settles the character.
func (b *Builder) Finish() importer.Found {
	b.found.Name = b.c.Name
	b.found.Exact = b.own
	b.finishAbilities()
	b.addEntry(b.inBrackets)
	if len(b.entries) > importer.MostEntries {
		b.Failf(b.found.Place.Line, "the character has more than the limit of %d powers, talents and other entries", importer.MostEntries)
		return b.found
	}
	// Forms come first, since a power's figures depend on the form that it needs.
	for _, entry := range slices.Concat(lo.FilterReject(b.entries, func(e rawEntry, _ int) bool { return e.list == Forms })) {
		b.finishEntry(&entry)
	}
	for field, lines := range b.prose {
		*field.text().At(&b.c) = strings.TrimSpace(strings.Join(lines, "\n"))
	}
	if b.c.Name == "" && len(b.found.Mistakes) == 0 {
		b.c.Name = cmp.Or(b.c.Identity, importer.Unnamed)
		b.found.Name = b.c.Name
		b.placeOrKeep(b.found.Place.Line, Name, "", "no name was found"+unless(b.c.Identity == "", ", so the identity stands for it"), true)
	}
	if len(b.found.Mistakes) == 0 {
		b.found.Character = &b.c
	} else {
		b.found.Partial = &b.c
	}
	slices.SortStableFunc(b.found.Placements, func(x, y importer.Placement) int { return cmp.Compare(x.Line, y.Line) })
	return b.found
}

package statblock

import (
	"cmp"
	"slices"
	"strings"

	"faserip/export/importer"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/plain"
	"faserip/model/text/problem"
	"faserip/model/text/spelling"
)

// Unnamed is the name of a character whose source gives none.
const Unnamed = "Unnamed character"

// Builder gathers a character from labeled text. Set the Rules first, because entries are looked up in its catalogs.
type Builder struct {
	c     model.Character
	found importer.Found
	shelf *rules.Shelf
	set   *rules.Set
	// own means that the source names its rule set, as this program does, so its text is taken as it stands.
	own bool

	abilities     [len(model.AllAbilities)]*pendingValue
	health, karma *pendingValue
	entries       []rawEntry
	// prose holds the lines of the fields that can have several.
	prose map[Field][]string
	// lastKept is the line last kept as not understood, so that a paragraph gets one notice.
	lastKept int
}

// pendingValue is a value that is settled once the whole character is known.
type pendingValue struct {
	line int
	text string
}

// NewBuilder starts a character at a place. The shelf may be nil.
func NewBuilder(place problem.Place, shelf *rules.Shelf) *Builder {
	d := &Builder{found: importer.Found{Place: place}, shelf: shelf, set: rules.Default(), prose: map[Field][]string{}, lastKept: -1}
	d.set.Adopt(&d.c)
	return d
}

// FieldNamed returns the field that a column's name stands for, or NoField.
func FieldNamed(label string) Field {
	switch field := labelOf(label); field {
	case codeName:
		return Name
	case abilitiesHeading, story, otherFact:
		return NoField
	default:
		return field
	}
}

// IsCodeName reports whether a label is one such as "Hero name", beside which "Name" is the real name.
func IsCodeName(label string) bool { return labelOf(label) == codeName }

// Set fills a field from text as Value words it, or as people do. Whatever it cannot use is kept in the notes.
func (d *Builder) Set(line int, field Field, text string) {
	text = strings.TrimSpace(plain.Text(text))
	switch {
	case text == "":
	case field.IsList():
		d.setList(line, field, text)
	case field == JudgeNotes:
		d.addSecret(text)
	case field.text().IsLong():
		d.addProse(field, d.openPart(field, text))
	case field.IsStat():
		d.setStat(line, field, d.openPart(field, text))
	case d.own:
		d.setFact(line, field, plain.Line(d.openPart(field, text)))
	default:
		d.setLooseFact(line, field, plain.Line(d.openPart(field, text)))
	}
}

// Keep puts text that was not understood in the notes, and points it out. What is marked as the judge's goes to the judge's notes.
func (d *Builder) Keep(line int, text string) { d.keepOpen(line, d.openPart(Powers, plain.Text(text))) }

func (d *Builder) keepOpen(line int, text string) {
	if text = strings.TrimSpace(text); text == "" {
		return
	}
	d.prose[Notes] = append(d.prose[Notes], text)
	if line != d.lastKept+1 {
		d.noticef(line, "not understood, so kept in the notes: %s", spelling.Quote(text))
	}
	d.lastKept = line
}

// Failf records a mistake that keeps the character from being imported.
func (d *Builder) Failf(line int, format string, args ...any) {
	d.found.Mistakes.Add(problem.Place{File: d.found.Place.File, Line: line}.Problemf(format, args...))
}

func (d *Builder) noticef(line int, format string, args ...any) {
	d.found.Notices.Add(problem.Place{File: d.found.Place.File, Line: line}.Problemf(format, args...))
}

func (d *Builder) addProse(field Field, line string) { d.prose[field] = append(d.prose[field], line) }

// Finish settles the character.
func (d *Builder) Finish() importer.Found {
	d.finishAbilities()
	d.finishSums()
	if len(d.entries) > importer.MostEntries {
		d.Failf(d.found.Place.Line, "the character has more than the limit of %d powers, talents and other entries", importer.MostEntries)
		d.entries = nil
	}
	// Forms come first, since a power's figures depend on the form that it needs.
	for _, forms := range []bool{true, false} {
		for _, entry := range d.entries {
			if (entry.list == Forms) == forms {
				d.finishEntry(entry)
			}
		}
	}
	for field, lines := range d.prose {
		*field.text().At(&d.c) = strings.TrimSpace(strings.Join(lines, "\n"))
	}
	if d.c.Name == "" && len(d.found.Mistakes) == 0 {
		d.c.Name = Unnamed
		d.noticef(d.found.Place.Line, "no name was found, so it is called %q", Unnamed)
	}
	if d.found.Name = d.c.Name; len(d.found.Mistakes) == 0 {
		d.found.Character = &d.c
	}
	slices.SortStableFunc(d.found.Notices, func(a, b problem.Problem) int { return cmp.Compare(a.Line, b.Line) })
	return d.found
}

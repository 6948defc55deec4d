package statblock

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"faserip/model"
	"faserip/model/text/spelling"
)

// setFact stores a line of text as it stands. A second value for a field is kept in the notes.
func (d *Builder) setFact(line int, field Field, text string) {
	understood := true
	switch declared := field.text(); {
	case declared.IsLong():
		d.addProse(field, text)
	case text == "":
	case field == Rules:
		understood = d.setRules(text)
	case field == Tags:
		for _, tag := range splitList(text) {
			tag, _ = unquote(tag)
			d.c.Tags = append(d.c.Tags, tag)
		}
	case field == Secrecy:
		understood = d.c.Secrecy.UnmarshalText([]byte(text)) == nil
	case *declared.At(&d.c) == "":
		*declared.At(&d.c) = text
	default:
		understood = spelling.Same(*declared.At(&d.c), text)
	}
	if !understood {
		d.Keep(line, field.String()+": "+text)
	}
}

// setLooseFact stores a line of text that a person wrote.
func (d *Builder) setLooseFact(line int, field Field, text string) {
	if field == Identity || field == Secrecy {
		if mark := secrecyMark.FindStringSubmatch(text); mark != nil {
			d.setFact(line, Secrecy, mark[1])
			text = strings.TrimSuffix(text, mark[0])
		}
	}
	if field != Name && field.text().Length != model.FewWords && isNothing(text) { // "Hair: none" says something.
		return
	}
	if origin := d.set.Origin(text); field == Origin && origin != nil && !d.own {
		text = origin.Name
	}
	if (field == Name || field == Identity) && !d.own {
		text = fromCapitals(withoutFullStop(text))
	}
	d.setFact(line, field, text)
}

var (
	romanNumeral = regexp.MustCompile(`^[IVX]+\W*$`)
	realName     = regexp.MustCompile(`^(.+?)(?:\s*[(\[](?i:a\.?k\.?a\.? )?([^()\[\]]+)[)\]]|,? (?i:a\.?k\.?a\.?) (.+))$`)
)

func isCapitals(name string) bool {
	const longestInitials = 3
	return len(name) > longestInitials && !strings.ContainsFunc(name, unicode.IsLower)
}

// fromCapitals turns a heading in capitals into a name. Initials and numerals stay as they are.
func fromCapitals(name string) string {
	if !isCapitals(name) {
		return name
	}
	words := strings.Split(name, " ")
	for i, word := range words {
		if strings.Count(word, ".") < 2 && !romanNumeral.MatchString(word) && !strings.ContainsFunc(word, unicode.IsDigit) {
			words[i] = cases.Title(language.Und).String(word)
		}
	}
	return strings.Join(words, " ")
}

// setTitle reads the line that names a character: "Slagheap (Tomas Brandt)".
func (d *Builder) setTitle(line int, title string) {
	title = strings.TrimSuffix(title, ":")
	if name, role, found := cutRole(title); found && !d.own {
		d.addProse(Notes, spelling.Capitalized(role))
		title = name
	}
	parts := realName.FindStringSubmatch(title)
	if parts == nil || d.own {
		d.setLooseFact(line, Name, title)
		return
	}
	if more := parts[2] + parts[3]; d.set.Origin(more) != nil || isPersonalName(more, title) {
		title = parts[1]
		d.setSubtitle(line, more)
	}
	d.setLooseFact(line, Name, title)
}

// isPersonalName tells "(Tomas Brandt)" from "(gray)" or "(second version)" in a title.
func isPersonalName(text, title string) bool {
	return strings.Contains(text, " ") && !strings.ContainsFunc(text, unicode.IsDigit) && (isTitle(text) || title == strings.ToLower(title))
}

// setSubtitle reads the words under or beside a name: "Tomas Brandt, Altered Human".
func (d *Builder) setSubtitle(line int, text string) {
	if inner, found := strings.CutPrefix(text, "("); found && strings.Count(text, "(") == 1 {
		text = strings.TrimSuffix(inner, ")")
	}
	for i, piece := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '·' }) {
		switch piece = strings.TrimSpace(piece); {
		case d.set.Origin(piece) != nil:
			d.setLooseFact(line, Origin, piece)
		case i == 0 && d.c.Identity == "":
			d.setLooseFact(line, Identity, piece)
		default:
			d.Keep(line, piece)
		}
	}
}

// setRules reads what rulesValue wrote, or the ID of a rule set on the shelf.
func (d *Builder) setRules(text string) (understood bool) {
	id, more, isHouse := strings.Cut(text, houseMark)
	if set := d.shelf.Lookup(id); set != nil {
		set.Adopt(&d.c)
	} else if isHouse {
		d.c.Rules = id
		if base := d.shelf.Lookup(strings.TrimSuffix(strings.TrimPrefix(more, basedOnMark), ")")); base != nil {
			d.c.BaseRules = base.BuiltIn
		}
	} else {
		return false
	}
	d.set, d.own = d.shelf.For(&d.c), true
	return true
}

// originNotes reports whether a feature is one that the sheet shows for the origin anyway.
func (d *Builder) originNotes(feature string) bool {
	for _, effect := range d.set.EffectsOn(&model.Character{Origin: d.c.Origin}) {
		if spelling.Same(effect.Note, feature) {
			return true
		}
	}
	return false
}

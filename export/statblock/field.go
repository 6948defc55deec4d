// Package statblock writes a character as labeled text, plain or Markdown, and reads stat blocks as
// people post them. The spreadsheet and Foundry formats use its wording for fields and entries.
package statblock

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"

	"faserip/export/importer"
	"faserip/model"
	"faserip/model/text/memo"
	"faserip/model/text/secrets"
	"faserip/model/text/spelling"
)

// Field is a labeled part of a character.
type Field int

// The fields that are not plain text. The seven abilities start at Fighting.
const (
	NoField Field = iota
	Secrecy
	Tags
	Rules
	Fighting
	_
	_
	_
	_
	_
	Psyche
	Health
	HealthMultiplier
	Count
	Karma
	Fund
	Resources
	Popularity
	SecretPopularity
	Powers
	Talents
	Contacts
	Equipment
	Weaknesses
	Forms
	Features

	// codeName is the name, where Name beside it is the real one.
	codeName
	// Abilities is the heading over the seven, or one cell that holds them all.
	Abilities
	// story is a heading of prose, which goes to the notes with its label.
	story
	// otherFact is a fact that a character has no field for.
	otherFact
	// firstText is the first of model.CharacterFields. The others follow it.
	firstText
)

// The text fields that reading treats in a way of their own.
var (
	Name       = FieldOf("name")
	Identity   = FieldOf("identity")
	Origin     = FieldOf("origin")
	Notes      = FieldOf("notes")
	JudgeNotes = FieldOf("judge_notes")
	lastText   = firstText + Field(len(model.CharacterFields)) - 1
)

var words = importer.Words

// FieldOf returns the text field that has a key in a character's file.
func FieldOf(key string) Field { return firstText + Field(model.CharacterFields.Index(key)) }

// text returns the declaration of a text field. Any other field has the zero one.
func (f Field) text() (text model.Field) {
	if f >= firstText {
		return model.CharacterFields[f-firstText]
	}
	return text
}

// labels holds the label that is written for each field before firstText. The vocabulary has the others that people use.
var labels = [...]string{
	Secrecy: "Identity is", Tags: "Tags", Rules: "Rules",
	Fighting: "Fighting", "Agility", "Strength", "Endurance", "Reason", "Intuition", "Psyche",
	Health: "Health", HealthMultiplier: "Health multiplier", Count: "Group of", Karma: "Karma", Fund: "Advancement fund",
	Resources: "Resources", Popularity: "Popularity", SecretPopularity: "Secret Popularity",
	Powers: "Powers", Talents: "Talents", Contacts: "Contacts", Equipment: "Equipment",
	Weaknesses: "Weaknesses", Forms: "Other forms", Features: "Features",
	codeName: "Code name", Abilities: "Abilities", story: "History", otherFact: "Occupation",
}

var fieldByLabel = sync.OnceValue(func() map[string]Field {
	fields := map[string]Field{}
	for _, field := range between(Secrecy, lastText) {
		for _, label := range slices.Concat([]string{field.String()}, field.text().Aliases, words().Labels[field.String()]) {
			fields[spelling.Fold(label)] = field
		}
	}
	return fields
})

func listedLabel(label string) Field {
	return fieldByLabel()[spelling.Fold(strings.ReplaceAll(label[:min(len(label), 2*labelWindow)], "&", "and"))]
}

// labelOf returns the field that a label names, as people write it.
var labelOf = memo.Of(func(label string) Field {
	return cmp.Or(listedLabel(label), lo.Ternary(secrets.Rate(label) == secrets.Certain, JudgeNotes, NoField))
})

// FieldNamed returns the field that a column's name stands for, or NoField.
func FieldNamed(label string) Field {
	if field := labelOf(label); field < codeName || field >= firstText || spelling.Same(label, "FASERIP") {
		return field
	}
	return lo.Ternary(IsCodeName(label), Name, NoField)
}

// IsCodeName reports whether a label is one such as "Hero name", beside which "Name" is the real name.
func IsCodeName(label string) bool { return labelOf(label) == codeName }

var sublineByLabel = sync.OnceValue(func() map[string]string {
	written := map[string]string{}
	for _, names := range slices.Backward(words().Sublines) {
		for _, name := range names {
			written[spelling.Fold(name)] = names[0]
		}
	}
	return written
})

// sublineLabel returns the label of a subline as it is written, or "".
func sublineLabel(label string) string {
	if len(label) >= labelWindow || strings.HasPrefix(label, `"`) {
		return ""
	}
	return sublineByLabel()[spelling.Fold(label)]
}

// Fields lists the fields that are written, in the order of a stat block.
var Fields = sync.OnceValue(func() []Field {
	prose, facts := lo.FilterReject(between(firstText, lastText), func(f Field, _ int) bool { return f.isProse() })
	return slices.Concat(slices.Insert(facts, slices.Index(facts, Identity)+1, Secrecy), between(Tags, Features), prose)
})

func between(first, last Field) []Field { return lo.RangeFrom(first, int(last-first)+1) }

// AbilityField is the field that holds an ability.
func AbilityField(ability model.Ability) Field { return Fighting + Field(ability) }

func (f Field) String() string { return cmp.Or(f.text().Label, labels[min(f, otherFact)]) }

// with puts the label before a value.
func (f Field) with(value string) string { return f.String() + ": " + value }

// IsAbility reports whether the field is one of the seven.
func (f Field) IsAbility() bool { return f >= Fighting && f <= Psyche }

func (f Field) ability() model.Ability { return model.Ability(f - Fighting) }

// IsStat reports whether the field holds a rank or a number.
func (f Field) IsStat() bool { return f >= Fighting && f <= SecretPopularity }

// IsList reports whether the field holds entries.
func (f Field) IsList() bool { return f >= Powers && f <= Features }

// isFact reports whether the field holds a line of text.
func (f Field) isFact() bool {
	return f >= Secrecy && f <= Rules || f == codeName || f == otherFact || f >= firstText && !f.isProse()
}

// isProse reports whether the field holds paragraphs.
func (f Field) isProse() bool { return f == story || f.text().Length == model.Paragraphs }

// IsPrivate reports whether the field is for the judge alone.
func (f Field) IsPrivate() bool { return f.text().Private }

// fileKey is where the field is on a sheet.
func (f Field) fileKey() importer.Key {
	return importer.Key(cmp.Or(f.Key(), fileKeys[min(f, otherFact)]))
}

// fileKeys holds the key of each field before firstText. Most are their labels.
var fileKeys = func() (keys [len(labels)]string) {
	for field, label := range labels {
		keys[field] = strings.ReplaceAll(strings.ToLower(label), " ", "_")
	}
	keys[Count], keys[Fund], keys[Forms] = "count", "ledger", "forms"
	return keys
}()

// Key is the key of a text field in a character's file, and empty for any other field.
func (f Field) Key() string { return f.text().Key }

// Package statblock writes a character as labeled text, plain or Markdown, and reads stat blocks as
// people post them. The spreadsheet and Foundry formats use its wording for fields and entries.
package statblock

import (
	"slices"
	"sync"

	"faserip/model"
	"faserip/model/text/spelling"
)

// Field is a labeled part of a character.
type Field int

// The fields, in the order of a stat block. The seven abilities start at Fighting.
const (
	NoField Field = iota
	Name
	Identity
	Secrecy
	Origin
	NPCType
	Team
	Base
	Player
	Looks
	Motive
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
	Karma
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
	Notes
	JudgeNotes

	// codeName is the name, where Name beside it is the real one.
	codeName
	// abilitiesHeading stands over the abilities and says nothing itself.
	abilitiesHeading
	// story is a heading of prose, which goes to the notes with its label.
	story
	// aside is a fact that a character has no field for.
	aside
)

// labels holds the label that is written for each field, then the others that people use.
var labels = [...][]string{
	NoField:          {""},
	Name:             {"Name", "Character", "Character name", "NPC", "NPC name"},
	Identity:         {"Identity", "Real name", "True name", "Secret identity", "Secret ID", "Alter ego", "Civilian name", "Civilian identity", "True identity", "Birth name", "Full name"},
	Secrecy:          {"Identity is", "Identity type", "Identity status", "Secrecy"},
	Origin:           {"Origin", "Origin type", "Physical form", "Kind of being", "Character type", "Hero type"},
	NPCType:          {"NPC type"},
	Team:             {"Team", "Group", "Affiliation", "Affiliations", "Group affiliation", "Group affiliations", "Present group affiliation", "Team affiliation"},
	Base:             {"Base", "Base of operations", "Headquarters", "HQ"},
	Player:           {"Player", "Player name", "Played by"},
	Looks:            {"Looks", "Appearance", "Physical description"},
	Motive:           {"Motive", "Motivation", "Quirk"},
	Tags:             {"Tags"},
	Rules:            {"Rules", "Rule set"},
	Fighting:         {"Fighting", "F", "Fight", "Fgt", "Fig", "Ftg"},
	Fighting + 1:     {"Agility", "A", "Agi", "Agil", "Agl", "Agy"},
	Fighting + 2:     {"Strength", "S", "Str"},
	Fighting + 3:     {"Endurance", "E", "End", "Endur"},
	Fighting + 4:     {"Reason", "R", "Rea", "Reas", "Rsn", "Reasoning"},
	Fighting + 5:     {"Intuition", "I", "Int", "Intu"},
	Psyche:           {"Psyche", "P", "Psy", "Psych"},
	Health:           {"Health", "H", "Hlth", "Hth", "HP", "Health points", "Max Health"},
	HealthMultiplier: {"Health multiplier"},
	Karma:            {"Karma", "K", "Kar", "Karma points", "Starting Karma"},
	Resources:        {"Resources", "Resource", "Res"},
	Popularity:       {"Popularity", "Pop"},
	SecretPopularity: {"Secret Popularity"},
	Powers:           {"Powers", "Power", "Known powers", "Superpowers", "Special powers", "Special abilities", "Powers and abilities", "Mutant powers", "Spells", "Known spells"},
	Talents:          {"Talents", "Talent", "Traits", "Skills", "Known talents", "Talents and skills"},
	Contacts:         {"Contacts", "Contact", "Known contacts", "Allies"},
	Equipment:        {"Equipment", "Gear", "Weapons", "Weapon", "Items", "Possessions", "Gadgets", "Weapons and equipment", "Equipment and weapons", "Special equipment"},
	Weaknesses:       {"Weaknesses", "Weakness", "Drawbacks", "Drawback", "Limitations", "Limitation", "Vulnerabilities", "Flaws"},
	Forms:            {"Other forms", "Forms"},
	Features:         {"Features"},
	Notes:            {"Notes", "Note", "Story", "Comments"},
	JudgeNotes:       {"Judge's notes"},
	codeName:         {"Code name", "Hero name", "Villain name", "Superhero name", "Hero", "Villain"},
	abilitiesHeading: {"Abilities", "Primary abilities", "Secondary abilities", "Variable abilities", "Attributes", "Primary attributes", "Secondary attributes", "Statistics", "Stats", "FASERIP", "Physical", "Mental", "Physical abilities", "Mental abilities", "Ability", "Stat", "Attribute"},
	story:            {"History", "Background", "Biography", "Bio", "Backstory", "Personality", "Description", "Role-playing notes", "Origin story", "Tactics"},
	aside: {
		"Age", "Sex", "Gender", "Height", "Weight", "Eyes", "Eye color", "Hair", "Hair color", "Race", "Occupation", "Legal status",
		"Marital status", "Place of birth", "Birthplace", "Known relatives", "Aliases", "Alias", "Other aliases", "Other known aliases",
		"Former aliases", "Past group affiliations", "First appearance", "Nationality", "Citizenship", "Enemies", "Quote", "Initiative",
	},
}

var fieldByLabel = sync.OnceValue(func() map[string]Field {
	fields := map[string]Field{}
	for field, names := range labels {
		for _, name := range names {
			fields[spelling.Fold(name)] = Field(field)
		}
	}
	return fields
})

// Fields lists the fields that are written, in order.
func Fields() []Field { return between(Name, JudgeNotes) }

func between(first, last Field) (fields []Field) {
	for field := first; field <= last; field++ {
		fields = append(fields, field)
	}
	return fields
}

// AbilityField is the field that holds an ability.
func AbilityField(ability model.Ability) Field { return Fighting + Field(ability) }

func (f Field) String() string { return labels[f][0] }

// IsAbility reports whether the field is one of the seven.
func (f Field) IsAbility() bool { return f >= Fighting && f <= Psyche }

func (f Field) ability() model.Ability { return model.Ability(f - Fighting) }

// IsStat reports whether the field holds a rank or a number.
func (f Field) IsStat() bool { return f >= Fighting && f <= SecretPopularity }

// IsList reports whether the field holds entries.
func (f Field) IsList() bool { return f >= Powers && f <= Features }

// isFact reports whether the field holds a line of text.
func (f Field) isFact() bool { return (f >= Name && f <= Rules) || f == codeName || f == aside }

// isProse reports whether the field holds paragraphs.
func (f Field) isProse() bool { return slices.Contains([]Field{Notes, JudgeNotes, story}, f) }

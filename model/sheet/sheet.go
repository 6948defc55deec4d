// Package sheet works out what a character's sheet shows. The window, the PDF and
// the text formats all present a Sheet, so they cannot disagree.
package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Audience says who will see a sheet.
type Audience int

// Players is the zero value, so that a judge's notes are shown only when asked for.
const (
	Players Audience = iota
	Judge
)

// Sheet is a character with every derived figure filled in.
type Sheet struct {
	// Character is a shallow copy of the original, without the judge's notes unless the audience is Judge.
	Character *model.Character
	// Other is the same for any other kind of document, whose sheet has no Character. See Document.
	Other model.Document
	Rules *rules.Set
	// RulesName names the character's rule set, even where Rules only stands in for it.
	RulesName string
	// Subtitle is the line under the name: "Ada Voss (secret) · Mutant · Harbor Watch".
	Subtitle string
	// Details are the labeled facts that are filled in: player, base, looks and so on.
	Details []Detail
	// Forms holds the character's own abilities first, then those of each other form.
	Forms []Form
	// Karma is the balance after the ledger.
	Karma model.Points

	// Each line has the index of the character's entry that it shows.
	Powers, Talents, Contacts, Equipment, Weaknesses []Line
	// TalentsHeading is "Talents", or the rule set's word for them.
	TalentsHeading string
	// HasContacts is false where the rules have none and the character lists none.
	HasContacts bool
	// Features are the rules of the origin that matter in play, then the character's own.
	Features []string
	// Stats are the large figures of a document that is no character.
	Stats []Stat
	// Sections are the lists that a kind adds to those above, such as a team's members.
	Sections []Section

	audience Audience
	// fighters are those of an encounter.
	fighters []Fighter
	actor    play.Actor
}

// Detail is a labeled fact.
type Detail struct{ Label, Text string }

// Form is one set of abilities.
type Form struct {
	// Name is empty for the character's own.
	Name, Notes string
	Abilities   [len(model.AllAbilities)]AbilityLine
	// Health is the full figure, before any damage.
	Health model.Points
}

// AbilityLine is an ability with what it means in play.
type AbilityLine struct {
	Ability model.Ability
	Score   model.Score
	// Figure is what follows from the rank, if anything: "lifts 400 lb".
	Figure string
}

// Line is an entry in one of a sheet's lists.
type Line struct {
	Name string
	// Summary says what the entry does. For a contact it is the type.
	Summary string
	// Figures are its numbers at this rank: "30 energy damage, 8 areas".
	Figures string
	// Rules are a power's lines of rules, with their numbers filled in. Variant is which of its entry's forms it is, which Remarks also say.
	Rules   []string
	Variant string
	// ToHit words the column of the entry's first attack, then of each that differs: "Remarkable (Fighting), 2 a turn; thrown: Good (Agility)".
	ToHit string
	// Idle marks a power that does not work in the form that the line was made for.
	Idle bool
	// Remarks are the character's own words on it: variant, source, limitations and notes, and for the judge its nemesis.
	Remarks []string
	// Stunts leaves out those that have been tried and have never worked.
	Stunts []StuntLine
	// Shots are an item's, as they have been ticked off.
	Shots play.Shots
	// Score is a power's rank, or the damage that a weapon deals in the character's hands.
	Score model.Score
	// Column is the rank of a power's own FEATs, which is Psyche for a spell, or a weapon's column to hit.
	Column model.Rank
	Slots  int
	// Price is what it costs, or for staff their wage.
	Price model.Rank
	// Link is the document that the line stands for, if it is one that was found.
	Link model.DocumentID
}

// Of works out the sheet of a character under a rule set.
func Of(c *model.Character, set *rules.Set, audience Audience) *Sheet {
	s := FiguresOf(c, set, audience).WithToHit()
	s.Subtitle, s.Details = Subtitle(c), details(s.Character)
	for i := range s.Forms {
		s.wordForm(i)
	}
	s.fillLists()
	return s
}

// FiguresOf is the part of a sheet that a format needs which takes the character's own words from its file. It has no Subtitle or Details,
// only the Name and Health of each form, only Figures and Rules for each power, and of the other lists only Equipment.
func FiguresOf(c *model.Character, set *rules.Set, audience Audience) *Sheet {
	shown := ShownTo(audience, c)
	s := &Sheet{
		Character: shown, Rules: set, RulesName: set.Name, audience: audience, actor: play.ActorOf(set, shown).Cached(), Karma: c.CurrentKarma(),
		TalentsHeading: set.Labels.Talent + "s",
		HasContacts:    len(set.Contacts) > 0 || len(c.Contacts) > 0,
		Features:       features(c, set),
	}
	if c.Rules != "" && !spelling.Same(c.Rules, set.ID) {
		s.RulesName, s.TalentsHeading = c.Rules, cmp.Or(c.TalentLabel, set.Labels.Talent)+"s"
	}
	s.Forms = append(s.Forms, Form{Health: c.FullHealth()})
	for _, form := range c.Forms {
		s.Forms = append(s.Forms, Form{Name: form.Name, Health: c.FullHealthIn(form)})
	}
	s.Powers = slices.Grow(s.Powers, len(c.Powers))
	for i := range c.Powers {
		s.Powers = append(s.Powers, workedPower(s.using(i), i))
	}
	s.Equipment = s.EquipmentIn(0)
	return s
}

// WithToHit adds each power's ToHit to a sheet from FiguresOf, and returns that sheet.
func (s *Sheet) WithToHit() *Sheet {
	for i := range s.Powers {
		s.Powers[i].ToHit = powerToHit(s.using(i), i)
	}
	return s
}

// unhurt is the character in a form, as it is with no harm done.
func (s *Sheet) unhurt(form string) play.Actor {
	if s.actor.Condition == (model.Condition{Form: form}) {
		return s.actor
	}
	a := s.actor.In(form)
	a.Condition = model.Condition{Form: form}
	return a
}

// using is the unhurt character in the form that one of its powers needs.
func (s *Sheet) using(power int) play.Actor {
	return s.unhurt(lo.FirstOrEmpty(s.Character.FormsOf(&s.Character.Powers[power])))
}

// Subtitle is the line under a character's name.
func Subtitle(c *model.Character) string {
	identity := c.Identity
	switch {
	case c.Secrecy == "":
	case identity == "":
		identity = spelling.Capitalized(string(c.Secrecy)) + " identity"
	default:
		identity += " (" + string(c.Secrecy) + ")"
	}
	return spelling.Join(" · ", c.Group().String(), identity, c.Origin, c.Team)
}

// details lists the fields of a document that show among its details and are filled in.
func details(d model.Document) (all []Detail) {
	for _, field := range d.Fields() {
		if field.Shown == model.AmongDetails {
			all = append(all, Detail{field.Label, *field.At(d)})
		}
	}
	all = append(all, Detail{"Tags", strings.Join(*d.Common().Tags, ", ")})
	if c, is := d.(*model.Character); is && c.SecretPopularity != nil {
		all = append(all, Detail{"Popularity of the secret identity", strconv.Itoa(*c.SecretPopularity)})
	}
	return slices.DeleteFunc(all, func(d Detail) bool { return d.Text == "" })
}

func features(c *model.Character, set *rules.Set) (all []string) {
	own := make([]string, len(c.Features))
	for i, feature := range c.Features {
		own[i] = set.Reword(feature)
	}
	for _, effect := range set.EffectsOn(c) {
		// How Karma is earned and spent matters to a player, and would only lengthen each thug's stat block.
		forPlayers := effect.Karma != nil && c.NPCType != ""
		if effect.Note != "" && !forPlayers && !slices.Contains(own, effect.Note) {
			all = append(all, effect.Note)
		}
	}
	return append(all, own...)
}

func (s *Sheet) wordForm(index int) {
	c, f := s.Character, &s.Forms[index]
	a, abilities := s.unhurt(f.Name), c.Abilities
	if index > 0 {
		f.Notes, abilities = s.Rules.FormNotes(c, c.Forms[index-1]), c.AbilitiesIn(c.Forms[index-1])
	}
	for _, ability := range model.AllAbilities {
		f.Abilities[ability] = AbilityLine{ability, abilities[ability], abilityFigure(a, ability)}
	}
}

func abilityFigure(a play.Actor, ability model.Ability) string {
	rank := a.Current()[ability].Rank
	if rank == model.NoRank {
		return ""
	}
	switch ability {
	case model.Fighting:
		return spelling.Count(a.PerTurn(a.WithAction(model.Blunt)), "attack") + " a turn"
	case model.Strength:
		return "lifts " + a.Rules.Figure(rules.LiftTable, rank)
	case model.Endurance:
		return a.Rules.Figure(rules.WalkTable, rank)
	case model.Intuition:
		return fmt.Sprintf("initiative %+d", a.Initiative())
	default:
		return ""
	}
}

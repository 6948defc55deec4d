package statblock

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"faserip/export/importer"
	"faserip/export/markup"
	"faserip/model"
	"faserip/model/files/yamlio"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// finishEntry adds an entry to the character.
func (b *Builder) finishEntry(e *rawEntry) {
	c, index := &b.c, len(b.c.Features)
	switch e.list {
	case Powers:
		index = appendEntry(e, &c.Powers, b.finishPower)
	case Talents:
		index = appendEntry(e, &c.Talents, func(_ *rawEntry, t *model.Talent) EntryText { return talentEntry(new(*t), b.set) })
	case Contacts:
		index = appendEntry(e, &c.Contacts, nil)
	case Equipment:
		index = appendEntry(e, &c.Equipment, b.finishItem)
	case Weaknesses:
		index = appendEntry(e, &c.Weaknesses, nil)
	case Forms:
		index = appendEntry(e, &c.Forms, func(_ *rawEntry, form *model.Form) EntryText {
			return EntryText{Description: healthIn(c, *form)}
		})
	default: // The sheet shows an origin's own features anyway.
		if !slices.ContainsFunc(b.set.EffectsOn(c), func(effect rules.Effect) bool { return spelling.Same(effect.Note, e.name) }) {
			c.Features = append(c.Features, spelling.Join(" ", e.name, e.notes(EntryText{})))
		}
	}
	for i, p := range e.from {
		p.Target = importer.Target{Key: e.list.fileKey(), Index: index, Name: e.name, InNotes: i > 0 && e.list != Forms}
		b.found.Add(p)
	}
}

// appendEntry fills an entry's slots from its sublines, and its notes with the rest. finish settles it and words what the rules give it anyway.
func appendEntry[T any](e *rawEntry, list *[]T, finish func(*rawEntry, *T) EntryText) (index int) {
	var entry T
	var derived EntryText
	name, notes, slots := slotsOf(&entry)
	*name = e.name
	e.sublines = slices.DeleteFunc(e.sublines, func(line Subline) bool {
		if line.Label == numbersLabel {
			return readNumbers(line.Text, &entry)
		}
		return slices.ContainsFunc(slots, func(s slot) bool { return s.read(line) })
	})
	if finish != nil {
		derived = finish(e, &entry)
	}
	*notes = e.notes(derived)
	*list = append(*list, entry)
	return len(*list) - 1
}

// read takes a subline that is the slot's, if it understands it.
func (s slot) read(line Subline) (understood bool) {
	if stunts, is := s.at.(*[]model.Stunt); is {
		return readStunt(line, stunts)
	}
	if line.Label != s.label {
		return false
	}
	var err error
	switch at := s.at.(type) {
	case *string:
		*at = spelling.Join("; ", unless(*at == line.Text, *at), line.Text)
	case *bool:
		*at = line.Text == spellText
		return *at
	case *int:
		*at, err = strconv.Atoi(line.Text)
	case *[]string:
		*at = append(*at, line.Text)
	case *[]model.Template:
		*at = append(*at, model.Template(line.Text))
	case *model.Abilities:
		return readChanges(line.Text, at)
	}
	return err == nil
}

// readStunt takes a stunt, or the numbers that follow one.
func readStunt(line Subline, stunts *[]model.Stunt) (understood bool) {
	switch line.Label {
	case stuntLabel, learnedLabel, failedLabel:
		*stunts = append(*stunts, model.Stunt{Name: line.Text, Learned: line.Label == learnedLabel})
		return true
	case stuntNumbersLabel:
		return len(*stunts) > 0 && readNumbers(line.Text, &(*stunts)[len(*stunts)-1])
	}
	return false
}

// readNumbers sets the keys that numbersText wrote. If any is not understood, it changes nothing.
func readNumbers[T any](text string, entry *T) (understood bool) {
	read := *entry
	decoder := yamlio.NewDecoder("")
	decoder.NeedNames = true
	if document, err := yamlio.Parse("", []byte("{"+text+"}")); err == nil {
		decoder.Decode(document.Content[0], &read)
		understood = len(decoder.Mistakes)+len(decoder.UnknownKeys) == 0
	}
	*entry = lo.Ternary(understood, read, *entry)
	return understood
}

// readChanges reads a form's abilities. It reports whether the text holds no more than those.
func readChanges(text string, abilities *model.Abilities) bool {
	parts := partsOf(text)
	changes := lo.Filter(parts, func(p part, _ int) bool { return p.field.IsAbility() && isRank(p.value) })
	for _, p := range changes {
		abilities[p.field.ability()] = scoreOf(p.value)
	}
	return len(changes) == max(1, len(parts))
}

func (b *Builder) finishPower(e *rawEntry, p *model.Power) EntryText {
	for i := range p.Stunts { // Those of a published hero are learned.
		p.Stunts[i].Learned = p.Stunts[i].Learned || !b.own
	}
	e.sublines = slices.DeleteFunc(e.sublines, func(line Subline) bool { return line.Label == copyLabel && rules.Copy(p, line.Text) })
	workings, _ := lo.Find(e.sublines, func(line Subline) bool { return line.Label == workingsLabel })
	e.sublines = lo.Without(e.sublines, workings)
	p.Score = cmp.Or(e.score, p.Score)
	derive := func() EntryText { return b.derived(Powers, model.Character{Powers: []model.Power{*p}}) }
	if !e.settled && !isDescription(e.rest, derive().Description) {
		p.Score = b.takeRank(e)
	}
	derived := derive()
	*p = rules.Unfilled(b.set, *p, basisOf(&b.c, p), workings.Text)
	return derived
}

func (b *Builder) finishItem(e *rawEntry, item *model.Item) EntryText {
	derived := b.derived(Equipment, model.Character{Equipment: []model.Item{*item}})
	if known := b.set.FullItem(*item).Gear; sheet.GearFigures(b.set, e.gear.Over(known)) != sheet.GearFigures(b.set, known) {
		item.Gear = e.gear.Over(item.Gear)
	}
	return derived
}

// derived words the one entry of a character that holds nothing else, with the abilities that were read and the form that it needs.
func (b *Builder) derived(list Field, holder model.Character) EntryText {
	holder.Abilities = b.c.Abilities
	holder.Forms = lo.Filter(b.c.Forms, func(form model.Form, _ int) bool {
		isNamed := func(name string) bool { return spelling.Same(form.Name, name) }
		return list == Powers && slices.ContainsFunc(holder.Powers[0].OnlyIn(), isNamed)
	})
	return EntryTexts(sheet.FiguresOf(&holder, b.set, sheet.Players).WithToHit(), list)[0]
}

// takeRank finds a power's rank in what follows its name. A rank that is part of a sentence stays in it.
// Whatever else the words hold is marked when the catalogs have had their say.
func (b *Builder) takeRank(e *rawEntry) model.Score {
	// In our own stat blocks a dash ends the rank, though the figures after it may start with another.
	typed, description, _ := strings.Cut(e.rest, " - ")
	if score, err := model.ParseScore(typed); b.own && err == nil {
		e.rest = description
		return score
	}
	mentions := model.Mentions(lo.Ternary(b.own, e.rest, e.notes(EntryText{})))
	own := max(0, slices.IndexFunc(mentions, func(m model.Mention) bool { return !m.IsMaterial() }))
	if score, after, leads := model.LeadingScore(e.rest); leads && (own == 0 || mentions[0].Before != "") {
		isUsual := slices.Contains([]model.Score{score.Rank.Standard(), score.Rank.Lowest()}, score)
		isNamed := strings.ContainsFunc(strings.TrimSuffix(e.rest, after), unicode.IsLetter)
		e.doubt(unless(isUsual || isNamed, "a bare number is taken for the rank"))
		e.rest = lo.Ternary(after == "" || trimLead(after) != after, trimLead(after), e.rest)
		return score
	}
	return lo.NthOrEmpty(mentions, own).Score
}

// notes is all that is left of an entry, without the description, the column to hit and the rules that are worked out for it anyway.
func (e *rawEntry) notes(derived EntryText) string {
	lines := []string{unless(isDescription(e.rest, derived.Description), e.rest)}
	for _, line := range e.sublines {
		column, _, hasBasis := strings.Cut(line.Text, " (")
		isDerived := func(other Subline) bool { return other.Label == ruleLabel && isDescription(line.Text, other.Text) }
		isToHit := line.Label == toHitLabel && hasBasis && isRank(column)
		isRule := line.Label == ruleLabel && slices.ContainsFunc(derived.Sublines, isDerived)
		if !isToHit && !isRule {
			lines = append(lines, strings.TrimPrefix(line.Label+": "+line.Text, noteLabel+": "))
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func isDescription(text, description string) bool {
	return spelling.Same(text, description) || spelling.Same(text, markup.Strip(description))
}

package statblock

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	"gopkg.in/yaml.v3"

	"faserip/export/importer"
	"faserip/model"
	"faserip/model/files/yamlio"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/plain"
	"faserip/model/text/spelling"
)

// EntryText is one member of a list, in words.
type EntryText struct {
	Name  string
	Score model.Score
	// Description is what follows from the rules: the figures and the catalog's summary. Reading drops it again.
	Description string
	// Sublines hold all that the character stores beyond the name and the score.
	Sublines []Subline

	// qualifier stands in brackets after the name: a talent's subject or a contact's type.
	qualifier Subline
	// bare means that the name reads back without quotes, and hasFigures that the Description starts with the sheet's figures.
	bare, hasFigures bool
}

// Subline is a labeled line under an entry.
type Subline struct{ Label, Text string }

// The labels of the sublines that are more than a slot.
const (
	summaryLabel      = "Summary"
	limitationLabel   = "Limitation"
	subjectLabel      = "Subject"
	typeLabel         = "Type"
	changesLabel      = "Changes"
	stuntLabel        = "Stunt"
	learnedLabel      = "Learned stunt"
	failedLabel       = "Failed try"
	stuntNumbersLabel = "Stunt numbers"
	numbersLabel      = "Numbers"
	copyLabel         = "Works as"
	workingsLabel     = "Worked out"
	noteLabel         = "Note"
	toHitLabel        = "To hit"
	ruleLabel         = "In play"
	ownRuleLabel      = "Rule"
)

// spellText is all that a spell's subline says.
const spellText = "rolled on Psyche"

// slot points to a part of an entry that has sublines of its own.
type slot struct {
	label string
	at    any
}

// slotsOf lays out an entry for both writing and reading. Its other keys go on the line of numbers, so a new one needs no change here.
func slotsOf(entry any) (name, notes *string, slots []slot) {
	switch e := entry.(type) {
	case *model.Power:
		return &e.Name, &e.Notes, []slot{
			{summaryLabel, &e.Summary},
			{"Variant", &e.Variant},
			{"Source", &e.Source},
			{"Spell", &e.Spell},
			{"Only in form", &e.Form},
			{limitationLabel, &e.Limitations},
			{stuntLabel, &e.Stunts},
			{ownRuleLabel, &e.Rules},
		}
	case *model.Talent:
		return &e.Name, &e.Notes, []slot{{subjectLabel, &e.Subject}, {summaryLabel, &e.Summary}}
	case *model.Contact:
		return &e.Name, &e.Notes, []slot{{typeLabel, &e.Type}}
	case *model.Item:
		return &e.Name, &e.Notes, []slot{{summaryLabel, &e.Summary}}
	case *model.Weakness:
		return &e.Name, &e.Notes, []slot{{"Karma worth", &e.Worth}}
	}
	form := entry.(*model.Form)
	return &form.Name, &form.Notes, []slot{{changesLabel, &form.Abilities}}
}

// EntryTexts words one of a sheet's lists.
func EntryTexts(s *sheet.Sheet, list Field) []EntryText {
	switch c, set := s.Character, s.Rules; list {
	case Powers:
		return entriesOf(c.Powers, func(p *model.Power, i int) EntryText { return powerEntry(s, p, i).with(s.Powers[i]) })
	case Talents:
		return entriesOf(c.Talents, func(t *model.Talent, _ int) EntryText { return talentEntry(t, set) })
	case Contacts:
		return entriesOf(c.Contacts, func(contact *model.Contact, _ int) EntryText { return entryText(set, list, contact, "") })
	case Equipment:
		return lo.Map(c.Equipment, func(item model.Item, i int) EntryText {
			return entryText(set, list, new(rules.Filled(set, item, rules.Basis{})), s.Equipment[i].Summary).with(s.Equipment[i])
		})
	case Weaknesses:
		return entriesOf(c.Weaknesses, func(w *model.Weakness, _ int) EntryText { return entryText(set, list, w, "") })
	case Forms:
		return entriesOf(c.Forms, func(form *model.Form, _ int) EntryText { return entryText(set, list, form, healthIn(c, *form)) })
	}
	return lo.Map(s.Features, func(text string, _ int) EntryText {
		return EntryText{Name: plain.Line(text), bare: isSentence(plain.Line(text))}
	})
}

// entriesOf words each entry of a list from a copy, since entryText empties what it words.
func entriesOf[T any](list []T, word func(copied *T, index int) EntryText) []EntryText {
	if len(list) == 0 {
		return nil
	}
	texts, copied := make([]EntryText, len(list)), new(T)
	for i := range list {
		*copied = list[i]
		texts[i] = word(copied, i)
	}
	return texts
}

func healthIn(c *model.Character, form model.Form) string {
	return "Health " + c.FullHealthIn(form).String()
}

// basisOf has the abilities of the form that a power needs, as the sheet's line for it does.
func basisOf(c *model.Character, p *model.Power) rules.Basis {
	form, _ := lo.Find(c.Forms, func(form model.Form) bool { return form.Name == lo.FirstOrEmpty(c.FormsOf(p)) })
	return rules.Basis{Score: p.Score, Abilities: c.AbilitiesIn(form)}
}

// powerEntry names the built-in entry that a power copies, in place of all its numbers.
func powerEntry(s *sheet.Sheet, p *model.Power, index int) EntryText {
	set, basis, copied := s.Rules, basisOf(s.Character, p), rules.Copied(*p)
	p.Score = model.Score{} // It stands beside the name.
	if copied != "" {
		p.Summary, p.Use = "", model.Use{}
	}
	var workings string
	if !p.IsZero() || len(p.Stunts) > 0 { // Most powers leave all their formulas to the catalog.
		*p, workings = rules.Filled(set, *p, basis), rules.Workings(set, *p, basis)
	}
	e := entryText(set, Powers, p, s.FullPower(index).Summary)
	e.Score = basis.Score
	e.add(copyLabel, copied)
	e.add(workingsLabel, workings)
	return e
}

func talentEntry(t *model.Talent, set *rules.Set) EntryText {
	full := set.FullTalent(*t)
	if full.Summary == "" {
		full.Summary = sheet.BonusFigures(full.Bonuses)
	}
	return entryText(set, Talents, t, full.Summary)
}

// entryText words an entry, with the catalog's summary unless it has its own. A name that a built-in catalog has needs no quotes.
// It empties each part of the entry as it words it, which leaves those for the line of numbers.
func entryText[T any](set *rules.Set, list Field, entry *T, summary string) EntryText {
	name, notes, slots := slotsOf(entry)
	e := EntryText{Name: plain.Line(*name), Description: plain.Line(summary)}
	listed := importer.Listed(set, list.fileKey(), *name)
	own := *notes
	isBuiltIn := listed != nil && !listed.House && labelOf(*name) == NoField
	e.bare = isBuiltIn || isSimple(*name) && (list != Powers || !slices.ContainsFunc(strings.Fields(*name), isRankWord))
	for _, s := range slots {
		if value := reflect.ValueOf(s.at).Elem(); !value.IsZero() {
			e.addSlot(s.label, value.Interface(), s.label == qualifierLabels[list])
			value.SetZero()
		}
	}
	*name, *notes = "", ""
	e.add(numbersLabel, numbersText(entry))
	for line := range strings.Lines(plain.Text(own)) {
		e.add(noteLabel, line)
	}
	return e
}

// addSlot puts a qualifier of a few plain words in brackets after the name, and anything else on lines of its own.
func (e *EntryText) addSlot(label string, value any, qualifies bool) {
	switch value := value.(type) {
	case string:
		if label == summaryLabel {
			e.Description = ""
		}
		if qualifies && isSimple(plain.Line(value)) {
			e.qualifier = Subline{label, plain.Line(value)}
			value = ""
		}
		e.add(label, value)
	case bool:
		e.add(label, spellText)
	case int:
		e.add(label, strconv.Itoa(value))
	case []string:
		e.add(label, value...)
	case []model.Template:
		e.add(label, lo.Map(value, func(rule model.Template, _ int) string { return string(rule) })...)
	case []model.Stunt:
		for _, stunt := range value {
			e.add(lo.If(stunt.Learned, learnedLabel).ElseIf(stunt.OnlyFailed(), failedLabel).Else(label), stunt.Name)
			stunt.Name, stunt.Learned = "", false
			e.add(stuntNumbersLabel, numbersText(&stunt))
		}
	case model.Abilities:
		e.add(label, spelling.Join(", ", lo.Map(value[:], func(score model.Score, ability int) string {
			return unless(score.IsZero(), model.Ability(ability).String()+" "+scoreText(score))
		})...))
	}
}

// numbersText writes an entry that has no name as one line of YAML without its braces: "attack: shooting, damage: Good".
func numbersText[T any](entry *T) string {
	if reflect.ValueOf(entry).Elem().IsZero() {
		return ""
	}
	var node yaml.Node
	if node.Encode(entry) != nil {
		return ""
	}
	name := yamlio.KeyIndex(&node, "name")
	node.Content = slices.Delete(node.Content, name, name+2)
	node.Style = yaml.FlowStyle
	yamlio.InWords(&node)
	text, _ := yaml.Marshal(&node) // A node that was just encoded can be written.
	return strings.TrimSuffix(strings.TrimPrefix(plain.Line(string(text)), "{"), "}")
}

// with adds what the sheet works out for an entry: its figures, its column to hit and its rules.
func (e EntryText) with(line sheet.Line) EntryText {
	e.Description = spelling.Join(". ", plain.Line(line.Figures), e.Description)
	e.hasFigures = line.Figures != ""
	e.Sublines = slices.Grow(e.Sublines, len(line.Rules))
	e.add(toHitLabel, line.ToHit)
	for _, rule := range line.Rules {
		if rule = plain.Line(rule); rule != "" && !slices.Contains(e.Sublines, Subline{ownRuleLabel, rule}) {
			e.Sublines = append(e.Sublines, Subline{ruleLabel, rule})
		}
	}
	return e
}

// add gives each text that is not blank a subline.
func (e *EntryText) add(label string, texts ...string) {
	for _, text := range texts {
		text = plain.Line(text)
		if text != "" {
			e.Sublines = append(e.Sublines, Subline{label, text})
		}
	}
}

// Lines is the entry without its name and score, for a format that has its own place for those. Builder.Add reads them back.
func (e EntryText) Lines() []string {
	return lo.Compact(append([]string{e.Description}, lo.Map(append([]Subline{e.qualifier}, e.Sublines...), func(s Subline, _ int) string {
		return spelling.Join(": ", s.Label, quoteIfMarked(s.Text))
	})...))
}

// length is about how long the entry is when it is written.
func (e EntryText) length() int {
	const marks, subline = 32, 8
	return len(e.Name) + len(e.qualifier.Text) + len(e.Description) + marks +
		lo.SumBy(e.Sublines, func(s Subline) int { return len(s.Label) + len(s.Text) + subline })
}

// entry writes an entry's line and its sublines. A name that could be taken for anything else is in quotes.
func (w *writer) entry(e EntryText) {
	w.write(w.bold(quoteIf(!e.bare, e.Name)))
	if e.qualifier.Text != "" {
		w.write(w.escaped(" (" + e.qualifier.Text + ")"))
	}
	if rest := spelling.Join(" - ", scoreText(e.Score), e.Description); rest != "" {
		w.write(": ", w.escaped(rest))
	}
	for _, subline := range e.Sublines {
		w.write("\n  - ", w.bold(subline.Label), ": ", w.escaped(quoteIfMarked(subline.Text)))
	}
}

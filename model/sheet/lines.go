package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

func (s *Sheet) fillLists() {
	c := s.Character
	// What holds for every power is said once, with the form.
	shared := s.formOfAllPowers()
	if shared != nil {
		shared.Notes = spelling.Join(" ", "Every power works only in this form.", shared.Notes)
	}
	for i := range s.Powers {
		s.finishPower(&s.Powers[i], s.using(i), i, shared == nil)
	}
	s.Talents = slices.Grow(s.Talents, len(c.Talents))
	for _, talent := range c.Talents {
		s.Talents = append(s.Talents, talentLine(s.Rules.FullTalent(talent)))
	}
	s.Contacts = contactLines(c.Contacts)
	for _, weakness := range c.Weaknesses {
		line := Line{Name: weakness.Name, Remarks: remarks(s.Rules.Reword(weakness.Notes))}
		if weakness.Worth > 0 {
			line.Figures = fmt.Sprintf("drawback worth %d Karma", weakness.Worth)
		}
		s.Weaknesses = append(s.Weaknesses, line)
	}
}

func contactLines(contacts []model.Contact) (lines []Line) {
	for _, contact := range contacts {
		line := Line{Name: contact.Name, Remarks: remarks(contact.Notes)}
		if contact.Type != contact.Name {
			line.Summary = contact.Type
		}
		lines = append(lines, line)
	}
	return lines
}

// formOfAllPowers returns the form that each of several powers needs, or nil.
func (s *Sheet) formOfAllPowers() *Form {
	powers := s.Character.Powers
	for i := 1; i < len(s.Forms) && len(powers) > 1; i++ {
		worksElsewhere := func(p model.Power) bool {
			forms := p.OnlyIn()
			return len(forms) != 1 || forms[0] == "" || !spelling.Same(forms[0], s.Forms[i].Name)
		}
		if !slices.ContainsFunc(powers, worksElsewhere) {
			return &s.Forms[i]
		}
	}
	return nil
}

// FullPower is one of the character's powers, filled in from the catalog.
func (s *Sheet) FullPower(index int) model.Power { return s.actor.Power(index) }

// PowersIn is Powers as they are in the form at an index of Forms. Powers itself has each in the form that it needs.
func (s *Sheet) PowersIn(form int) (lines []Line) {
	a, nameForms := s.unhurt(s.Forms[form].Name), s.formOfAllPowers() == nil
	for i := range a.Powers {
		lines = append(lines, workedPower(a, i))
		lines[i].ToHit = powerToHit(a, i)
		s.finishPower(&lines[i], a, i, nameForms)
	}
	return lines
}

// PowersAsUsed is PowersIn, with each power that does not work in that form as it is in the form that it needs.
func (s *Sheet) PowersAsUsed(form int) []Line {
	if len(s.Forms) == 1 {
		return slices.Clone(s.Powers)
	}
	lines := s.PowersIn(form)
	for i, line := range lines {
		if line.Idle {
			lines[i] = s.Powers[i]
		}
	}
	return lines
}

// EquipmentIn is Equipment as it is in the hands of the form at an index of Forms.
func (s *Sheet) EquipmentIn(form int) (lines []Line) {
	a := s.unhurt(s.Forms[form].Name)
	for i := range a.Equipment {
		lines = append(lines, itemLine(a, i))
	}
	return lines
}

// workedPower is a power's line with only its Name, Figures and Rules.
func workedPower(a play.Actor, index int) Line {
	p := a.Power(index)
	basis := a.Basis(p.Score)
	line := Line{Name: p.Name, Figures: PowerFigures(a.Rules, a.Rules.UseAsCast(p), basis)}
	templates := p.Rules
	if energy := a.Rules.Energy(p.SpellEnergy); energy != nil {
		templates = slices.Concat(templates, energy.Rules)
	}
	line.Rules = slices.Grow(line.Rules, len(templates))
	for _, rule := range templates {
		line.Rules = append(line.Rules, a.Rules.Fill(rule, basis))
	}
	return line
}

// finishPower adds the rest to a workedPower.
func (s *Sheet) finishPower(line *Line, a play.Actor, index int, nameForm bool) {
	p, feat := a.Power(index), a.WithPower(index)
	line.Summary, line.Variant, line.Idle, line.Score, line.Column, line.Slots = p.Summary, p.Variant, !a.Works(&p), p.Score, feat.Feat.Rank, p.Slots
	energy := cmp.Or(feat.Energy, &rules.Energy{Entry: rules.Entry{Name: p.SpellEnergy}})
	line.Stunts = stuntLines(a, index)
	listed := cmp.Or(s.Rules.ListedPower(a.Powers[index]), &rules.Power{})
	line.Remarks = remarks(
		variantRemark(listed, p.Variant),
		when(energy.Name != "", energy.Name, "spell, rolled on Psyche.", energy.Summary),
		spelling.Join(" · ", when(s.Rules.IsSpell(a.Character, p) && energy.Name == "", "Spell, rolled on Psyche"), labeled("Source", p.Source),
			when(nameForm, formsRemark(p.OnlyIn()))),
		labeled("Limitations", strings.Join(p.Limitations, "; ")),
		p.Notes,
		when(s.audience == Judge, labeled("Nemesis", strings.Join(nemesis(listed, p.Variant), ", "))))
}

func formsRemark(forms []string) string {
	switch {
	case len(forms) == 0:
		return ""
	case len(forms) == 1 && forms[0] == "":
		return "Only in own form"
	case len(forms) == 1:
		return "Only in form: " + forms[0]
	}
	forms[0] = cmp.Or(forms[0], "own")
	return "Only in forms: " + strings.Join(forms, ", ")
}

func variantRemark(listed *rules.Power, name string) string {
	var summary string
	if variant := listed.Variant(name); variant != nil {
		name, summary = variant.Name, variant.Summary
	}
	return labeled(cmp.Or(listed.VariantLabel, "Variant"), spelling.Join(". ", name, summary))
}

// Nemeses names what counters each power. It is for a screen that hides them itself, so it ignores the audience.
func (s *Sheet) Nemeses() (all []Detail) {
	for _, p := range cmp.Or(s.Character, &model.Character{}).Powers {
		if names := nemesis(cmp.Or(s.Rules.ListedPower(p), &rules.Power{}), p.Variant); len(names) > 0 {
			all = append(all, Detail{Label: "Nemesis of " + p.Name + ":", Text: strings.Join(names, ", ")})
		}
	}
	return all
}

func nemesis(listed *rules.Power, variantName string) []string {
	if variant := listed.Variant(variantName); variant != nil {
		return slices.Concat(listed.Links.Nemesis, variant.Links.Nemesis)
	}
	return listed.Links.Nemesis
}

func powerToHit(a play.Actor, index int) string {
	var ways waysToHit
	a.EachPowerAttack(index, func(m play.Maneuver) { ways.add(a, m) })
	return ways.all
}

// waysToHit gathers a line's ToHit.
type waysToHit struct{ first, all string }

func (w *waysToHit) add(a play.Actor, m play.Maneuver) {
	if m.Feat.Action == "" || m.Improvised {
		return
	}
	roll := numbersOf(a, m)
	way := spelling.Join(", ", roll.Column.String()+" ("+roll.basis()+")", when(roll.PerTurn > 1, strconv.Itoa(roll.PerTurn), "a turn"))
	if w.first == "" {
		w.first, w.all = way, way
	} else if way != w.first {
		w.all += "; " + m.Mode + ": " + way
	}
}

func talentLine(t model.Talent) Line {
	line := Line{Name: t.Name, Summary: t.Summary, Remarks: remarks(t.Notes), Slots: t.Slots}
	if t.Subject != "" {
		line.Name += " (" + t.Subject + ")"
	}
	if t.Summary == "" {
		line.Figures = BonusFigures(t.Bonuses)
	}
	return line
}

func itemLine(a play.Actor, index int) Line {
	item, attacks := a.Rules.FullItem(a.Equipment[index]), a.ItemAttacks(index)
	var ways waysToHit
	for _, m := range attacks {
		ways.add(a, m)
	}
	line := Line{
		Name: item.Name, Summary: item.Summary, Figures: gearFigures(a.Rules, item.Gear, attacks), ToHit: ways.all,
		Remarks: remarks(item.Notes), Score: item.Damage, Shots: a.Shots(index), Price: item.Price,
	}
	if item.Quantity > 1 {
		line.Name += fmt.Sprintf(" ×%d", item.Quantity)
	}
	// The catalog's prices are for the shop, and would only lengthen each sheet.
	if price := a.Equipment[index].Price; price != model.NoRank {
		line.Figures = spelling.Join("; ", line.Figures, "price "+price.String())
	}
	if len(attacks) > 0 {
		roll := numbersOf(a, attacks[0])
		if line.Column = roll.Column; roll.Damage > 0 {
			line.Score = model.ScoreOf(roll.Damage)
		}
	}
	return line
}

func labeled(label, text string) string {
	if text == "" {
		return ""
	}
	return label + ": " + text
}

func remarks(all ...string) []string {
	return slices.DeleteFunc(all, func(remark string) bool { return remark == "" })
}

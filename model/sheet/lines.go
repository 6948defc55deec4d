package sheet

import (
	"fmt"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/text/spelling"
)

func (s *Sheet) fillLists() {
	c := s.Character
	// What holds for every power is said once, with the form.
	shared := s.formOfAllPowers()
	if shared != nil {
		shared.Notes = spelling.Join(" ", "Every power works only in this form.", shared.Notes)
	}
	for _, power := range c.Powers {
		if shared != nil {
			power.Form = ""
		}
		s.Powers = append(s.Powers, s.powerLine(s.Rules.FullPower(power)))
	}
	for _, talent := range c.Talents {
		s.Talents = append(s.Talents, talentLine(s.Rules.FullTalent(talent)))
	}
	for _, contact := range c.Contacts {
		line := Line{Name: contact.Name, Remarks: remarks(contact.Notes)}
		if contact.Type != contact.Name {
			line.Summary = contact.Type
		}
		s.Contacts = append(s.Contacts, line)
	}
	for _, item := range c.Equipment {
		s.Equipment = append(s.Equipment, s.itemLine(s.Rules.FullItem(item)))
	}
	for _, weakness := range c.Weaknesses {
		line := Line{Name: weakness.Name, Remarks: remarks(s.Rules.Reword(weakness.Notes))}
		if weakness.Worth > 0 {
			line.Figures = fmt.Sprintf("drawback worth %d Karma", weakness.Worth)
		}
		s.Weaknesses = append(s.Weaknesses, line)
	}
}

// formOfAllPowers returns the form that each of several powers needs, or nil.
func (s *Sheet) formOfAllPowers() *Form {
	powers := s.Character.Powers
	for i := 1; i < len(s.Forms) && len(powers) > 1; i++ {
		if !slices.ContainsFunc(powers, func(p model.Power) bool { return p.Form == "" || !spelling.Same(p.Form, s.Forms[i].Name) }) {
			return &s.Forms[i]
		}
	}
	return nil
}

func (s *Sheet) powerLine(p model.Power) Line {
	line := Line{Name: p.Name, Summary: p.Summary, Figures: PowerFigures(p.Use, p.Score), Score: p.Score, Column: p.Score.Rank, Slots: p.Slots}
	spell, source, form := "", labeled("Source", p.Source), labeled("Only in form", p.Form)
	if s.Rules.IsSpell(s.Character, p) {
		spell, line.Column = "Spell, rolled on Psyche", s.Character.Abilities[model.Psyche].Rank
	}
	stunts := make([]string, len(p.Stunts))
	for i, stunt := range p.Stunts {
		stunts[i] = stunt.Name
	}
	line.Remarks = remarks(
		spelling.Join(" · ", spell, source, form),
		labeled("Limitations", strings.Join(p.Limitations, "; ")),
		labeled("Stunts", strings.Join(stunts, "; ")),
		p.Notes)
	return line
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

func (s *Sheet) itemLine(item model.Item) Line {
	line := Line{Name: item.Name, Summary: item.Summary, Figures: GearFigures(item.Gear), Remarks: remarks(item.Notes), Score: item.Damage}
	if item.Attack != "" {
		line.Column = s.Character.Abilities[item.Attack.Ability()].Rank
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

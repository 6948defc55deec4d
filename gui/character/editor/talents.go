package editor

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

func (e *Editor) newTalents() *list[model.Talent] {
	l := &list[model.Talent]{
		noun: func() string { return strings.ToLower(e.sheet.Rules.Labels.Talent) },
		at:   func(c *model.Character) *[]model.Talent { return &c.Talents }, build: talentRow,
	}
	l.add = func() {
		offered := rules.Offered(e.sheet.Rules.Talents)
		l.addFrom(catalog[model.Talent]{
			title:   "Add " + strings.ToLower(e.sheet.TalentsHeading),
			choices: listed(offered, func(t *rules.Talent) string { return sheet.BonusFigures(t.Bonuses) }),
			pick:    func(index int) model.Talent { return offered[index].New() },
			custom:  func(name string) model.Talent { return model.Talent{Name: name} },
			ask: func(f *form, at accessor[model.Talent]) fyne.CanvasObject {
				if asked := listedTalent(f.sheet, at).Subject; asked != "" {
					return question(asked, subjectField(f, at).content)
				}
				return nil
			},
		})
	}
	return l
}

// listedTalent is a talent's entry in the catalog, or a blank one.
func listedTalent(s *sheet.Sheet, at accessor[model.Talent]) *rules.Talent {
	return cmp.Or(s.Rules.Talent(at(s.Character).Name), &rules.Talent{})
}

func subjectField(f *form, at accessor[model.Talent]) *field {
	return f.offer("subject", "", words(within(at, func(t *model.Talent) *string { return &t.Subject })),
		func() []widgets.Choice { return suggestions(listedTalent(f.sheet, at).Subjects) }).
		hinting(func(s *sheet.Sheet) string { return cmp.Or(listedTalent(s, at).Subject, "What it is about") })
}

func talentRow(f *form, at accessor[model.Talent], index int) rowParts {
	title := f.line("name", "Name", naming(within(at, func(t *model.Talent) *string { return &t.Name }), func(c *model.Character, name string) error {
		*at(c) = f.sheet.Rules.CarryTalent(f.sheet.Rules, *at(c), name)
		return nil
	}))
	return rowParts{
		line: title.bold().content,
		under: f.description(func(s *sheet.Sheet) sheet.Line {
			line, talent := lineAt(s.Talents, index), at(s.Character)
			line.Figures = cmp.Or(line.Figures, sheet.BonusFigures(talent.Bonuses))
			if talent.Subject != "" {
				line.Remarks = append([]string{"Subject: " + talent.Subject}, line.Remarks...)
			}
			return line
		}),
		details: func() fyne.CanvasObject { return talentDetails(f, at) },
	}
}

func talentDetails(f *form, at accessor[model.Talent]) fyne.CanvasObject {
	bonuses := &list[model.Bonus]{noun: noun("bonus"), at: within(at, func(t *model.Talent) *[]model.Bonus { return &t.Bonuses }), build: bonusRow}
	bonuses.add = func() {
		// A talent's own bonuses replace the catalog's, so those come along with the first.
		f.document.Edit("add bonus", func(c *model.Character) {
			at(c).Bonuses = append(slices.Clone(f.sheet.Rules.FullTalent(*at(c)).Bonuses), model.Bonus{Shift: 1})
		})
	}
	return widgets.Column(6,
		labeled("Subject", subjectField(f, at).content),
		f.notes(within(at, func(t *model.Talent) *string { return &t.Notes })),
		ownNumbers(),
		f.summary(within(at, func(t *model.Talent) *string { return &t.Summary }), func(s *sheet.Sheet) string { return listedTalent(s, at).Summary }),
		numberField(f, "Slots", within(at, func(t *model.Talent) *int { return &t.Slots }), 0, func(s *sheet.Sheet) int { return max(1, listedTalent(s, at).Slots) }),
		bonuses.view(f))
}

func bonusRow(f *form, at accessor[model.Bonus], _ int) rowParts {
	shift := f.line("shift", "0", count(within(at, func(b *model.Bonus) *int { return &b.Shift }), anyNumber))
	abilities := f.line("abilities", "Any", terms(within(at, func(b *model.Bonus) *[]model.Ability { return &b.Abilities })))
	when := f.line("condition", "Such as: with bows", words(within(at, func(b *model.Bonus) *string { return &b.When })))
	actions := f.line("actions", "Such as: blunt, dodging", terms(within(at, func(b *model.Bonus) *[]model.Action { return &b.Actions })))
	return rowParts{
		line:  widgets.Across(4, widgets.Width(56, labeled("Shift", shift.content)), widgets.Grow(labeled("Abilities", abilities.content))),
		under: widgets.Column(2, labeled("When", when.content), labeled("Attacks and defenses", actions.content)),
	}
}

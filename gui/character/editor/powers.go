package editor

import (
	"cmp"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

func noun(word string) func() string { return func() string { return word } }

func (e *Editor) newPowers() *list[model.Power] {
	l := &list[model.Power]{noun: noun("power"), at: func(c *model.Character) *[]model.Power { return &c.Powers }, build: powerRow}
	l.add = func() {
		set, offered := e.sheet.Rules, rules.Offered(e.sheet.Rules.Powers)
		l.addFrom(catalog[model.Power]{
			title: "Add powers",
			choices: listed(offered, func(p *rules.Power) string {
				score := e.startingScore(p)
				if figures := sheet.PowerFigures(set, p.Use, rules.Basis{Score: score, Abilities: e.sheet.Character.Abilities}); figures != "" {
					return "At " + score.String() + ": " + figures
				}
				return ""
			}),
			pick:   func(index int) model.Power { return offered[index].New(e.startingScore(offered[index])) },
			custom: func(name string) model.Power { return model.Power{Name: name} },
			ask: func(f *form, at accessor[model.Power]) fyne.CanvasObject {
				power := cmp.Or(set.ListedPower(*at(f.sheet.Character)), &rules.Power{})
				asked := widgets.Column(4)
				if !power.Unranked {
					asked.Add(question("Rank, then Enter", powerRank(f, at)))
				}
				if len(set.VariantChoices(power)) > 0 {
					asked.Add(variantField(f, at))
				}
				return asked
			},
		})
	}
	return l
}

// startingScore is the rank that the rules give a power, or else Good.
func (e *Editor) startingScore(p *rules.Power) model.Score {
	rank, abilities := cmp.Or(p.FixedRank, model.Good), e.sheet.Character.Abilities
	switch {
	case p.Unranked:
		return model.Score{}
	case p.RankOf != nil:
		rank = p.RankOf.For(abilities)
	case p.MinRank != nil:
		rank = max(rank, p.MinRank.For(abilities))
	}
	return e.sheet.Rules.Score(rank)
}

func powerRank(f *form, at accessor[model.Power]) *widgets.RankPicker {
	return f.rank("rank", "No rank", within(at, func(p *model.Power) *model.Score { return &p.Score }))
}

func powerRow(f *form, at accessor[model.Power], index int) rowParts {
	title := f.line("name", "Power", naming(within(at, func(p *model.Power) *string { return &p.Name }), func(c *model.Character, name string) error {
		*at(c) = f.sheet.Rules.CarryPower(f.sheet.Rules, *at(c), name)
		return nil
	}))
	line := func(s *sheet.Sheet) sheet.Line { return lineAt(s.Powers, index) }
	chips := f.thresholds(func(s *sheet.Sheet) model.Rank { return line(s).Column })
	return rowParts{
		line:    widgets.Across(8, widgets.Grow(title.bold().content), powerRank(f, at), chips),
		under:   widgets.Column(2, variantField(f, at), f.description(line)),
		details: func() fyne.CanvasObject { return powerDetails(f, at) },
	}
}

func powerDetails(f *form, at accessor[model.Power]) fyne.CanvasObject {
	catalog := func(s *sheet.Sheet) model.Power {
		return s.Rules.FullPower(model.Power{Name: at(s.Character).Name, Variant: at(s.Character).Variant})
	}
	source := f.line("source", "Such as a device", words(within(at, func(p *model.Power) *string { return &p.Source })))
	form := choice(f, "Works in", within(at, func(p *model.Power) *string { return &p.Form }), formNames, always("Any form"))
	spell := f.check("Spell", within(at, func(p *model.Power) *bool { return &p.Spell }),
		func(s *sheet.Sheet) bool {
			return s.Rules.IsSpell(s.Character, model.Power{SpellEnergy: at(s.Character).SpellEnergy})
		})
	energy := choice(f, "Spell's energy", within(at, func(p *model.Power) *string { return &p.SpellEnergy }),
		func(s *sheet.Sheet) []string { return rules.Names(s.Rules.EnergiesFor(at(s.Character).Name)) }, always("None"))
	limitations := f.area("limitations", "One on each line", split(within(at, func(p *model.Power) *[]string { return &p.Limitations }), "\n", "\n"))
	stunts := &list[model.Stunt]{noun: noun("stunt"), at: within(at, func(p *model.Power) *[]model.Stunt { return &p.Stunts }), build: stuntRow}
	stunts.add = func() { stunts.appendAndName(model.Stunt{Name: "New stunt"}) }
	return widgets.Column(6,
		widgets.Across(8, widgets.Grow(labeled("Source", source.content)), f.shownWhen(func(s *sheet.Sheet) bool {
			return len(s.Character.Forms) > 0 || at(s.Character).Form != ""
		}, widgets.Width(150, form)), labeled("Rolled on Psyche", spell), f.shownWhen(func(s *sheet.Sheet) bool {
			return len(s.Rules.Energies) > 0 || at(s.Character).SpellEnergy != ""
		}, widgets.Width(150, energy))),
		widgets.Columns(8, labeled("Limitations", limitations.content), f.notes(within(at, func(p *model.Power) *string { return &p.Notes }))),
		stunts.view(f),
		ownNumbers(),
		widgets.Beside(8,
			widgets.Grow(f.summary(within(at, func(p *model.Power) *string { return &p.Summary }), func(s *sheet.Sheet) string { return catalog(s).Summary })),
			numberField(f, "Slots", within(at, func(p *model.Power) *int { return &p.Slots }), 0, func(s *sheet.Sheet) int { return catalog(s).Slots })),
		useFields(f, within(at, func(p *model.Power) *model.Use { return &p.Use }), func(s *sheet.Sheet) model.Use { return catalog(s).Use }))
}

func useFields(f *form, at accessor[model.Use], catalog func(*sheet.Sheet) model.Use) fyne.CanvasObject {
	const width = 168
	text := func(label, example string, part func(*model.Use) *string) fyne.CanvasObject {
		x := f.line(label, "", words(within(at, part))).hinting(func(s *sheet.Sheet) string { return cmp.Or(*part(new(catalog(s))), example) })
		return widgets.Width(width, labeled(spelling.Capitalized(label), x.content))
	}
	adjustment := func(label string, part func(*model.Use) *model.Points) fyne.CanvasObject {
		return f.shownWhen(func(s *sheet.Sheet) bool {
			use := at(s.Character).Over(catalog(s))
			return use.Armor != "" || *part(&use) != 0
		}, widgets.Width(width, numberField(f, label, within(at, part), anyNumber, func(s *sheet.Sheet) model.Points { return *part(new(catalog(s))) })))
	}
	return widgets.Flow(8,
		widgets.Width(width, choice(f, "Attack", within(at, func(u *model.Use) *model.Action { return &u.Attack }),
			always(model.Attacks), orCatalog(func(s *sheet.Sheet) model.Action { return catalog(s).Attack }))),
		widgets.Width(width, choice(f, "Armor", within(at, func(u *model.Use) *model.Harm { return &u.Armor }),
			always(model.Harms), orCatalog(func(s *sheet.Sheet) model.Harm { return catalog(s).Armor }))),
		widgets.Width(width, choice(f, "Movement", within(at, func(u *model.Use) *model.Movement { return &u.Moves }),
			always(model.Movements), orCatalog(func(s *sheet.Sheet) model.Movement { return catalog(s).Moves }))),
		text("resisted with", "Such as Psyche", func(u *model.Use) *string { return &u.Against }),
		text("protects from", "Such as magic", func(u *model.Use) *string { return &u.Resists }),
		labeled("Range", f.check("By its rank", within(at, func(u *model.Use) *bool { return &u.Ranged }), func(s *sheet.Sheet) bool { return catalog(s).Ranged })),
		adjustment("Added to physical armor", func(u *model.Use) *model.Points { return &u.PhysicalArmor }),
		adjustment("Added to energy armor", func(u *model.Use) *model.Points { return &u.EnergyArmor }))
}

func stuntRow(f *form, at accessor[model.Stunt], _ int) rowParts {
	tally := func(label string, part func(*model.Stunt) *int) fyne.CanvasObject {
		return widgets.Across(0, widgets.Width(52, f.line(label, "0", count(within(at, part), 0)).content), widgets.NewText(" "+label, theme.Small))
	}
	title := f.line("name", "Stunt", name(within(at, func(s *model.Stunt) *string { return &s.Name })))
	return rowParts{line: widgets.Across(6, widgets.Grow(title.content),
		tally("attempts", func(s *model.Stunt) *int { return &s.Attempts }),
		tally("successes", func(s *model.Stunt) *int { return &s.Successes }))}
}

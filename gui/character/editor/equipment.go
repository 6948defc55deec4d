package editor

import (
	"cmp"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

func (e *Editor) newEquipment() *list[model.Item] {
	l := &list[model.Item]{noun: noun("item"), at: func(c *model.Character) *[]model.Item { return &c.Equipment }, build: itemRow}
	l.add = func() {
		offered := rules.Offered(e.sheet.Rules.Equipment)
		choices := listed(offered, func(item *rules.Item) string { return sheet.GearFigures(e.sheet.Rules, item.Gear) })
		for i, item := range offered {
			choices[i].Summary = item.Description()
			if item.Price != model.NoRank {
				choices[i].Detail = spelling.Join(" · ", item.Price.String()+" price", item.Class)
			}
		}
		l.addFrom(catalog[model.Item]{
			title:   "Add equipment",
			choices: choices,
			pick:    func(index int) model.Item { return offered[index].New() },
			custom:  func(name string) model.Item { return model.Item{Name: name} },
		})
	}
	return l
}

func itemRow(f *form, at accessor[model.Item], index int) rowParts {
	title := f.line("name", "Item", naming(within(at, func(i *model.Item) *string { return &i.Name }), func(c *model.Character, name string) error {
		*at(c) = f.sheet.Rules.CarryItem(f.sheet.Rules, *at(c), name)
		return nil
	}))
	line := func(s *sheet.Sheet) sheet.Line { return lineAt(s.Equipment, index) }
	catalog := func(s *sheet.Sheet) model.Item { return s.Rules.FullItem(model.Item{Name: at(s.Character).Name}) }
	return rowParts{
		line:  widgets.Across(8, widgets.Grow(title.bold().content), f.thresholds(func(s *sheet.Sheet) model.Rank { return line(s).Column })),
		under: f.description(line),
		details: func() fyne.CanvasObject {
			return widgets.Column(6,
				f.notes(within(at, func(i *model.Item) *string { return &i.Notes })),
				ownNumbers(),
				f.summary(within(at, func(i *model.Item) *string { return &i.Summary }), func(s *sheet.Sheet) string { return catalog(s).Summary }),
				gearFields(f, within(at, func(i *model.Item) *model.Gear { return &i.Gear }), func(s *sheet.Sheet) model.Gear { return catalog(s).Gear }))
		},
	}
}

func gearFields(f *form, at accessor[model.Gear], catalog func(*sheet.Sheet) model.Gear) fyne.CanvasObject {
	const width = 168
	rank := func(label, step string, part func(*model.Gear) *model.Score) fyne.CanvasObject {
		picker := f.rank(step, "None", within(at, part))
		watch(f, func(s *sheet.Sheet) string { return cmp.Or(part(new(catalog(s))).String(), "None") }, picker.TextBox.SetPlaceHolder)
		return widgets.Width(width, labeled(label, picker))
	}
	number := func(label string, usual int, part func(*model.Gear) *int) fyne.CanvasObject {
		return widgets.Width(width, numberField(f, label, within(at, part), 0, func(s *sheet.Sheet) int { return cmp.Or(*part(new(catalog(s))), usual) }))
	}
	check := func(label string, part func(*model.Gear) *bool) fyne.CanvasObject {
		return f.check(label, within(at, part), func(s *sheet.Sheet) bool { return *part(new(catalog(s))) })
	}
	return widgets.Flow(8,
		widgets.Width(width, choice(f, "Attack", within(at, func(g *model.Gear) *model.Action { return &g.Attack }),
			always(model.Attacks), orCatalog(func(s *sheet.Sheet) model.Action { return catalog(s).Attack }))),
		rank("Damage", "damage", func(g *model.Gear) *model.Score { return &g.Damage }),
		widgets.Width(width, choice(f, "Armor that stops it", within(at, func(g *model.Gear) *model.Harm { return &g.Harm }),
			always([]model.Harm{model.PhysicalHarm, model.EnergyHarm}), func(*sheet.Sheet) string { return "The usual" })),
		rank("Armor", "armor", func(g *model.Gear) *model.Score { return &g.Armor }),
		number("Range in areas", 0, func(g *model.Gear) *int { return &g.Range }),
		number("Attacks a turn", 1, func(g *model.Gear) *int { return &g.Shots }),
		number("Adjacent targets", 1, func(g *model.Gear) *int { return &g.Targets }),
		check("Can stun", func(g *model.Gear) *bool { return &g.Stuns }),
		check("Hits a whole area", func(g *model.Gear) *bool { return &g.WholeArea }))
}

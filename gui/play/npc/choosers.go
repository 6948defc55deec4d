package npc

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/samber/lo"

	"faserip/chargen/npc"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// heroType stands for no type.
const heroType = "Like a hero"

// chooser looks like a drop-down list, and opens one that is long enough to need a search.
type chooser struct {
	content fyne.CanvasObject
	row     *widgets.Row
	text    *widgets.Text
	frame   *widgets.Box
	value   string
}

func newChooser(open func()) *chooser {
	c := &chooser{text: widgets.NewLine("", theme.Body), frame: widgets.NewBox("", "", 6)}
	c.row = widgets.NewBareRow(widgets.Inset(7, 7, widgets.Across(0, widgets.Grow(c.text), widgets.NewIcon(fynetheme.SearchIcon()))), open)
	c.content = widgets.Layers(c.frame, c.row)
	return c
}

func (c *chooser) show(name, detail string, enabled bool) {
	c.text.SetSpans(widgets.Span{Text: name, Style: lo.Ternary(enabled, theme.Body, theme.Body.In(fynetheme.ColorNameDisabled))}, widgets.Span{Text: "  " + detail, Style: theme.Small})
	c.frame.SetColors(lo.Ternary(enabled, fynetheme.ColorNameInputBackground, fynetheme.ColorNameDisabledButton), fynetheme.ColorNameInputBorder)
	widgets.SetEnabled(c.row, enabled)
}

// choose opens a list that can be searched, with the cursor on the current choice.
func (d *dialog) choose(title, search string, choices []widgets.Choice, current int, chosen func(index int)) {
	picker := widgets.NewPicker(search, choices, chosen)
	picker.Dialog(d.ws.Window, title, "Choose").Sized(860, 560).Open()
	picker.SetCurrent(current)
}

// chooseType lists the types class by class: villains, other people, then creatures.
func (d *dialog) chooseType(current string, chosen func(name string)) {
	kinds := rules.Offered(d.set.NPCTypes())
	place := func(t *rules.NPCType) int { return lo.If(t.Themed(), 0).ElseIf(t.Creature == "", 1).Else(2) }
	slices.SortStableFunc(kinds, func(a, b *rules.NPCType) int { return place(a) - place(b) })
	kinds = slices.Concat(lo.PartitionBy(kinds, func(t *rules.NPCType) string { return t.Class })...)
	choices := lo.Map(kinds, func(t *rules.NPCType, _ int) widgets.Choice {
		return widgets.Choice{
			Name: t.Title(), Detail: spelling.Join(" · ", t.Class, t.Level().String()), Summary: t.Summary, Keywords: t.Name, Figures: typeFigures(t),
		}
	})
	choices = append(choices, widgets.Choice{Name: heroType, Detail: "by the book", Summary: "Rolled with the same dice as a player's hero, with no concept.", Keywords: "any"})
	names := append(rules.Names(kinds), "")
	d.choose("Type", "Search the types", choices, lo.Ternary(current == "", 0, slices.Index(names, current)), func(index int) { chosen(names[index]) })
}

func typeFigures(t *rules.NPCType) string {
	lines := lo.Map(model.AllAbilities[:], func(a model.Ability, _ int) string { return a.String() + ": " + t.Range(a).String() })
	if t.Powers.Count.High > 0 {
		lines = append(lines, "Powers: "+t.PowerRange().String())
	}
	for _, power := range t.Powers.Always {
		lines = append(lines, spelling.Join(": ", power.Name, power.Score.String()))
	}
	return spelling.Join("\n", lines...)
}

func (d *dialog) chooseTheme(current string, chosen func(name string)) {
	themes := slices.SortedFunc(slices.Values(rules.Offered(d.set.Villains().Themes)), func(a, b *rules.Theme) int {
		return cmp.Compare(spelling.Fold(a.Name), spelling.Fold(b.Name))
	})
	choices := []widgets.Choice{{Name: anyOption, Summary: "Each villain gets a different theme. A team shares one, or shares a cause."}}
	for _, t := range themes {
		powers := lo.FilterMap(slices.Concat(t.Signature, t.Attacks, t.Defenses, t.Powers), func(p rules.ThemePower, _ int) (string, bool) {
			listed := npc.PowerCatalog(d.set).Power(p.Name)
			return lo.FromPtr(listed).Name, listed != nil && !listed.Removed
		})
		figures := spelling.Join(", ", lo.Uniq(powers)...)
		choices = append(choices, widgets.Choice{Name: spelling.Capitalized(t.Name), Detail: t.Summary, Figures: figures, FullText: figures})
	}
	names := append([]string{""}, rules.Names(themes)...)
	d.choose("Theme", "Search the themes", choices, slices.Index(names, current), func(index int) { chosen(names[index]) })
}

// choosePower lists the catalog's powers, and bars those that are held.
func (d *dialog) choosePower(title string, held []model.Power, chosen func(*rules.Power)) {
	catalog := npc.PowerCatalog(d.set)
	powers := rules.Offered(catalog.Powers)
	choices := make([]widgets.Choice, len(powers))
	for i, power := range powers {
		choices[i] = widgets.Choice{Name: power.Name, Detail: power.Class, Summary: power.Summary}
		rank := cmp.Or(power.FixedRank, model.Remarkable)
		if figures := sheet.PowerFigures(catalog, power.Use, rules.Basis{Score: rank.Standard()}); figures != "" {
			choices[i].Figures = "At " + rank.String() + ": " + figures
		}
		if slices.ContainsFunc(held, func(p model.Power) bool { return p.Name == power.Name }) {
			choices[i].Barred = "This NPC has it already."
		}
	}
	d.choose(title, "Search the powers", choices, 0, func(index int) { chosen(powers[index]) })
}

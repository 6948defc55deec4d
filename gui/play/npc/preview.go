package npc

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/library/roster"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// preview lists a rolled batch, with a box to keep each character, and describes the one under the cursor.
type preview struct {
	content fyne.CanvasObject
	list    *widgets.List
	about   *widgets.Text
	pane    *widgets.Scroll

	set        *rules.Set
	characters []*model.Character
}

func newPreview(isKept func(*model.Character) bool, toggle func(index int)) *preview {
	p := &preview{about: widgets.NewRich()}
	p.pane = widgets.NewScroll(widgets.Inset(12, 8, p.about))
	p.list = widgets.NewList(func() *previewRow { return newPreviewRow(toggle) }, func(index int, row *previewRow) {
		row.show(index, p.characters[index], isKept(p.characters[index]))
	})
	p.list.OnCursor = func(int, fyne.KeyModifier) { p.describe() }
	p.list.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeySpace && p.list.Current() >= 0 {
			toggle(p.list.Current())
		}
		return key.Name == fyne.KeySpace
	}
	table := widgets.OnCard(4, 4, widgets.Column(2, roster.NewHeader("Keep", nil), widgets.Grow(p.list)))
	p.content = widgets.Beside(widgets.Gap, widgets.Grow(table), widgets.AtLeast(290, 0, widgets.NewBox(theme.CardFill, theme.Rule, 8), widgets.Inset(2, 2, p.pane)))
	return p
}

func (p *preview) show(characters []*model.Character, set *rules.Set) {
	p.characters, p.set = characters, set
	p.list.SetLen(len(characters))
	p.list.KeepCurrent(max(0, p.list.Current()))
	p.describe()
}

func (p *preview) describe() {
	var about description
	if at := p.list.Current(); at >= 0 {
		s := sheet.Of(p.characters[at], p.set, sheet.Judge)
		about = description{{Text: s.Character.Name, Style: theme.Strong.Sized(18)}}
		about.line(spelling.Join(" · ", s.Subtitle, resourcesText(s.Character)), theme.Small)
		about.line(s.Character.Motive, theme.Body)
		about.section("Powers", s.Powers, true)
		about.section("Equipment", s.Equipment, false)
		about.section(s.TalentsHeading, s.Talents, false)
		about.section("Weaknesses", s.Weaknesses, false)
		if kind := p.set.NPCType(s.Character.NPCType); kind != nil {
			about.section("Type", []sheet.Line{{Name: spelling.Capitalized(kind.Name), Summary: kind.Summary}}, false)
		}
	}
	p.about.SetSpans(about...)
	p.pane.Changed()
	p.pane.ScrollTo(0)
}

// description is the text of the pane beside the list.
type description []widgets.Span

func (d *description) line(text string, style theme.Style) {
	if text != "" {
		*d = append(*d, widgets.Span{Text: "\n" + text, Style: style})
	}
}

func (d *description) section(title string, lines []sheet.Line, ranked bool) {
	if len(lines) > 0 {
		d.line("\n"+strings.ToUpper(title), theme.Label)
	}
	for _, line := range lines {
		if d.line(line.Name, theme.Strong); ranked {
			*d = append(*d, widgets.Span{Text: " " + line.Score.String(), Style: theme.Body})
		}
		d.line(line.Figures, theme.Figure)
		d.line(line.Summary, theme.Small)
	}
}

func resourcesText(c *model.Character) string {
	if c.Resources.IsZero() {
		return ""
	}
	return c.Resources.Rank.String() + " Resources"
}

// previewRow is a roster's row with a box before the name. The box takes no focus, since the list works it with the space bar.
type previewRow struct {
	widgets.Composite
	row   *roster.Row
	box   *widgets.TapIcon
	index int
}

func newPreviewRow(toggle func(index int)) *previewRow {
	r := &previewRow{}
	r.box = widgets.NewTapIcon(fynetheme.CheckButtonIcon(), func() { toggle(r.index) })
	r.row = roster.NewRow(widgets.AtLeast(24, 24, r.box))
	r.Compose(r, r.row)
	return r
}

func (r *previewRow) show(index int, c *model.Character, kept bool) {
	r.index = index
	icon := fynetheme.CheckButtonIcon()
	if kept {
		icon = fynetheme.NewPrimaryThemedResource(fynetheme.CheckButtonCheckedIcon())
	}
	r.box.SetIcon(icon)
	r.row.Set(roster.Line{
		Name: c.Name, Detail: spelling.Join(" · ", cmp.Or(c.NPCType, c.Origin), powersAndEquipment(c)),
		Abilities: c.Abilities, Health: c.FullHealth(), Karma: c.CurrentKarma(),
	})
}

// powersAndEquipment names a character's powers and equipment.
func powersAndEquipment(c *model.Character) string {
	var names []string
	for _, power := range c.Powers {
		names = append(names, power.Name)
	}
	for _, item := range c.Equipment {
		names = append(names, item.Name)
	}
	return strings.Join(names, ", ")
}

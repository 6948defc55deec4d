package npc

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// preview lists a rolled batch, with a box to keep each character. Beside it are the words and the figures of the one under the cursor.
type preview struct {
	content fyne.CanvasObject
	list    *widgets.List
	words   *wordsPane
	figures *figuresPane

	characters []*model.Character
}

func newPreview(d *dialog) *preview {
	p := &preview{words: newWordsPane(d), figures: newFiguresPane(d)}
	p.list = widgets.NewList(func() *previewRow { return newPreviewRow(d.toggle) }, func(index int, row *previewRow) {
		row.show(index, p.characters[index], d.set, d.kept[p.characters[index]])
	})
	p.list.OnCursor = func(int, fyne.KeyModifier) { p.describe() }
	p.list.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeySpace && p.list.Current() >= 0 {
			d.toggle(p.list.Current())
		}
		return key.Name == fyne.KeySpace
	}
	p.content = widgets.Beside(8, widgets.Width(228, widgets.ListCard(p.list)), widgets.Grow(widgets.Columns(8, p.words.content, p.figures.content)))
	return p
}

func (p *preview) show(characters []*model.Character) {
	p.characters = characters
	p.list.SetLen(len(characters))
	p.list.KeepCurrent(max(0, p.list.Current()))
	p.describe()
}

func (p *preview) describe() {
	if at := p.list.Current(); at >= 0 && at < len(p.characters) {
		p.words.show(p.characters[at])
		p.figures.show(p.characters[at])
	}
}

// previewRow has a box before the name. The box takes no focus, since the list works it with the space bar.
type previewRow struct {
	widgets.Composite
	name, detail *widgets.Text
	box          *widgets.TapIcon
	index        int
}

func newPreviewRow(toggle func(index int)) *previewRow {
	r := &previewRow{name: widgets.NewLine("", theme.Strong), detail: widgets.NewLine("", theme.Small)}
	r.box = widgets.NewTapIcon(nil, func() { toggle(r.index) })
	r.Compose(r, widgets.Inset(6, 2, widgets.Across(6, widgets.AtLeast(24, 24, r.box), widgets.Grow(widgets.Column(0, r.name, r.detail)))))
	return r
}

func (r *previewRow) show(index int, c *model.Character, set *rules.Set, kept bool) {
	r.index = index
	r.box.SetChecked(kept)
	name := []widgets.Span{{Text: c.Name, Style: theme.Strong}}
	if c.IsGroup() {
		name = append(name, widgets.Span{Text: fmt.Sprintf("  × %d", c.Count), Style: theme.Strong.In(theme.Accent)})
	}
	r.name.SetSpans(name...)
	kind := c.Origin
	if listed := set.NPCType(c.NPCType); listed != nil {
		kind = listed.Title()
	}
	r.detail.SetText(spelling.Join(" · ", spelling.Capitalized(strings.Join(c.Tags, " ")), cmp.Or(c.Team, kind)))
}

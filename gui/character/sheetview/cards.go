package sheetview

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// scoreWidth holds the longest usual rank, "Remarkable 30".
const scoreWidth = 112

// bodyCard shows one set of abilities.
type bodyCard struct {
	content, title               *fyne.Container
	name, health, notes, figures *widgets.Text
	rows                         [len(model.AllAbilities)]abilityRow
	form                         string
}

type abilityRow struct {
	content    *fyne.Container
	score      *widgets.Text
	bar        *widgets.Bar
	thresholds *widgets.Thresholds
}

func (t *sheetTab) newBodyCard() *bodyCard {
	b := &bodyCard{name: widgets.NewHeading(""), health: widgets.NewText("", theme.Strong), notes: widgets.NewWrapped("", theme.Small)}
	b.title = widgets.Inset(6, 2, widgets.Column(0, widgets.Across(8, widgets.Grow(b.name), b.health), b.notes))
	rows := []fyne.CanvasObject{b.title}
	for _, ability := range model.AllAbilities {
		r := &b.rows[ability]
		r.score, r.bar, r.thresholds = widgets.NewText("", theme.Strong), widgets.NewBar(0), widgets.NewThresholds(model.NoRank)
		content := widgets.Inset(6, 2, widgets.Across(8,
			widgets.Width(14, widgets.NewText(ability.Letter(), theme.Heading.Sized(20))), widgets.Width(74, widgets.NewText(ability.String(), theme.Body)),
			widgets.Width(scoreWidth, r.score), widgets.Grow(widgets.Inset(2, 0, r.bar)), r.thresholds))
		r.content = widgets.Grow(t.rollable(content, func() workspace.Feat { return workspace.Feat{Ability: ability, Form: b.form} }))
		rows = append(rows, r.content)
	}
	b.figures = widgets.NewWrapped("", theme.Figure)
	b.content = widgets.TightCard(append(rows, widgets.Inset(6, 2, b.figures))...)
	return b
}

// show leaves out the abilities that a form shares with the character's own body.
func (b *bodyCard) show(body, own sheet.Form) {
	b.form, b.title.Hidden = body.Name, body.Name == ""
	b.name.SetText(body.Name)
	b.health.SetText("Health " + body.Health.String())
	b.notes.SetOrHide(body.Notes)
	var figures []string
	for ability, line := range body.Abilities {
		r := b.rows[ability]
		if r.content.Hidden = body.Name != "" && line.Score == own.Abilities[ability].Score; r.content.Hidden {
			continue
		}
		r.score.SetText(line.Score.String())
		figures = append(figures, line.Figure)
		r.bar.SetRank(line.Score.Rank)
		r.thresholds.SetRank(line.Score.Rank)
	}
	b.figures.SetOrHide(spelling.Join(" · ", figures...))
}

// listCard shows one of the sheet's lists, and hides while that is empty.
type listCard struct {
	content, list *fyne.Container
	heading       *widgets.Text
	rows          []*lineRow
	// wrap makes a row's content something to roll, where the list has such things.
	wrap func(content fyne.CanvasObject, index int) *widgets.Row
	// weapons show the rank that is rolled to hit, since their damage is among their figures.
	weapons bool
}

type lineRow struct {
	content     fyne.CanvasObject
	text, score *widgets.Text
	rank        *fyne.Container
	thresholds  *widgets.Thresholds
	tappable    *widgets.Row
}

func newListCard(heading string) *listCard {
	c := &listCard{heading: widgets.NewHeading(heading), list: widgets.Column(0)}
	c.content = widgets.TightCard(widgets.Inset(6, 2, c.heading), c.list)
	return c
}

func (t *sheetTab) newRolledCard(heading string, kind workspace.FeatKind) *listCard {
	c := newListCard(heading)
	c.weapons = kind == workspace.ItemFeat
	c.wrap = func(content fyne.CanvasObject, index int) *widgets.Row {
		return t.rollable(content, func() workspace.Feat { return workspace.Feat{Kind: kind, Index: index} })
	}
	return c
}

func (c *listCard) newRow(index int) *lineRow {
	r := &lineRow{text: widgets.NewRich()}
	r.content = widgets.Inset(6, 2, r.text)
	if c.wrap != nil {
		r.score, r.thresholds = widgets.NewText("", theme.Strong), widgets.NewThresholds(model.NoRank)
		r.rank = widgets.Across(8, widgets.Width(scoreWidth, r.score), r.thresholds)
		r.tappable = c.wrap(widgets.Inset(6, 4, widgets.Folding(420, widgets.Across(12, widgets.Grow(r.text), r.rank))), index)
		r.content = r.tappable
	}
	return r
}

func (c *listCard) showTexts(count int, spans func(i int) []widgets.Span) {
	c.list.Objects, c.content.Hidden = c.list.Objects[:0], count == 0
	for i := range count {
		if i == len(c.rows) {
			c.rows = append(c.rows, c.newRow(i))
		}
		c.rows[i].text.SetSpans(spans(i)...)
		c.list.Objects = append(c.list.Objects, c.rows[i].content)
	}
	// Spare rows stay in the card, hidden, so that they follow the theme.
	for i, r := range c.rows {
		widgets.SetVisible(r.content, i < count)
		if i >= count {
			c.list.Objects = append(c.list.Objects, r.content)
		}
	}
}

func (c *listCard) show(lines []sheet.Line) {
	c.showTexts(len(lines), func(i int) []widgets.Span { return lineSpans(lines[i]) })
	if c.wrap == nil {
		return
	}
	for i, line := range lines {
		r := c.rows[i]
		if c.weapons {
			r.score.SetSpans(widgets.Span{Text: "to hit  ", Style: theme.Small}, widgets.Span{Text: line.Column.String(), Style: theme.Strong})
		} else {
			r.score.SetText(line.Score.String())
		}
		r.thresholds.SetRank(line.Column)
		r.rank.Hidden = line.Column == model.NoRank
		widgets.SetEnabled(r.tappable, line.Column != model.NoRank)
	}
}

func lineSpans(line sheet.Line) []widgets.Span {
	spans := []widgets.Span{{Text: line.Name, Style: theme.Strong}}
	if line.Summary != "" {
		spans = append(spans, widgets.Span{Text: "  " + line.Summary, Style: theme.Small})
	}
	if line.Figures != "" {
		spans = append(spans, widgets.Span{Text: "\n" + line.Figures, Style: theme.Figure})
	}
	for _, remark := range line.StuntsAndRemarks() {
		spans = append(spans, widgets.Span{Text: "\n" + remark, Style: theme.Small.In(theme.Ink)})
	}
	return spans
}

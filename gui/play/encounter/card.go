package encounter

import (
	"cmp"
	"strings"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/text/spelling"
)

const cardHeight = 71

// card shows one fighter: Health, what hinders them, and what they mean to do.
type card struct {
	widgets.Composite
	box                        *widgets.Box
	name, health, status, plan *widgets.Text
	bar                        *widgets.Bar
}

func newCard() *card {
	c := &card{
		box: widgets.NewBox(theme.CardFill, theme.Rule, 8), bar: widgets.NewBar(1),
		name: widgets.NewLine("", theme.Strong), health: widgets.NewText("", theme.Strong),
		status: widgets.NewLine("", theme.Small), plan: widgets.NewLine("", theme.Figure),
	}
	c.Compose(c, widgets.Inset(2, 2, c.box, widgets.Inset(10, 1, widgets.Column(0, widgets.Across(6, widgets.Grow(c.name), c.health), widgets.Inset(0, 1, c.bar), c.plan, c.status))))
	return c
}

func (c *card) show(p *Page, id encounter.ID) {
	fighter, actor := p.fight.Fighter(id), p.fight.Actor(id)
	health, most := actor.CurrentHealth(), actor.MostHealth()
	fill, stroke, ink := theme.CardFill, theme.Rule, theme.Ink
	if !fighter.Standing() {
		fill, ink = theme.PanelFill, theme.Muted
	}
	if id == p.picked {
		stroke = theme.Accent
	}
	if p.next.concerns(id) {
		fill = theme.Selected
	}
	c.box.SetColors(fill, stroke)
	c.name.SetSpans(widgets.Span{Text: fighter.Name, Style: theme.Strong.In(ink)})
	full := " / " + most.String()
	if most == model.Infinite {
		full = ""
	}
	c.health.SetSpans(widgets.Span{Text: health.String(), Style: theme.Strong.In(ink)}, widgets.Span{Text: full, Style: theme.Small})
	c.bar.SetFraction(float32(health) / float32(max(1, most)))

	status, facts := strings.Join(p.fight.Status(id), ", "), "Karma "+fighter.Karma.String()
	if p.fight.Phase() == encounter.Ended {
		c.plan.SetText("")
		status = cmp.Or(status, "Standing")
	} else {
		c.plan.SetText(p.fight.PlanText(id))
		facts = spelling.Join(" · ", p.fight.Allowance(id), facts)
	}
	alert := theme.Label.In(theme.Problem)
	if !fighter.Hindered() {
		alert = alert.In(theme.Ink)
	}
	if c.plan.String() == "" {
		c.plan.SetSpans(widgets.Span{Style: theme.Figure}, widgets.Span{Text: status, Style: alert})
		status = ""
	}
	if status != "" {
		facts = " · " + facts
	}
	c.status.SetSpans(widgets.Span{Text: status, Style: alert}, widgets.Span{Text: facts, Style: theme.Small})
}

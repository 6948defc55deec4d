package wizard

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/chargen"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
)

// lists returns the question of each list that can take another entry.
func (p *points) lists() []chargen.Asked {
	return slices.DeleteFunc(slices.Clone(p.asked), func(a chargen.Asked) bool { return !offersMore(a) })
}

// showCatalog puts up the list that was last looked at, or the first.
func (p *points) showCatalog() {
	lists := p.lists()
	widgets.SetVisible(p.table, len(lists) > 0)
	if len(lists) == 0 {
		return
	}
	current := lists[max(0, slices.IndexFunc(lists, func(a chargen.Asked) bool { return a.Part == p.catalog }))]
	p.catalog = current.Part
	tabs := make([]fyne.CanvasObject, len(lists))
	for i, list := range lists {
		tab := widgets.NewRow(widgets.NewText(list.Table, theme.Strong), func() { p.openCatalog(list.Part) })
		tab.SetSelected(list.Part == p.catalog)
		tabs[i] = tab
	}
	widgets.Fill(p.tabs, tabs...)
	p.table.show(current, -1)
}

func (p *points) openCatalog(part chargen.Stage) {
	p.catalog = part
	p.showCatalog()
	p.table.focus()
}

// nextCatalog goes from the powers to the talents and so on, and from the last to the next step.
func (p *points) nextCatalog() {
	lists := p.lists()
	if next := slices.IndexFunc(lists, func(a chargen.Asked) bool { return a.Part == p.catalog }) + 1; next < len(lists) {
		p.openCatalog(lists[next].Part)
	} else {
		p.w.Next()
	}
}

// priceText is what an entry costs before its rank.
func (p *points) priceText(option chargen.Option) string {
	set := p.w.draft.Rules()
	switch p.table.asked.Topic {
	case chargen.AboutPower:
		return sheet.PowerWorth(model.Power{Name: option.Name}, set).String() + " + rank"
	case chargen.AboutTalent:
		return sheet.TalentWorth(model.Talent{Name: option.Name}, set).String()
	case chargen.AboutContact:
		return model.Points(set.PointBuy.Contact).String()
	}
	return "free"
}

package sheetview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/play"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

type sheetTab struct {
	ws       *workspace.Workspace
	page     *widgets.Scroll
	document *library.Character

	own    *bodyCard
	others *fyne.Container
	forms  []*bodyCard

	health, karma, resources, popularity *widgets.Stat
	condition                            *widgets.Text
	resourcesRow, popularityRow          *widgets.Row
	standing                             *fyne.Container

	powers, equipment, talents, contacts, weaknesses, features, details *listCard
	pairs                                                               []*fyne.Container
}

func newSheetTab(ws *workspace.Workspace, parts Parts) *sheetTab {
	t := &sheetTab{ws: ws, others: widgets.Column(widgets.Gap)}
	t.own = t.newBodyCard()
	t.powers, t.equipment = t.newRolledCard("Powers", workspace.PowerFeat), t.newRolledCard("Equipment", workspace.ItemFeat)
	t.talents, t.contacts = newListCard("Talents"), newListCard("Contacts")
	t.weaknesses, t.features, t.details = newListCard("Weaknesses"), newListCard("Features"), newListCard("Details")
	pair := func(left, right *listCard) *fyne.Container {
		t.pairs = append(t.pairs, widgets.Folding(480, widgets.Columns(widgets.Gap, left.content, right.content)))
		return t.pairs[len(t.pairs)-1]
	}
	t.page = widgets.Page(
		widgets.Folding(700, widgets.Beside(widgets.Gap, widgets.Grow(t.own.content), widgets.Width(204, t.newTiles(parts)))),
		t.powers.content, t.others, t.equipment.content, pair(t.talents, t.contacts), pair(t.weaknesses, t.features), t.details.content)
	return t
}

func (t *sheetTab) newTiles(parts Parts) fyne.CanvasObject {
	t.health, t.karma = widgets.NewStat("Health", ""), widgets.NewStat("Karma", "")
	t.resources, t.popularity = widgets.NewStat("Resources", ""), widgets.NewStat("Popularity", "")
	t.resources.Value.SetStyle(theme.Strong)
	t.popularity.Value.SetStyle(theme.Strong)
	t.condition = widgets.NewWrapped("", theme.Warning)
	t.resourcesRow = t.rollable(widgets.Inset(6, 2, t.resources), func() workspace.Feat { return workspace.Feat{Kind: workspace.ResourcesFeat} })
	t.popularityRow = t.rollable(widgets.Inset(6, 2, t.popularity), func() workspace.Feat { return workspace.Feat{Kind: workspace.PopularityFeat} })
	t.standing = widgets.Grow(widgets.TightCard(widgets.Grow(widgets.Across(0, t.resourcesRow, widgets.Spacer(), t.popularityRow))))
	healthRow := widgets.Across(6, append([]fyne.CanvasObject{widgets.Grow(t.health)}, parts.HealthButtons...)...)
	return widgets.Folding(400, widgets.Beside(widgets.Gap,
		widgets.Grow(widgets.Card(widgets.Grow(healthRow), t.condition)), widgets.Grow(widgets.Tile(t.karma, parts.KarmaButtons...)), t.standing))
}

// rollable makes a row that loads the FEAT panel.
func (t *sheetTab) rollable(content fyne.CanvasObject, feat func() workspace.Feat) *widgets.Row {
	return widgets.NewBareRow(content, func() { t.ws.LoadFeat(feat()) })
}

func (t *sheetTab) show(s *sheet.Sheet, document *library.Character) {
	t.showBodies(s)
	t.showTiles(s)
	t.powers.show(s.Powers)
	t.equipment.show(s.Equipment)
	t.talents.heading.SetText(s.TalentsHeading)
	t.talents.show(s.Talents)
	t.contacts.show(s.Contacts)
	t.weaknesses.show(s.Weaknesses)
	t.features.showTexts(len(s.Features), func(i int) []widgets.Span { return []widgets.Span{{Text: s.Features[i], Style: theme.Body.Sized(13)}} })
	details := detailLines(s.Details)
	t.details.showTexts(len(details), func(i int) []widgets.Span { return details[i] })
	for _, pair := range t.pairs {
		pair.Hidden = !pair.Objects[0].Visible() && !pair.Objects[1].Visible()
	}
	t.page.Changed()
	if document != t.document {
		t.document = document
		t.page.ScrollTo(0)
	}
}

func (t *sheetTab) showBodies(s *sheet.Sheet) {
	t.own.show(s.Forms[0], s.Forms[0])
	t.others.Objects, t.others.Hidden = nil, len(s.Forms) == 1
	for i, body := range s.Forms[1:] {
		if i == len(t.forms) {
			t.forms = append(t.forms, t.newBodyCard())
		}
		t.forms[i].show(body, s.Forms[0])
		t.others.Objects = append(t.others.Objects, t.forms[i].content)
	}
}

func (t *sheetTab) showTiles(s *sheet.Sheet) {
	c, actor := s.Character, play.ActorOf(s.Rules, s.Character)
	health := actor.MostHealth().String()
	if now := actor.CurrentHealth(); now != actor.MostHealth() {
		health = now.String() + " / " + health
	}
	t.health.Value.SetText(health)
	var form string
	if name := actor.Form().Name; name != "" {
		form = "as " + name
	}
	t.condition.SetOrHide(spelling.Capitalized(spelling.Join(" · ", actor.Status(), form)))
	t.karma.Value.SetText(s.Karma.String())
	t.resources.Value.SetText(c.Resources.String())
	widgets.SetVisible(t.resourcesRow, !c.Resources.IsZero())
	if c.Popularity != nil {
		t.popularity.Value.SetText(strconv.Itoa(*c.Popularity))
	}
	widgets.SetVisible(t.popularityRow, c.Popularity != nil)
	t.standing.Hidden = c.Resources.IsZero() && c.Popularity == nil
}

// detailLines gives each detail a line, and puts short ones such as age and height side by side.
func detailLines(details []sheet.Detail) (lines [][]widgets.Span) {
	isShort := func(detail sheet.Detail) bool { return len(detail.Text) <= 20 }
	for i, detail := range details {
		if i == 0 || !isShort(detail) || !isShort(details[i-1]) {
			lines = append(lines, nil)
		}
		last := &lines[len(lines)-1]
		*last = append(*last, widgets.Span{Text: detail.Label + "  ", Style: theme.Strong}, widgets.Span{Text: detail.Text, Style: theme.Body})
		if isShort(detail) {
			*last = append(*last, widgets.Span{Text: "      ", Style: theme.Body})
		}
	}
	return lines
}

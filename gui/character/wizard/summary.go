package wizard

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

const unknown = "–"

// summary is the running account of the character, down the right side.
type summary struct {
	*widgets.Scroll
	origin, held           *widgets.Text
	originCard, heldCard   *fyne.Container
	abilities              [len(model.AllAbilities)]*widgets.Text
	health, karma          *widgets.Stat
	resources, popularity  *widgets.Text
	resourceRow, publicRow *fyne.Container
}

func newSummary() *summary {
	s := &summary{
		origin: widgets.NewRich(), held: widgets.NewRich(), health: widgets.NewStat("Health", unknown), karma: widgets.NewStat("Karma", unknown),
		resources: valueText(), popularity: valueText(),
	}
	abilities := widgets.Column(2)
	for _, a := range model.AllAbilities {
		s.abilities[a] = valueText()
		abilities.Add(labeled(a.String(), s.abilities[a]))
	}
	s.originCard, s.heldCard = widgets.Card(s.origin), widgets.Card(s.held)
	s.resourceRow, s.publicRow = labeled("Resources", s.resources), labeled("Popularity", s.popularity)
	totals := widgets.Card(widgets.Columns(0, s.health, s.karma), widgets.Column(2, s.resourceRow, s.publicRow))
	s.Scroll = widgets.NewScroll(widgets.Column(8, widgets.NewHeading("So far"), s.originCard, widgets.Card(abilities), totals, s.heldCard))
	return s
}

func valueText() *widgets.Text {
	return widgets.NewLine(unknown, theme.Strong).Aligned(fyne.TextAlignTrailing)
}

func labeled(label string, value *widgets.Text) *fyne.Container {
	return widgets.Across(4, widgets.NewText(label, theme.Body), widgets.Grow(value))
}

// show fills the summary in. The origin's effects give way to the powers once there are any.
func (s *summary) show(c *model.Character, set *rules.Set, effects []rules.Effect) {
	shown := sheet.Of(c, set, sheet.Players)
	held := heldSpans(shown)
	spans := []widgets.Span{{Text: c.Origin, Style: theme.Strong}}
	for i := 0; i < len(effects) && len(held) == 0; i++ {
		spans = append(spans, widgets.Span{Text: "\n" + effects[i].String(), Style: theme.Small})
	}
	s.origin.SetSpans(spans...)
	s.held.SetSpans(held...)
	widgets.SetVisible(s.originCard, c.Origin != "")
	widgets.SetVisible(s.heldCard, len(held) > 0)

	for _, a := range model.AllAbilities {
		s.abilities[a].SetText(cmp.Or(c.Abilities[a].String(), unknown))
	}
	s.health.Value.SetText(total(c.FullHealth(), c.Abilities[:model.Reason]))
	s.karma.Value.SetText(total(shown.Karma, c.Abilities[model.Reason:]))
	s.resources.SetText(cmp.Or(c.Resources.String(), unknown))
	if s.popularity.SetText(unknown); c.Popularity != nil {
		s.popularity.SetText(strconv.Itoa(*c.Popularity))
	}
	widgets.SetVisible(s.resourceRow, set.Resources != nil)
	widgets.SetVisible(s.publicRow, set.Popularity != nil)
	s.Changed()
}

// total shows a sum once all of its parts are known.
func total(sum model.Points, parts []model.Score) string {
	if slices.ContainsFunc(parts, model.Score.IsZero) {
		return unknown
	}
	return sum.String()
}

func heldSpans(s *sheet.Sheet) (spans []widgets.Span) {
	add := func(heading string, lines []sheet.Line, ranked bool) {
		if len(lines) == 0 {
			return
		}
		if len(spans) > 0 {
			spans = append(spans, widgets.Span{Text: "\n\n", Style: theme.Body.Sized(4)})
		}
		spans = append(spans, widgets.Span{Text: heading, Style: theme.Label})
		for _, line := range lines {
			spans = append(spans, widgets.Span{Text: "\n" + line.Name, Style: theme.Body.Sized(13)})
			if ranked && !line.Score.IsZero() {
				spans = append(spans, widgets.Span{Text: "  " + line.Score.Rank.Abbreviation() + "\u00a0" + line.Score.Number.String(), Style: theme.Figure})
			}
		}
	}
	add("Powers", s.Powers, true)
	add(s.TalentsHeading, s.Talents, false)
	add("Contacts", s.Contacts, false)
	add("Equipment", s.Equipment, false)
	add("Weaknesses", s.Weaknesses, false)
	return spans
}

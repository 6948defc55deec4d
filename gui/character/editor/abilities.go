package editor

import (
	"fmt"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
)

func abilitiesCard(f *form) fyne.CanvasObject {
	own := func(s *sheet.Sheet) sheet.Form { return s.Forms[0] }
	return widgets.Card(
		abilityRows(f, func(c *model.Character) *model.Abilities { return &c.Abilities }, "", own),
		f.caption(theme.Warning, aboveTheLimit))
}

// aboveTheLimit points out an ability that the origin does not allow. The editor still takes it, since a judge may.
func aboveTheLimit(s *sheet.Sheet) string {
	highest := s.Rules.MaxRank(s.Character)
	for _, ability := range model.AllAbilities {
		if highest != model.NoRank && s.Character.Abilities[ability].Rank > highest {
			return fmt.Sprintf("%s is above %s, the highest rank for %s under these rules.", ability, highest, s.Character.Origin)
		}
	}
	return ""
}

// abilityRows edits seven abilities. none is as for form.rank.
func abilityRows(f *form, at accessor[model.Abilities], none string, body func(*sheet.Sheet) sheet.Form) fyne.CanvasObject {
	rows := widgets.Column(0)
	for _, ability := range model.AllAbilities {
		rank := func(s *sheet.Sheet) model.Rank { return body(s).Abilities[ability].Score.Rank }
		bar, figure := widgets.NewRankBar(model.NoRank), widgets.NewLine("", theme.Figure.Sized(11))
		watch(f, rank, bar.SetRank)
		watch(f, func(s *sheet.Sheet) string { return body(s).Abilities[ability].Figure }, figure.SetText)
		rows.Objects = append(rows.Objects, widgets.Across(8,
			widgets.Width(14, widgets.NewText(ability.Letter(), theme.Heading.Sized(19))),
			widgets.Width(72, widgets.NewText(ability.String(), theme.Body)),
			f.rank(ability.String(), none, within(at, func(all *model.Abilities) *model.Score { return &all[ability] })),
			widgets.Grow(widgets.Column(0, widgets.AtLeast(0, 5), bar, widgets.AtLeast(0, 15, figure))),
			f.thresholds(rank)))
	}
	return rows
}

package editor

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
)

// standingCards holds Health, Karma, Resources and Popularity.
func standingCards(f *form) fyne.CanvasObject {
	health := func(c *model.Character) **model.Points { return &c.Health }
	karma := func(c *model.Character) **model.Points { return &c.Karma }
	multiplier := f.line("Health multiplier", "1", count(func(c *model.Character) *int { return &c.HealthMultiplier }, 0))
	resources := f.rank("Resources", "None", func(c *model.Character) *model.Score { return &c.Resources })
	popularity := f.line("Popularity", "None", optional(func(c *model.Character) **int { return &c.Popularity }, anyNumber))
	secret := f.line("secret Popularity", "None", optional(func(c *model.Character) **int { return &c.SecretPopularity }, anyNumber))
	hasResources := func(s *sheet.Sheet) bool { return s.Rules.Resources != nil || !s.Character.Resources.IsZero() }
	hasPopularity := func(s *sheet.Sheet) bool { return s.Rules.Popularity != nil || s.Character.Popularity != nil }
	hasSecret := func(s *sheet.Sheet) bool {
		return s.Character.SecretPopularity != nil || (s.Rules.Popularity != nil && s.Rules.Popularity.TrackSecret)
	}
	return widgets.Width(206, widgets.Column(widgets.Gap,
		widgets.Grow(tile(
			widgets.Columns(4,
				labeled("Health", derived(f, "Health", health, 0, (*model.Character).FullHealth)),
				labeled("Starting Karma", derived(f, "starting Karma", karma, anyNumber, (*model.Character).StartingKarma))),
			inset(f.caption(theme.Small, derivation)),
			widgets.Across(4, widgets.Grow(inset(widgets.NewText("Health multiplier", theme.Small))), widgets.Width(48, multiplier.content)))),
		f.shownWhen(func(s *sheet.Sheet) bool { return hasResources(s) || hasPopularity(s) || hasSecret(s) }, tile(
			f.shownWhen(hasResources, labeled("Resources", resources)),
			widgets.Columns(4,
				f.shownWhen(hasPopularity, labeled("Popularity", popularity.bold().content)),
				f.shownWhen(hasSecret, labeled("In secret", secret.bold().content)))))))
}

// tile is a card with margins that suit boxes, whose writing is inset already.
func tile(objects ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.OnCard(8, 8, widgets.Column(2, objects...))
}

// derived edits a figure that follows the abilities until a number is typed over it.
func derived(f *form, label string, at accessor[*model.Points], lowest int, figure func(*model.Character) model.Points) fyne.CanvasObject {
	return f.line(label, "", optional(at, lowest)).bold().hinting(func(s *sheet.Sheet) string {
		untyped := *s.Character
		*at(&untyped) = nil
		return figure(&untyped).String()
	}).content
}

func derivation(s *sheet.Sheet) string {
	switch health, karma := s.Character.Health != nil, s.Character.Karma != nil; {
	case health && karma:
		return "Clear to follow the abilities."
	case health:
		return "Health is set by hand."
	case karma:
		return "Clear Karma to follow the abilities."
	}
	return "Both follow the abilities."
}

package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// rank returns a field for a rank and its number. none is what no rank is called, or "" where one is needed.
func (f *form) rank(label, none string, at accessor[model.Score]) *widgets.RankPicker {
	picker := widgets.NewRankPicker(model.Score{}, func(score model.Score) {
		f.document.Type(f.step(label), func(c *model.Character) { *at(c) = score })
	})
	if none != "" {
		picker.Optional(none)
	}
	picker.TextBox.Style = theme.Strong
	f.adopt(picker.TextBox)
	var shownFor int
	f.follow(func(s *sheet.Sheet) {
		if shownFor != f.opening {
			// This clears a mistyped rank that was left on another character with the same score.
			shownFor = f.opening
			picker.SetScore(model.Score{})
		}
		picker.SetScore(*at(s.Character))
	})
	return picker
}

func (f *form) thresholds(get func(*sheet.Sheet) model.Rank) *widgets.Thresholds {
	chips := widgets.NewThresholds(model.NoRank)
	watch(f, get, chips.SetRank)
	return chips
}

// check returns a check box. It stays ticked where the catalog has it so.
func (f *form) check(label string, at accessor[bool], given func(*sheet.Sheet) bool) *widgets.Check {
	box := widgets.NewCheck(label, func(checked bool) {
		f.document.Edit(f.step(strings.ToLower(label)), func(c *model.Character) { *at(c) = checked })
	})
	watch(f, func(s *sheet.Sheet) bool { return *at(s.Character) || given(s) }, box.SetChecked)
	watch(f, given, func(fixed bool) { widgets.SetEnabled(box, !fixed) })
	return box
}

// choice returns a labeled drop-down list of values. Its first option, whose text unset gives, stores none.
func choice[T ~string](f *form, label string, at accessor[T], values func(*sheet.Sheet) []T, unset func(*sheet.Sheet) string) *fyne.Container {
	var offered []T
	list := widgets.NewSelect(nil, func(index int) {
		f.document.Edit(f.step(strings.ToLower(label)), func(c *model.Character) { *at(c) = offered[index] })
	})
	f.follow(func(s *sheet.Sheet) {
		value := *at(s.Character)
		offered = append([]T{""}, values(s)...)
		if !slices.Contains(offered, value) {
			offered = append(offered, value)
		}
		options := []string{unset(s)}
		for _, option := range offered[1:] {
			options = append(options, spelling.Capitalized(string(option)))
		}
		list.SetOptions(options, slices.Index(offered, value))
	})
	return labeled(label, list)
}

// always gives a control a value that does not depend on the character.
func always[T any](value T) func(*sheet.Sheet) T { return func(*sheet.Sheet) T { return value } }

// orCatalog words the first option of a choice that the catalog may have made already.
func orCatalog[T ~string](listed func(*sheet.Sheet) T) func(*sheet.Sheet) string {
	return func(s *sheet.Sheet) string {
		if value := listed(s); value != "" {
			return spelling.Capitalized(string(value)) + " (catalog)"
		}
		return "None"
	}
}

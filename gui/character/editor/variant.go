package editor

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// variantField picks which of its entry's variants a power is. It shows only for a power that has any.
// Like all of the editor, it raises no ability, since the character's numbers may include the raise already.
func variantField(f *form, at accessor[model.Power]) fyne.CanvasObject {
	var offered []string
	label := widgets.NewText("", theme.Small)
	list := widgets.NewSelect(nil, func(index int) {
		set := f.sheet.Rules
		f.document.Edit(f.step("variant"), func(c *model.Character) { set.Vary(at(c), offered[index]) })
	})
	imitated := imitationField(f, at)
	field := widgets.Across(8, label, widgets.Width(260, widgets.Layers(list, imitated)))
	type shown struct {
		listed  *rules.Power
		variant string
	}
	watch(f, func(s *sheet.Sheet) shown {
		return shown{s.Rules.ListedPower(*at(s.Character)), at(s.Character).Variant}
	}, func(now shown) {
		listed := cmp.Or(now.listed, &rules.Power{})
		offered = append([]string{""}, f.sheet.Rules.VariantChoices(listed)...)
		if !slices.Contains(offered, now.variant) {
			offered = append(offered, now.variant)
		}
		label.SetText(listed.VariantQuestion())
		list.SetOptions(append([]string{"Not chosen yet"}, offered[1:]...), slices.Index(offered, now.variant))
		widgets.SetVisible(list, !listed.Imitates)
		widgets.SetVisible(imitated, listed.Imitates)
		widgets.SetVisible(field, len(offered) > 1)
	})
	return inset(field)
}

// imitationField is the variant of a power that imitates another. With a whole catalog to pick from, it has a search.
func imitationField(f *form, at accessor[model.Power]) fyne.CanvasObject {
	variant := binding{
		get: func(c *model.Character) string { return at(c).Variant },
		set: func(c *model.Character, text string) error {
			f.sheet.Rules.Vary(at(c), strings.TrimSpace(text))
			return nil
		},
	}
	return f.offer("variant", "Not chosen yet", variant, func() (choices []widgets.Choice) {
		set := f.sheet.Rules
		listed := set.ListedPower(*at(f.sheet.Character))
		for _, name := range set.VariantChoices(listed) {
			imitated, _ := set.Imitated(listed, name)
			choices = append(choices, widgets.Choice{Name: name, Detail: imitated.Class, Summary: imitated.Summary})
		}
		return choices
	}).content
}

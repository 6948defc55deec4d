package editor

import (
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
)

func storyPage(f *form) *widgets.Scroll {
	kind := f.offer("NPC type", "Such as thug", words(func(c *model.Character) *string { return &c.NPCType }),
		func() (choices []widgets.Choice) {
			for _, kind := range rules.Offered(f.sheet.Rules.NPCTypes) {
				choices = append(choices, widgets.Choice{Name: kind.Name, Summary: kind.Summary})
			}
			return choices
		})
	tags := f.line("tags", "Between commas", split(func(c *model.Character) *[]string { return &c.Tags }, ", ", ",;"))
	story, storyCard := writingCard(f, "Story", "story", "", 8, func(c *model.Character) *string { return &c.Notes })
	_, notesCard := writingCard(f, "Judge's notes", "judge's notes", "Left out of every PDF and export unless you ask for them.", 4,
		func(c *model.Character) *string { return &c.JudgeNotes })
	f.story = story
	rows := append(detailRows(f), widgets.Columns(8, labeled("Tags", tags.content), labeled("NPC type", kind.content)))
	return widgets.Page(tile(rows...), widgets.Grow(storyCard), notesCard)
}

// detailRows has a box for each field among the details. Neighbors of one length share a row.
func detailRows(f *form) (rows []fyne.CanvasObject) {
	inRow := map[model.Length]int{model.FewWords: 5, model.OneLine: 2, model.FewLines: 2, model.Paragraphs: 1}
	fields := model.CharacterFields.Shown(model.AmongDetails)
	var row []fyne.CanvasObject
	for i, field := range fields {
		row = append(row, labeled(field.Label, f.detail(field).content))
		if len(row) == inRow[field.Length] || i+1 == len(fields) || fields[i+1].Length != field.Length {
			rows, row = append(rows, widgets.Columns(8, row...)), nil
		}
	}
	return rows
}

func (f *form) detail(text model.Field[model.Character]) *field {
	if text.IsLong() {
		return f.area(strings.ToLower(text.Label), text.Hint, prose(text.At))
	}
	return f.line(strings.ToLower(text.Label), text.Hint, words(text.At))
}

// writingCard holds a long text.
func writingCard(f *form, heading, step, advice string, rows int, at accessor[string]) (*widgets.TextBox, fyne.CanvasObject) {
	entry := widgets.NewTextArea("", rows, nil)
	text := f.bind(entry, step, prose(at))
	text.Ruled = false
	return entry, widgets.Card(widgets.Across(widgets.Gap, widgets.NewText(heading, theme.Heading), widgets.Grow(f.caption(theme.Small, always(advice)))), widgets.Grow(text.content))
}

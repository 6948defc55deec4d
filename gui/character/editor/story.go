package editor

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
)

func storyPage(f *form) *widgets.Scroll {
	line := func(label, step, placeholder string, at accessor[string]) fyne.CanvasObject {
		return labeled(label, f.line(step, placeholder, words(at)).content)
	}
	kind := f.offer("NPC type", "Such as thug", words(func(c *model.Character) *string { return &c.NPCType }),
		func() (choices []widgets.Choice) {
			for _, kind := range rules.Offered(f.sheet.Rules.NPCTypes) {
				choices = append(choices, widgets.Choice{Name: kind.Name, Summary: kind.Summary})
			}
			return choices
		})
	tags := f.line("tags", "Between commas", split(func(c *model.Character) *[]string { return &c.Tags }, ", ", ",;"))
	looks := f.area("looks", "Height, build, costume", prose(func(c *model.Character) *string { return &c.Looks }))
	motive := f.area("motive", "What drives them", prose(func(c *model.Character) *string { return &c.Motive }))
	story, storyCard := writingCard(f, "Story", "story", "", 8, func(c *model.Character) *string { return &c.Notes })
	_, notesCard := writingCard(f, "Judge's notes", "judge's notes", "Left out of every PDF and export unless you ask for them.", 4,
		func(c *model.Character) *string { return &c.JudgeNotes })
	f.story = story
	return widgets.Page(
		tile(
			widgets.Columns(8,
				line("Player", "player", "Who plays them", func(c *model.Character) *string { return &c.Player }),
				line("Base", "base", "Where they work from", func(c *model.Character) *string { return &c.Base })),
			widgets.Columns(8, labeled("Looks", looks.content), labeled("Motive", motive.content)),
			widgets.Columns(8, labeled("Tags", tags.content), labeled("NPC type", kind.content))),
		widgets.Grow(storyCard), notesCard)
}

// writingCard holds a long text. It is filled only once it has a width, since Fyne takes seconds to wrap one at none.
func writingCard(f *form, heading, step, advice string, rows int, at accessor[string]) (*widgets.TextBox, fyne.CanvasObject) {
	entry := widgets.NewTextArea("", rows, nil)
	entry.Resize(fyne.NewSize(f.Size().Width, entry.MinSize().Height))
	text := f.bind(entry, step, prose(at))
	text.Ruled = false
	return entry, widgets.Card(widgets.Across(widgets.Gap, widgets.NewText(heading, theme.Heading), widgets.Grow(f.caption(theme.Small, always(advice)))), widgets.Grow(text.content))
}

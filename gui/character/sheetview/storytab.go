package sheetview

import (
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/sheet"
)

// storyTab shows the story. The judge's notes stay folded until asked for, since players may see the screen.
type storyTab struct {
	page         *widgets.Scroll
	story, notes *widgets.Text
	write, fold  *widgets.Button
	notesCard    *fyne.Container

	document  *library.Character
	judgeText string
	unfolded  bool
}

func newStoryTab(ws *workspace.Workspace) *storyTab {
	t := &storyTab{story: widgets.NewWrapped("", theme.Body), notes: widgets.NewWrapped("", theme.Body)}
	t.write = widgets.NewButton("Write one", func() { ws.SetEditing(true) })
	t.fold = widgets.NewButton("Show", func() {
		t.unfolded = !t.unfolded
		t.showNotes()
	})
	heading := widgets.Column(0, widgets.NewHeading("Judge's notes"), widgets.NewWrapped("Left out of printouts and exports unless you ask for them.", theme.Small))
	t.notesCard = widgets.Card(widgets.Across(8, widgets.Grow(heading), t.fold), t.notes)
	t.page = widgets.Page(t.notesCard, widgets.TitledCard("Story", t.story, widgets.Across(0, t.write)))
	return t
}

func (t *storyTab) show(s *sheet.Sheet, document *library.Character) {
	story := widgets.Span{Text: strings.TrimSpace(s.Character.Notes), Style: theme.Body}
	widgets.SetVisible(t.write, story.Text == "")
	if story.Text == "" {
		story = widgets.Span{Text: "This character has no story yet.", Style: theme.Dim}
	}
	t.story.SetSpans(story)
	t.judgeText = strings.TrimSpace(s.Character.JudgeNotes)
	if document != t.document {
		t.document, t.unfolded = document, false
		t.page.ScrollTo(0)
	}
	t.showNotes()
}

func (t *storyTab) showNotes() {
	text, label := "", "Show"
	if t.unfolded {
		text, label = t.judgeText, "Hide"
	}
	t.notes.SetOrHide(text)
	t.fold.SetText(label)
	t.notesCard.Hidden = t.judgeText == ""
	t.page.Changed()
}

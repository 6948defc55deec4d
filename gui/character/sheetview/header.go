package sheetview

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/chargen"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

type header struct {
	ws                     *workspace.Workspace
	content                *fyne.Container
	name, subtitle, status *widgets.Text
	avatar                 *Avatar
	checker                chargen.Checker
}

func newHeader(ws *workspace.Workspace, buttons ...fyne.CanvasObject) *header {
	h := &header{
		ws: ws, name: widgets.NewLine("", theme.Title).Shrinking(0.6), subtitle: widgets.NewWrapped("", theme.Body).Limited(2),
		status: widgets.NewWrapped("", theme.Small).Limited(2),
		avatar: NewAvatar(ws),
	}
	words := widgets.Grow(widgets.Width(230, widgets.Column(0, h.name, h.subtitle, h.status)))
	h.content = widgets.Inset(16, 10, widgets.Across(14, h.avatar, widgets.Grow(widgets.Folding(0, widgets.Across(8, append([]fyne.CanvasObject{words}, buttons...)...)))))
	return h
}

// headerButtons take two lines where one would crowd the name.
func headerButtons(ws *workspace.Workspace, parts Parts) fyne.CanvasObject {
	lesser := widgets.Across(6, widgets.Grow(widgets.NewButton("Edit", func() { ws.SetEditing(true) })), widgets.Grow(widgets.NewButton("Export…", parts.Export)))
	return widgets.Grow(widgets.Folding(0, widgets.Across(6, widgets.Spacer(), lesser, widgets.NewPrimary("Print…", parts.Print))))
}

func (h *header) show(s *sheet.Sheet) {
	c := s.Character
	h.name.SetText(cmp.Or(strings.TrimSpace(c.Name), "Unnamed"))
	h.subtitle.SetOrHide(s.Subtitle)
	h.avatar.SetCharacter(c)
}

func (h *header) showStatus(s *sheet.Sheet, document *library.Character) {
	made := h.checker.Check(s.Character, s.Rules).Badge(s.Character.Creation.Method)
	state := widgets.Span{Text: "Saved", Style: theme.Small}
	switch entry := h.ws.Library.Entry(document.ID()); {
	case document.Err() != nil || document.Fault() != nil:
		state = widgets.Span{Text: "Not saved", Style: theme.Label.In(theme.Problem)}
	case document.Dirty():
		state.Text = "Saving…"
	case entry != nil && entry.Outside:
		state.Text = "Saved outside the library, in " + document.Path()
	}
	h.status.SetSpans(widgets.Span{Text: spelling.Join(" · ", s.RulesName, made) + " · ", Style: theme.Small}, state)
}

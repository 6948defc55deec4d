package sheetview

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/sheet"
)

// Preview is the sheet of a character who is not the current one, such as an earlier version. Nothing on it rolls or edits.
type Preview struct {
	widgets.Composite
	ws       *workspace.Workspace
	header   *header
	content  *fyne.Container
	sheetTab *sheetTab
	storyTab *storyTab
}

// NewPreview returns a blank preview. Any tabs that are given follow its own.
func NewPreview(ws *workspace.Workspace, more ...widgets.Tab) *Preview {
	p := &Preview{ws: ws, header: newHeader(ws), sheetTab: newSheetTab(ws, Parts{}), storyTab: newStoryTab(ws)}
	p.content = widgets.Column(0, p.header.content, widgets.Grow(widgets.NewTabs(append([]widgets.Tab{
		{Title: "Sheet", Build: func() fyne.CanvasObject { return p.sheetTab.page }},
		{Title: "Story", Build: func() fyne.CanvasObject { return p.storyTab.page }},
	}, more...)...)))
	p.Compose(p, p.content)
	return p
}

// Set shows a character, with a remark under its name.
func (p *Preview) Set(c *model.Character, remark string) {
	s := sheet.Of(c, p.ws.Rules(c), sheet.Judge)
	p.header.show(s)
	p.header.status.SetText(remark)
	p.sheetTab.show(s, nil)
	for _, control := range widgets.Controls(p.sheetTab.page) {
		if row, isRow := control.(*widgets.Row); isRow {
			row.Disable()
		}
	}
	p.storyTab.unfolded = false
	p.storyTab.show(s, nil)
	p.storyTab.write.Hide()
	widgets.Relayout(p.content)
}

package sheetview

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/rules"
)

// Preview is the sheet of a character who is not the current one, such as an earlier version. Nothing on it rolls or edits.
type Preview struct {
	widgets.Composite
	view   *View
	remark *widgets.Text
}

// NewPreview returns a blank preview. Any tabs that are given follow its own.
func NewPreview(ws *workspace.Workspace, more ...widgets.Tab) *Preview {
	p := &Preview{view: &View{ws: ws, parts: Parts{Tabs: more}}, remark: newStatusText()}
	p.view.read(&model.Character{})
	p.view.build(widgets.Layers(), func(*group) fyne.CanvasObject { return p.remark })
	p.Compose(p, p.view)
	return p
}

// Set shows a character, with a remark beside the tabs.
func (p *Preview) Set(c *model.Character, remark string) {
	p.remark.SetText(remark)
	p.view.opening++
	p.view.preview(c)
	p.view.rewind()
}

// SetUnder shows a character under rules that the library may not have saved yet.
func (p *Preview) SetUnder(set *rules.Set, c *model.Character) {
	p.view.rules = set
	p.Set(c, "")
}

func (v *View) preview(c *model.Character) {
	v.read(c)
	v.refreshHeader()
	v.refreshPage(true)
}

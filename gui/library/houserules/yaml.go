package houserules

import (
	"fmt"
	"path/filepath"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/house"
	"faserip/model/library"
)

// yamlView is the file as it is typed.
type yamlView struct {
	widgets.Composite
	page  *Page
	text  *widgets.TextBox
	where *widgets.Text
}

func newYAMLView(p *Page) view {
	v := &yamlView{page: p, where: widgets.NewLine("", theme.Small)}
	v.text = widgets.NewTextArea("The rules, as YAML", 6, v.onTyped)
	v.text.Unwrapped, v.text.Style, v.text.OnCursorChanged = true, theme.Code, v.showWhere
	lead := widgets.NewWrapped("The same rules as the forms show. Here you can also change tables, Karma awards and NPC types.", theme.Dim)
	v.Compose(v, widgets.Inset(16, 12, widgets.Column(6, widgets.Column(0, widgets.NewText(yamlTitle, titleStyle), lead), widgets.Grow(v.text), v.where)))
	return v
}

func (v *yamlView) show(*house.Rules) { v.follow() }

// follow shows the text as a form, Undo or another program has left it.
func (v *yamlView) follow() {
	if text := v.page.current.Content().Text; text != v.text.Text {
		v.text.SetText(text)
	}
	v.showWhere()
}

func (v *yamlView) onTyped(text string) {
	// Until the rules are loaded, the box may still hold those of another file.
	if current := v.page.current; v.page.rules != nil && text != current.Content().Text {
		current.Type("typing", &library.RulesText{FileName: current.Content().FileName, Text: text})
	}
}

func (v *yamlView) showWhere() {
	if current := v.page.current; current != nil {
		v.where.SetText(fmt.Sprintf("Line %d of %s", v.text.Line(), filepath.Base(current.Path())))
	}
}

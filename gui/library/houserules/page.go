// Package houserules is the page on which a judge sets house rules with forms, sees what they come to, and hands them out.
package houserules

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/house"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

type document = library.Document[*library.RulesText]

// Page is the House rules page.
type Page struct {
	widgets.Composite
	// OnShown is called when the actions that apply may have changed.
	OnShown func()

	ws           *workspace.Workspace
	showVersions func(*workspace.Workspace, *library.File)

	// current is nil while the library has no house rules.
	current *document
	// rules is current as it was last loaded, and nil until it first is.
	rules *house.Rules
	queue

	files    *fileList
	sections []*section
	shown    *section
	side     *sidePanel

	body, editing, deck, notice *fyne.Container
	noticeText                  *widgets.Text
	empty, broken               fyne.CanvasObject
	// wantsFocus means that the section that is shown takes the keyboard as soon as it is there.
	wantsFocus bool
}

// New returns the page. showVersions lists the earlier versions of a file.
func New(ws *workspace.Workspace, showVersions func(*workspace.Workspace, *library.File)) *Page {
	p := &Page{OnShown: func() {}, ws: ws, showVersions: showVersions, body: widgets.Layers(), deck: widgets.Layers(), noticeText: widgets.NewWrapped("", theme.Body)}
	p.files, p.side, p.sections = newFileList(p), newSidePanel(p), allSections()
	p.shown = p.sections[0]
	p.notice = widgets.Inset(16, 8, widgets.Notice(p.noticeText, widgets.NewButton("Dismiss", func() { p.setNotice("") })))
	p.notice.Hide()

	manage := widgets.NewMenuButton("More", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{fyne.NewMenuItem("Earlier Versions…", p.ShowVersions), fyne.NewMenuItem("Delete These Rules", p.Delete)}
	})
	left := widgets.Column(8, p.files.Select, widgets.Columns(6, widgets.NewButton("New…", p.AskNew), manage), widgets.Grow(widgets.NewScroll(p.sectionList())))
	p.editing = widgets.Frame(left, widgets.Column(0, p.notice, widgets.Grow(p.deck)), p.side.content)
	p.empty = widgets.Empty("Play it your way", "Set a column for everyone, ban a power, add your own or change a price. "+
		"The rules appear in the wizard, and you can print them or send them to your players. To add rules that a judge sent you, drop the file here.",
		widgets.NewPrimary("New house rules…", p.AskNew))
	p.broken = widgets.Empty("The file has mistakes", "The forms wait until they are mended, so that nothing in the file is lost. Each is listed at the right.",
		widgets.NewPrimary("Show the YAML", func() { p.ShowSection(yamlTitle) }))
	p.Compose(p, p.body)

	ws.SetUndoer(workspace.HouseRules, p)
	ws.Listen(workspace.RulesChanged|workspace.SaveState, p.followLibrary)
	ws.OnChanged(func(file *library.File) {
		if p.current != nil && file == &p.current.File {
			p.followDocument()
		}
	})
	p.followLibrary()
	return p
}

// followLibrary lists the files again, and opens the last changed if none is open.
func (p *Page) followLibrary() {
	p.files.refresh()
	switch {
	case p.current != nil:
		p.work()
	case len(p.files.ids) > 0:
		p.Open(p.files.latest)
	default:
		widgets.ShowOnly(p.body, p.empty)
		p.OnShown()
	}
}

// followDocument shows the text at once, and the forms when it is loaded.
func (p *Page) followDocument() {
	if text, is := p.shown.view.(*yamlView); is {
		text.follow()
	}
	p.work()
}

// Open shows one of the library's files of house rules.
func (p *Page) Open(id library.ID) {
	workspace.Load(p.ws, "Opening", func() (*document, error) { return library.HouseRules.Open(p.ws.Library, id) }, func(d *document) {
		if d != p.current {
			p.current, p.rules, p.pending = d, nil, nil
			p.setNotice("")
		}
		p.work()
	})
}

// HasRules reports whether any house rules are open.
func (p *Page) HasRules() bool { return p.current != nil }

// IsSound reports whether the rules that are open have no mistakes.
func (p *Page) IsSound() bool { return p.rules != nil && p.rules.Set != nil }

// show brings all that is in sight up to date with the rules.
func (p *Page) show() {
	if p.rules == nil {
		return
	}
	widgets.ShowOnly(p.body, p.editing)
	p.files.refresh()
	p.side.show(p.rules)
	p.showSections()
	p.OnShown()
	if p.wantsFocus {
		p.Focus()
	}
}

// Focus gives the keyboard to the first control of what is shown.
func (p *Page) Focus() {
	p.wantsFocus = p.current == nil && len(p.files.ids) > 0 || p.current != nil && p.rules == nil
	within := fyne.CanvasObject(p.deck)
	if p.current == nil {
		within = p.body
	}
	if p.ws.Window.Canvas().Overlays().Top() == nil {
		focusFirst(within)
	}
}

// focusFirst passes over a button with only an icon, which a stray Enter would press to lower a number.
func focusFirst(within fyne.CanvasObject) {
	for _, control := range widgets.Controls(within) {
		if button, is := control.(*widgets.Button); !is || button.Text != "" {
			widgets.Focus(control)
			return
		}
	}
}

func (p *Page) setNotice(message string) {
	p.noticeText.SetText(spelling.Sentence(message))
	widgets.SetVisible(p.notice, message != "")
}

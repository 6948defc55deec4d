// Package sheetview shows the current character as a sheet. Its widgets are kept and
// filled in again for each character, so that opening one is quick and leaves nothing behind.
package sheetview

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/sheet"
)

// Parts are what other screens add to the sheet. Each follows the workspace by itself.
type Parts struct {
	// Editor builds what is shown in place of the header and the tabs while the workspace is Editing.
	Editor                      func() Editor
	Export, Print               func()
	HealthButtons, KarmaButtons []fyne.CanvasObject
	// Tabs follow Sheet and Story.
	Tabs []widgets.Tab
}

// Editor is a screen with a Sheet and a Story tab of its own.
type Editor interface {
	fyne.CanvasObject
	// Focus puts the keyboard in the first field.
	Focus()
	// FocusStory puts it in the story.
	FocusStory()
	NextTab()
}

// View is the middle of the Characters page.
type View struct {
	widgets.Composite
	ws    *workspace.Workspace
	parts Parts

	header        *header
	notices       *notices
	tabs          *widgets.Tabs
	content, body *fyne.Container
	editor        Editor
	sheetTab      *sheetTab
	storyTab      *storyTab

	sheet    *sheet.Sheet
	document *library.Character
}

const (
	sheetIndex = iota
	storyIndex
)

// New returns the view, showing the workspace's character.
func New(ws *workspace.Workspace, parts Parts) *View {
	v := &View{ws: ws, parts: parts, header: newHeader(ws, headerButtons(ws, parts)), notices: newNotices(ws), sheetTab: newSheetTab(ws, parts)}
	v.tabs = widgets.NewTabs(append([]widgets.Tab{
		{Title: "Sheet", Build: func() fyne.CanvasObject { return v.sheetTab.page }},
		{Title: "Story", Build: func() fyne.CanvasObject {
			v.storyTab = newStoryTab(ws)
			return v.storyTab.page
		}},
	}, parts.Tabs...)...)
	v.tabs.OnSelected = func(int) { v.update() }
	v.body = widgets.Layers(v.tabs)
	v.content = widgets.Column(0, v.header.content, v.notices.content, widgets.Grow(v.body))
	v.Compose(v, v.content)
	ws.Listen(workspace.CharacterChanged|workspace.Navigated, v.update)
	ws.Listen(workspace.SaveState, v.showState)
	v.update()
	return v
}

// Focus puts the keyboard on the first thing in the editor, or in the tab that is shown.
func (v *View) Focus() {
	if v.ws.Editing() {
		v.editor.Focus()
	} else if first := widgets.FirstControl(v.tabs.Shown()); first != nil {
		widgets.Focus(first)
	} else {
		widgets.Focus(widgets.FirstControl(v.tabs))
	}
}

// NextTab shows the next tab, or the first after the last.
func (v *View) NextTab() {
	if v.ws.Editing() {
		v.editor.NextTab()
		return
	}
	v.tabs.Select((v.tabs.Selected() + 1) % (storyIndex + 1 + len(v.parts.Tabs)))
}

func (v *View) update() {
	document := v.ws.Document()
	if document == nil {
		return
	}
	c := document.Character()
	v.sheet, v.document = sheet.Of(c, v.ws.Rules(c), sheet.Judge), document
	widgets.SetVisible(v.header.content, !v.ws.Editing())
	v.showState()
	if v.ws.Editing() {
		v.showEditor()
		return
	}
	v.header.show(v.sheet)
	widgets.ShowOnly(v.body, v.tabs)
	switch v.tabs.Selected() {
	case sheetIndex:
		v.sheetTab.show(v.sheet, document)
	case storyIndex:
		v.storyTab.show(v.sheet, document)
	}
}

func (v *View) showEditor() {
	if v.editor == nil {
		v.editor = v.parts.Editor()
	} else if v.editor.Visible() {
		return
	}
	widgets.ShowOnly(v.body, v.editor)
	v.Focus()
	if v.tabs.Selected() == storyIndex {
		v.editor.FocusStory()
	}
}

func (v *View) showState() {
	if document := v.ws.Document(); document != nil && document == v.document {
		v.header.showStatus(v.sheet, document)
		v.notices.show(v.sheet, document)
		widgets.Relayout(v.content)
	}
}

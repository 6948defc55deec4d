// Package editor is the sheet made editable in place. Each keystroke goes straight into the
// character's Document, and every field then follows the character, however it was changed.
package editor

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/sheet"
)

// Editor edits the workspace's character while the workspace is Editing. One serves for every character.
type Editor struct {
	widgets.Composite
	ws       *workspace.Workspace
	document *library.Character
	sheet    *sheet.Sheet
	// opening counts the times that editing has begun, so that fields can drop what was half typed the last time.
	opening int
	active  bool

	heading *form
	// dialog is the catalog that is open, and asking the field in it. Either may be nil.
	dialog *widgets.Dialog
	asking *form
	// entered is the box that last had the focus.
	entered *widgets.TextBox
	// reshaped means that a list has gained or lost rows since the page was laid out.
	reshaped bool

	identity *field
	story    *widgets.TextBox
	tabs     *widgets.TabBar
	deck     *fyne.Container
	pages    [2]page
	adders   map[Section]func()
}

// page is the content of a tab. It is built when it is first shown, and follows the character only while it is.
type page struct {
	*widgets.Scroll
	form *form
}

// Section is one of the lists on a sheet.
type Section int

// The sections, in sheet order.
const (
	Powers Section = iota
	Talents
	Contacts
	Equipment
	Weaknesses
	Forms
)

const (
	sheetTab = iota
	storyTab
)

// New returns the editor of a workspace that has a character.
func New(ws *workspace.Workspace) *Editor {
	e := &Editor{ws: ws, deck: widgets.Layers()}
	e.heading = &form{Editor: e}
	e.read()
	e.tabs = widgets.NewTabBar([]string{"Sheet", "Story"}, e.showTab)
	e.Compose(e, widgets.Column(0,
		widgets.Inset(16, 10, header(e.heading)),
		widgets.Inset(6, 0, widgets.Across(0, e.tabs, widgets.Grow(saveState(e.heading)), widgets.Inset(10, 0, rulesButton(e.heading)))),
		widgets.Inset(16, 0, widgets.Divider()),
		widgets.Grow(e.deck)))
	e.showTab(sheetTab)
	ws.Listen(workspace.CharacterChanged|workspace.Navigated|workspace.SaveState, e.update)
	return e
}

// Focus puts the keyboard in the first field under the name, with the cursor at its end.
func (e *Editor) Focus() {
	e.update()
	// A stray key should not replace the text, as it would in a field that was reached with Tab.
	e.entered = e.identity.TextBox
	e.canvas().Focus(e.identity.TextBox)
	e.identity.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

// FocusStory turns to the Story tab, and puts the keyboard in the story.
func (e *Editor) FocusStory() {
	e.showTab(storyTab)
	e.layOut()
	e.canvas().Focus(e.story)
}

// NextTab turns from Sheet to Story, or back.
func (e *Editor) NextTab() {
	e.showTab((e.tabs.Selected() + 1) % len(e.pages))
	e.focusPage()
}

func (e *Editor) focusPage() { e.canvas().Focus(widgets.FirstControl(e.deck)) }

// Add asks for new entries in a section.
func (e *Editor) Add(section Section) {
	e.showTab(sheetTab)
	e.adders[section]()
}

func (e *Editor) canvas() fyne.Canvas { return e.ws.Window.Canvas() }

// read takes in the workspace's character, and reports whether its editing has just begun.
func (e *Editor) read() (begun bool) {
	if begun = !e.active || e.document != e.ws.Document(); begun {
		e.active, e.document = true, e.ws.Document()
		e.opening++
	}
	c := e.document.Character()
	e.sheet = sheet.Of(c, e.ws.Rules(c), sheet.Judge)
	return begun
}

func (e *Editor) update() {
	if !e.ws.Editing() {
		e.active = false
		if e.dialog != nil {
			e.dialog.Close()
		}
		return
	}
	begun := e.read()
	e.heading.refresh(e.sheet)
	if e.asking != nil {
		e.asking.refresh(e.sheet)
	}
	if begun {
		e.showTab(sheetTab)
		e.pages[sheetTab].ScrollTo(0)
	} else {
		e.refreshPage()
	}
}

func (e *Editor) refreshPage() {
	if e.pages[e.tabs.Selected()].form.refresh(e.sheet); e.reshaped {
		e.layOut()
	}
}

// layOut places the rows at once, so that the one that gets the keyboard can be scrolled to.
func (e *Editor) layOut() {
	e.reshaped = false
	e.pages[e.tabs.Selected()].Changed()
}

func (e *Editor) showTab(index int) {
	if e.pages[index].form == nil {
		f, build := &form{Editor: e}, [...]func(*form) *widgets.Scroll{sheetTab: sheetPage, storyTab: storyPage}[index]
		e.pages[index] = page{build(f), f}
	}
	e.tabs.SetSelected(index)
	widgets.ShowOnly(e.deck, e.pages[index].Scroll)
	e.refreshPage()
}

func sheetPage(f *form) *widgets.Scroll {
	powers, talents, contacts := f.newPowers(), f.newTalents(), f.newContacts()
	equipment, weaknesses, forms := f.newEquipment(), f.newWeaknesses(), f.newForms()
	f.adders = map[Section]func(){
		Powers: powers.add, Talents: talents.add, Contacts: contacts.add,
		Equipment: equipment.add, Weaknesses: weaknesses.add, Forms: forms.add,
	}
	const halves = 520
	return widgets.Page(
		widgets.Folding(0, widgets.Beside(widgets.Gap, widgets.Grow(widgets.Width(490, abilitiesCard(f))), standingCards(f))),
		powers.card(f, always("Powers")),
		widgets.Folding(halves, widgets.Columns(widgets.Gap,
			talents.card(f, func(s *sheet.Sheet) string { return s.TalentsHeading }),
			f.shownWhen(func(s *sheet.Sheet) bool { return s.HasContacts }, contacts.card(f, always("Contacts"))))),
		equipment.card(f, always("Equipment")),
		widgets.Folding(halves, widgets.Columns(widgets.Gap, weaknesses.card(f, always("Weaknesses")), featuresCard(f))),
		forms.card(f, always("Other forms")))
}

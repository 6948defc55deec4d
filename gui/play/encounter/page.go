// Package encounter is the Encounter page: the log, the sides as columns of cards, and what happens next.
package encounter

import (
	"errors"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/encounter"
	"faserip/model/text/spelling"
)

// Page is the Encounter page.
type Page struct {
	widgets.Composite
	ws    *workspace.Workspace
	store *encounter.Store
	fight *encounter.Encounter
	// tasks are the fight's, as of the last refresh.
	tasks []encounter.Task
	// picked is the fighter whose card was last chosen, or nobody.
	picked encounter.ID
	roll   func(sides int) int

	header  *header
	columns []*sideColumn
	sides   *fyne.Container
	log     *logView
	next    *nextPanel
}

// New returns the page, with the fight that the library last had.
func New(ws *workspace.Workspace) *Page {
	p := &Page{ws: ws, sides: widgets.Columns(widgets.Gap), roll: func(sides int) int { return 1 + rand.IntN(sides) }}
	p.store = encounter.NewStore(ws.Library.StatePath(encounter.FileName), func(err error) {
		ws.Do(func() {
			widgets.Tell(ws.Window, "The fight is not saved", sentence(err)+"\n\nYou can play on. Each step tries the save again.")
		})
	})
	p.header, p.log, p.next = newHeader(p), newLogView(p), newNextPanel(p)
	center := widgets.Inset(12, 10, widgets.Column(8, p.header, widgets.Grow(container.NewHScroll(p.sides))))
	p.Compose(p, widgets.Frame(p.log, center, p.next))
	p.load()

	ws.SetUndoer(workspace.Encounter, p)
	ws.Listen(workspace.RulesChanged, func() { p.refresh(len(p.fight.Log())) })
	ws.OnClose(p.close)
	return p
}

func (p *Page) load() {
	var unopened error
	p.fight, unopened = p.store.Load(p.ws.Rules)
	p.refresh(len(p.fight.Log()))
	if unopened != nil {
		widgets.Tell(p.ws.Window, "A saved fight is set aside", sentence(unopened))
	}
}

var errOvertaken = errors.New("another window has changed the fight")

// catchUp takes up the fight as another running copy has left it. Open dialogs are about the old one, and go.
func (p *Page) catchUp() {
	overlays := p.ws.Window.Canvas().Overlays()
	for overlays.Top() != nil {
		overlays.Remove(overlays.Top())
	}
	widgets.Tell(p.ws.Window, "The fight has moved on",
		"Another window on this library has changed the fight. It is now shown as it stands there, and your last step was not taken.")
	p.load()
}

// close saves where renamed and moved characters now are, which the library forgets when it closes.
func (p *Page) close() {
	if p.fight.Relocate(func(source string) string { return p.sourceOf(p.pathOf(source)) }) {
		p.store.Save(p.fight)
	}
	_ = p.store.Flush() // A failure has been told already, and there is no window left to tell it in.
}

// sentence words an error for the window.
func sentence(err error) string { return spelling.Sentence(err.Error()) }

// step changes the fight, then saves and shows it.
func (p *Page) step(change func() error) error {
	if p.store.Overtaken() {
		p.catchUp()
		return errOvertaken
	}
	logged := len(p.fight.Log())
	if err := change(); err != nil {
		return err
	}
	p.store.Save(p.fight)
	p.refresh(logged)
	return nil
}

// play is step for the controls that lead through the turn: a refusal is a toast, and the keyboard moves to what is next.
func (p *Page) play(change func() error) {
	if p.try(change) {
		p.FocusNext()
	}
}

// try is step with a toast for a refusal. It reports whether the step was made.
func (p *Page) try(change func() error) bool {
	err := p.step(change)
	if err != nil && !errors.Is(err, errOvertaken) {
		p.ws.Toast(sentence(err))
	}
	return err == nil
}

// refresh shows the fight. The log's lines from fresh on are marked as new.
func (p *Page) refresh(fresh int) {
	p.tasks = p.fight.Tasks()
	if !slices.Contains(p.fight.Everyone(), p.picked) {
		p.picked = 0
	}
	p.header.show()
	p.next.show()
	p.showSides()
	p.log.show(fresh)
}

func (p *Page) showSides() {
	sides := p.fight.Sides()
	for len(p.columns) < len(sides) {
		p.columns = append(p.columns, newSideColumn(p, len(p.columns)))
	}
	if len(p.sides.Objects) != len(sides) {
		columns := make([]fyne.CanvasObject, len(sides))
		for i := range columns {
			columns[i] = p.columns[i]
		}
		defer widgets.Fill(p.sides, columns...)
	}
	for i, side := range sides {
		p.columns[i].show(side)
	}
}

// pick makes a fighter the one that the panel and the menu act on.
func (p *Page) pick(id encounter.ID) {
	p.picked = id
	p.next.turnTo(id)
	p.showSides()
}

// FocusNext gives the keyboard to the control that takes the fight on.
func (p *Page) FocusNext() { widgets.Focus(p.next.control()) }

// FocusCards gives the keyboard to the first side's cards, or from there to the next side's.
func (p *Page) FocusCards() {
	columns := slices.DeleteFunc(slices.Clone(p.columns[:len(p.sides.Objects)]), func(c *sideColumn) bool { return len(c.members) == 0 })
	if len(columns) == 0 {
		return
	}
	focused := p.ws.Window.Canvas().Focused()
	list := columns[(slices.IndexFunc(columns, func(c *sideColumn) bool { return c.list == focused })+1)%len(columns)].list
	widgets.Focus(list)
	list.MoveTo(list.Current(), 0)
}

// Undo implements workspace.Undoer. Undoing the end of a fight also takes back what it wrote to the characters.
func (p *Page) Undo() bool {
	if p.fight.UndoLabel() == "" {
		return false
	}
	p.play(func() error {
		p.takeBack(p.fight.Undo())
		return nil
	})
	return true
}

// Redo implements workspace.Undoer.
func (p *Page) Redo() bool {
	if p.fight.RedoLabel() == "" {
		return false
	}
	p.play(func() error {
		p.fight.Redo()
		return nil
	})
	return true
}

// UndoLabel names the step that Undo would take back.
func (p *Page) UndoLabel() string { return p.fight.UndoLabel() }

// RedoLabel names the step that Redo would take again.
func (p *Page) RedoLabel() string { return p.fight.RedoLabel() }

// Package encounter is the Encounter page: the log, the sides as columns of cards, and what happens next.
package encounter

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/encounter"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

// Page is the Encounter page.
type Page struct {
	widgets.Composite
	ws       *workspace.Workspace
	codec    library.Codec[*encounter.Encounter]
	document *document
	// fight takes the steps. The document is given a clone after each, of which saved is the last.
	fight, saved *encounter.Encounter
	// tasks are the fight's, as of the last refresh.
	tasks []encounter.Task
	// picked is the fighter whose card was last chosen, or nobody.
	picked encounter.ID
	roll   func(sides int) int

	// dialog is the one that was last opened on the fight.
	dialog  *widgets.Dialog
	header  *header
	columns []*sideColumn
	sides   *fyne.Container
	log     *logView
	next    *nextPanel
}

// New returns the page, with the fight that the library last had.
func New(ws *workspace.Workspace) *Page {
	p := &Page{ws: ws, sides: widgets.Columns(widgets.Gap), roll: func(sides int) int { return 1 + rand.IntN(sides) }}
	p.codec = encounter.Codec(ws.Library)
	p.header, p.log, p.next = newHeader(p), newLogView(p), newNextPanel(p)
	center := widgets.Inset(12, 10, widgets.Column(8, p.header, widgets.Grow(container.NewHScroll(p.sides))))
	p.Compose(p, widgets.Frame(p.log, center, p.next))
	p.show(p.codec.New(ws.Library, encounter.New(ws.Rules)))
	p.Resume()

	ws.SetUndoer(workspace.Encounter, p)
	ws.Listen(workspace.RulesChanged, func() { p.refresh(len(p.fight.Log())) })
	ws.OnChanged(p.follow)
	return p
}

// sentence words an error for the window.
func sentence(err error) string { return spelling.Sentence(err.Error()) }

// step changes the fight as one step of its document, and shows it.
func (p *Page) step(change func() error) error {
	return p.stepWith(change, func() { p.document.Set(p.saved.LastStep(), p.saved) })
}

// stepWith is step, where keep gives the result to the document.
func (p *Page) stepWith(change func() error, keep func()) error {
	logged := len(p.fight.Log())
	if err := change(); err != nil {
		return err
	}
	p.saved = p.fight.Clone()
	keep()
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
	if err != nil {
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

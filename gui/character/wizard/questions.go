package wizard

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/chargen"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/text/spelling"
)

// questions is the page of every stage in which the rules ask something: the questions, a table and a note.
type questions struct {
	widgets.Composite
	w *Wizard

	list   *fyne.Container
	scroll *widgets.Scroll
	table  *table
	note   *widgets.Text
	// tableBox holds the table, and wider is its spacer.
	tableBox, wider *fyne.Container
	// about describes the origin that is being looked at, under the rows.
	about *widgets.Text

	asked []chargen.Asked
	// selected is the question that the keyboard is on, and shown the one whose table is up.
	selected, shown model.Step
	rows            map[rowContent]*row
	byStep          map[model.Step]*row
	// typing holds the text boxes, so that words typed but not confirmed are not lost.
	typing map[model.Step]*widgets.TextBox
}

func newQuestions(w *Wizard) *questions {
	p := &questions{w: w, list: widgets.Column(2), note: widgets.NewRich(), about: widgets.NewRich(), typing: map[model.Step]*widgets.TextBox{}}
	p.scroll = widgets.NewScroll(widgets.Column(6, p.list, widgets.Inset(8, 0, p.about)))
	p.table = newTable(p.describe, func(result string) { p.answer(p.shown, model.Answer{Result: result}) })
	p.table.onPass = w.Next
	p.tableBox, p.wider = widened(246, 290, p.table)
	rows := widgets.OnCard(6, 8, p.scroll)
	note := widgets.AtLeast(0, 82, widgets.Card(widgets.Grow(widgets.NewScroll(p.note))))
	p.Compose(p, widgets.Column(widgets.Gap, widgets.Grow(widgets.Beside(widgets.Gap, widgets.Grow(rows), p.tableBox)), note))
	return p
}

// fit follows a change in the wizard's width.
func (p *questions) fit() {
	p.wider.Hidden = p.w.width != wide
	for _, r := range p.rows {
		r.fit(p.w.width)
	}
}

// enter shows the stage from its open question, or from its top if it is complete.
func (p *questions) enter() {
	p.scroll.ScrollTo(0)
	p.load()
	if p.selected = p.openStep(); len(p.asked) > 0 && isAssigned(p.asked[0]) && p.asked[0].Unsettled {
		p.selected = p.asked[0].Step
	}
	if p.shown = p.selected; p.shown == "" && len(p.asked) > 0 {
		p.shown = p.asked[0].Step
	}
	p.refresh()
}

func (p *questions) load() {
	p.asked = slices.DeleteFunc(p.w.progress.In(p.w.draft.Stage), func(a chargen.Asked) bool { return a.Answer.Result == chargen.Removed })
}

// openStep is the question that needs an answer, or else the offer to add to a list.
func (p *questions) openStep() model.Step {
	for _, asked := range slices.Backward(p.asked) {
		if asked.Open || offersMore(asked) {
			return asked.Step
		}
	}
	return ""
}

// isAssigned reports whether a question gives an ability its rank without dice. Each has an answer from the start.
func isAssigned(asked chargen.Asked) bool {
	return asked.Topic == chargen.AboutAbility && asked.Sides == 0
}

func offersMore(asked chargen.Asked) bool { return asked.Answer.Result == chargen.NoMore }

func (p *questions) index(step model.Step) int {
	return slices.IndexFunc(p.asked, func(a chargen.Asked) bool { return a.Step == step })
}

// answer gives an answer and moves on to what is open.
func (p *questions) answer(step model.Step, answer model.Answer) {
	before := p.w.draft.Clone()
	if err := p.w.draft.Answer(step, answer); err != nil {
		p.refuse(err)
		return
	}
	p.w.remember(before)
	delete(p.typing, step)
	p.w.changed()
	p.advanceFrom(step)
}

func (p *questions) refuse(why error) {
	p.note.SetSpans(widgets.Span{Text: spelling.Sentence(why.Error()), Style: theme.Strong.In(theme.Problem)})
}

func (p *questions) advanceFrom(step model.Step) {
	p.load()
	p.selected, p.shown = p.openStep(), step
	at := p.index(step)
	if at >= 0 && at+1 < len(p.asked) && isAssigned(p.asked[at]) && isAssigned(p.asked[at+1]) {
		p.selected = p.asked[at+1].Step
	}
	p.chooseTable(at)
	p.refresh()
}

// chooseTable decides whose table is up after an answer to the question at an index, which is -1 if it has gone.
// A table that was just rolled on stays up, to show its row.
func (p *questions) chooseTable(at int) {
	if open := p.index(p.selected); open >= 0 && (at < 0 || p.asked[at].Answer.Die == 0 || needsTable(p.asked[open])) {
		p.shown = p.selected
	}
	if p.index(p.shown) < 0 && len(p.asked) > 0 {
		p.shown = p.asked[len(p.asked)-1].Step
	}
}

// keepTyped takes the words in any text box that the player has not confirmed.
func (p *questions) keepTyped() {
	for _, asked := range p.asked {
		if entry := p.typing[asked.Step]; entry != nil && strings.TrimSpace(entry.Text) != "" && entry.Text != asked.Answer.Result {
			if p.w.draft.Answer(asked.Step, model.Answer{Result: strings.TrimSpace(entry.Text)}) == nil {
				p.w.changed()
			}
		}
	}
	p.load()
}

func (p *questions) selectStep(step model.Step) {
	p.keepTyped()
	p.selected, p.shown = step, step
	p.refresh()
}

func (p *questions) refresh() {
	p.fillRows()
	p.showTable()
	p.describe()
	p.scroll.Changed()
	p.focus()
}

func (p *questions) fillRows() {
	old, group := p.rows, ""
	p.rows, p.byStep = map[rowContent]*row{}, map[model.Step]*row{}
	objects := make([]fyne.CanvasObject, 0, len(p.asked))
	for _, asked := range p.asked {
		content := p.contentOf(asked)
		if asked.Group != group {
			objects = startGroup(objects, asked)
		}
		r := old[content]
		// A row with a control holds its question's options, which may have changed.
		if r == nil || content.input != noInput {
			r = p.newRow(content, asked)
		}
		r.SetSelected(asked.Step == p.selected)
		group, p.rows[content], p.byStep[asked.Step] = asked.Group, r, r
		objects = append(objects, r.Row)
		if asked.Open && asked.Topic == chargen.AboutAbility {
			for _, a := range model.AllAbilities[asked.Ability+1:] {
				objects = append(objects, waitingRow(a))
			}
		}
	}
	if len(objects) == 0 {
		objects = append(objects, widgets.Inset(8, 8, widgets.NewWrapped(p.w.nothingToAsk(), theme.Dim)))
	}
	for step := range p.typing {
		if r := p.byStep[step]; r == nil || r.first != widgets.Control(p.typing[step]) {
			delete(p.typing, step)
		}
	}
	p.list.Objects = objects
	p.fit()
	widgets.Relayout(p.list)
}

// startGroup rules off the rows so far, and heads those that follow unless they only offer to add an entry.
func startGroup(objects []fyne.CanvasObject, first chargen.Asked) []fyne.CanvasObject {
	if len(objects) > 0 {
		objects = append(objects, widgets.Inset(8, 3, widgets.Divider()))
	}
	if first.Group == "" || offersMore(first) {
		return objects
	}
	return append(objects, widgets.Inset(8, 0, widgets.NewLine(strings.ToUpper(first.Group), theme.Label)))
}

func (p *questions) showTable() {
	at := p.index(p.shown)
	// Words to type have no table, so the one that led to them stays up.
	for at >= 0 && isTextual(p.asked[at]) {
		at--
	}
	if widgets.SetVisible(p.tableBox, at >= 0); at >= 0 {
		asked := p.asked[at]
		marked := asked.Row
		if asked.Open && at > 0 && asked.Table == p.asked[at-1].Table && p.asked[at-1].Answer.Die != 0 {
			marked = p.asked[at-1].Row
		}
		p.shown = asked.Step
		p.table.show(asked, marked)
	}
	p.Refresh()
}

// keepsPicking reports whether a free build has passed over the dice for the question before one that has both.
func (p *questions) keepsPicking(at int) bool {
	return p.w.draft.Method() == model.FreeBuild && p.asked[at].Sides > 0 && at > 0 && p.asked[at-1].Answer.Die == 0
}

func (p *questions) focus() {
	r, at := p.byStep[p.selected], p.index(p.selected)
	switch {
	case r == nil:
		p.w.focusNext()
		if shown := p.byStep[p.shown]; shown != nil {
			p.scroll.Reveal(shown.Row)
		}
		return
	case r.first != nil && !p.keepsPicking(at):
		widgets.Focus(r.first)
	case canPick(p.asked[at]):
		p.table.focus()
	default:
		widgets.Focus(r.Row)
	}
	p.scroll.Reveal(r.Row)
}

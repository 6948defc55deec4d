package houserules

import (
	"slices"

	"faserip/gui/workspace"
	"faserip/model/house"
	"faserip/model/library"
)

// change is an edit that waits its turn, since each is tried by loading the rules off the UI thread.
type change struct {
	// label names the step for Undo. Changes that are typed in quick succession under one label are one step.
	label string
	typed bool
	edit  house.Edit
	// done may be nil. The page then shows the error itself.
	done func(error)
}

type queue struct {
	// pending holds the changes that are not made yet. The first may be under way.
	pending []*change
	working bool
}

func (p *Page) edit(label string, edit house.Edit) { p.enqueue(&change{label: label, edit: edit}) }

func (p *Page) typeIn(label string, edit house.Edit) {
	if last := len(p.pending) - 1; last > 0 && p.pending[last].typed && p.pending[last].label == label {
		p.pending = p.pending[:last]
	}
	p.enqueue(&change{label: label, typed: true, edit: edit})
}

// afterEdits hands over the rules once all that is pending is in them, unless they have mistakes.
func (p *Page) afterEdits(do func(*house.Rules)) {
	p.enqueue(&change{edit: house.Nothing, done: func(err error) {
		if !p.ws.Fail(err) {
			do(p.rules)
		}
	}})
}

func (p *Page) enqueue(c *change) {
	// Until another file is loaded, the controls are still those of the last.
	if p.rules != nil {
		p.pending = append(p.pending, c)
		p.work()
	}
}

// work loads the document's text if that has changed, or else makes the next change. With nothing left to do, it shows the rules.
func (p *Page) work() {
	if p.working || p.current == nil {
		return
	}
	opened, was, shelf := p.current, p.rules, p.ws.Shelf()
	path, text := opened.Path(), opened.Content().Text
	switch {
	case was == nil || was.Text != text || was.Path != path || !was.IsOn(shelf):
		p.working = true
		workspace.Compute(p.ws, func() *house.Rules { return house.Load(shelf, path, text) }, func(loaded *house.Rules) {
			if p.working = false; opened == p.current {
				p.rules = loaded
			}
			p.work()
		})
	case len(p.pending) > 0:
		p.try(p.pending[0], was)
	default:
		p.show()
	}
}

func (p *Page) try(c *change, was *house.Rules) {
	var err error
	p.working = true
	workspace.Compute(p.ws, func() (next *house.Rules) {
		next, err = was.With(c.edit)
		return next
	}, func(next *house.Rules) {
		// The change may have been undone meanwhile. If the text is another, it is tried again.
		if slices.Contains(p.pending, c) && p.current.Content().Text == was.Text {
			p.pending = p.pending[1:]
			p.commit(c, next, err)
		}
		p.working = false
		p.work()
	})
}

func (p *Page) commit(c *change, next *house.Rules, err error) {
	if err == nil && next.Text != p.rules.Text {
		p.rules = next
		p.setNotice("")
		content := &library.RulesText{FileName: p.current.Content().FileName, Text: next.Text}
		if c.typed {
			p.current.Type(c.label, content)
		} else {
			p.current.Set(c.label, content)
		}
	}
	if c.done != nil {
		c.done(err)
	} else if err != nil {
		p.setNotice("That change was not made: " + err.Error())
	}
}

// Undo takes back the last change, which may be one that is still pending.
func (p *Page) Undo() bool {
	if last := len(p.pending) - 1; last >= 0 {
		p.pending = p.pending[:last]
		return true
	}
	return p.current != nil && p.current.Undo()
}

// Redo implements workspace.Undoer.
func (p *Page) Redo() bool { return p.current != nil && p.current.Redo() }

// UndoLabel names the step that Undo would take back.
func (p *Page) UndoLabel() string {
	switch {
	case len(p.pending) > 0:
		return p.pending[len(p.pending)-1].label
	case p.current == nil:
		return ""
	}
	return p.current.UndoLabel()
}

// RedoLabel names the step that Redo would make.
func (p *Page) RedoLabel() string {
	if p.current == nil {
		return ""
	}
	return p.current.RedoLabel()
}

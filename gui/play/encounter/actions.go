package encounter

import (
	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model/encounter"
)

// open shows a dialog with its first box ready to be typed over, and gives the keyboard back to the fight when it closes.
func (p *Page) open(dialog *widgets.Dialog) {
	p.dialog, dialog.OnClosed = dialog, p.FocusNext
	for _, control := range widgets.Controls(dialog.Open()) {
		if entry, is := control.(*widgets.TextBox); is {
			widgets.FocusAll(entry)
			return
		}
	}
}

// Next takes the fight on by one step: it rolls or settles the task that is up, or goes to the next phase.
func (p *Page) Next() {
	switch {
	case len(p.tasks) > 0 && p.next.dice.Visible():
		p.next.dice.Roll.Tapped(nil)
	case len(p.tasks) > 0:
		p.next.resolve(0)
	case p.fight.Phase() == encounter.Ended:
		p.ShowLog()
	default:
		p.play(func() error { return p.fight.Advance(p.next.scene.Text) })
	}
}

// RollAll rolls everything that is waiting. The task that is up keeps the choices made for it.
func (p *Page) RollAll() {
	if len(p.tasks) == 0 {
		p.ws.Toast("Nothing is waiting to be rolled.")
		return
	}
	p.play(func() error { return p.fight.RollAll(p.roll, p.next.task.try) })
}

// Skip lets the task that is up go unrolled.
func (p *Page) Skip() {
	if len(p.tasks) == 0 {
		p.ws.Toast("Nothing is waiting to be rolled.")
		return
	}
	p.play(func() error { return p.fight.Skip(p.next.task.try.Task) })
}

// AddSide adds an empty side.
func (p *Page) AddSide() { p.play(p.fight.AddSide) }

// EditSide opens the side of the fighter in hand, or else the last.
func (p *Page) EditSide() {
	side := len(p.fight.Sides()) - 1
	if id := p.inHand(); id != 0 {
		side = p.fight.Fighter(id).Side
	}
	p.editSide(side)
}

// CopyLog puts the whole log on the clipboard.
func (p *Page) CopyLog() {
	fyne.CurrentApp().Clipboard().SetContent(p.fight.LogText())
	p.ws.Toast("The log is copied.")
}

// ShowLog opens the whole log.
func (p *Page) ShowLog() { widgets.Tell(p.ws.Window, "The whole log", p.fight.LogText()) }

// inHand is the fighter whose card was picked, or else the one whose task is up.
func (p *Page) inHand() encounter.ID {
	if p.picked != 0 {
		return p.picked
	}
	return p.next.fighter()
}

func (p *Page) withFighter(do func(encounter.ID)) {
	switch id := p.inHand(); {
	case p.fight.Phase() == encounter.Ended:
		p.ws.Toast(sentence(encounter.ErrEnded))
	case id == 0:
		p.ws.Toast("First pick a fighter's card.")
	default:
		do(id)
	}
}

// EditFighter opens the figures of the fighter in hand.
func (p *Page) EditFighter() { p.withFighter(p.editFighter) }

// Damage asks for damage to deal to the fighter in hand.
func (p *Page) Damage() { p.withFighter(p.damage) }

// CallCheck asks which check the fighter in hand must make.
func (p *Page) CallCheck() { p.withFighter(p.callCheck) }

// RemoveFighter takes the fighter in hand out of the fight.
func (p *Page) RemoveFighter() {
	p.withFighter(func(id encounter.ID) {
		name := p.fight.Fighter(id).Name
		if p.try(func() error { return p.fight.Remove(id) }) {
			p.ws.Toast(name + " is out of the fight. Undo brings them back.")
		}
	})
}

func (p *Page) fighterMenu() *fyne.Menu {
	return fyne.NewMenu("", append(p.switchItems(p.picked),
		fyne.NewMenuItem("Change Figures…", p.EditFighter), fyne.NewMenuItem("Deal Damage…", p.Damage),
		fyne.NewMenuItem("Call for a Check…", p.CallCheck), fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Remove from the Fight", p.RemoveFighter))...)
}

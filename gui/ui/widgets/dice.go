package widgets

import (
	"math/rand/v2"
	"strings"

	"faserip/gui/ui/theme"
	"faserip/model/rules"
)

// DiceEntry gets one die: rolled by its button, or typed from real dice.
type DiceEntry struct {
	Composite
	Roll  *Button
	Entry *Entry
	Sides int
	// OnDie gets a number from 1 to Sides.
	OnDie func(die int, typed bool)

	problem *Text
}

// NewDiceEntry returns a Roll button beside a "Your dice" box.
func NewDiceEntry(sides int, onDie func(die int, typed bool)) *DiceEntry {
	d := &DiceEntry{Sides: sides, OnDie: onDie, problem: NewWrapped("", theme.Warning)}
	d.Roll = NewPrimary("Roll", d.onPressed)
	d.Entry = NewEntry("Your dice", func(string) { d.showState() })
	d.Entry.OnSubmitted = func(string) { d.onPressed() }
	d.problem.Hide()
	d.Compose(d, Column(2, Across(8, Grow(Width(64, d.Roll)), Width(92, d.Entry)), d.problem))
	return d
}

// SetEnabled turns both controls on or off.
func (d *DiceEntry) SetEnabled(enabled bool) {
	SetEnabled(d.Roll, enabled)
	SetEnabled(d.Entry, enabled)
}

func (d *DiceEntry) typed() string { return strings.TrimSpace(d.Entry.Text) }

// showState renames the button while a number is typed, since pressing it then uses that number.
func (d *DiceEntry) showState() {
	d.problem.SetOrHide("")
	if d.typed() == "" {
		d.Roll.SetText(d.Roll.Name)
	} else {
		d.Roll.SetText("Use")
	}
}

func (d *DiceEntry) onPressed() {
	if d.typed() == "" {
		d.OnDie(rand.IntN(d.Sides)+1, false)
		return
	}
	die, err := rules.ParseDie(d.typed(), d.Sides)
	if err != nil {
		d.problem.SetOrHide(err.Error())
		d.Entry.SelectAll()
		return
	}
	d.Entry.SetText("")
	d.showState()
	d.OnDie(die, true)
}

package feat

import (
	"fmt"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// ResultBox shows a result on its color, with the dice for any turns that it costs.
type ResultBox struct {
	widgets.Composite
	box          *widgets.Box
	roll, effect *widgets.Text
	turns        *turnDice
}

// NewResultBox returns a hidden ResultBox whose roll and color are set at a text size.
func NewResultBox(size float32) *ResultBox {
	v := &ResultBox{
		box: widgets.NewBox(theme.FeatWhite, theme.Rule, 8), turns: newTurnDice(),
		roll: widgets.NewLine("", theme.Title.Sized(size)), effect: widgets.NewWrapped("", theme.Body.Sized(13)),
	}
	v.Compose(v, widgets.Layers(v.box, widgets.Inset(10, 7, widgets.Column(2, v.roll, v.effect, v.turns))))
	v.Hide()
	return v
}

// Set shows a result, with a remark before its effect if there is one.
func (v *ResultBox) Set(r play.Result, remark string) {
	v.box.SetColors(Fill(r.Color), theme.Rule)
	v.roll.SetText(fmt.Sprintf("%02d %s", r.Total, r.Color))
	v.effect.SetText(spelling.Join(" ", remark, r.Effect))
	v.turns.ask(r.Outcome.OutDice + r.Outcome.RestDice)
	widgets.SetVisible(v, true)
}

// turnDice adds up the d10s for a number of turns. Its button rolls all that are left; real dice are typed one by one.
type turnDice struct {
	widgets.Composite
	dice      *widgets.DiceInput
	total     *widgets.Text
	left, sum int
}

const d10 = 10

func newTurnDice() *turnDice {
	t := &turnDice{total: widgets.NewLine("", theme.Strong)}
	t.dice = widgets.NewDiceInput(d10, t.onDie)
	t.Compose(t, widgets.Column(0, t.dice, t.total))
	return t
}

func (t *turnDice) ask(dice int) {
	t.left, t.sum = dice, 0
	t.show()
	widgets.SetVisible(t, dice > 0)
}

func (t *turnDice) onDie(die int, typed bool) {
	t.left, t.sum = t.left-1, t.sum+die
	for ; !typed && t.left > 0; t.left-- {
		t.sum += 1 + rand.IntN(d10)
	}
	t.show()
}

func (t *turnDice) show() {
	label(t.dice, fmt.Sprintf("%dd10", t.left))
	t.total.SetText("That is " + spelling.Count(t.sum, "turn") + ".")
	widgets.SetVisible(t.dice, t.left > 0)
	widgets.SetVisible(t.total, t.left == 0)
}

func label(dice *widgets.DiceInput, text string) {
	dice.Roll.Name = text
	dice.Roll.SetText(text)
}

// NewCheck returns a button that makes a check in one click, beside a box for real dice.
func NewCheck(name string, roll func(die int)) *widgets.DiceInput {
	dice := widgets.NewDiceInput(rules.Percentile, func(die int, _ bool) { roll(die) })
	label(dice, name)
	return dice
}

// labeled puts a label at the left of a control.
func labeled(text *widgets.Text, control fyne.CanvasObject) *fyne.Container {
	return widgets.Across(6, widgets.Width(62, text), widgets.Grow(control))
}

package feat

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// ResultBox shows what happened, then the die, and the dice for any turns that it costs.
type ResultBox struct {
	widgets.Composite
	headline, detail *widgets.Text
	die              *widgets.Chip
	turns            *turnDice
	links            *fyne.Container
}

// NewResultBox returns a hidden ResultBox whose headline is set at a text size.
func NewResultBox(size float32) *ResultBox {
	b := &ResultBox{
		headline: centered("", theme.Title.Sized(size)), detail: centered("", theme.Body.Sized(13)),
		die: widgets.NewChip("", theme.FeatWhite), turns: newTurnDice(), links: widgets.Column(0),
	}
	b.links.Hide()
	b.Compose(b, widgets.OnCard(8, 6, widgets.Column(2, b.headline, widgets.Across(0, widgets.Spacer(), b.die, widgets.Spacer()), b.detail, b.turns, b.links)))
	b.Hide()
	return b
}

func centered(text string, style theme.Style) *widgets.Text {
	return widgets.NewWrapped(text, style).Aligned(fyne.TextAlignCenter)
}

// Set shows a result, with a remark after its detail if there is one.
func (b *ResultBox) Set(r play.Result, remark string) {
	b.headline.SetText(r.Headline)
	b.die.Box.SetColors(Fill(r.Color), theme.Rule)
	b.die.Text.SetText(fmt.Sprintf("%02d %s", r.Total, strings.ToLower(r.Color.String())))
	b.detail.SetOrHide(spelling.Join(" ", r.Detail, remark))
	b.turns.ask(r.Outcome.OutDice + r.Outcome.RestDice)
	widgets.SetVisible(b, true)
}

// askTurns offers the die for how long an effect lasts, if it took hold and that is a plain d10.
func (b *ResultBox) askTurns(effect play.Effect, r play.Result) {
	if terms, _ := effect.Lasts.Terms(); effect.TakesHold(r) && terms == (model.Terms{Die: d10, Times: 1, Over: 1}) {
		b.turns.ask(1)
	}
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

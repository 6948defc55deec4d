package wizard

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/chargen"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// fewOptions is the most that a card lists itself. More go in the table.
const fewOptions = 4

// input is the controls of the selected question.
type input struct {
	object fyne.CanvasObject
	// first takes the keyboard. It is nil where the table does.
	first widgets.Control
}

// isShort reports whether a question is answered by buttons on its card.
func isShort(asked chargen.Asked) bool {
	return asked.Sides == 0 && len(asked.Options) <= fewOptions && asked.Writing == chargen.NoWriting &&
		!slices.ContainsFunc(asked.Options, func(o chargen.Option) bool { return len(o.Name) > 28 || o.Rank != model.NoRank })
}

// showsButtons reports whether a question is an either-or that keeps its buttons while it is not selected.
func showsButtons(asked chargen.Asked) bool {
	return isShort(asked) && len(asked.Options) == 2 && asked.Default != "" && asked.Invitation == "" && asked.Locked == ""
}

// isTextual reports whether a question has nothing to pick from, only words to type.
func isTextual(asked chargen.Asked) bool {
	return asked.Writing == chargen.AnyNumber ||
		(asked.Writing == chargen.AnyText && !slices.ContainsFunc(asked.Options, func(o chargen.Option) bool { return !o.Passes }))
}

func (p *questions) newInput(asked chargen.Asked) input {
	var in input
	help := asked.Help
	switch {
	case isCorrectable(asked):
		in, help = p.correctionInput(asked), "Type the number that your dice showed. The record will say that it was corrected."
	case asked.Locked != "":
		in.object = widgets.NewWrapped(asked.Locked, theme.Dim)
	case asked.Sides > 0:
		in = p.diceInput(asked)
	case isShort(asked):
		in = p.buttonsInput(asked)
	case isTextual(asked):
		in = p.textInput(asked)
	default:
		in.object = widgets.NewWrapped(tablePrompt(asked), theme.Body.In(theme.Accent))
	}
	column, lead := widgets.Column(5), ""
	if asked.Group != "" && !offersMore(asked) && (asked.Sides == 0 || !asked.Open) {
		lead = labelOf(asked) + "  "
	}
	if lead+help != "" {
		column.Objects = append(column.Objects, widgets.NewRich(widgets.Span{Text: lead, Style: theme.Strong}, widgets.Span{Text: help, Style: theme.Body}))
	}
	column.Objects = append(column.Objects, in.object)
	in.object = column
	return in
}

func tablePrompt(asked chargen.Asked) string {
	switch {
	case asked.Swaps:
		return "Click a rank in the list. If another ability has it, the two swap."
	case offersMore(asked):
		return "Click one in the list to add it. Go on with Next when you have enough."
	}
	return "Click one in the list."
}

func (p *questions) diceInput(asked chargen.Asked) input {
	dice := widgets.NewDiceInput(asked.Sides, func(die int, typed bool) { p.answer(asked.Step, model.Answer{Die: die, Typed: typed}) })
	dice.Roll.SetLabel(rollLabel(asked))
	dice.TextBox.OnKey = func(key *fyne.KeyEvent) bool {
		picking := key.Name == fyne.KeyDown && asked.MayPick
		if picking {
			p.selectStep(asked.Step)
			p.table.focus()
			p.table.list.Navigate(key)
		}
		return picking
	}
	hint := fmt.Sprintf("d%d", asked.Sides)
	if asked.MayPick {
		hint += ", or click a row of the table"
	}
	return input{widgets.Across(widgets.Gap, dice, widgets.Grow(widgets.NewWrapped(hint, theme.Small))), dice.TextBox}
}

func rollLabel(asked chargen.Asked) string {
	if isClass(asked) || slices.Contains([]chargen.Topic{chargen.AboutPower, chargen.AboutPowerRank, chargen.AboutTalent}, asked.Topic) {
		return "Roll the " + strings.ToLower(asked.Label)
	}
	if asked.Group != "" {
		return "Roll: " + asked.Label
	}
	return "Roll"
}

func (p *questions) correctionInput(asked chargen.Asked) input {
	box := widgets.NewTextBox("Your dice", nil)
	correct := func() {
		p.change(asked.Step, func() error {
			die, err := rules.ParseDie(strings.TrimSpace(box.Text), asked.Sides)
			if err != nil {
				return err
			}
			return p.w.draft.Correct(asked.Step, die)
		})
	}
	box.OnSubmitted = func(string) { correct() }
	leave := widgets.NewButton("Leave it", func() { p.selectStep(p.openStep()) }).Quiet()
	return input{widgets.Across(8, widgets.Width(92, box), widgets.NewPrimary("Correct it", correct), leave), box}
}

// optionButton returns a button that gives an answer. A barred one stays alive, so that pressing it says why.
func (p *questions) optionButton(asked chargen.Asked, option chargen.Option) *widgets.Button {
	create := widgets.NewButton
	if !asked.Open && option.Name == asked.Answer.Result {
		create = widgets.NewPrimary
	}
	return create(option.Name, func() { p.answer(asked.Step, model.Answer{Result: option.Name}) })
}

// buttonsInput lists the options, each with what it means if any says.
func (p *questions) buttonsInput(asked chargen.Asked) (in input) {
	buttons, lines, described := widgets.Flow(6), widgets.Column(4), false
	for _, option := range asked.Options {
		button := p.optionButton(asked, option)
		if in.first == nil && option.Barred == "" {
			in.first = button
		}
		meaning := spelling.Join(" ", option.Barred, spelling.Sentence(option.Class), option.Summary)
		described = described || meaning != ""
		buttons.Objects = append(buttons.Objects, button)
		lines.Objects = append(lines.Objects, widgets.Across(widgets.Gap, widgets.Width(130, button), widgets.Grow(widgets.NewWrapped(meaning, theme.Small))))
	}
	if in.object = buttons; described {
		in.object = lines
	}
	return in
}

func (p *questions) buttonsLine(asked chargen.Asked) fyne.CanvasObject {
	words := widgets.NewRich(widgets.Span{Text: asked.Label + "  ", Style: theme.Body}, widgets.Span{Text: spelling.Join(" ", asked.Help, asked.Meaning), Style: theme.Small})
	return widgets.Across(6, widgets.Grow(words), p.optionButton(asked, asked.Options[0]), p.optionButton(asked, asked.Options[1]))
}

func (p *questions) textInput(asked chargen.Asked) input {
	entry := widgets.NewTextBox(asked.Invitation, nil)
	if !isOffer(asked) {
		entry.SetText(asked.Answer.Result)
	}
	use := func() {
		if text := strings.TrimSpace(entry.Text); text == "" && offersMore(asked) {
			p.w.Next()
		} else {
			p.answer(asked.Step, model.Answer{Result: text})
		}
	}
	entry.OnSubmitted = func(string) { use() }
	p.typing[asked.Step] = entry
	line := widgets.Across(6, widgets.Grow(entry), widgets.NewPrimary("OK", use))
	if asked.Topic == chargen.AboutPersonName || asked.Topic == chargen.AboutGroupName {
		suggest := func() {
			suggestion, _ := p.w.dice.Choose(&asked.Question)
			entry.SetText(suggestion.Result)
			widgets.Focus(entry)
		}
		entry.PlaceHolder = "A name, or Enter for one"
		entry.OnSubmitted = func(text string) {
			if text == "" {
				suggest()
			} else {
				use()
			}
		}
		line.Add(widgets.NewButton("Suggest", suggest))
	}
	return input{line, entry}
}

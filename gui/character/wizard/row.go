package wizard

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/chargen"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

const (
	labelWidth = 100
	rowHeight  = 30
)

// rowContent is all that a row shows. A row whose content has not changed is kept, not built again.
type rowContent struct {
	step           model.Step
	letter, label  string
	die            int
	result, detail string
	// column is the rank whose green, yellow and red are shown.
	column model.Rank
	input  input
	// spent marks a roll that was not used, and invites a default that is shown as an offer.
	spent, invites, removable bool
}

// input is the control that a row holds.
type input int8

const (
	noInput input = iota
	diceInput
	buttonsInput
	textInput
	// tableInput is a question that is answered in the table beside it.
	tableInput
)

func inputFor(asked chargen.Asked, selected bool) input {
	switch {
	case asked.Locked != "":
		return noInput
	case asked.Sides > 0 && (asked.Open || selected):
		return diceInput
	case isTwoWay(asked):
		return buttonsInput
	case isTextual(asked) && (asked.Open || selected):
		return textInput
	case asked.Open:
		return tableInput
	}
	return noInput
}

func isTwoWay(asked chargen.Asked) bool {
	return asked.Sides == 0 && len(asked.Options) == 2 && asked.Writing == chargen.NoWriting && asked.Invitation == "" &&
		!slices.ContainsFunc(asked.Options, func(o chargen.Option) bool { return len(o.Name) > 20 || o.Rank != model.NoRank })
}

// isTextual reports whether a question has nothing to pick from, only words to type.
func isTextual(asked chargen.Asked) bool {
	return asked.Writing == chargen.AnyNumber ||
		(asked.Writing == chargen.AnyText && !slices.ContainsFunc(asked.Options, func(o chargen.Option) bool { return !o.Passes }))
}

func (p *questions) contentOf(asked chargen.Asked) rowContent {
	selected := asked.Step == p.selected
	content := rowContent{step: asked.Step, label: asked.Label, die: asked.Answer.Die, result: asked.Answer.Result, detail: asked.Meaning, input: inputFor(asked, selected)}
	switch {
	case asked.Open:
		content.detail = ""
	case asked.Answer.Note != "":
		content.spent, content.detail = true, asked.Answer.Note
	case asked.Invitation != "" && asked.Answer.Result == asked.Default:
		content.invites, content.result = true, asked.Invitation
	case asked.Topic == chargen.AboutAbility:
		score := p.w.progress.Character.Abilities[asked.Ability]
		content.result, content.detail = score.String(), spelling.Sentence(sheet.AbilityFigure(p.w.draft.Rules(), asked.Ability, score))
		if score.Rank.String() != asked.Answer.Result {
			content.detail = spelling.Join(" ", "Was "+asked.Answer.Result+".", content.detail)
		}
		if content.input == noInput {
			content.column = score.Rank
		}
	case content.detail == "" && asked.Row >= 0 && describedInRow(asked):
		content.detail = asked.Options[asked.Row].Summary
	}
	if asked.Topic == chargen.AboutAbility {
		content.letter = asked.Ability.Letter()
	}
	content.removable = asked.Default == chargen.NoMore && !content.invites
	return content
}

func describedInRow(asked chargen.Asked) bool {
	return asked.Topic != chargen.AboutOrigin && asked.Topic != chargen.AboutRaise && asked.Options[asked.Row].Rank == model.NoRank
}

// row is one question in the list.
type row struct {
	*widgets.Row
	// first is the control that takes the keyboard, if the row has one.
	first      widgets.Control
	thresholds *widgets.Thresholds
}

func (r *row) fit(has widthClass) {
	if r.thresholds != nil {
		widgets.SetVisible(r.thresholds, has == wide)
	}
}

func (p *questions) newRow(content rowContent, asked chargen.Asked) *row {
	r := &row{}
	parts := rowLabel(content.letter, content.label, theme.Body)
	if content.die != 0 {
		parts = append(parts, dieBox(content.die, asked.Sides))
	}
	body := widgets.Column(2)
	switch content.input {
	case diceInput:
		body.Objects = p.diceInput(r, content, asked)
	case buttonsInput:
		body.Objects = p.buttonsInput(r, content, asked)
	case textInput:
		body.Objects = p.textInput(r, content, asked)
	case tableInput:
		body.Add(widgets.NewWrapped("Pick from the list.", theme.Dim))
	case noInput:
		body.Add(resultText(content))
	}
	if content.detail != "" {
		body.Add(widgets.NewWrapped(content.detail, theme.Small))
	}
	parts = append(parts, widgets.Grow(body))
	if content.column != model.NoRank {
		r.thresholds = widgets.NewThresholds(content.column)
		parts = append(parts, r.thresholds)
	}
	if content.removable {
		parts = append(parts, widgets.NewIconButton("Remove", fynetheme.DeleteIcon(), func() { p.answer(content.step, model.Answer{Result: chargen.Removed}) }).Quiet())
	}
	r.Row = widgets.NewRow(widgets.AtLeast(0, rowHeight, widgets.Across(8, parts...)), func() { p.selectStep(content.step) })
	return r
}

func rowLabel(letter, label string, style theme.Style) []fyne.CanvasObject {
	text := widgets.Width(labelWidth, widgets.NewWrapped(label, style))
	if letter == "" {
		return []fyne.CanvasObject{text}
	}
	return []fyne.CanvasObject{widgets.Width(16, widgets.NewText(letter, theme.Heading)), widgets.Width(labelWidth-24, widgets.NewLine(label, style))}
}

// waitingRow stands for an ability that has not been reached.
func waitingRow(a model.Ability) fyne.CanvasObject {
	parts := append(rowLabel(a.Letter(), a.String(), theme.Body), widgets.NewText("not rolled", theme.Small))
	return widgets.Inset(8, 4, widgets.AtLeast(0, rowHeight, widgets.Across(8, parts...)))
}

func dieBox(die, sides int) fyne.CanvasObject {
	text := widgets.NewText(rules.Span{Low: die, High: die}.Text(sides), theme.Strong).Aligned(fyne.TextAlignCenter)
	return widgets.Width(36, widgets.Layers(widgets.NewBox(theme.CardFill, theme.Muted, 6), widgets.Inset(4, 3, text)))
}

func resultText(content rowContent) *widgets.Text {
	switch {
	case content.invites:
		return widgets.NewWrapped("+ "+content.result, theme.Body.In(theme.Accent))
	case content.spent:
		return widgets.NewWrapped(content.result, theme.Dim)
	}
	return widgets.NewWrapped(content.result, theme.Strong)
}

func (p *questions) diceInput(r *row, content rowContent, asked chargen.Asked) []fyne.CanvasObject {
	dice := widgets.NewDiceInput(asked.Sides, func(die int, typed bool) { p.answer(content.step, model.Answer{Die: die, Typed: typed}) })
	r.first = dice.TextBox
	dice.TextBox.OnKey = func(key *fyne.KeyEvent) bool {
		picking := key.Name == fyne.KeyDown && asked.MayPick
		if picking {
			p.selectStep(content.step)
			p.table.focus()
			p.table.list.Navigate(key)
		}
		return picking
	}
	objects := []fyne.CanvasObject{widgets.Across(0, dice)}
	switch {
	case !asked.Open:
		objects = slices.Insert(objects, 0, fyne.CanvasObject(resultText(content)))
	case asked.MayPick:
		objects = append(objects, widgets.NewWrapped("Or pick from the table.", theme.Small))
	}
	return objects
}

func (p *questions) buttonsInput(r *row, content rowContent, asked chargen.Asked) []fyne.CanvasObject {
	buttons := widgets.Flow(6)
	for _, option := range asked.Options {
		create := widgets.NewButton
		if !asked.Open && option.Name == asked.Answer.Result {
			create = widgets.NewPrimary
		}
		// A barred option stays alive, so that pressing it says why.
		button := create(option.Name, func() { p.answer(content.step, model.Answer{Result: option.Name}) })
		if r.first == nil && option.Barred == "" {
			r.first = button
		}
		buttons.Add(button)
	}
	return []fyne.CanvasObject{buttons}
}

func (p *questions) textInput(r *row, content rowContent, asked chargen.Asked) []fyne.CanvasObject {
	entry := widgets.NewTextBox(asked.Invitation, nil)
	if !content.invites {
		entry.SetText(content.result)
	}
	use := func() {
		if text := strings.TrimSpace(entry.Text); text == "" && offersMore(asked) {
			p.w.Next()
		} else {
			p.answer(content.step, model.Answer{Result: text})
		}
	}
	entry.OnSubmitted = func(string) { use() }
	r.first, p.typing[content.step] = entry, entry
	buttons := widgets.Across(6, widgets.NewPrimary("OK", use))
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
		buttons.Add(widgets.NewButton("Suggest", suggest))
	}
	return []fyne.CanvasObject{widgets.Column(4, entry, buttons)}
}

package encounter

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// field is a drop-down list that sets a value.
func field[T comparable](label string, values []T, value *T, name func(T) string) *fyne.Container {
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = name(v)
	}
	list := widgets.NewSelect(names, func(index int) { *value = values[index] })
	list.SetIndex(max(0, slices.Index(values, *value)))
	return widgets.Field(label, list)
}

// counter is a stepper that sets a value. An infinite one is only shown.
func counter[T ~int](label string, value *T, lowest, highest T) *fyne.Container {
	if model.Points(*value) == model.Infinite {
		return widgets.Field(label, widgets.NewText("Infinite", theme.Body))
	}
	return widgets.Field(label, widgets.NewStepper(int(*value), int(min(lowest, *value)), int(max(highest, *value)), func(n int) { *value = T(n) }))
}

func formNames(c *model.Character) []string {
	names := []string{""}
	for _, form := range c.Forms {
		names = append(names, form.Name)
	}
	return names
}

func (p *Page) sideField(side *int) *fyne.Container {
	sides := p.fight.Sides()
	places := make([]int, len(sides))
	for i := range places {
		places[i] = i
	}
	return field("Side", places, side, func(i int) string { return fmt.Sprintf("%d. %s", i+1, sides[i].Name) })
}

// editFighter shows a fighter's sheet in brief, beside every figure that the judge can overrule.
func (p *Page) editFighter(id encounter.ID) {
	const mostTurns = 99
	actor, to := p.fight.Actor(id), p.fight.Figures(id)
	name := widgets.NewTextBox("Name", func(text string) { to.Name = text })
	name.SetText(to.Name)
	holders := append([]encounter.ID{0}, slices.DeleteFunc(p.fight.Everyone(), func(other encounter.ID) bool { return other == id })...)
	hold := cmp.Or(to.Hold, rules.FullHold)
	figures := widgets.Column(8,
		widgets.Columns(8, counter("Health", &to.Health, 0, actor.MostHealth()), counter("Karma", &to.Karma, -mostNumber, mostNumber)),
		widgets.Columns(8,
			field("State", []model.State{"", model.Unconscious, model.Dying, model.Dead}, &to.State, play.StateText),
			counter("Endurance ranks lost", &to.LostEndurance, 0, int(actor.Normal()[model.Endurance].Rank-model.Shift0))),
		widgets.Columns(8, counter("Turns stunned", &to.TurnsOut, 0, mostTurns), counter("Turns dazed", &to.Dazed, 0, mostTurns), counter("Actions left", &to.Actions, 0, 9)),
		widgets.Columns(8,
			field("Held by", holders, &to.HeldBy, p.nameOrNobody),
			field("Hold", []rules.Hold{rules.FullHold, rules.PartialHold}, &hold, func(h rules.Hold) string { return "A " + string(h) + " hold" })),
		widgets.Columns(8, p.sideField(&to.Side), field("Form", formNames(actor.Character), &to.Form, encounter.FormText)),
		widgets.Field("Name", name))
	figures.Objects = slices.Insert(figures.Objects, 2, afflictionBoxes(&to))
	content := widgets.Beside(16, widgets.Grow(widgets.NewScroll(figures)), widgets.Width(290, widgets.NewScroll(brief(actor))))
	dialog := widgets.NewDialog(p.ws.Window, to.Name, content).Sized(780, 540).Confirm("Change", func() error {
		if to.Hold = ""; to.HeldBy != 0 {
			to.Hold = hold
		}
		return p.step(func() error { return p.fight.Overrule(id, to) })
	})
	then := func(label string, do func()) *widgets.Button {
		return widgets.NewButton(label, func() {
			dialog.Close()
			p.picked = []encounter.ID{id}
			do()
		})
	}
	p.open(dialog.Extra(then("Damage…", p.Damage), then("Condition…", p.AddCondition), then("Check…", p.CallCheck), then("Remove", p.RemoveFighter)))
	widgets.Focus(dialog.Main) // Dice that were meant for the panel must not become the fighter's Health.
}

// afflictionBoxes has a tick box for each affliction, to end it.
func afflictionBoxes(to *encounter.Figures) fyne.CanvasObject {
	had, ended, boxes := to.Afflictions, map[string]bool{}, widgets.Column(0)
	ticked := func(label string, changed func(on bool)) {
		box := widgets.NewCheck(label, changed)
		box.SetChecked(true)
		boxes.Add(box)
	}
	for _, a := range had.All() {
		ticked(a.String(), func(on bool) {
			ended[a.Name] = !on
			to.Afflictions = had.Without(func(a encounter.Affliction) bool { return ended[a.Name] })
		})
	}
	if to.FieldDown {
		ticked("Force field down", func(on bool) { to.FieldDown = on })
	}
	widgets.SetVisible(boxes, len(boxes.Objects) > 0)
	return boxes
}

func (p *Page) nameOrNobody(id encounter.ID) string {
	if id == 0 {
		return "Nobody"
	}
	return p.fight.Fighter(id).Name
}

// brief is what a judge needs of a fighter's sheet.
func brief(actor play.Actor) fyne.CanvasObject {
	card := widgets.Column(3)
	for ability, score := range actor.Current() {
		card.Add(widgets.Across(6,
			widgets.Width(14, widgets.NewText(model.Ability(ability).Letter(), theme.Heading.Sized(18))),
			widgets.Grow(widgets.NewLine(score.String(), theme.Strong.Sized(13))), widgets.NewThresholds(score.Rank)))
	}
	s := sheet.Of(actor.Character, actor.Rules, sheet.Players)
	for _, fact := range sheet.CombatOf(actor).Facts {
		card.Add(widgets.NewRich(widgets.Span{Text: fact.Label + " ", Style: theme.Label}, widgets.Span{Text: fact.Text, Style: theme.Small}))
	}
	for _, line := range slices.Concat(s.Powers, s.Equipment, s.Talents, s.Weaknesses) {
		detail := line.Figures
		if detail == "" {
			detail = spelling.Join(". ", line.Score.String(), line.Summary)
		}
		detail = spelling.Join("\n", append([]string{detail}, line.Rules...)...)
		card.Add(widgets.NewRich(widgets.Span{Text: line.Name + " ", Style: theme.Label.In(theme.Ink)}, widgets.Span{Text: detail, Style: theme.Small}))
	}
	return widgets.Card(card)
}

// damage lists the kinds against which any of the fighters has a defense. For one alone it says what that is.
func (p *Page) damage(ids []encounter.ID) {
	var types []play.DamageType
	for _, alike := range groupsOf(p.fight, ids) {
		for _, t := range p.fight.Actor(alike[0]).DamageTypes() {
			if !slices.Contains(types, t) {
				types = append(types, t)
			}
		}
	}
	damage, harm, name := model.Points(10), types[0], play.DamageType.String
	if len(ids) == 1 {
		name = p.fight.Actor(ids[0]).DamageTypeText
	}
	content := widgets.Columns(widgets.Gap, counter("Damage", &damage, 1, mostNumber), field("Kind", types, &harm, name))
	p.open(widgets.NewDialog(p.ws.Window, "Damage to "+namesOf(p.fight, ids), content).Confirm("Deal", func() error {
		return p.stepEach("Damage", ids, func(id encounter.ID) error { return p.fight.Hurt(id, damage, harm) })
	}))
}

func (p *Page) callCheck(ids []encounter.ID) {
	check, blow := rules.Stun, play.Blow{Action: model.Blunt, Strength: model.Good}
	rule := &p.fight.Actor(ids[0]).Rules.Play
	content := widgets.Column(widgets.Gap,
		field("Check", encounter.Callable, &check, func(c rules.Check) string { return rule.Check(c).Title }),
		widgets.Columns(widgets.Gap,
			field("For Kill: the attack", model.Attacks, &blow.Action, func(a model.Action) string { return rule.Action(a).Title }),
			field("For Slam: its Strength", model.Ranks(), &blow.Strength, model.Rank.String)))
	p.open(widgets.NewDialog(p.ws.Window, "Check for "+namesOf(p.fight, ids), content).Confirm("Call", func() error {
		return p.stepEach("Call for a check by", ids, func(id encounter.ID) error { return p.fight.Call(id, check, blow) })
	}))
}

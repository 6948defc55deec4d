package encounter

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/play/feat"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/encounter"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// taskForm holds the choices for the task that is up, and shows what they come to.
type taskForm struct {
	widgets.Composite
	page    *Page
	changed func()
	try     encounter.Try
	preview encounter.Preview

	title    *widgets.Text
	who      *choice[encounter.Task]
	action   *choice[string]
	switches *feat.Switches
	target   *choice[encounter.ID]
	effect   *effectForm
	several  *widgets.Row
	targets  *widgets.Text
	rescue   *choice[play.Rescue]
	talents  *fyne.Container
	numbers  *numbers
	oddsView *oddsView
}

func newTaskForm(p *Page, changed func()) *taskForm {
	f := &taskForm{
		page: p, changed: changed, title: widgets.NewWrapped("", theme.Strong), talents: widgets.Column(0), oddsView: newOddsView(),
	}
	f.who = newChoice("Who", func(task encounter.Task) {
		f.start(task)
		f.changed()
		p.showSides()
	})
	f.action = newChoice("Action", func(name string) { f.edit(func(try *encounter.Try) { *try = p.fight.WithAction(*try, name) }) })
	f.target = newChoice("Target", func(id encounter.ID) { f.aimAt([]encounter.ID{id}, false) })
	f.targets = widgets.NewText("", theme.Figure.Sized(13))
	f.several = widgets.NewBareRow(widgets.Inset(2, 1, f.targets), f.pickTargets)
	f.rescue = newChoice("Choice", func(rescue play.Rescue) {
		f.edit(func(try *encounter.Try) { *try = encounter.Try{Task: try.Task, Rescue: rescue} })
	})
	f.numbers, f.effect = newNumbers(f), newEffectForm(f)
	f.switches = feat.NewSwitches(func(s play.Switch) { p.setSwitch(f.try.Fighter, s) })
	f.Compose(f, widgets.Column(5, f.title, f.who, f.switches, f.action, f.target, f.effect, f.several, f.rescue, f.talents, f.numbers, f.oddsView))
	return f
}

// start shows a task as it was declared.
func (f *taskForm) start(task encounter.Task) {
	f.try = f.page.fight.Draft(task)
	f.show()
}

func (f *taskForm) edit(change func(*encounter.Try)) {
	change(&f.try)
	f.show()
	f.changed()
	f.page.showSides()
}

// aimAt makes a fighter the target, if the action can be done to them. Several are all targets only if
// they were picked one by one or the attack fills an area, since it may cost a shift.
func (f *taskForm) aimAt(ids []encounter.ID, extending bool) bool {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id encounter.ID) bool { return !slices.Contains(f.target.values, id) })
	if !f.target.Visible() || len(ids) == 0 {
		return false
	}
	most := 1
	if extending || f.preview.Option.WholeArea {
		most = f.preview.Option.MostTargets()
	}
	if extending {
		ids = ids[max(0, len(ids)-most):]
	}
	f.edit(func(try *encounter.Try) { try.Targets, try.Armor = ids[:min(len(ids), most)], nil })
	return true
}

func (f *taskForm) show() {
	f.preview = f.page.fight.Preview(f.try)
	f.showWho()
	var acting encounter.ID
	if f.try.Kind == encounter.ActionTask {
		acting = f.try.Fighter
	}
	f.switches.Offer(f.page.switchesOf(acting))
	f.showAction()
	f.effect.show()
	f.showRescue()
	f.showTalents()
	f.numbers.show()
	f.oddsView.show(f.page.fight, f.try, f.preview)
}

func (f *taskForm) showWho() {
	fight, tasks := f.page.fight, f.page.next.offered()
	name := func(task encounter.Task) string {
		if task.Kind == encounter.ActionTask {
			return fight.Fighter(task.Fighter).Name
		}
		return fight.TaskTitle(task)
	}
	f.title.SetText(name(f.try.Task))
	widgets.SetVisible(f.title, len(tasks) == 1 && f.try.Kind != encounter.InitiativeTask)
	widgets.SetVisible(f.who, len(tasks) > 1)
	f.who.offer(tasks, f.try.Task, name)
	groups := groupNames(fight, fight.Everyone())
	f.who.list.Submenu = func(index int) string { return groups[tasks[index].Fighter] }
}

func (f *taskForm) showAction() {
	fight, option, acting := f.page.fight, f.preview.Option, f.try.Kind == encounter.ActionTask
	widgets.SetVisible(f.action, acting)
	widgets.SetVisible(f.target, acting && option.TakesTarget())
	widgets.SetVisible(f.several, acting && option.MostTargets() > 1 && len(fight.Candidates(f.try.Fighter, option.Kind)) > 1)
	if !acting {
		return
	}
	names, submenus := actionNames(fight.Options(f.try.Fighter))
	f.action.offer(names, option.Label(), func(name string) string { return name })
	f.action.under(submenus)
	var first encounter.ID
	if len(f.try.Targets) > 0 {
		first = f.try.Targets[0]
	}
	f.target.offer(fight.Candidates(f.try.Fighter, option.Kind), first, func(id encounter.ID) string { return fight.Fighter(id).Name })
	f.target.under(groupNames(fight, f.target.values))
	f.targets.SetText(fmt.Sprintf("Targets hit at once: %d…", len(f.try.Targets)))
}

// pickTargets chooses all those whom one attack hits.
func (f *taskForm) pickTargets() {
	most, targets, checks := f.preview.Option.MostTargets(), slices.Clone(f.try.Targets), widgets.Column(0)
	for _, id := range f.target.values {
		check := widgets.NewCheck(f.page.fight.Fighter(id).Name, func(on bool) {
			if targets = slices.DeleteFunc(targets, func(other encounter.ID) bool { return other == id }); on {
				targets = append(targets, id)
			}
		})
		check.SetChecked(slices.Contains(targets, id))
		checks.Objects = append(checks.Objects, check)
	}
	advice := fmt.Sprintf("Tick up to %d who stand side by side.", most)
	if f.preview.Option.WholeArea {
		advice = "Tick everyone in the area."
	} else if most == encounter.MostFighters {
		advice = "Tick everyone adjacent. Several targets are " + play.ShiftText(f.preview.Rules.Play.ShiftWhen(rules.SeveralTargets)) + "."
	}
	content := widgets.Column(6, widgets.NewWrapped(advice+" One roll counts for all.", theme.Dim), widgets.Grow(widgets.NewScroll(checks)))
	f.page.open(widgets.NewDialog(f.page.ws.Window, f.try.Action, content).Sized(400, 440).Confirm("Aim", func() error {
		if len(targets) == 0 || len(targets) > most {
			return fmt.Errorf("%s ticked. %s", spelling.Count(len(targets), "target"), advice)
		}
		f.edit(func(try *encounter.Try) { try.Targets = targets })
		return nil
	}))
}

func (f *taskForm) showRescue() {
	widgets.SetVisible(f.rescue, f.try.Kind == encounter.DyingTask)
	if f.try.Kind != encounter.DyingTask {
		return
	}
	f.rescue.offer([]play.Rescue{play.NoRescue, play.HoldOn, play.Rally}, f.try.Rescue, func(r play.Rescue) string {
		if r == play.NoRescue {
			return "Lose the rank"
		}
		return fmt.Sprintf("%s, %s Karma", [...]string{play.HoldOn: "Hold on", play.Rally: "Check"}[r], r.Price(f.preview.Rules))
	})
}

// verb labels the button for a try that takes no roll.
func (f *taskForm) verb() string {
	switch {
	case f.try.Kind == encounter.DyingTask && f.try.Rescue == play.HoldOn:
		return "Pay and hold on"
	case f.try.Kind == encounter.DyingTask:
		return "Lose the rank"
	case f.preview.Option.Kind == encounter.Other:
		return "Done"
	case f.preview.Option.Kind == encounter.Strike:
		return "Use the power"
	case f.preview.Option.Kind == encounter.Reload:
		return "Reload"
	}
	return f.try.Action
}

// showTalents keeps the check boxes that it has, so that one that was just ticked keeps the keyboard.
func (f *taskForm) showTalents() {
	fits := f.preview.Fits
	for len(f.talents.Objects) < len(fits) {
		index := len(f.talents.Objects)
		f.talents.Objects = append(f.talents.Objects, widgets.NewCheck("", func(on bool) { f.useTalent(f.preview.Fits[index].Name, on) }))
	}
	for i, object := range f.talents.Objects {
		if widgets.SetVisible(object, i < len(fits)); i < len(fits) {
			const longest = 26
			check := object.(*widgets.Check)
			check.SetText(spelling.Shorten(fits[i].Name, longest) + " " + play.ShiftText(fits[i].Shift))
			check.SetChecked(slices.Contains(f.try.Talents, fits[i].Name))
		}
	}
	widgets.SetVisible(f.talents, len(fits) > 0)
}

func (f *taskForm) useTalent(name string, on bool) {
	f.edit(func(try *encounter.Try) {
		if try.Talents = slices.DeleteFunc(try.Talents, func(other string) bool { return other == name }); on {
			try.Talents = append(try.Talents, name)
		}
	})
}

package encounter

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/encounter"
	"faserip/model/text/spelling"
)

// nextPanel says what happens next, and holds the controls for it. Its buttons stay at its foot from step to step.
type nextPanel struct {
	widgets.Composite
	page *Page

	heading, advice, problem *widgets.Text
	scene                    *widgets.TextBox
	plan                     *planForm
	task                     *taskForm
	scroll                   *widgets.Scroll

	dice                *widgets.DiceInput
	main, rollAll, skip *widgets.Button
	others              *fyne.Container
}

func newNextPanel(p *Page) *nextPanel {
	n := &nextPanel{
		page: p, heading: widgets.NewHeading(""), advice: widgets.NewWrapped("", theme.Dim.Sized(13)), problem: widgets.NewWrapped("", theme.Warning),
		main: widgets.NewPrimary("", p.Next), rollAll: widgets.NewButton("", p.RollAll), skip: widgets.NewButton("Skip", p.Skip),
		scene: widgets.NewTextArea("What is going on? (optional)", 4, nil),
	}
	n.scene.OnKey = func(key *fyne.KeyEvent) bool {
		entered := widgets.IsEnter(key)
		if entered {
			p.Next()
		}
		return entered
	}
	n.dice = widgets.NewDiceInput(0, func(die int, _ bool) { n.resolve(die) })
	n.plan, n.task = newPlanForm(p), newTaskForm(p, n.showControls)
	n.scroll = newScroll(widgets.Column(8, n.advice, n.scene, n.plan, n.task))
	n.others = widgets.Across(8, widgets.Grow(n.rollAll), widgets.Width(92, n.skip))
	n.Compose(n, widgets.Width(272, widgets.Column(6, n.heading, widgets.Grow(n.scroll), n.problem, n.dice, n.main, n.others)))
	return n
}

func (n *nextPanel) resolve(die int) {
	n.page.play(func() error { return n.page.fight.Resolve(n.task.try, die) })
}

// show sets the panel up for the fight as it now stands.
func (n *nextPanel) show() {
	fight, tasks := n.page.fight, n.page.tasks
	phase, waiting := fight.Phase(), len(tasks) > 0
	if phase == encounter.Scene && !n.scene.Visible() || phase == encounter.Setup {
		n.scene.SetText(fight.Scene())
	}
	widgets.SetVisible(n.scene, phase == encounter.Scene && !waiting)
	widgets.SetVisible(n.plan, (phase == encounter.Declare || phase == encounter.Defenses) && !waiting)
	widgets.SetVisible(n.task, waiting)
	if n.plan.Visible() {
		n.plan.show()
	}
	if waiting {
		n.task.start(n.firstTask())
	}
	n.showControls()
}

// firstTask lets a fighter who was picked out of order finish their actions.
func (n *nextPanel) firstTask() encounter.Task {
	if tasks := n.page.tasks; !slices.Contains(tasks, n.task.try.Task) || tasks[0].Kind != encounter.ActionTask {
		return tasks[0]
	}
	return n.task.try.Task
}

func (n *nextPanel) showControls() {
	tasks := n.page.tasks
	waiting := len(tasks) > 0
	heading, advice := n.wording()
	n.heading.SetText(heading)
	n.advice.SetOrHide(advice)
	problem, rolls := n.page.fight.CanAdvance(), false
	if waiting {
		problem, rolls = n.task.preview.Problem, n.task.preview.Die > 0
		n.dice.Sides = n.task.preview.Die
		n.rollAll.SetLabel(allLabel(tasks))
		widgets.SetEnabled(n.skip, tasks[0].Kind != encounter.InitiativeTask)
	} else if n.page.fight.Phase() == encounter.Ended {
		problem = nil
	}
	n.problem.SetOrHide("")
	if problem != nil {
		n.problem.SetOrHide(sentence(problem))
	}
	n.main.SetLabel(n.mainLabel())
	n.dice.SetEnabled(problem == nil)
	widgets.SetEnabled(n.main, problem == nil)
	widgets.SetVisible(n.dice, rolls)
	widgets.SetVisible(n.main, !rolls)
	widgets.SetVisible(n.others, waiting)
	n.scroll.Changed()
}

func allLabel(tasks []encounter.Task) string {
	if tasks[0].Kind == encounter.DyingTask {
		return "All lose a rank"
	}
	return fmt.Sprintf("Roll all (%d)", len(tasks))
}

func (n *nextPanel) mainLabel() string {
	if len(n.page.tasks) > 0 {
		return n.task.verb()
	}
	return map[encounter.Phase]string{
		encounter.Setup: "Start the fight", encounter.Scene: "On to declarations", encounter.Declare: "On to initiative",
		encounter.Defenses: "On to actions", encounter.Actions: "Next turn", encounter.Ended: "Read the log",
	}[n.page.fight.Phase()]
}

func (n *nextPanel) wording() (heading, advice string) {
	fight := n.page.fight
	if len(n.page.tasks) > 0 {
		return taskWording(fight, n.task.try.Task, n.task.preview)
	}
	switch fight.Phase() {
	case encounter.Setup:
		return "Set up", "Add fighters to each side. They are copies: no character changes unless you write the results back at the end."
	case encounter.Scene:
		return "Set the scene", "Tell the players what is happening around them."
	case encounter.Declare:
		return "Declare actions", "Each card shows a plan, which stands until you change it. Change one fighter's, or a whole side's."
	case encounter.Defenses:
		return "Changes of action", "Anyone can try an Agility FEAT now to do something other than what they declared."
	case encounter.Ended:
		return "The fight is over", "Undo reopens it, and takes back what was written to the characters. It is kept, with its log, when you start a new one."
	}
	advice = "Everyone has acted."
	if fight.Decided() {
		advice = "No more than one side is still standing. End the fight, or play on to see to the dying."
	}
	return "End of the turn", spelling.Join("\n\n", advice, casualties(fight))
}

// casualties lists the first of those who start the next turn at a disadvantage.
func casualties(fight *encounter.Encounter) string {
	const mostLines = 12
	var lines []string
	for _, id := range fight.Everyone() {
		if f := fight.Fighter(id); f.Hindered() {
			lines = append(lines, f.Name+": "+strings.Join(fight.Status(id), ", "))
		}
	}
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], fmt.Sprintf("and %d more", len(lines)-mostLines))
	}
	return strings.Join(lines, "\n")
}

func taskWording(fight *encounter.Encounter, task encounter.Task, preview encounter.Preview) (heading, advice string) {
	switch task.Kind {
	case encounter.InitiativeTask:
		return "Roll initiative", "Each side rolls a d10. The highest total acts first."
	case encounter.DefenseTask:
		return "Roll defenses", "A defense is rolled once, and lasts the turn."
	case encounter.ActionTask:
		return "Actions: " + fight.Sides()[task.Side].Name, ""
	case encounter.DyingTask:
		return "The dying", "The turn costs an Endurance rank, unless Karma saves it."
	case encounter.DurationTask:
		return "How long?", fmt.Sprintf("Roll a d%d for the turns spent %s.", preview.Die, cmp.Or(task.Hit.Effect.Causes, "unconscious"))
	case encounter.AttacksTask:
		return "Several attacks", "A success gives them all, at a shift. A failure leaves one."
	case encounter.ResistanceTask:
		return "Resistance", fmt.Sprintf("A success stops all %s damage. Otherwise the resistance serves as armor.", task.Hit.Damage)
	case encounter.EffectTask:
		return "Does it take hold?", spelling.Sentence(task.Hit.Effect.Words(task.Hit.Type.Kind))
	case encounter.WakeTask:
		return "Coming to", "A success wakes the fighter, with their Endurance number as Health."
	}
	rule := preview.Rules.Play.Check(task.Check)
	return rule.Title, rule.Summary
}

// control is the one that takes the fight on from the keyboard.
func (n *nextPanel) control() widgets.Control {
	switch {
	case n.scene.Visible():
		return n.scene
	case n.dice.Visible() && !n.dice.TextBox.Disabled():
		return n.dice.TextBox
	case n.main.Visible() && !n.main.Disabled():
		return n.main
	case n.task.Visible():
		return widgets.FirstControl(n)
	}
	for _, column := range n.page.columns {
		if len(column.members) == 0 {
			return widgets.FirstControl(column.empty)
		}
	}
	return n.page.header.undo
}

// turnTo has the panel deal with a fighter, if it has anything for them.
func (n *nextPanel) turnTo(id encounter.ID) {
	if n.plan.Visible() {
		n.plan.turnTo(id)
	}
	if i := slices.IndexFunc(n.page.tasks, func(task encounter.Task) bool { return task.Fighter == id }); i >= 0 {
		if n.task.try.Fighter != id {
			n.task.start(n.page.tasks[i])
		}
	} else if n.task.Visible() {
		n.task.aimAt(id)
	}
	n.showControls()
}

// fighter is whose task the panel shows, or nobody.
func (n *nextPanel) fighter() encounter.ID {
	if !n.task.Visible() {
		return 0
	}
	return n.task.try.Fighter
}

// concerns reports whether the panel's controls act for a fighter.
func (n *nextPanel) concerns(id encounter.ID) bool {
	return n.fighter() == id || (n.plan.Visible() && slices.Contains(n.plan.fighters(), id))
}

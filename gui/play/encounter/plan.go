package encounter

import (
	"cmp"
	"fmt"
	"slices"

	"faserip/gui/play/feat"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/play"
)

// party is one fighter, or with no fighter a whole side.
type party struct {
	side    int
	fighter encounter.ID
}

// planForm declares for a fighter or a side. A declaration takes effect at once; a change of action waits for its button.
type planForm struct {
	widgets.Composite
	page  *Page
	party party
	plan  encounter.Plan

	who      *choice[party]
	action   *choice[string]
	switches *feat.Switches
	target   *choice[encounter.ID]
	defense  *choice[model.Action]
	attacks  *choice[int]
	change   *widgets.Button
}

func newPlanForm(p *Page) *planForm {
	f := &planForm{page: p}
	f.who = newChoice("Who", func(who party) {
		f.party, p.picked = who, who.fighter
		f.show()
		p.showSides()
	})
	f.action = newChoice("Action", func(name string) { f.edit(func(plan *encounter.Plan) { plan.Action = name }) })
	f.target = newChoice("Target", func(id encounter.ID) { f.edit(func(plan *encounter.Plan) { plan.Target = id }) })
	f.defense = newChoice("Defense", func(defense model.Action) { f.edit(func(plan *encounter.Plan) { plan.Defense = defense }) })
	f.attacks = newChoice("Attacks", func(count int) { f.edit(func(plan *encounter.Plan) { plan.Attacks = count }) })
	f.change = widgets.NewButton("Try to change", func() { p.play(f.declare) })
	f.switches = feat.NewSwitches(func(s play.Switch) { p.setSwitch(f.party.fighter, s) })
	f.Compose(f, widgets.Column(6, f.who, f.switches, f.defense, f.action, f.target, f.attacks, f.change))
	return f
}

func (f *planForm) declare() error { return f.page.fight.Declare(f.fighters(), f.plan) }

func (f *planForm) edit(change func(*encounter.Plan)) {
	change(&f.plan)
	if f.page.fight.Phase() == encounter.Defenses {
		f.showPlan()
	} else if !f.page.try(f.declare) {
		f.show()
	}
}

// fighters lists those whom the form speaks for.
func (f *planForm) fighters() []encounter.ID {
	if f.party.fighter != 0 {
		return []encounter.ID{f.party.fighter}
	}
	return f.standing(f.party.side)
}

func (f *planForm) standing(side int) []encounter.ID {
	return slices.DeleteFunc(f.page.fight.Members(side), func(id encounter.ID) bool { return !f.page.fight.Fighter(id).Standing() })
}

func (f *planForm) parties() (all []party) {
	for side := range f.page.fight.Sides() {
		standing := f.standing(side)
		for _, id := range standing {
			all = append(all, party{side, id})
		}
		if len(standing) > 1 {
			all = slices.Insert(all, len(all)-len(standing), party{side: side})
		}
	}
	return all
}

func (f *planForm) turnTo(id encounter.ID) {
	if fighter := f.page.fight.Fighter(id); fighter.Standing() {
		f.party = party{fighter.Side, id}
		f.show()
	}
}

// show reads the party's plan from the fight. A side shows that of its first fighter.
func (f *planForm) show() {
	fight, parties := f.page.fight, f.parties()
	if len(parties) == 0 {
		f.Hide()
		return
	}
	if f.party == (party{}) && f.who.values == nil || !slices.Contains(parties, f.party) {
		f.party = parties[max(0, slices.IndexFunc(parties, func(p party) bool { return p.fighter != 0 }))]
	}
	f.switches.Offer(f.page.switchesOf(f.party.fighter))
	sides := fight.Sides()
	f.who.offer(parties, f.party, func(p party) string {
		if p.fighter == 0 {
			return "All of " + sides[p.side].Name
		}
		return fight.Fighter(p.fighter).Name
	})
	f.plan = fight.Fighter(f.fighters()[0]).Plan
	f.showPlan()
}

func (f *planForm) showPlan() {
	fight, fighters := f.page.fight, f.fighters()
	first := fighters[0]
	actions := f.actions(fighters)
	if !slices.Contains(actions, f.plan.Action) {
		f.plan.Action = ""
	}
	f.action.offer(actions, f.plan.Action, func(name string) string { return cmp.Or(name, "Strongest attack") })
	f.defense.offer(append([]model.Action{""}, model.Defenses...), f.plan.Defense, func(defense model.Action) string {
		if defense == "" {
			return "None"
		}
		return fight.Actor(first).Rules.Play.Action(defense).Title
	})

	option := fight.Option(first, f.plan.Action)
	if f.plan.Defense == model.Evading {
		option.Kind = encounter.Strike
	}
	targets := append([]encounter.ID{0}, fight.Candidates(first, option.Kind)...)
	targets = slices.DeleteFunc(targets, func(id encounter.ID) bool {
		return id != 0 && option.Kind != encounter.Aid && option.Kind != encounter.Heal && !fight.Fighter(id).Standing()
	})
	if !slices.Contains(targets, f.plan.Target) {
		f.plan.Target = 0
	}
	f.target.offer(targets, f.plan.Target, func(id encounter.ID) string {
		if id == 0 {
			return "Anyone; spread out"
		}
		return fight.Fighter(id).Name
	})
	f.showAttacks(fight.Actor(first), option)
	widgets.SetVisible(f.action, !f.plan.Passive())
	widgets.SetVisible(f.target, f.plan.Defense == model.Evading || (!f.plan.Passive() && option.TakesTarget()))
	widgets.SetVisible(f.change, fight.Phase() == encounter.Defenses)
	widgets.SetEnabled(f.change, slices.ContainsFunc(fighters, func(id encounter.ID) bool { return fight.Fighter(id).Plan != f.plan }))
	f.page.next.scroll.Changed()
}

// showAttacks offers the FEAT for several attacks, under rules that have it and for an action that allows it.
func (f *planForm) showAttacks(actor play.Actor, option encounter.Option) {
	widgets.SetVisible(f.attacks, actor.Repeatable(option.Maneuver) && !f.plan.Passive() && f.plan.Defense != model.Dodging)
	f.attacks.offer(append([]int{0}, play.AttackCounts(actor.Rules)...), f.plan.Attacks, func(count int) string {
		if count == 0 {
			return "No FEAT for more"
		}
		m, _ := actor.WithSeveralAttacks(count)
		return fmt.Sprintf("Try for %d: %d%% chance", count, actor.Prepare(m).Odds(actor.Rules).Success)
	})
}

// actions lists what any of the fighters can do, each once.
func (f *planForm) actions(fighters []encounter.ID) []string {
	names, listed, sheets := []string{""}, map[string]bool{}, map[int]bool{}
	for _, id := range fighters {
		sheet := f.page.fight.Fighter(id).Member
		if sheets[sheet] {
			continue
		}
		sheets[sheet] = true
		at := 1
		for _, option := range f.page.fight.Options(id) {
			if !listed[option.Label()] {
				listed[option.Label()], names = true, slices.Insert(names, at, option.Label())
			}
			at = slices.Index(names, option.Label()) + 1
		}
	}
	return names
}

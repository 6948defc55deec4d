package health

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/play/feat"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// dyingPage leads through the Kill check, dying and the disability checks.
type dyingPage struct {
	widgets.Composite
	h      *dialog
	result *feat.ResultBox

	kill, rally, waking                          *fyne.Container
	lethal                                       *widgets.Check
	rallyAbout                                   *widgets.Text
	wake, faint, sink, holdOn, aid, firstAid, up *step

	disabilities *fyne.Container
}

func newDyingPage(h *dialog) *dyingPage {
	p := &dyingPage{h: h, result: feat.NewResultBox(20), rallyAbout: widgets.NewWrapped("", theme.Small), disabilities: widgets.Column(6)}
	edit := func(label string, change func(play.Actor) error) *step {
		return newStep(label, func() {
			p.result.Hide()
			h.try(label, change)
		})
	}
	sure := func(label string, change func(play.Actor)) *step {
		return edit(label, func(a play.Actor) error {
			change(a)
			return nil
		})
	}
	p.lethal = widgets.NewCheck("The attack was edged or shooting", nil)
	p.kill = widgets.Across(widgets.Gap, widgets.Width(stepWidth, feat.NewCheck("Kill check", p.onKill)), p.lethal)
	p.rally = widgets.Across(widgets.Gap, widgets.Width(stepWidth, feat.NewCheck("Extra check", p.onRally)), widgets.Grow(p.rallyAbout))
	p.waking = widgets.Across(widgets.Gap, widgets.Width(stepWidth, feat.NewCheck("Try to wake", p.onWaking)),
		widgets.Grow(widgets.NewWrapped("After each d10 turns out: an Endurance FEAT to come to, with the Endurance number as Health.", theme.Small)))
	p.firstAid = sure("Receive first aid", func(a play.Actor) { a.ReceiveAid(play.Aid{RestoresRank: true}) })
	p.wake = sure("Come to", func(a play.Actor) { a.Condition.State = "" })
	p.faint = sure("Fall unconscious", func(a play.Actor) { a.Condition.State = model.Unconscious })
	p.sink = sure("Lose an Endurance rank", play.Actor.LoseEndurance)
	p.aid = sure("Receive aid", func(a play.Actor) { a.ReceiveAid(play.Aid{}) })
	p.up = sure("Bring back to life", play.Actor.Restore)
	p.holdOn = edit("Hold on", func(a play.Actor) error {
		return a.PayFor(play.HoldOn, play.Today())
	})
	p.Compose(p, widgets.Inset(0, 6, widgets.Column(6, p.result, p.disabilities, p.kill, p.waking, p.wake, p.faint, p.sink, p.holdOn, p.rally, p.aid, p.firstAid, p.up)))
	return p
}

// start is a check that is due, and never a button with which a stray Enter would cost a rank or a life.
func (p *dyingPage) start() widgets.Control {
	switch {
	case p.disabilities.Visible():
		return widgets.FirstControl(p.disabilities)
	case p.kill.Visible() && p.h.actor().CurrentHealth() == 0:
		return widgets.FirstControl(p.kill)
	}
	return p.h.frame.Cancel
}

func (p *dyingPage) show(a play.Actor) {
	state, prices := a.Condition.State, a.Rules.Play.Health
	dying := state == model.Dying
	widgets.SetVisible(p.kill, state == "" || state == model.Unconscious)
	widgets.SetVisible(p.waking, a.CanWake())
	p.wake.offer(state == model.Unconscious, "When a stun wears off, or the judge says so.")
	p.faint.offer(state == "", "From a stun, a drug or the like.")
	sink, aid := "Once each turn, until the dying stops.", "Anyone adjacent can spend an action to stop the dying."
	if a.AtLastRank() {
		sink, aid = "No rank is left: the next loss is death.", "At Shift 0, only a helper with medical training can stop the dying."
	}
	p.sink.offer(dying, sink)
	p.aid.offer(dying, aid)
	restorer := slices.IndexFunc(a.Rules.Talents, func(t *rules.Talent) bool { return t.RestoresRank && !t.Removed })
	p.firstAid.offer(false, "")
	if dying && restorer >= 0 && len(a.DisabilityChecksDue()) == 0 {
		p.firstAid.offer(true, "A helper with "+a.Rules.Talents[restorer].Name+" also gives an Endurance rank back.")
	}
	p.holdOn.offer(dying, fmt.Sprintf("%s Karma, of %s, keeps this turn's rank.", prices.HoldOnKarma, a.CurrentKarma()))
	p.rallyAbout.SetText(fmt.Sprintf("%s Karma buys an Endurance check. Any success stops the dying.", prices.ExtraCheckKarma))
	widgets.SetVisible(p.rally, dying)
	p.up.offer(state == model.Dead, "This is a comic book, after all.")
	p.showDisabilities(a)
}

func (p *dyingPage) showDisabilities(a play.Actor) {
	var rows []fyne.CanvasObject
	for _, ability := range a.DisabilityChecksDue() {
		check := feat.NewCheck(ability.String(), func(die int) { p.onDisability(ability, die) })
		about := widgets.NewWrapped("Disability check on "+a.Abilities[ability].Rank.String()+": white costs a rank.", theme.Small)
		rows = append(rows, widgets.Across(widgets.Gap, widgets.Width(stepWidth, check), widgets.Grow(about)))
	}
	widgets.Fill(p.disabilities, rows...)
	widgets.SetVisible(p.disabilities, len(rows) > 0)
}

func (p *dyingPage) onKill(die int) {
	a := p.h.actor()
	result := a.WithCheck(rules.Kill, play.KillingBlow(p.lethal.Checked)).Feat.Roll(a.Rules, die)
	p.result.Set(result, "")
	if result.Outcome.Dying {
		p.h.edit("Start dying", func(a play.Actor) { a.Settle(rules.Kill, result) })
	}
	p.h.fit()
}

func (p *dyingPage) onWaking(die int) {
	a := p.h.actor()
	result := a.WithWaking().Feat.Roll(a.Rules, die)
	p.result.Set(result, "")
	if result.Success {
		p.h.edit("Come to", func(a play.Actor) { a.Wake() })
	}
	p.h.fit()
}

func (p *dyingPage) onRally(die int) {
	p.h.try("Check to stop dying", func(a play.Actor) error {
		if err := a.PayFor(play.Rally, play.Today()); err != nil {
			return err
		}
		result := a.WithCheck(rules.Rally, play.Blow{}).Feat.Roll(a.Rules, die)
		p.result.Set(result, "")
		a.Settle(rules.Rally, result)
		return nil
	})
}

func (p *dyingPage) onDisability(ability model.Ability, die int) {
	p.h.edit("Disability check", func(a play.Actor) {
		result := a.DisabilityCheck(ability).Feat.Roll(a.Rules, die)
		p.result.Set(result, "The check was for "+ability.String()+".")
		a.SettleDisability(ability, result.Success, play.Today())
	})
	p.h.show()
	p.h.turnTo(LifeAndDeath)
}

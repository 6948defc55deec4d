package feat

import (
	"fmt"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// resultView shows the last roll, with what can follow from it: more Karma, and the target's checks.
type resultView struct {
	widgets.Composite
	panel   *Panel
	last    *roll
	verdict *ResultBox

	revisions, checks *fyne.Container
	// endurance and strength are the target's, and the attacker's where no character gives it.
	endurance, strength    *widgets.RankPicker
	targetRow, strengthRow *fyne.Container
}

func newResultView(p *Panel) *resultView {
	a := &resultView{
		panel: p, verdict: NewResultBox(36), revisions: widgets.Column(4), checks: widgets.Column(4),
		endurance: widgets.NewRankPicker(model.Typical.Standard(), nil), strength: widgets.NewRankPicker(model.Good.Standard(), nil),
	}
	a.targetRow, a.strengthRow = widgets.Field("Target's Endurance", a.endurance), widgets.Field("Attacker's Strength", a.strength)
	a.Compose(a, widgets.Column(5, a.verdict, a.revisions, a.targetRow, a.strengthRow, a.checks))
	return a
}

func (a *resultView) clear() {
	a.last = nil
	widgets.SetVisible(a, false)
}

func (a *resultView) set(r roll) {
	a.last = &r
	a.verdict.Set(r.result, r.remark())
	var checks []fyne.CanvasObject
	slams := false
	for _, call := range r.result.Outcome.Calls {
		checks, slams = append(checks, a.newCheck(call)), slams || call == rules.Slam
	}
	widgets.Fill(a.checks, checks...)
	widgets.SetVisible(a.checks, len(checks) > 0)
	widgets.SetVisible(a.targetRow, len(checks) > 0)
	widgets.SetVisible(a.strengthRow, slams && !a.panel.pays())
	a.check()
	widgets.SetVisible(a, true)
}

func (a *resultView) newCheck(call rules.Check) fyne.CanvasObject {
	p, verdict := a.panel, NewResultBox(20)
	return widgets.Column(4, NewCheck(play.CallName(call), func(die int) {
		f := play.Feat{Type: rules.AbilityFeat, Rank: a.endurance.Score().Rank, Check: call}
		if f.Blow = (play.Blow{Action: a.last.feat.Action, Strength: a.strength.Score().Rank}); p.pays() {
			f.Blow = p.actor.Blow(f.Blow.Action)
		}
		result := f.Roll(p.actor.Rules, die)
		verdict.Set(result, "")
		p.log.add("Target", f.Results(p.actor.Rules).Title, result)
		p.scroll.Changed()
		p.scroll.Reveal(verdict)
	}), verdict)
}

// check offers what Karma can still do to the last roll, under rules that let it.
func (a *resultView) check() {
	var buttons []fyne.CanvasObject
	if p := a.panel; a.last != nil && a.last.softened == 0 && (!p.pays() || a.last.stands(p.actor.Character)) {
		buttons = a.lifts(*a.last)
		if r, set := *a.last, p.actor.Rules; play.Softens(set, r.result) {
			r.softened, r.result = set.Play.Karma.Soften, r.feat.As(set, r.result.Color-1)
			r.result.Die, r.result.Total = a.last.result.Die, a.last.result.Total
			buttons = append(buttons, a.revision(r, r.softened))
		}
	}
	widgets.Fill(a.revisions, buttons...)
	widgets.SetVisible(a.revisions, len(buttons) > 0)
}

func (a *resultView) lifts(last roll) (buttons []fyne.CanvasObject) {
	set := a.panel.actor.Rules
	if !set.Play.Karma.AfterRoll || last.result.Spent == 0 || last.feat.Reverse {
		return nil
	}
	for _, color := range play.Colors[last.result.Color+1:] {
		if karma, possible := last.feat.KarmaFor(set, last.result.Die, color); possible {
			r := last
			r.feat.Karma = karma
			r.result = r.feat.Roll(set, last.result.Die)
			buttons = append(buttons, a.revision(r, karma-last.result.Spent))
		}
	}
	return buttons
}

func (a *resultView) revision(r roll, more model.Points) *widgets.Button {
	p, label := a.panel, fmt.Sprintf("%s for %s more", r.result.Color, more)
	if r.softened > 0 {
		label = fmt.Sprintf("Spare them for %s", more)
	}
	button := widgets.NewButton(label, func() {
		widgets.Focus(p.dice.TextBox)
		p.settle(r, true)
	})
	widgets.SetEnabled(button, !p.pays() || p.actor.CanSpend(more) == nil)
	return button
}

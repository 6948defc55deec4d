package feat

import (
	"fmt"

	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/library"
	"faserip/model/play"
)

// poolBox asks whether the Karma on a die comes from the team's pool.
type poolBox struct {
	*widgets.Check
	// team is nil for a character who shares no pool.
	team *library.Editable
}

func newPoolBox(changed func()) *poolBox {
	return &poolBox{Check: widgets.NewCheck("", func(bool) { changed() })}
}

func (b *poolBox) follow(team *library.Editable) {
	b.SetChecked(b.Checked && team == b.team)
	b.team = team
}

func (b *poolBox) now() play.Pool { return play.Pool{Team: b.team.Document().(*model.Team)} }

func (b *poolBox) drawsOn() bool { return b.team != nil && b.Checked }

func (b *poolBox) show(applies bool) {
	if b.team != nil {
		b.SetText(fmt.Sprintf("From the team's pool (%s)", b.now().CurrentPool()))
	}
	widgets.SetVisible(b.Check, applies && b.team != nil)
}

// canPay says why the character and the pool cannot each pay their part, or returns nil.
func (p *Panel) canPay(own, pooled model.Points) error {
	if err := p.actor.CanSpend(own); err != nil || p.pool.team == nil {
		return err
	}
	return p.pool.now().CanDraw(pooled)
}

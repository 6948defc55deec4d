package health

import (
	"fmt"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/play"
)

const mostAmount = 99_999

type damagePage struct {
	widgets.Composite
	h             *dialog
	damage, armor *widgets.Stepper
	kind          *widgets.Select
	preview       *widgets.Text
	take          *widgets.Button
}

func newDamagePage(h *dialog) *damagePage {
	p := &damagePage{h: h, preview: widgets.NewWrapped("", theme.Body)}
	changed := func(int) { p.showPreview() }
	p.damage, p.armor = widgets.NewStepper(0, 0, mostAmount, changed), widgets.NewStepper(0, 0, mostAmount, changed)
	p.kind = widgets.NewSelect([]string{"Physical", "Energy", "Ignores armor"}, func(int) { p.show(h.actor()) })
	p.take = widgets.NewPrimary("Take damage", p.onTake)
	p.damage.TextBox.OnSubmitted = func(string) { p.take.Tapped(nil) }
	p.armor.TextBox.OnSubmitted = p.damage.TextBox.OnSubmitted
	p.Compose(p, widgets.Inset(0, 6, widgets.Column(14,
		widgets.Columns(widgets.Gap, widgets.Field("Damage", p.damage), widgets.Field("Kind", p.kind), widgets.Field("Armor", p.armor)),
		widgets.Across(widgets.Gap, widgets.Grow(p.preview), p.take),
		widgets.NewWrapped("Armor is filled in from the sheet's powers and equipment. Change it for a block, for cover, or for a blow that gets around it.", theme.Small))))
	return p
}

func (p *damagePage) start() widgets.Control { return p.damage.TextBox }

func (p *damagePage) show(a play.Actor) {
	harm := [...]model.Harm{model.PhysicalHarm, model.EnergyHarm, ""}[p.kind.SelectedIndex()]
	p.armor.SetValue(int(a.Armor().Against(harm)))
	p.showPreview()
}

func (p *damagePage) blow() (model.Points, play.Defense) {
	return model.Points(p.damage.Value()), play.Defense{Armor: model.Points(p.armor.Value())}
}

func (p *damagePage) showPreview() {
	a := p.h.actor()
	wound := a.Wound(p.blow())
	text := fmt.Sprintf("Leaves %s Health.", a.CurrentHealth().Plus(-wound.Taken))
	switch {
	case p.damage.Value() == 0:
		text = "Type the damage before armor, and press Enter."
	case wound.Down:
		text = "Leaves no Health, which calls for a Kill check."
	}
	if wound.Stopped > 0 {
		text = fmt.Sprintf("Armor stops %s. %s", wound.Stopped, text)
	}
	p.preview.SetText(text)
	widgets.SetEnabled(p.take, p.damage.Value() > 0)
}

func (p *damagePage) onTake() {
	var wound play.Wound
	damage, armor := p.blow()
	p.h.edit("Take damage", func(a play.Actor) { wound = a.Hurt(damage, armor) })
	if wound.Down {
		p.damage.SetValue(0)
		p.showPreview()
		p.h.turnTo(LifeAndDeath)
		return
	}
	p.h.frame.Close()
	p.h.ws.Toast(fmt.Sprintf("%s loses %s Health.", p.h.actor().Name, wound.Taken))
}

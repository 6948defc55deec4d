package feat

import (
	"maps"

	"faserip/model"
)

// circumstances are the controls that shift a roll, whatever is rolled.
type circumstances struct {
	shift, areas int
	named        map[string]int
}

func (p *Panel) circumstances() circumstances {
	return circumstances{shift: p.shift.Value(), areas: p.areas.Value(), named: maps.Clone(p.situation.times)}
}

// rollAtOnce rolls a use of a subject. What is already loaded is rolled as the panel stands.
func (p *Panel) rollAtOnce(key, useLabel string) {
	if key != p.subject.key || useLabel != p.use.label && useLabel != "" {
		p.pickKeepingChanges(key, useLabel)
	}
	if p.dice.Roll.Disabled() {
		p.after.clear()
		p.resized()
		p.scroll.Reveal(p.karmaNote) // It says why.
		return
	}
	p.Roll()
}

// pickKeepingChanges starts a new FEAT with what has been set since the last roll. What was set for that roll is dropped.
func (p *Panel) pickKeepingChanges(key, useLabel string) {
	now, last := p.circumstances(), p.lastRolled
	karma, declared, charging := p.karma.Value(), p.declare.Checked, p.feat().Action == model.Charging
	p.pick(key, useLabel)
	if now.shift != last.shift {
		p.shift.SetValue(now.shift)
	}
	// A run-up is not a range.
	if now.areas != last.areas && charging == (p.feat().Action == model.Charging) {
		p.areas.SetValue(now.areas)
	}
	for name, times := range now.named {
		if times != last.named[name] {
			p.situation.times[name] = times
		}
	}
	p.karma.SetValue(karma)
	p.declare.SetChecked(declared)
	p.show()
}

package play

import (
	"slices"
	"strings"

	"faserip/model"
)

// Switch is a power that does something only while it is on.
type Switch struct {
	Name string
	On   bool
}

// Switches lists those that work in the present form.
func (a Actor) Switches() (switches []Switch) {
	for power := range a.WorkingPowers() {
		if s := (Switch{power.Name, a.isOn(power)}); power.WhileOn != (model.WhileOn{}) && !slices.Contains(switches, s) {
			switches = append(switches, s)
		}
	}
	return switches
}

// SetSwitch switches a power on or off.
func (a Actor) SetSwitch(s Switch) {
	names := slices.DeleteFunc(a.switchedOn(), func(name string) bool { return name == "" || name == switchName(s.Name) })
	if s.On {
		names = append(names, switchName(s.Name))
	}
	a.Condition.SwitchedOn = strings.Join(names, ", ")
}

// Change words the switching of a power to how it is here: "Switch Growth on".
func (s Switch) Change() string { return "Switch " + s.Name + " " + s.Position() }

// Position is "on" or "off".
func (s Switch) Position() string {
	if s.On {
		return "on"
	}
	return "off"
}

func (a Actor) switchedOn() []string {
	names := strings.Split(a.Condition.SwitchedOn, ",")
	for i, name := range names {
		names[i] = strings.TrimSpace(name)
	}
	return names
}

// switchName is a power's name as a list with commas can hold it.
func switchName(power string) string { return strings.TrimSpace(strings.ReplaceAll(power, ",", "")) }

func (a Actor) isOn(power *model.Power) bool {
	return a.Condition.SwitchedOn != "" && power.WhileOn != (model.WhileOn{}) &&
		slices.ContainsFunc(a.switchedOn(), func(name string) bool { return strings.EqualFold(name, switchName(power.Name)) })
}

// sizeShifts works out one of the shifts of each power that is on. They bear on blows and missiles, not on wrestling.
func (a Actor) sizeShifts(action model.Action, shift func(model.WhileOn) model.Template) (shifts []Modifier) {
	wrestling := action == model.Grappling || action == model.Grabbing || action == model.Escaping
	if a.Condition.SwitchedOn == "" || wrestling || !slices.Contains(model.Attacks, action) {
		return nil
	}
	for power := range a.WorkingPowers() {
		if a.isOn(power) {
			shifts = append(shifts, Modifier{power.Name, a.Rules.ShiftFrom(shift(power.WhileOn), a.Basis(power.Score))})
		}
	}
	return shifts
}

// ToBeHit lists the shifts that the character's powers give an attack on it.
func (a Actor) ToBeHit(action model.Action) []Modifier {
	shifts := a.sizeShifts(action, func(on model.WhileOn) model.Template { return on.ToBeHit })
	for i := range shifts {
		shifts[i].Name = "Target's " + shifts[i].Name
	}
	return shifts
}

// DamageTaken is what an attack's damage comes to against the character, before any defense.
func (a Actor) DamageTaken(f Feat) model.Points {
	shift := Sum(a.sizeShifts(f.Action, func(on model.WhileOn) model.Template { return on.DamageTaken }))
	if shift == 0 || f.Damage == 0 {
		return f.Damage
	}
	return model.ScoreOf(f.Damage).Shift(shift).Number
}

// CannotTouch names the power that keeps the character from making an attack, by making it intangible. It is empty if none does.
func (a Actor) CannotTouch(m Maneuver) string {
	if a.Condition.SwitchedOn == "" || !m.IsAttack() || m.Feat.DamageType.Armor != model.PhysicalHarm || m.Feat.DamageType.Spell {
		return ""
	}
	for power := range a.WorkingPowers() {
		if power.Intangible != "" && a.isOn(power) {
			return power.Name
		}
	}
	return ""
}

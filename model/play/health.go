package play

import (
	"errors"

	"faserip/model"
	"faserip/model/text/spelling"
)

// MostHealth is the unhurt Health in the present form.
func (a Actor) MostHealth() model.Points {
	if form := a.Form(); form.Name != "" {
		return a.FullHealthIn(form)
	}
	return a.FullHealth()
}

// CurrentHealth is what damage has left, and never below 0.
func (a Actor) CurrentHealth() model.Points { return max(0, a.MostHealth().Plus(-a.Condition.Damage)) }

// FallsIn reports whether a change to a form would take the last of the character's Health. Damage carries over.
func (a Actor) FallsIn(form string) bool {
	return a.CurrentHealth() > 0 && a.In(form).CurrentHealth() == 0
}

// TakeForm changes form, where an empty name is the character's own. At 0 Health the character falls unconscious.
func (a Actor) TakeForm(form string) {
	if a.FallsIn(form) && a.Condition.State == "" {
		a.Condition.State = model.Unconscious
	}
	a.Condition.Form = form
}

// Wound is what a blow did.
type Wound struct {
	// Absorbed is the damage that healed, Stopped what the defense took off the rest, and Taken the Health lost.
	Absorbed, Stopped, Taken model.Points
	// Down means that damage got through and no Health is left, which calls for a Kill check.
	Down bool
}

// Wound works out what damage would do through a defense, and changes nothing.
func (a Actor) Wound(damage model.Points, d Defense) Wound {
	w := Wound{Absorbed: min(max(0, damage), d.Absorbs)}
	damage = max(0, damage.Plus(-w.Absorbed))
	w.Stopped = min(damage, d.Stops())
	health := a.CurrentHealth()
	if w.Stopped < damage && health != model.Infinite {
		health = min(health+w.Absorbed, a.MostHealth())
		through := damage.Plus(-w.Stopped)
		w.Taken, w.Down = min(through, health), through >= health
	}
	return w
}

// Hurt deals damage through a defense, which is usually DefenseAgainst its type. At 0 Health the character falls unconscious.
func (a Actor) Hurt(damage model.Points, d Defense) Wound {
	wound := a.Wound(damage, d)
	if wound.Absorbed > 0 {
		a.Heal(wound.Absorbed)
	}
	a.Condition.Damage = min(a.Condition.Damage+wound.Taken, model.MostPoints)
	if wound.Down && a.Condition.State == "" {
		a.Condition.State = model.Unconscious
	}
	return wound
}

// Heal gives back Health, up to the full figure, and returns how much. A character who was
// out at 0 Health comes to, unless dying. The dead do not heal.
func (a Actor) Heal(points model.Points) model.Points {
	condition := &a.Condition
	if condition.State == model.Dead {
		return 0
	}
	wasDown := a.CurrentHealth() == 0
	condition.Damage = min(condition.Damage, a.MostHealth())
	healed := min(max(0, points), condition.Damage)
	condition.Damage -= healed
	if wasDown && healed > 0 && condition.State == model.Unconscious {
		condition.State = ""
	}
	return healed
}

// CanRecover says why quick recovery is not open to the character, or returns nil.
func (a Actor) CanRecover() error {
	switch {
	case a.Condition.State != "":
		return errors.New("only a conscious character recovers")
	case a.Condition.Recovered:
		return errors.New("it has been used today")
	case a.Condition.Damage <= 0:
		return errors.New("there is no damage to recover from")
	}
	return nil
}

// Recover takes the day's quick recovery, which gives back the normal Endurance number.
func (a Actor) Recover() (model.Points, error) {
	if err := a.CanRecover(); err != nil {
		return 0, err
	}
	a.Condition.Recovered = true
	return a.Heal(a.RecoveryRate()), nil
}

// RecoveryRate is the Health that quick recovery gives back.
func (a Actor) RecoveryRate() model.Points { return a.Normal()[model.Endurance].Number }

const turnsInAnHour = 600

// HealingRate is the Health that an hour gives back, with or without bed rest under medical care.
// The fastest of ordinary healing and the character's powers counts.
func (a Actor) HealingRate(care bool) model.Points {
	ordinary := a.RecoveryRate()
	if ordinary == model.Infinite {
		return ordinary
	}
	rate := int64(ordinary)
	for power := range a.WorkingPowers() {
		if power.HealingTimes != "" {
			rate = max(rate, int64(ordinary)*int64(a.Rules.Amount(power.HealingTimes, a.Basis(power.Score))))
		}
	}
	for _, r := range a.Regenerations() {
		rate = max(rate, int64(r.Health)*turnsInAnHour/int64(r.Turns))
	}
	if care {
		rate *= int64(a.Rules.Play.Health.CareMultiplier)
	}
	return model.Points(min(rate, int64(model.MostPoints)))
}

// Regeneration is Health that comes back by itself, every so many turns.
type Regeneration struct {
	Name      string
	Health    model.Points
	Turns     int
	NeedsRest bool
}

// Regenerations lists those of the character in the present form.
func (a Actor) Regenerations() (all []Regeneration) {
	for power := range a.WorkingPowers() {
		if power.Regenerates != "" {
			all = append(all, Regeneration{power.Name, a.Rules.Amount(power.Regenerates, a.Basis(power.Score)), max(1, power.RegenerationTurns), power.NeedsRest})
		}
	}
	return all
}

// Often words how often: "every 10 turns", "every hour".
func (r Regeneration) Often() string {
	often := "every " + spelling.Count(r.Turns, "turn")
	switch r.Turns {
	case 0, 1:
		often = "every turn"
	case turnsInAnHour:
		often = "every hour"
	}
	if r.NeedsRest {
		often += " of rest"
	}
	return often
}

// Restore ends all harm but disabilities, and makes quick recovery ready again.
func (a Actor) Restore() { a.Condition = a.Unhurt() }

// Unhurt is the character's condition with no harm in it.
func (a Actor) Unhurt() model.Condition {
	return model.Condition{Form: a.Condition.Form, SwitchedOn: a.Condition.SwitchedOn}
}

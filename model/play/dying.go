package play

import (
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Dying goes like this. A Kill check that fails starts it, through Settle. Each turn after, the character
// meets the loss with a Rescue or calls LoseEndurance, until ReceiveAid or death. At Shift 0 the
// DisabilityChecksDue are made, each through SettleDisability.

// StateText names a state, which is empty for a conscious character.
func StateText(state model.State) string {
	if state == "" {
		return "Conscious"
	}
	return spelling.Capitalized(string(state))
}

// Status words what a character carries from play besides lost Health: "Dying, Endurance down to Good". It is empty if there is nothing.
// It needs no rule set.
func (a Actor) Status() string {
	var loss string
	if a.Condition.LostEndurance > 0 && a.Condition.State != model.Dead {
		loss = "Endurance down to " + a.Current()[model.Endurance].Rank.String()
	}
	return spelling.Capitalized(spelling.Join(", ", string(a.Condition.State), loss))
}

// Settle applies the result of a Kill check, or of a check to stop dying.
func (a Actor) Settle(check rules.Check, r Result) {
	switch {
	case r.Outcome.Dying:
		a.LoseEndurance()
	case check == rules.Rally && r.Success:
		a.stabilize()
	}
}

// LoseEndurance takes a rank from a dying character, or starts one dying. One who has no rank left dies.
func (a Actor) LoseEndurance() {
	c := &a.Condition
	if c.State == model.Dead || a.AtLastRank() {
		c.State = model.Dead
		return
	}
	c.State, c.RiskChecked, c.ChecksMade = model.Dying, false, 0
	c.LostEndurance++
}

// AtLastRank reports whether Endurance is at Shift 0, where only a trained helper is of use.
func (a Actor) AtLastRank() bool { return a.Current()[model.Endurance].Rank <= model.Shift0 }

// RegainEndurance gives back one lost rank.
func (a Actor) RegainEndurance() { a.Condition.LostEndurance = max(0, a.Condition.LostEndurance-1) }

func (a Actor) stabilize() {
	if a.Condition.State == model.Dying {
		a.Condition.State = model.Unconscious
	}
}

// Rescue is how a dying character meets the turn's loss of Endurance.
type Rescue int8

// The ways to meet it.
const (
	NoRescue Rescue = iota
	HoldOn          // pay Karma to keep the rank
	Rally           // pay Karma for a check to stop dying
)

// Price is the Karma that a rescue costs.
func (r Rescue) Price(set *rules.Set) model.Points {
	return [...]model.Points{0, set.Play.Health.HoldOnKarma, set.Play.Health.ExtraCheckKarma}[r]
}

// PayFor spends the Karma for a rescue.
func (a Actor) PayFor(r Rescue, date string) error {
	return a.Spend(r.Price(a.Rules), [...]string{"", "Held on for a turn while dying", "An extra check to stop dying"}[r], date)
}

// Aid is the help that someone can give the dying. The zero Aid is anyone's.
type Aid struct {
	// Revives means that it works at Shift 0 Endurance, and for Within turns after death.
	Revives bool
	Within  int
	// RestoresRank means that it gives an Endurance rank back.
	RestoresRank bool
}

// Aid is the help that the character's talents let it give.
func (a Actor) Aid() (aid Aid) {
	for _, talent := range a.listedTalents() {
		aid = Aid{aid.Revives || talent.Revives, max(aid.Within, talent.RevivesWithin), aid.RestoresRank || talent.RestoresRank}
	}
	return aid
}

// CanReceiveAid says why some help would do the character no good, or returns nil. turnsDead counts only for the dead.
func (a Actor) CanReceiveAid(aid Aid, turnsDead int) error {
	switch state := a.Condition.State; {
	case state == model.Dead && (aid.Within == 0 || turnsDead > aid.Within):
		return fmt.Errorf("%s is past any help that this helper can give", a.Name)
	case state != model.Dying && state != model.Dead:
		return fmt.Errorf("%s is not dying", a.Name)
	case a.AtLastRank() && !aid.Revives:
		return fmt.Errorf("%s is at Shift 0 Endurance, where only a helper with medical training can do any good", a.Name)
	}
	return nil
}

// ReceiveAid stops the dying, and leaves the character unconscious.
func (a Actor) ReceiveAid(aid Aid) {
	a.Condition.State = model.Unconscious
	if aid.RestoresRank {
		a.RegainEndurance()
	}
}

// DisabilityChecksDue lists the abilities for which a living character who has fallen to Shift 0 Endurance has yet to make one.
func (a Actor) DisabilityChecksDue() []model.Ability {
	c := a.Condition
	if c.RiskChecked || c.State == model.Dead || (c.ChecksMade == 0 && (c.LostEndurance == 0 || !a.AtLastRank())) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(model.AllAbilities[:]), func(ability model.Ability) bool {
		rank := a.Abilities[ability].Rank
		return !ability.Physical() || c.ChecksMade.Has(ability) || rank <= a.Rules.Play.Health.DisabilityAbove || rank.Shift(-1) == rank
	})
}

// DisabilityCheck is the check for an ability at risk, on its normal rank.
func (a Actor) DisabilityCheck(ability model.Ability) Maneuver {
	m := a.WithCheck(rules.DisabilityCheck, Blow{})
	m.Name += " for " + ability.String()
	m.Ability, m.RolledOn, m.Feat.Rank = &ability, ability.String(), a.Abilities[ability].Rank
	return m
}

// SettleDisability notes that an ability's check is made, and disables the ability if it failed.
func (a Actor) SettleDisability(ability model.Ability, passed bool, date string) {
	a.Condition.ChecksMade = a.Condition.ChecksMade.With(ability)
	if !passed {
		a.Disable(ability, date)
	}
	if len(a.DisabilityChecksDue()) == 0 {
		a.Condition.RiskChecked, a.Condition.ChecksMade = true, 0
	}
}

// Disable drops an ability to the standard number of the rank below, and records that in the ledger.
func (a Actor) Disable(ability model.Ability, date string) {
	from := a.Abilities[ability]
	to := from.Rank.Shift(-1).Standard()
	change := model.Change{Kind: model.Disability, Name: ability.String(), From: from.Number, To: to.Number}
	move(a.Character, change, to.Number-from.Number)
	a.enter(model.KarmaEntry{Date: date, Reason: "Disability: " + change.Name + " " + from.String() + " to " + to.String(), Change: change})
}

// CanWake reports whether the character is out at 0 Health under rules that give a FEAT to come to.
func (a Actor) CanWake() bool {
	return a.Rules.Play.Health.WakeDice > 0 && a.Condition.State == model.Unconscious && a.CurrentHealth() == 0
}

// WithWaking is the Endurance FEAT to come to from 0 Health.
func (a Actor) WithWaking() Maneuver {
	return Maneuver{Name: "Coming to", Feat: a.WithAbility(model.Endurance).Feat}
}

// Wake brings the character to, with the Endurance number as Health.
func (a Actor) Wake() model.Points { return a.Heal(max(1, a.Current()[model.Endurance].Number)) }

package play

import (
	"cmp"
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// StuntTerms says what a stunt of a power needs now, and what trying it costs.
func (a Actor) StuntTerms(power model.Power, stunt model.Stunt) (needs rules.Need, price model.Points) {
	if a.Learned(stunt) {
		return rules.Automatic, 0
	}
	return a.stuntNeeds(stunt), cmp.Or(a.Rules.FullPower(power).StuntCost, model.Points(a.scaling().StuntCost), a.Rules.Play.Advancement.StuntKarma)
}

// Learned reports whether a stunt is now part of its power, and takes neither Karma nor a FEAT of its own.
func (a Actor) Learned(stunt model.Stunt) bool { return a.stuntNeeds(stunt) == rules.Automatic }

func (a Actor) stuntNeeds(stunt model.Stunt) (needs rules.Need) {
	for _, row := range a.Rules.Play.Advancement.Stunts {
		if max(0, stunt.Successes) >= row.From {
			needs = row.Needs
		}
	}
	return needs
}

// StuntOf returns a power's stunt of that name, or a new one that has never been tried.
func StuntOf(power model.Power, name string) model.Stunt {
	if at := findStunt(&power, name); at >= 0 {
		return power.Stunts[at]
	}
	return model.Stunt{Name: name}
}

func findStunt(power *model.Power, name string) int {
	return slices.IndexFunc(power.Stunts, func(s model.Stunt) bool { return spelling.Same(s.Name, name) })
}

// RecordStunt pays for one try of a stunt of the power with that PowerKey, and counts it. A mastered stunt is no longer counted.
func (a Actor) RecordStunt(powerKey, name string, worked bool, date string) error {
	power := findPower(a.Character, powerKey)
	if power == nil {
		return fmt.Errorf("the character has no power named %s", powerKey)
	}
	stunt := StuntOf(*power, name)
	needs, price := a.StuntTerms(*power, stunt)
	if err := a.CanSpend(price); err != nil || needs == rules.Automatic {
		return err
	}
	done := model.Points(stunt.Successes)
	change := model.Change{Kind: model.TriedStunt, Name: powerKey, Subject: stunt.Name, From: done, To: done}
	verdict := "failed"
	if worked {
		change.To, verdict = done+1, "worked"
	}
	if findStunt(power, name) < 0 {
		power.Stunts = append(power.Stunts, stunt)
	}
	tried := &power.Stunts[findStunt(power, name)]
	tried.Attempts, tried.Successes = tried.Attempts+1, int(change.To)
	a.enter(model.KarmaEntry{Date: date, Amount: -price, Reason: fmt.Sprintf("%s stunt %s: %s", power.Name, verdict, stunt.Name), Change: change})
	return nil
}

// forgetTry takes one try off a stunt's count, and the stunt off the sheet with its last.
func forgetTry(c *model.Character, change model.Change) {
	power := findPower(c, change.Name)
	if power == nil {
		return
	}
	if at := findStunt(power, change.Subject); at >= 0 {
		stunt := &power.Stunts[at]
		stunt.Attempts, stunt.Successes = max(0, stunt.Attempts-1), max(0, stunt.Successes-int(change.To-change.From))
		if stunt.Attempts == 0 && stunt.Successes == 0 {
			power.Stunts = without(power.Stunts, at)
		}
	}
}

package play

import (
	"cmp"
	"errors"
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
	energy := cmp.Or(a.Rules.Energy(power.SpellEnergy), &rules.Energy{})
	return a.stuntNeeds(stunt), cmp.Or(energy.StuntCost, a.Rules.FullPower(power).StuntCost, model.Points(a.scaling().StuntCost), a.Rules.Play.Advancement.StuntKarma)
}

// Learned reports whether a stunt is now part of its power, and takes neither Karma nor a FEAT of its own.
func (a Actor) Learned(stunt model.Stunt) bool {
	return stunt.Learned || a.stuntNeeds(stunt) == rules.Automatic
}

// StuntPower is a stunt as if it were the power: at the stunt's rank, and with only its effect. The power is one that
// has been filled in from the catalog, whose mode of the same name says what the stunt leaves unsaid.
func StuntPower(power model.Power, stunt model.Stunt) model.Power {
	var listed model.Use
	for _, mode := range power.Modes {
		if mode.Stunt && spelling.Same(mode.Name, stunt.Name) {
			listed.Effect = mode.Effect
		}
	}
	listed.Cost = power.Cost
	power.Score, power.Summary, power.Use, power.Stunts = stunt.Rank.Of(power.Score), stunt.Summary, stunt.Over(listed), nil
	return power
}

// learnedStunts gives what learned stunts do apart from attacks, which count as their powers' own.
func (a Actor) learnedStunts() (powers []model.Power) {
	for i := range a.Powers {
		for _, stunt := range a.Powers[i].Stunts {
			if !stunt.IsZero() && a.Learned(stunt) {
				as := StuntPower(a.Power(i), stunt)
				as.Name, as.Effect, as.Modes = stunt.Name, model.Effect{}, nil
				powers = append(powers, as)
			}
		}
	}
	return powers
}

// WithStunt is a plain FEAT on a stunt of the power at an index, at the stunt's rank. See StuntTerms for what a try needs.
func (a Actor) WithStunt(index int, stunt model.Stunt) Maneuver {
	m := a.featOf(new(StuntPower(a.Power(index), stunt)), index)
	m.Mode = stunt.Name
	return m
}

// SuggestedStunts names the stunts that a power's catalog entry describes and the character has not taken up.
func (a Actor) SuggestedStunts(index int) (names []string) {
	power := a.Power(index)
	for _, mode := range power.Modes {
		if mode.Stunt && findStunt(&power, mode.Name) < 0 {
			names = append(names, mode.Name)
		}
	}
	return names
}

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

// SetStunt puts a stunt on the power with that PowerKey, in place of the one that was so named, or as a new one.
// The ledger's tries follow a new name.
func (a Actor) SetStunt(powerKey, was string, stunt model.Stunt) error {
	power := findPower(a.Character, powerKey)
	if power == nil {
		return fmt.Errorf("the character has no power named %s", powerKey)
	}
	at, namesake := findStunt(power, was), findStunt(power, stunt.Name)
	switch {
	case stunt.Name == "":
		return errors.New("the stunt needs a name")
	case namesake >= 0 && (namesake != at || was == ""):
		return fmt.Errorf("%s already has a stunt named %s", power.Name, spelling.Quote(power.Stunts[namesake].Name))
	case at < 0 || was == "":
		power.Stunts = append(power.Stunts, stunt)
		return nil
	}
	power.Stunts[at] = stunt
	for i := range a.Ledger {
		if change := &a.Ledger[i].Change; change.Kind == model.TriedStunt && spelling.Same(change.Name, powerKey) && spelling.Same(change.Subject, was) {
			change.Subject = stunt.Name
		}
	}
	return nil
}

// RemoveStunt takes a stunt off the power with that PowerKey. What its tries cost stays in the ledger.
func RemoveStunt(c *model.Character, powerKey, name string) {
	if power := findPower(c, powerKey); power != nil {
		power.Stunts = without(power.Stunts, findStunt(power, name))
	}
}

// forgetTry takes one try off a stunt's count, and with its last a stunt that is only a name off the sheet.
func forgetTry(c *model.Character, change model.Change) {
	power := findPower(c, change.Name)
	if power == nil {
		return
	}
	if at := findStunt(power, change.Subject); at >= 0 {
		stunt := &power.Stunts[at]
		stunt.Attempts, stunt.Successes = max(0, stunt.Attempts-1), max(0, stunt.Successes-int(change.To-change.From))
		if stunt.IsBare() {
			power.Stunts = without(power.Stunts, at)
		}
	}
}

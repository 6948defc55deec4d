package play

import (
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Fit is a talent that may apply to a FEAT.
type Fit struct {
	Name  string
	Shift int
	// When is the condition that only the table can judge: "in legal matters".
	When string
	// Sure means that the action and the weapon meet the condition.
	Sure bool

	// unstacked is the talent's class, if only the best of that class counts.
	unstacked string
}

// allTalents returns the character's talents and those that they include, each once.
func (a Actor) allTalents() []model.Talent {
	all := slices.Clone(a.Talents)
	for i := 0; i < len(all); i++ {
		listed := a.Rules.Talent(all[i].Name)
		if listed == nil {
			continue
		}
		for _, name := range listed.Includes {
			if !slices.ContainsFunc(all, func(t model.Talent) bool { return spelling.Same(t.Name, name) }) {
				all = append(all, model.Talent{Name: name})
			}
		}
	}
	return all
}

// Fits lists the talents that may apply to a FEAT, each with its best fitting bonus. A bonus that
// a talent shares with one that it includes is listed once, under the included one.
func (a Actor) Fits(m Maneuver) (fits []Fit) {
	for _, held := range a.allTalents() {
		talent := a.Rules.FullTalent(held)
		best := bestBonus(talent.Bonuses, m)
		if best == nil || a.includedFits(talent, m) {
			continue
		}
		fit := Fit{Name: talent.Name, Shift: best.Shift, When: best.When, unstacked: a.unstackedClass(talent)}
		if talent.Subject != "" {
			fit.Name += " (" + talent.Subject + ")"
		}
		possible := true
		if m.Feat.Action != "" {
			possible, fit.Sure = a.weaponFits(talent, m)
		}
		if possible {
			fits = append(fits, fit)
		}
	}
	return fits
}

func (a Actor) includedFits(talent model.Talent, m Maneuver) bool {
	listed := a.Rules.Talent(talent.Name)
	return listed != nil && slices.ContainsFunc(listed.Includes, func(name string) bool {
		included := bestBonus(a.Rules.FullTalent(model.Talent{Name: name}).Bonuses, m)
		return included != nil && included.When == bestBonus(talent.Bonuses, m).When
	})
}

func bestBonus(bonuses []model.Bonus, m Maneuver) (best *model.Bonus) {
	for i, bonus := range bonuses {
		if bonusFits(bonus, m) && (best == nil || bonus.Shift > best.Shift) {
			best = &bonuses[i]
		}
	}
	return best
}

func bonusFits(bonus model.Bonus, m Maneuver) bool {
	if m.Feat.Check != "" {
		return false
	}
	if len(bonus.Abilities) > 0 && !m.rollsOn(bonus.Abilities...) {
		return false
	}
	if m.Feat.Action != "" {
		return slices.Contains(bonus.Actions, m.Feat.Action)
	}
	// A skill that names no ability, such as law or flying, has no bearing on a blow or a lift.
	return len(bonus.Actions) == 0 && (len(bonus.Abilities) > 0 || !m.rollsOn(model.Fighting, model.Strength))
}

func (m Maneuver) rollsOn(abilities ...model.Ability) bool {
	return m.Ability != nil && slices.Contains(abilities, *m.Ability)
}

// weaponFits says whether a talent for this action can apply with what is in the character's hands, and whether it must.
func (a Actor) weaponFits(talent model.Talent, m Maneuver) (possible, sure bool) {
	if talent.Subject != "" {
		return true, m.Is(talent.Subject)
	}
	for _, row := range rules.Offered(a.Rules.Play.Talents.Weapons) {
		if !spelling.Same(row.Name, talent.Name) {
			continue
		}
		if m.Weapon == nil {
			// With no weapon named, a punch is bare-handed, but a shot must come from something.
			return row.Unarmed || m.Feat.Action != model.Blunt, row.Unarmed && m.Feat.Type != rules.PowerFeat
		}
		return row.Armed || len(row.With) > 0, row.Armed || a.isAmong(m, row.With)
	}
	return true, m.Feat.Type != rules.PowerFeat
}

func (a Actor) isAmong(m Maneuver, namesAndTags []string) bool {
	var tags []string
	if listed := a.Rules.Item(strings.TrimSuffix(m.Name, stunSetting)); listed != nil {
		tags = listed.Tags
	}
	return slices.ContainsFunc(namesAndTags, func(word string) bool { return m.Is(word) || slices.Contains(tags, word) })
}

func (a Actor) unstackedClass(talent model.Talent) string {
	listed := a.Rules.Talent(talent.Name)
	if listed != nil && slices.ContainsFunc(a.Rules.Play.Talents.Unstacked, func(class string) bool { return spelling.Same(class, listed.Class) }) {
		return listed.Class
	}
	return ""
}

// Stack is the shift that some talents give together. Of a class that does not stack, only the best counts.
func Stack(fits []Fit) (shift int) {
	best := map[string]int{}
	for _, fit := range fits {
		if fit.unstacked == "" {
			shift += fit.Shift
		} else if known, found := best[fit.unstacked]; !found || fit.Shift > known {
			shift += fit.Shift - known
			best[fit.unstacked] = fit.Shift
		}
	}
	return shift
}

// SureFits lists the talents that apply without a judgment from the table.
func (a Actor) SureFits(m Maneuver) []Fit {
	return slices.DeleteFunc(a.Fits(m), func(fit Fit) bool { return !fit.Sure })
}

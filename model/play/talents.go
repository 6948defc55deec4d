package play

import (
	"slices"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Fit is a talent, or a power's bonus, that may apply to a FEAT.
type Fit struct {
	Name  string
	Shift int
	// When is the condition that only the table can judge: "in legal matters".
	When string
	// Sure means that the maneuver itself meets the condition.
	Sure bool

	// listed is a talent's entry in the catalog, if it has one, and unstacked its class, if only the best of that class counts.
	listed    *rules.Talent
	unstacked string
}

// heldTalent is a talent filled in from its entry in the catalog, which may be nil.
type heldTalent struct {
	model.Talent
	listed *rules.Talent
}

func (a Actor) lookUp(held model.Talent) heldTalent {
	return heldTalent{a.Rules.FullTalent(held), a.Rules.Talent(held.Name)}
}

// allTalents returns the character's talents and those that they include, each once.
func (a Actor) allTalents() []heldTalent {
	if a.cached != nil {
		return a.cached.talents
	}
	all := make([]heldTalent, 0, len(a.Talents))
	for _, held := range a.Talents {
		all = append(all, a.lookUp(held))
	}
	for i := 0; i < len(all); i++ {
		if all[i].listed == nil {
			continue
		}
		for _, name := range all[i].listed.Includes {
			if !slices.ContainsFunc(all, func(t heldTalent) bool { return spelling.Same(t.Name, name) }) {
				all = append(all, a.lookUp(model.Talent{Name: name}))
			}
		}
	}
	return all
}

// listedTalents returns the catalog's entries for allTalents.
func (a Actor) listedTalents() []*rules.Talent {
	if a.cached != nil {
		return a.cached.listed
	}
	return entriesOf(a.allTalents())
}

func entriesOf(talents []heldTalent) []*rules.Talent {
	return lo.FilterMap(talents, func(t heldTalent, _ int) (*rules.Talent, bool) { return t.listed, t.listed != nil })
}

// Fits lists the talents and the bonuses of powers that may apply to a maneuver.
func (a Actor) Fits(m *Maneuver) []Fit {
	if m.Feat.Check != "" || m.Feat.Rank == model.NoRank {
		return nil
	}
	return append(a.talentFits(m), a.powerFits(m)...)
}

// talentFits gives each talent its best fitting bonus. One that a talent shares with a talent that it includes is listed under the included one.
func (a Actor) talentFits(m *Maneuver) (fits []Fit) {
	talents := a.allTalents()
	for i := range talents {
		talent, listed := &talents[i], talents[i].listed
		best := bestBonus(talent.Bonuses, listed, m)
		if best == nil || a.includedFits(listed, best, m) {
			continue
		}
		fit := Fit{Name: talent.Name, Shift: best.Shift, When: best.When, listed: listed, unstacked: a.unstackedClass(listed)}
		if talent.Subject != "" {
			fit.Name += " (" + talent.Subject + ")"
		}
		possible := true
		switch {
		case m.Feat.Action != "":
			possible, fit.Sure = a.weaponFits(&talent.Talent, m)
		case m.Feat.ByTarget():
			fit.Sure = listed != nil && m.Feat.DamageType.isOf(a.Rules, listed.Resists)
			possible = fit.Sure || listed == nil
		default:
			fit.Sure = namesPower(listed, m) || listed != nil && slices.Contains(m.Talents, listed.Name)
		}
		if possible {
			fits = append(fits, fit)
		}
	}
	return fits
}

// powerFits lists each bonus by itself, since a power may have both a gain and a loss. One is sure only if it has no condition.
func (a Actor) powerFits(m *Maneuver) (fits []Fit) {
	for power := range a.WorkingPowers() {
		for _, bonus := range power.Bonuses {
			// A bonus that names neither an ability nor an action is for withstanding something.
			withstands := rollsOn(m, model.Endurance, model.Psyche) || m.Feat.ByTarget()
			if !bonusFits(bonus, nil, m) || (len(bonus.Abilities)+len(bonus.Actions) == 0 && bonus.When != "" && !withstands) {
				continue
			}
			name := power.Name
			if slices.ContainsFunc(fits, func(fit Fit) bool { return fit.Name == name }) {
				name += ", " + bonus.When
			}
			fits = append(fits, Fit{Name: name, Shift: bonus.Shift, When: bonus.When, Sure: bonus.When == ""})
		}
	}
	return fits
}

func (a Actor) includedFits(listed *rules.Talent, bonus *model.Bonus, m *Maneuver) bool {
	return listed != nil && slices.ContainsFunc(listed.Includes, func(name string) bool {
		included := a.Rules.Talent(name)
		return included != nil && slices.ContainsFunc(included.Bonuses, func(its model.Bonus) bool {
			return its.When == bonus.When && bonusFits(its, included, m)
		})
	})
}

func bestBonus(bonuses []model.Bonus, listed *rules.Talent, m *Maneuver) (best *model.Bonus) {
	for i, bonus := range bonuses {
		if bonusFits(bonus, listed, m) && (best == nil || bonus.Shift > best.Shift) {
			best = &bonuses[i]
		}
	}
	return best
}

func bonusFits(bonus model.Bonus, listed *rules.Talent, m *Maneuver) bool {
	switch {
	case len(bonus.Abilities) > 0 && !rollsOn(m, bonus.Abilities...):
		return false
	case m.Feat.Action != "" || len(bonus.Actions) > 0:
		return slices.Contains(bonus.Actions, m.Feat.Action)
	case len(bonus.Abilities) > 0:
		return m.Source != FromPower
	case listed != nil && len(listed.HelpsWith)+len(listed.Powers) > 0:
		return slices.Contains(listed.HelpsWith, subjectOf(m)) || namesPower(listed, m)
	}
	// A skill that names nothing has no bearing on a blow or a lift.
	return !rollsOn(m, model.Fighting, model.Strength)
}

// subjectOf is the maneuver as a talent's HelpsWith would name it.
func subjectOf(m *Maneuver) string {
	switch {
	case m.Source == FromPower:
		return rules.HelpsPowers
	case m.Feat.Type == rules.ResourceFeat:
		return rules.HelpsResources
	case m.Feat.Type == rules.PopularityFeat:
		return rules.HelpsPopularity
	case m.Ability != nil:
		return m.Ability.Key()
	}
	return ""
}

func namesPower(listed *rules.Talent, m *Maneuver) bool {
	return listed != nil && m.Source == FromPower && slices.ContainsFunc(listed.Powers, func(name string) bool { return spelling.Same(name, m.Name) })
}

func rollsOn(m *Maneuver, abilities ...model.Ability) bool {
	return m.Ability != nil && slices.Contains(abilities, *m.Ability)
}

// weaponFits says whether a talent for this action can apply with what is in the character's hands, and whether it must.
// Of an item that is not in the catalog, only the table knows what sort it is.
func (a Actor) weaponFits(talent *model.Talent, m *Maneuver) (possible, sure bool) {
	row := a.weaponsRow(talent.Name)
	switch {
	case m.Source == FromPower:
		return row == nil && talent.Subject == "", false
	case m.Source == FromBody && row != nil:
		// With no weapon named, a punch is bare-handed, but a shot must come from something.
		return row.Unarmed || m.Feat.Action != model.Blunt, row.Unarmed
	case talent.Subject != "":
		sure = a.wields(m, talent.Subject)
		return sure || a.Rules.Item(m.Name) == nil || a.Rules.Item(talent.Subject) == nil, sure
	case row == nil:
		return true, true
	}
	sure = row.Armed || a.isAmong(m.Name, row.With)
	return sure || (len(row.With) > 0 && a.Rules.Item(m.Name) == nil), sure
}

func (a Actor) weaponsRow(talent string) *rules.TalentWeapons {
	for _, row := range a.Rules.Play.Talents.Weapons {
		if !row.Removed && spelling.Same(row.Name, talent) {
			return row
		}
	}
	return nil
}

// untrainedShift is the penalty for a weapon that takes training, where no weapon talent is sure to apply.
func (a Actor) untrainedShift(m *Maneuver) (shift int) {
	for _, row := range a.Rules.Play.Talents.Weapons {
		if row.Untrained != 0 && !row.Removed && a.isAmong(m.Name, row.With) {
			shift = row.Untrained
		}
	}
	if shift == 0 || a.hasSureTalent(m, func(t *rules.Talent) bool { return a.weaponsRow(t.Name) != nil }) {
		return 0
	}
	return shift
}

func (a Actor) unstackedClass(listed *rules.Talent) string {
	if listed != nil && slices.ContainsFunc(a.Rules.Play.Talents.Unstacked, func(class string) bool { return spelling.Same(class, listed.Class) }) {
		return listed.Class
	}
	return ""
}

// Counted returns the fits that count together. Of a class that does not stack, only the best does.
func Counted(fits []Fit) (counted []Fit) {
	for _, fit := range fits {
		rival := slices.IndexFunc(counted, func(other Fit) bool { return fit.unstacked != "" && other.unstacked == fit.unstacked })
		if rival < 0 {
			counted = append(counted, fit)
		} else if fit.Shift > counted[rival].Shift {
			counted[rival] = fit
		}
	}
	return counted
}

// Stack is the shift that some fits give together.
func Stack(fits []Fit) (shift int) {
	for _, fit := range Counted(fits) {
		shift += fit.Shift
	}
	return shift
}

// SureFits lists the fits that apply without a judgment from the table.
func (a Actor) SureFits(m *Maneuver) []Fit {
	return slices.DeleteFunc(a.Fits(m), func(fit Fit) bool { return !fit.Sure })
}

func (a Actor) hasSureTalent(m *Maneuver, holds func(*rules.Talent) bool) bool {
	return slices.ContainsFunc(a.listedTalents(), holds) && slices.ContainsFunc(a.talentFits(m), func(fit Fit) bool { return fit.Sure && fit.listed != nil && holds(fit.listed) })
}

func (a Actor) holdDamageShift() (shift int) {
	for _, talent := range a.listedTalents() {
		shift += talent.HoldDamage
	}
	return shift
}

// ThroughArmor names the talent by which a maneuver's hit can slam or stun though armor stops it, or is empty.
func (a Actor) ThroughArmor(m Maneuver, turnsWatched int) string {
	for _, talent := range a.listedTalents() {
		if when := talent.ThroughArmor; when != nil && turnsWatched >= when.AfterTurns && (!when.Unarmed || (m.Source == FromBody && !m.Ranged())) {
			return talent.Name
		}
	}
	return ""
}

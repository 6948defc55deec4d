package play

import (
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// PerTurn is how many times a maneuver can be made in a turn with no further roll.
func (a Actor) PerTurn(m Maneuver) int { return a.PerTurnAt(&m, Sum(a.SureShifts(&m))) }

// PerTurnAt is PerTurn for a caller that has the sum of the maneuver's SureShifts.
func (a Actor) PerTurnAt(m *Maneuver, shift int) int {
	switch {
	case m.Rate > 0:
		return m.Rate
	case m.Weapon != nil && (m.Weapon.Shots > 0 || a.TurnsPerShot(m) > 1):
		return max(1, m.Weapon.Shots)
	case m.Feat.Rank == model.NoRank || m.Feat.Action == model.Charging:
		return 1
	}
	count := 1
	if len(a.Rules.Play.Combat.AttackFeatFor) == 0 {
		count = max(1, a.Rules.Count(rules.AttacksTable, a.lowerRank(m).Shift(shift)))
	}
	for power := range a.WorkingPowers() {
		if power.MoreAttacks != "" && m.Feat.Action != "" {
			count += int(min(a.Rules.Amount(power.MoreAttacks, a.Basis(power.Score)), mostMoreAttacks))
		}
	}
	return count
}

// mostMoreAttacks keeps a turn finite at the cosmic ranks.
const mostMoreAttacks = 50

// lowerRank is the lower of a maneuver's rank and that of the ability which goes with its action.
func (a Actor) lowerRank(m *Maneuver) model.Rank {
	rank := m.Feat.Rank
	if m.Source == FromPower && m.Feat.Action != "" {
		rank = min(rank, a.Current()[m.Feat.Action.Ability()].Rank)
	}
	return rank
}

// TurnsPerShot is 2 for a weapon that fires every other turn in the character's hands, and 1 for most.
func (a Actor) TurnsPerShot(m *Maneuver) int {
	if m.Weapon == nil || a.LoadsAtOnce(m) {
		return 1
	}
	return max(1, m.Weapon.TurnsPerShot)
}

// LoadsAtOnce reports whether a talent spares the character the turn that reloading a weapon takes.
func (a Actor) LoadsAtOnce(m *Maneuver) bool {
	return a.hasSureTalent(m, func(t *rules.Talent) bool { return t.QuickLoading })
}

// AttackCounts lists the numbers of attacks above one that a FEAT can be tried for, under rules that have such a FEAT.
func AttackCounts(set *rules.Set) (counts []int) {
	for _, rank := range model.Ranks() {
		if count := set.Count(rules.AttacksTable, rank); count > 1 && len(set.Play.Combat.AttackFeatFor) > 0 && !slices.Contains(counts, count) {
			counts = append(counts, count)
		}
	}
	return counts
}

// Repeatable reports whether a FEAT can give more of a maneuver in a turn. A weapon that sets its own rate keeps it.
func (a Actor) Repeatable(m Maneuver) bool {
	return m.Rate == 0 && slices.Contains(a.Rules.Play.Combat.AttackFeatFor, m.Feat.Action) && (m.Weapon == nil || (m.Weapon.Shots == 0 && a.TurnsPerShot(&m) == 1))
}

// AttacksIntensity is the lowest rank that the table of attacks gives that many for.
func AttacksIntensity(set *rules.Set, count int) model.Rank {
	for _, rank := range model.Ranks() {
		if set.Count(rules.AttacksTable, rank) >= count {
			return rank
		}
	}
	return model.Beyond
}

// WithSeveralAttacks is the FEAT for that many attacks in a turn. With a power that is rolled for it, a failure is safe: it brings no penalty.
func (a Actor) WithSeveralAttacks(count int) (m Maneuver, safe bool) {
	m = a.WithAbility(model.Fighting)
	m.Name, m.Feat.Intensity = spelling.Count(count, "attack"), AttacksIntensity(a.Rules, count)
	safe = a.substitute(&m, model.ForMultipleAttacks)
	return m, safe
}

// Initiative is what the character adds to its side's roll, with any power that stands in for Intuition.
func (a Actor) Initiative() int {
	intuition := a.Current()[model.Intuition].Number
	for power := range a.WorkingPowers() {
		if power.Initiative {
			intuition = max(intuition, power.Score.Number)
		}
	}
	return a.Rules.Play.InitiativeModifier(intuition)
}

// InitiativeBonus is what talents add to Initiative for a turn in which a maneuver is declared:
// one that names a weapon with that weapon, and any other with bare hands.
func (a Actor) InitiativeBonus(m Maneuver) (bonus int) {
	for _, held := range a.Talents {
		if listed := a.Rules.Talent(held.Name); listed != nil && (a.wields(&m, held.Subject) || (held.Subject == "" && m.Source == FromBody)) {
			bonus += listed.Initiative
		}
	}
	return bonus
}

// HasInitiativeTalent reports whether any maneuver could have an InitiativeBonus.
func (a Actor) HasInitiativeTalent() bool {
	return slices.ContainsFunc(a.listedTalents(), func(t *rules.Talent) bool { return t.Initiative != 0 })
}

// Movement is a way in which a character gets about.
type Movement struct {
	// Mode and Source are empty for walking.
	Mode   model.Movement
	Source string
	// Speed is in words: "10 areas a turn, 150 mph".
	Speed string
}

// Movements lists walking, then each power that moves the character in the present form.
func (a Actor) Movements() []Movement {
	all := []Movement{{Speed: a.Rules.Figure(rules.WalkTable, a.Current()[model.Endurance].Rank)}}
	for power := range a.WorkingPowers() {
		if speed := SpeedOf(a.Rules, power.Use, a.Basis(power.Score)); speed != "" {
			all = append(all, Movement{power.Moves, power.Name, speed})
		}
	}
	return all
}

// SpeedOf words how fast or far a power moves its user. It is empty for one that does not.
func SpeedOf(set *rules.Set, use model.Use, basis rules.Basis) string {
	switch rank := basis.Score.Rank; {
	case use.Speed != "":
		return set.Fill(use.Speed, basis)
	case use.Moves == "" || rank == model.NoRank:
		return ""
	case use.Moves == model.Flight:
		return set.Figure(rules.FlightTable, rank)
	case use.Moves == model.Leap:
		return set.Figure(rules.LeapTable, rank)
	case use.Moves == model.Teleport:
		use.Ranged = true
		return RangeOf(set, use.Effect, basis)
	default:
		return set.Figure(rules.GroundTable, rank)
	}
}

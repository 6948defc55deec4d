package play

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"faserip/model"
	"faserip/model/rules"
)

// These follow the Players' Book, most with the numbers of its own examples.

func withAbility(ability model.Ability, score model.Score) Actor {
	a := hero(advanced)
	a.Origin, a.Abilities[ability] = "Altered Human", score
	return a
}

func named(name string) *rules.NamedShift {
	for _, shift := range advanced.Play.Shifts {
		if shift.Name == name {
			return shift
		}
	}
	return nil
}

func TestStrengthAndMaterialSetAWeaponsDamage(t *testing.T) {
	pipe := model.Item{Name: "Pipe", Gear: model.Gear{Weapon: model.Weapon{Attack: model.Blunt}, Material: model.Excellent}}
	blade := model.Item{Name: "Blade", Gear: model.Gear{Weapon: model.Weapon{Attack: model.Edged, Damage: model.Good.Standard()}, Material: model.Excellent}}
	rock := model.Item{Name: "Rock", Gear: model.Gear{Weapon: model.Weapon{Attack: model.ThrowingBlunt}, Material: model.Excellent}}
	for strength, want := range map[model.Rank][3]model.Points{
		model.Feeble: {3, 10, 2}, model.Good: {16, 10, 10}, model.Monstrous: {20, 20, 20}, model.Unearthly: {20, 20, 20},
	} {
		for i, item := range []model.Item{pipe, blade, rock} {
			assert.Equal(t, want[i], wielding(withAbility(model.Strength, strength.Standard()), item).Feat.Damage, "%s %s", strength, item.Name)
		}
	}
}

func TestRangeShiftsAWeaponAtOnceAndAPowerPastItsRange(t *testing.T) {
	a := withAbility(model.Agility, model.Excellent.Standard())
	a.Powers = []model.Power{{Name: "Fire Generation", Score: model.Excellent.Standard()}}
	at := func(m Maneuver, areas int) Feat {
		m.Feat.Areas = areas
		return m.Feat
	}
	for areas, want := range map[int]model.Rank{6: model.Excellent, 7: model.Good, 8: model.Typical} {
		assert.Equal(t, want, at(a.PowerAttacks(0)[0], areas).Column(advanced))
	}
	assert.Equal(t, model.Shift0, at(a.PowerAttacks(0)[0], 11).Column(advanced))
	assert.Equal(t, rules.NeedsGreen, at(a.PowerAttacks(0)[0], 11).Needs(advanced))
	assert.Equal(t, rules.Impossible, at(a.PowerAttacks(0)[0], 12).Needs(advanced))
	rifle := wielding(a, model.Item{Name: "Rifle"})
	assert.Equal(t, model.Feeble, at(rifle, 5).Column(advanced))
	assert.Equal(t, rules.Impossible, at(rifle, 11).Needs(advanced))
	assert.Equal(t, model.Excellent, at(rifle, 5).Column(origins))
	a.Talents = []model.Talent{{Name: "Marksman"}}
	assert.Equal(t, model.Excellent, at(wielding(a, model.Item{Name: "Rifle"}), 10).Column(advanced))
}

func TestAPowerHitsOnAnAbility(t *testing.T) {
	a := hero(advanced)
	a.Powers = []model.Power{{Name: "Fire Generation", Score: model.Feeble.Standard()}, {Name: "Claws", Score: model.Monstrous.Standard()}}
	assert.Equal(t, model.Incredible, a.PowerAttacks(0)[0].Feat.Rank)
	assert.Equal(t, model.Excellent, a.PowerAttacks(1)[0].Feat.Rank)
}

func TestBodyArmorIsTwentyLessAgainstEnergy(t *testing.T) {
	for number, want := range map[model.Points]model.Points{25: 5, 87: 67, 10: 0} {
		a := hero(advanced)
		a.Powers = []model.Power{{Name: "Body Armor", Score: model.ScoreOf(number)}}
		assert.Equal(t, want, a.DefenseAgainst(DamageTypeOf(advanced, model.Energy, "")).Stops())
	}
}

func TestIncredibleStrengthLifts(t *testing.T) {
	for weight, want := range map[model.Rank]rules.Need{
		model.Good: rules.Automatic, model.Remarkable: rules.NeedsGreen, model.Incredible: rules.NeedsYellow, model.Amazing: rules.NeedsRed,
	} {
		assert.Equal(t, want, Feat{Rank: model.Incredible, Intensity: weight}.Needs(advanced))
	}
	assert.Equal(t, "10 tons", advanced.Figure(rules.LiftTable, model.Incredible))
	assert.Equal(t, "20 feet", advanced.Figure(rules.JumpTable, model.Excellent))
	assert.Equal(t, 10, GrandSlamAreas(advanced, model.Unearthly))
}

func TestPopularityFeats(t *testing.T) {
	a := hero(advanced)
	asking := func(popularity int, circumstances ...string) (model.Rank, rules.Need) {
		a.Popularity = &popularity
		f := a.WithPopularity().Feat
		for _, name := range circumstances {
			f = f.Under(named(name))
		}
		return f.Column(advanced), f.Needs(advanced)
	}
	check := func(column model.Rank, needs rules.Need) func(model.Rank, rules.Need) {
		return func(gotColumn model.Rank, got rules.Need) {
			assert.Equal(t, column, gotColumn)
			assert.Equal(t, needs, got)
		}
	}
	check(model.ShiftY, rules.NeedsYellow)(asking(100, "Neutral", "They gain by it"))
	check(model.Shift0, rules.NeedsYellow)(asking(20, "Neutral", "One of a kind", "It may not come back"))
	check(model.Incredible, rules.NeedsRed)(asking(45, "Unfriendly"))
	check(model.Typical, rules.NeedsYellow)(asking(-5, "Friendly"))
	check(model.Typical, rules.Impossible)(asking(-5, "Hostile"))
}

func TestPopularityChangesAndIsTakenBack(t *testing.T) {
	for origin, want := range map[string][]int{"Altered Human": {2, 2, 1, -5, -5, -10, 10, -20}, "Mutant": {1, 1, 0, -4, -4, -9, 9, -19}} {
		a := hero(advanced)
		a.Origin, a.Popularity = origin, new(20)
		for i, event := range advanced.Play.PopularityEvents {
			assert.Equal(t, want[i], a.PopularityChange(event), event.Name)
		}
		a.ApplyToPopularity(advanced.Play.PopularityEvents[0], "2027-01-02")
		assert.Equal(t, 20+want[0], *a.Popularity)
		assert.Equal(t, 20, *Rewind(a.Character).Popularity)
	}
}

func TestKarmaLiftsATypicalRollToRed(t *testing.T) {
	karma, _ := Feat{Rank: model.Typical}.KarmaFor(advanced, 68, Red)
	assert.EqualValues(t, 30, karma)
	karma, _ = Feat{Rank: model.Typical}.KarmaFor(advanced, 98, Red)
	assert.EqualValues(t, 10, karma)
}

func TestADisabilityDropsToTheNumberOfTheRankBelow(t *testing.T) {
	a := withAbility(model.Strength, model.ScoreOf(70))
	a.Disable(model.Strength, "")
	assert.Equal(t, model.Amazing.Standard(), a.Abilities[model.Strength])
}

func TestTalentsOfTheBook(t *testing.T) {
	having := func(names ...string) Actor {
		a := hero(advanced)
		for _, name := range names {
			a.Talents = append(a.Talents, model.Talent{Name: name})
		}
		return a
	}
	bow := func(a Actor) int { return a.Prepare(wielding(a, model.Item{Name: "Longbow"})).Shift }
	assert.Equal(t, -1, bow(having()))
	assert.Equal(t, 1, bow(having("Bows")))

	wrestler := having("Wrestling", "Martial Arts C")
	hold := wrestler.Prepare(wrestler.WithAction(model.Grappling))
	assert.Equal(t, 3, hold.Shift)
	assert.EqualValues(t, 20, hold.Damage, "Good Strength, +1CS")

	thrower := having("Thrown Weapons", "Oriental Weapons")
	assert.Equal(t, 1, thrower.Prepare(wielding(thrower, model.Item{Name: "Throwing Stars"})).Shift)

	for want, a := range map[int]Actor{1: having("Physics", "Chemistry"), 2: having("Engineering", "Repair/Tinkering")} {
		assert.Equal(t, want, Stack(a.Fits(new(a.WithAbility(model.Reason)))))
	}
}

func TestNoTalentIsOfferedThatCannotFit(t *testing.T) {
	a := hero(advanced)
	for _, name := range []string{"Guns", "Bows", "Sharp Weapons", "Law", "Pilot", "Engineering", "Martial Arts B"} {
		a.Talents = append(a.Talents, model.Talent{Name: name})
	}
	a.Talents = append(a.Talents, model.Talent{Name: "Weapons Specialist", Subject: "Rifle"})
	a.Powers = []model.Power{{Name: "Fire Generation", Score: model.Good.Standard()}, {Name: "Claws", Score: model.Good.Standard()}}
	offered := func(m Maneuver) (names []string) {
		for _, fit := range a.Fits(&m) {
			names = append(names, fit.Name)
		}
		return names
	}
	for _, m := range []Maneuver{a.PowerAttacks(0)[0], a.PowerAttacks(1)[0], a.WithPower(0), a.WithAbility(model.Endurance), a.WithAbility(model.Psyche)} {
		assert.Empty(t, offered(m), m.Name)
	}
	assert.Equal(t, []string{"Guns"}, offered(wielding(a, model.Item{Name: "Pistol"})))
	assert.Equal(t, []string{"Engineering"}, offered(a.WithResources()))
}

func TestAChargeDealsEnduranceOrBodyArmorButNotAForceField(t *testing.T) {
	for power, want := range map[string]model.Points{"Body Armor": 50, "Force Field Generation": 10} {
		a := withAbility(model.Endurance, model.Good.Standard())
		a.Powers = []model.Power{{Name: power, Score: model.Amazing.Standard()}}
		charge := a.WithAction(model.Charging).Feat
		assert.Equal(t, want, charge.HitDamage(advanced), power)
		charge.Areas = 10
		assert.Equal(t, want+20, charge.HitDamage(advanced), power)
	}
}

func TestRemarkableEnduranceRunsThreeAreasForThirtyTurns(t *testing.T) {
	a := withAbility(model.Endurance, model.Remarkable.Standard())
	turns, tireless := a.Stamina()
	assert.EqualValues(t, 30, turns)
	assert.False(t, tireless)
	assert.Equal(t, 3, advanced.Count(rules.WalkTable, model.Remarkable))
}

func TestAnArrestThatThePressAttacksCostsThreePopularity(t *testing.T) {
	a := hero(advanced)
	a.Origin, a.Popularity = "Altered Human", new(20)
	for _, event := range advanced.Play.PopularityEvents {
		if strings.Contains(event.Name, "costumed") || strings.Contains(event.Name, "media") {
			a.ApplyToPopularity(event, "")
		}
	}
	assert.Equal(t, 17, *a.Popularity)
}

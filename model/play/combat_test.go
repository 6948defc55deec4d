package play

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
)

// hero has Fighting 20, Agility 40, Strength 12, Endurance 30, Reason 6, Intuition 50 and Psyche 10: Health 102, Karma 66.
func hero(set *rules.Set) Actor {
	c := &model.Character{Name: "Night Heron", Origin: "Mutant", Resources: model.Poor.Standard(), Popularity: new(0)}
	for ability, number := range []model.Points{20, 40, 12, 30, 6, 50, 10} {
		c.Abilities[ability] = model.ScoreOf(number)
	}
	return ActorOf(set, c)
}

// wielding is the usual attack of an item in a character's hands.
func wielding(a Actor, item model.Item) Maneuver {
	a.Character = a.Clone()
	a.Equipment = []model.Item{item}
	return a.ItemAttacks(0)[0]
}

// facts lists what a result does, as the rule text would.
func facts(r Result) string {
	o := r.Outcome
	all := []string{strings.ToLower(o.Label)}
	add := func(applies bool, format string, args ...any) {
		if applies {
			all = append(all, fmt.Sprintf(format, args...))
		}
	}
	add(o.Hit, "%d", r.Damage)
	add(len(o.Calls) > 0, "%v", o.Calls)
	add(o.Hold != "", "(%s)", o.Hold)
	add(o.AttackerShift != 0, "%+d", o.AttackerShift)
	add(o.Exposed, "exposed")
	add(o.Avoids, "avoided")
	add(o.Counter != 0, "counter %+d", o.Counter)
	add(o.ArmorShift != nil, "%s", r.Armor)
	add(o.OutDice+o.RestDice > 0, "%dd10", o.OutDice+o.RestDice)
	add(o.LostTurns > 0, "%d turn", o.LostTurns)
	add(o.Knockback+o.ExtraAreas > 0, "%d areas", o.Knockback+o.ExtraAreas)
	add(o.Dying, "!")
	return strings.Join(all, " ")
}

func allColors(set *rules.Set, feat Feat) (all [4]string) {
	feat.Rank = model.Amazing
	for color, die := range []int{25, 26, 56, 91} {
		all[color] = facts(feat.Roll(set, die))
	}
	return all
}

func TestEachActionsFourResults(t *testing.T) {
	want := map[model.Action][4]string{
		model.Blunt:         {"miss", "hit 10", "hit 10 [slam]", "hit 10 [slam stun]"},
		model.Edged:         {"miss", "hit 10", "hit 10 [stun]", "hit 10 [kill]"},
		model.Shooting:      {"miss", "hit 10", "bullseye 10", "bullseye 10 [kill]"},
		model.ThrowingEdged: {"miss", "hit 10", "hit 10 [stun]", "hit 10 [kill]"},
		model.ThrowingBlunt: {"miss", "hit 10", "hit 10", "hit 10 [stun]"},
		model.Energy:        {"miss", "hit 10", "bullseye 10", "bullseye 10 [kill]"},
		model.Force:         {"miss", "hit 10", "bullseye 10", "bullseye 10 [stun]"},
		model.Grappling:     {"miss", "miss", "partial hold (partial)", "hold (full)"},
		model.Grabbing:      {"miss", "take", "grab", "break"},
		model.Escaping:      {"miss", "miss", "escape (broken)", "reverse (broken)"},
		model.Charging:      {"miss", "hit 10", "hit 10 [slam]", "hit 10 [slam stun]"},
		model.Dodging:       {"no effect", "dodge -2", "dodge -4", "dodge -6"},
		model.Evading:       {"automatic hit exposed", "evade avoided", "evade avoided counter +1", "evade avoided counter +2"},
		model.Blocking:      {"block Poor 4", "block Good 10", "block Remarkable 30", "block Monstrous 75"},
		model.Catching:      {"automatic hit exposed", "miss +1", "damaging catch avoided", "catch avoided"},
	}
	for _, id := range []string{"origins", "streamlined", "advanced", "ultimate"} {
		if id == "advanced" {
			want[model.Blunt] = [4]string{"miss", "hit 10", "hit 10 [slam]", "hit 10 [stun]"}
			want[model.Charging], want[model.ThrowingBlunt] = want[model.Blunt], [4]string{"miss", "hit 10", "bullseye 10", "hit 10 [stun]"}
		}
		for _, action := range model.Actions {
			assert.Equal(t, want[action], allColors(rules.BuiltIn(id), Feat{Action: action, Damage: 10}), "%s %s", id, action)
		}
	}
}

func TestEachChecksFourResults(t *testing.T) {
	for check, want := range map[rules.Check][4]string{
		rules.Stun:             {"stunned 1d10", "dazed 1 turn", "no effect", "no effect"},
		rules.Slam:             {"grand slam 6 areas", "slammed 1 areas", "staggered", "no effect"},
		rules.Kill:             {"dying !", "dying if edged or shot", "no effect", "no effect"},
		rules.Rally:            {"still dying", "stable", "stable", "stable"},
		rules.DisabilityCheck:  {"disabled", "no effect", "no effect", "no effect"},
		rules.ChangeOfAction:   {"no change", "no change", "changed", "changed"},
		rules.BurstOfSpeed:     {"trip", "no gain", "burst 1 areas", "burst 1 areas"},
		rules.FirstExhaustion:  {"winded 1d10", "keep going", "keep going", "keep going"},
		rules.SecondExhaustion: {"winded 2d10", "winded 2d10", "keep going", "keep going"},
		rules.ThirdExhaustion:  {"winded 3d10", "winded 3d10", "winded 3d10", "keep going"},
	} {
		assert.Equal(t, want, allColors(origins, Feat{Check: check, Blow: Blow{model.Blunt, model.Remarkable}}), check)
	}
}

func TestGreenKillCheckIsFatalOnlyAfterEdgedOrShooting(t *testing.T) {
	for action, dying := range map[model.Action]bool{model.Edged: true, model.ThrowingEdged: true, model.Shooting: true, model.Energy: false, model.Blunt: false} {
		result := Feat{Rank: model.Good, Check: rules.Kill, Blow: Blow{Action: action}}.As(origins, Green)
		assert.Equal(t, dying, result.Outcome.Dying, action)
		assert.Equal(t, !dying, result.Success, action)
	}
}

func TestGrandSlamDistances(t *testing.T) {
	for i, areas := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 32, 50, 100} {
		slam := Feat{Rank: model.Good, Check: rules.Slam, Blow: Blow{Strength: model.Feeble + model.Rank(i)}}
		assert.Equal(t, areas, slam.As(origins, White).Outcome.Knockback)
	}
}

func TestChargeGainsFromItsRunUp(t *testing.T) {
	a := hero(origins)
	charge := a.WithAction(model.Charging).Feat
	charge.Areas = 5
	assert.Equal(t, model.Monstrous, charge.Column(origins))
	assert.EqualValues(t, 30+2*5, charge.As(origins, Green).Damage)
	a.Powers = []model.Power{{Name: "Body Armor", Score: model.Amazing.Standard()}}
	assert.EqualValues(t, 50, a.WithAction(model.Charging).Feat.Damage)
}

func TestAnAttackThatFallsShortOfItsIntensityMisses(t *testing.T) {
	shot := Feat{Rank: model.Good, Action: model.Shooting, Intensity: model.Good}
	assert.False(t, shot.As(origins, Green).Outcome.Hit)
	assert.True(t, shot.As(origins, Yellow).Outcome.Hit)
}

func TestAttacksAndArmorFollowTheForm(t *testing.T) {
	a := hero(origins)
	a.Forms = []model.Form{{Name: "Suit", Abilities: model.Abilities{model.Strength: model.Amazing.Standard()}}}
	a.Powers = []model.Power{
		{Name: "Plating", Score: model.Remarkable.Standard(), Form: "Suit", Use: model.Use{Armor: model.AllHarm, EnergyArmor: -20}},
		{Name: "Beam", Score: model.Incredible.Standard(), Form: "Suit", Use: model.Use{Effect: model.Effect{Attack: model.Energy}}},
	}
	a.Equipment = []model.Item{{Name: "Beam Pistol"}, {Name: "Coat", Gear: model.Gear{Armor: model.Excellent.Standard()}}}
	describe := func(a Actor) (all []string) {
		for _, m := range a.Attacks() {
			all = append(all, fmt.Sprintf("%s %s %d", m.Label(), m.Feat.Rank, m.Feat.As(origins, Green).Damage))
		}
		return all
	}
	assert.Equal(t, []string{"Beam Pistol Incredible 40", "Beam Pistol (stun) Incredible 0", "Punch Excellent 12"}, describe(a)[:3])
	assert.Equal(t, model.Protection{Physical: 20, Energy: 20}, a.Armor())

	suited := a.In("Suit")
	assert.Subset(t, describe(suited), []string{"Beam Incredible 40", "Punch Excellent 50"})
	assert.Equal(t, model.Protection{Physical: 30, Energy: 20}, suited.Armor())
	assert.EqualValues(t, 140, suited.MostHealth())
}

func TestAStunWeaponCallsForStunOnAnyHit(t *testing.T) {
	result := wielding(hero(origins), model.Item{Name: "Stun Pistol"}).Feat.As(origins, Red)
	assert.Equal(t, "bullseye 0 [stun]", facts(result))
}

func TestASpellIsRolledOnPsycheAndWorksAtItsOwnRank(t *testing.T) {
	a := hero(origins)
	a.Powers = []model.Power{{Name: "Fire Generation", Score: model.Amazing.Standard()}}
	assert.Equal(t, model.Amazing, a.PowerAttacks(0)[0].Feat.Rank)
	a.Origin = "Wizard"
	assert.Equal(t, model.Good, a.PowerAttacks(0)[0].Feat.Rank)
	assert.EqualValues(t, 50, a.PowerAttacks(0)[0].Feat.Damage)
}

func TestPopularityColumn(t *testing.T) {
	a := hero(origins)
	for popularity, want := range map[int]model.Rank{0: model.Shift0, 20: model.Excellent, -10: model.Good} {
		a.Popularity = &popularity
		assert.Equal(t, want, a.WithPopularity().Feat.Rank)
	}
}

func TestTalentsFitAndStack(t *testing.T) {
	a := hero(origins)
	for _, name := range []string{"Law-Enforcement", "Marksman", "Thrown Weapons", "Thrown Objects", "Martial Arts B", "Blunt Weapons", "Acrobatics", "Martial Arts C", "Biology"} {
		a.Talents = append(a.Talents, model.Talent{Name: name})
	}
	a.Talents = append(a.Talents, model.Talent{Name: "Weapons Specialist", Subject: "rifle"})
	sure := func(m Maneuver) (names []string) {
		for _, fit := range a.SureFits(&m) {
			names = append(names, fit.Name)
		}
		return append(names, ShiftText(Stack(a.SureFits(&m))))
	}
	with := func(weapon string) Maneuver { return wielding(a, model.Item{Name: weapon}) }
	assert.Equal(t, []string{"Marksman", "Guns", "+1CS"}, sure(with("Pistol")), "weapon skills do not stack")
	assert.Equal(t, []string{"Marksman", "Weapons Specialist (rifle)", "Guns", "+2CS"}, sure(with("Rifle")))
	assert.Equal(t, []string{"Marksman", "+1CS"}, sure(with("Longbow")))
	assert.Equal(t, []string{"Thrown Weapons", "Thrown Objects", "+2CS"}, sure(with("Throwing Stars")))
	assert.Equal(t, []string{"Blunt Weapons", "+1CS"}, sure(with("Club")))
	assert.Equal(t, []string{"Martial Arts B", "+1CS"}, sure(a.WithAction(model.Blunt)))
	assert.Equal(t, []string{"Acrobatics", "Martial Arts C", "+2CS"}, sure(a.WithAction(model.Dodging)))

	thinking := a.Fits(new(a.WithAbility(model.Reason)))
	require.Len(t, thinking, 2)
	assert.Equal(t, []string{"Biology", "in biology", "Law", "on legal questions"}, []string{thinking[0].Name, thinking[0].When, thinking[1].Name, thinking[1].When})
	assert.False(t, thinking[0].Sure || thinking[1].Sure)
}

func TestTalentWeaponsNameRealEquipment(t *testing.T) {
	for _, row := range origins.Play.Talents.Weapons {
		assert.True(t, origins.Talent(row.Name) != nil || streamlined.Talent(row.Name) != nil, row.Name)
		for _, name := range row.With {
			isTag := name == strings.ToLower(name)
			assert.True(t, isTag || origins.Item(name) != nil, name)
		}
	}
}

func TestAnActionDoesNotChangeWhatAFeatNeeds(t *testing.T) {
	bands := map[model.Rank]rules.Need{
		model.NoRank: rules.NeedsGreen, model.Typical: rules.Automatic, model.Good: rules.NeedsGreen,
		model.Remarkable: rules.NeedsYellow, model.Incredible: rules.NeedsRed, model.Amazing: rules.Impossible,
	}
	for _, action := range model.Actions {
		for intensity, want := range bands {
			assert.Equal(t, want, Feat{Rank: model.Remarkable, Action: action, Intensity: intensity}.Needs(origins), "%s %s", action, intensity)
		}
	}
	grapple := Feat{Rank: model.Remarkable, Action: model.Grappling}
	assert.True(t, grapple.Roll(origins, 36).Success)
	assert.Equal(t, "Miss.", grapple.Roll(origins, 36).Effect)
	assert.Equal(t, "W Miss · G Miss\nY Partial hold · R Hold", grapple.OddsText(origins))
}

func TestABluntWeaponNeverMakesABlowWeaker(t *testing.T) {
	a := hero(origins)
	assert.EqualValues(t, 20, wielding(a, model.Item{Name: "Sledgehammer"}).Feat.Damage)
	a.Abilities[model.Strength] = model.Amazing.Standard()
	assert.EqualValues(t, 50, wielding(a, model.Item{Name: "Club"}).Feat.Damage)
	assert.EqualValues(t, 10, wielding(a, model.Item{Name: "Sword"}).Feat.Damage)
}

func TestASkillIsNotOfferedForABlowOrALift(t *testing.T) {
	a := hero(origins)
	a.Talents = []model.Talent{{Name: "Pilot"}}
	assert.Empty(t, a.Fits(new(a.WithAbility(model.Fighting))))
	assert.Empty(t, a.Fits(new(a.WithAbility(model.Strength))))
	assert.Len(t, a.Fits(new(a.WithAbility(model.Agility))), 1)
}

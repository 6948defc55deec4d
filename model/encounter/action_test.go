package encounter

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

func TestHitsCallForTheirChecks(t *testing.T) {
	for _, c := range []struct {
		action string
		die    int
		health model.Points
		checks []rules.Check
	}{
		{"Blunt attack", white, 40, nil},
		{"Blunt attack", green, 30, nil},
		{"Blunt attack", yellow, 30, []rules.Check{rules.Slam}},
		{"Blunt attack", red, 30, []rules.Check{rules.Slam, rules.Stun}},
		{"Dagger", yellow, 34, []rules.Check{rules.Stun}},
		{"Dagger (thrown)", red, 34, []rules.Check{rules.Kill}},
		{"Pistol", red, 30, []rules.Check{rules.Kill}},
		{"Stun Pistol", green, 40, []rules.Check{rules.Stun}},
	} {
		f := duel(t, "", "equipment: [Dagger, Pistol, Stun Pistol]")
		f.newTurn()
		f.roll(c.die, f.using(c.action))
		assert.Equal(t, c.health, f.health(thug), c)
		assert.Equal(t, c.checks, f.checks(), c)
	}
}

func TestArmor(t *testing.T) {
	armored := func(rank string) table {
		f := newTable(t, person(t, "Hero", "", ""), person(t, "Thug", "", "equipment: [{name: Plate, armor: "+rank+"}]"), 1)
		f.newTurn()
		f.roll(yellow)
		return f
	}
	assert.EqualValues(t, 36, armored("Typical").health(thug))
	assert.Len(t, armored("Good").checks(), 1, "armor that only just holds")
	f := armored("Excellent")
	assert.Empty(t, f.checks())
	f.Undo()
	f.roll(green, func(try *Try) { try.Damage, try.Armor = new(model.Points(25)), new(model.Points(3)) })
	assert.EqualValues(t, 18, f.health(thug))
}

func TestDodging(t *testing.T) {
	for die, want := range map[int]model.Rank{white: model.Amazing, green: model.Remarkable, yellow: model.Good, red: model.Poor} {
		f := duel(t, "Gd Am", "equipment: [Pistol]")
		f.declare(hero, Plan{Action: "Punch"})
		f.declare(thug, Plan{Defense: model.Dodging})
		f.newTurn(die)
		assert.Equal(t, want, f.column(f.using("Pistol")))
		assert.Equal(t, model.Good, f.column(f.using("Blunt attack")), "no use hand to hand")
		f.roll(1)
		assert.Equal(t, model.Poor, f.column(), "the dodger's own action is at -2CS")
		assert.Equal(t, "1 action left, 1 area", f.Allowance(thug))
		require.Error(t, f.Preview(f.next(f.using("Charging"))).Problem)
	}
}

func TestEvading(t *testing.T) {
	f := newTable(t, person(t, "Hero", "", ""), person(t, "Thug", "", ""), 2)
	f.declare(hero, Plan{Defense: model.Evading, Target: thug})
	f.newTurn(white)
	assert.Equal(t, thug, f.next().Fighter, "an evader makes no attack")
	f.roll(white)
	assert.EqualValues(t, 30, f.health(hero), "white is an automatic hit")

	f.newTurn(red)
	f.roll(red)
	assert.EqualValues(t, 30, f.health(hero))
	f.roll(60)
	assert.EqualValues(t, 20, f.health(hero), "only one opponent is evaded")

	f.must(f.Advance(""))
	f.declare(hero, Plan{Target: thug})
	f.newTurn()
	assert.Equal(t, model.Remarkable, f.column(), "red gives +2CS to the counterattack")
	assert.Equal(t, model.Good, f.column(func(try *Try) { try.Targets = []ID{secondThug} }))
	f.newTurn()
	assert.Equal(t, model.Good, f.column(), "for that turn only")
}

func TestBlocking(t *testing.T) {
	for die, want := range map[int]model.Points{white: 4, 40: 10, 70: 30, red: 75} {
		f := newTable(t, person(t, "Hero", "", "equipment: [Pistol]"), person(t, "Thug", "Gd Gd Am", ""), 1)
		f.declare(thug, Plan{Defense: model.Blocking})
		f.newTurn(die)
		assert.Equal(t, want, f.Preview(f.next(f.using("Blunt attack"))).Armor)
		assert.Zero(t, f.Preview(f.next(f.using("Pistol"))).Armor)
		assert.Zero(t, f.Preview(f.next(f.using("Charging"))).Armor)
		f.roll(white)
		assert.Empty(t, f.Tasks(), "a blocker does nothing else")
	}
}

func TestCatchingStopsOneThing(t *testing.T) {
	f := duel(t, "Gd Rm", "")
	f.declare(hero, Plan{Action: "Throwing blunt"})
	f.declare(thug, Plan{Defense: model.Catching})
	f.newTurn(yellow)
	f.roll(green)
	assert.EqualValues(t, 40, f.health(thug))
	f.roll(green)
	assert.EqualValues(t, 30, f.health(thug))
	f.newTurn(green)
	assert.Equal(t, model.Incredible, f.column(), "a green miss gives the attack +1CS")
}

func TestHolds(t *testing.T) {
	f := duel(t, "", "")
	f.newTurn()
	f.roll(yellow, f.using("Grappling"))
	assert.Equal(t, model.Poor, f.column(), "a partial hold is -2CS")
	assert.Zero(t, f.Speed(thug))

	f.Undo()
	f.roll(red, f.using("Grappling"))
	assert.Equal(t, "Squeeze", f.next().Action, "a full hold gives one more action")
	f.roll(0)
	assert.EqualValues(t, 30, f.health(thug))
	assert.Equal(t, "Escape", f.next(f.using("Blunt attack")).Action)
	f.roll(green)
	assert.Equal(t, []string{"Held by Hero"}, f.Status(thug))

	f.Undo()
	f.roll(red)
	assert.Empty(t, f.Status(thug))
	assert.Equal(t, model.Poor, f.column(), "another action after a reversal is at -2CS")
	assert.Equal(t, model.Good, f.column(f.using("Grappling")))
	f.roll(red, f.using("Grappling"))
	f.must(f.Remove(thug))
	assert.Empty(t, f.Status(hero))
}

func TestCharging(t *testing.T) {
	f := duel(t, "", "")
	f.newTurn()
	fourAreas := func(try *Try) { try.Areas = 4 }
	assert.Equal(t, model.Incredible, f.column(f.using("Charging"), fourAreas))
	f.roll(35, f.using("Charging"), fourAreas)
	assert.EqualValues(t, 40-10-8, f.health(thug))
}

func TestLaterAttackersAreShifted(t *testing.T) {
	f := newTable(t, person(t, "Hero", "", ""), person(t, "Thug", "Rm", ""), 2)
	f.newTurn()
	f.roll(white)
	for _, want := range []model.Rank{model.Remarkable, model.Remarkable, model.Excellent, model.Excellent} {
		assert.Equal(t, want, f.column())
		f.roll(white)
	}
}

func TestAShotgunHitsTwo(t *testing.T) {
	f := newTable(t, person(t, "Hero", "", "equipment: [Shotgun]\ntalents: [Guns]"), person(t, "Thug", "", ""), 3)
	f.newTurn()
	assert.Equal(t, model.Excellent, f.column(), "Guns applies by itself")
	require.Error(t, f.Resolve(f.next(func(try *Try) { try.Targets = f.Members(1) }), green))
	f.roll(30, func(try *Try) { try.Targets, try.Karma = []ID{thug, secondThug}, 11 })
	assert.EqualValues(t, 20, f.health(thug))
	assert.EqualValues(t, 20, f.health(secondThug))
	assert.EqualValues(t, 19, f.Fighter(hero).Karma, "Karma is paid once")
}

func TestKarmaFollowsEachRuleSet(t *testing.T) {
	f := duel(t, "", "rules: streamlined")
	f.newTurn()
	require.Error(t, f.Resolve(f.next(func(try *Try) { try.Karma = 5 }), green))
	require.ErrorIs(t, f.Resolve(f.next(func(try *Try) { try.Karma = 35 }), green), play.ErrShort)
	f.roll(43, func(try *Try) { try.Karma = 15 })
	assert.EqualValues(t, 30, f.health(thug))

	f = duel(t, "", "rules: advanced\nkarma: 70\nequipment: [Rifle]")
	f.newTurn()
	for die, left := range map[int]model.Points{20: 44, 44: 60, 1: 25} {
		f.roll(die, func(try *Try) { try.Aim = play.Green })
		assert.Equal(t, left, f.Fighter(hero).Karma)
		f.Undo()
	}
	f.roll(red, func(try *Try) { try.Soften = true })
	assert.Empty(t, f.checks())
	assert.EqualValues(t, 20, f.Fighter(hero).Karma)
}

func TestAnEnergySwordMeetsEnergyArmor(t *testing.T) {
	for armor, want := range map[string]model.Points{"physical": 0, "energy": 10} {
		victim := person(t, "Thug", "", "powers: [{name: Hide, rank: Good, armor: "+armor+"}]")
		f := newTable(t, person(t, "Hero", "", "equipment: [Energy Sword]"), victim, 1)
		f.newTurn()
		assert.Equal(t, want, f.Preview(f.next(f.using("Energy Sword"))).Armor, armor)
	}
}

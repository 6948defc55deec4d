package encounter

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/play"
)

// These follow the Players' Book, several with the numbers of its own examples.
const advanced = "rules: advanced\n"

func TestAChargeReboundsOffArmor(t *testing.T) {
	f := versus(t, advanced+"powers: [{name: Hide, rank: Good, armor: physical}]", advanced+"powers: [{name: Plate, rank: Excellent, armor: physical}]")
	f.roll(30, f.using("Charge"), func(try *Try) { try.Areas = 10 }, func(try *Try) { try.Shift = 1 })
	assert.EqualValues(t, 30, f.health(thug), "10 and 2 for each of 10 areas, less 20")
	assert.EqualValues(t, 30, f.health(hero), "20 comes back, less 10")
}

func TestABlockOfAmazingStrength(t *testing.T) {
	for die, lost := range map[int]model.Points{30: 65, red: 0} {
		f := newTable(t, person(t, "Hero", "Gd Gd Mn", advanced), person(t, "Thug", "Gd Gd Am", advanced), 1)
		f.declare(thug, Plan{Defense: model.Blocking})
		f.newTurn(die)
		f.roll(green)
		assert.Equal(t, 80-lost, f.health(thug))
	}
}

func TestABlockAddsToArmor(t *testing.T) {
	f := newTable(t, person(t, "Hero", "", advanced), person(t, "Thug", "", advanced+"powers: [{name: Hide, rank: Good, armor: physical}]"), 1)
	f.declare(thug, Plan{Defense: model.Blocking})
	f.newTurn(yellow)
	assert.EqualValues(t, 10+4, f.Preview(f.next()).Armor)
}

func TestAThrownDaggerCannotKillThroughAmazingArmor(t *testing.T) {
	f := versus(t, advanced+"equipment: [{name: Stiletto, attack: throwing-edged, damage: 10}]", advanced+"powers: [{name: Body Armor, rank: Amazing}]")
	f.roll(red, f.using("Stiletto"))
	assert.Empty(t, f.checks())
	assert.EqualValues(t, 40, f.health(thug))
}

func TestSeveralAttacksTakeAFightingFeat(t *testing.T) {
	for _, c := range []struct {
		extra   string
		die     int
		actions int
		column  model.Rank
	}{
		{"", 66, 2, model.Excellent},
		{"", 65, 1, model.Typical},
		{"powers: [{name: Extra Attacks, rank: Incredible}]", 31, 2, model.Excellent},
		{"powers: [{name: Extra Attacks, rank: Incredible}]", 30, 1, model.Remarkable},
	} {
		f := duel(t, "Rm", advanced+c.extra)
		f.declare(hero, Plan{Attacks: 2})
		f.newTurn(c.die)
		assert.Equal(t, c.actions, f.Fighter(hero).Now.Actions, c)
		assert.Equal(t, c.column, f.column(), c)
	}
	f := duel(t, "Rm", advanced+fireBlast)
	f.declare(hero, Plan{Attacks: 2})
	f.toDefenses()
	assert.Empty(t, f.Tasks(), "only slugfest and shooting")
}

func TestTacticsAndSeveralTargets(t *testing.T) {
	f := newTable(t, person(t, "Hero", "Am", advanced), person(t, "Thug", "", advanced), 2)
	f.newTurn()
	assert.Equal(t, model.Unearthly, f.column(func(try *Try) { try.Named = []string{"Blindside", "Aimed"} }), "a punch cannot be aimed")
	both := func(try *Try) { try.Targets = []ID{thug, secondThug} }
	assert.Equal(t, model.Good, f.column(both))
	f.roll(red, both, func(try *Try) { try.Pull = true })
	assert.Equal(t, []model.Points{30, 30}, []model.Points{f.health(thug), f.health(secondThug)})
	assert.Empty(t, f.checks())
}

func TestCatchingTakesAgilityAndAShift(t *testing.T) {
	for agility, health := range map[string]model.Points{"Ex": 40, "Rm": 60} {
		f := newTable(t, person(t, "Hero", "", advanced), person(t, "Thug", "Gd "+agility, advanced), 1)
		f.declare(thug, Plan{Defense: model.Catching})
		f.toDefenses()
		assert.Equal(t, f.Actor(thug).Abilities[model.Agility].Rank-3, f.column())
		f.roll(red)
		f.must(f.Advance(""))
		f.roll(green, f.using("Throw an object"))
		assert.Equal(t, health, f.health(thug), agility)
	}
}

func TestComingToFromNoHealth(t *testing.T) {
	f := versus(t, advanced, advanced)
	f.must(f.Hurt(thug, 99, play.DamageType{}))
	require.Equal(t, []Kind{CheckTask, DurationTask}, f.kinds())
	f.roll(red)
	f.roll(1)
	assert.Equal(t, []string{"Unconscious until turn 3 at least"}, f.Status(thug))
	nextScene := func() {
		f.newTurn()
		f.must(f.Skip(f.Tasks()...))
		f.must(f.Advance(""))
	}
	nextScene()
	require.Equal(t, []Kind{WakeTask}, f.kinds())
	f.roll(white)
	f.roll(1)
	nextScene()
	assert.Empty(t, f.kinds())
	nextScene()
	f.roll(green)
	assert.True(t, f.Fighter(thug).Standing())
	assert.EqualValues(t, 10, f.health(thug))
}

func TestLostEnduranceHindersEveryAction(t *testing.T) {
	for id, want := range map[string]model.Rank{"advanced": model.Poor, "origins": model.Good} {
		f := versus(t, "rules: "+id+"\ncondition: {lost_endurance: 1}", "")
		assert.Equal(t, want, f.column(), id)
	}
}

func TestAHeroWithLessThanTenKarmaSpendsWhatIsLeft(t *testing.T) {
	f := duel(t, "", "rules: advanced\nkarma: 7")
	f.newTurn()
	f.roll(42, func(try *Try) { try.Aim = play.Green })
	assert.Zero(t, f.Fighter(hero).Karma)
	assert.EqualValues(t, 30, f.health(thug), "42 and 7 is green at Good")
}

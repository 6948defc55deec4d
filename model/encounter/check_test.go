package encounter

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// checked is a fight in its first turn, in which the hero has just rolled a die for a check.
func checked(t *testing.T, ranks, extra string, check rules.Check, die int) table {
	t.Helper()
	f := duel(t, ranks, extra)
	f.newTurn()
	f.must(f.Call(hero, check, play.Blow{Action: model.Edged, Strength: model.Remarkable}))
	f.roll(die)
	return f
}

func TestAStunLastsItsTurns(t *testing.T) {
	f := checked(t, "", "", rules.Stun, white)
	require.Error(t, f.Resolve(f.next(), 11))
	f.roll(2)
	for range 2 {
		f.newTurn()
		assert.Equal(t, []string{"Stunned until turn 4"}, f.Status(hero))
	}
	assert.Empty(t, f.Results("2027-01-02"), "a stun is not written back")
	f.newTurn()
	assert.Equal(t, hero, f.next().Fighter)
}

func TestAGreenStunCostsTheNextTurn(t *testing.T) {
	f := checked(t, "", "", rules.Stun, green)
	for _, first := range []ID{hero, thug, hero} {
		assert.Equal(t, first, f.next().Fighter)
		f.newTurn()
	}
}

func TestAGrandSlamGoesByTheAttackersStrength(t *testing.T) {
	assert.Contains(t, checked(t, "", "", rules.Slam, white).LogText(), "Knocked back 6 areas.")
}

// fadeTurn plays on to the hero's next loss of Endurance.
func (t table) fadeTurn() {
	t.newTurn()
	t.must(t.Skip(t.Tasks()...))
	require.Equal(t.tb, DyingTask, t.next().Kind)
}

func TestTheDyingLoseARankEachTurn(t *testing.T) {
	f := checked(t, "Ex Gd Gd Ty", "", rules.Kill, 60)
	assert.Equal(t, []string{"Dying, Endurance down to Poor"}, f.Status(hero), "green is not enough against an edge")
	f.must(f.Skip(f.Tasks()...))
	assert.Empty(t, f.Tasks(), "only one rank goes in the first turn")
	for range 2 {
		f.fadeTurn()
		f.roll(0)
	}
	assert.Equal(t, []rules.Check{rules.DisabilityCheck}, f.checks(), "only Fighting is above Good")
	f.roll(white)
	assert.Equal(t, model.Good, f.Actor(hero).Abilities[model.Fighting].Rank)
	f.fadeTurn()
	f.roll(0)
	assert.Equal(t, []string{"Dead"}, f.Status(hero))
}

func TestKarmaStopsTheLoss(t *testing.T) {
	f := checked(t, "", "karma: 500", rules.Kill, white)
	f.fadeTurn()
	f.roll(0, func(try *Try) { try.Rescue = play.HoldOn })
	assert.Equal(t, 1, f.Fighter(hero).Condition.LostEndurance)
	f.fadeTurn()
	f.roll(white, func(try *Try) { try.Rescue = play.Rally })
	f.roll(yellow, func(try *Try) { try.Rescue = play.Rally })
	assert.Equal(t, []string{"Unconscious, Endurance down to Typical"}, f.Status(hero))
	assert.EqualValues(t, 50, f.Fighter(hero).Karma)

	f = checked(t, "", "rules: streamlined", rules.Kill, white)
	f.fadeTurn()
	require.ErrorIs(t, f.Resolve(f.next(func(try *Try) { try.Rescue = play.HoldOn }), 0), play.ErrShort)
}

func TestAidAtShift0TakesMedicine(t *testing.T) {
	for extra, helps := range map[string]bool{"": false, "talents: [Medicine]": true} {
		f := duel(t, "", extra)
		f.set(thug, func(to *Figures) { to.State, to.LostEndurance = model.Dying, 4 })
		f.newTurn()
		aid := f.next(f.using(AidName), func(try *Try) { try.Targets = []ID{thug} })
		assert.Equal(t, helps, f.Resolve(aid, 0) == nil)
		assert.Equal(t, helps, f.Fighter(thug).Condition.State == model.Unconscious)
	}
}

func TestTheJudgeOverrules(t *testing.T) {
	f := duel(t, "", "")
	f.newTurn()
	f.set(thug, func(to *Figures) { to.Health, to.Karma = 0, 7 })
	assert.Contains(t, f.LogText(), "The judge changes Thug: Health 40 to 0, Karma 30 to 7, unconscious.")
	f.set(thug, func(to *Figures) { to.Health = 12 })
	assert.True(t, f.Fighter(thug).Standing())
	f.set(thug, func(to *Figures) { to.TurnsOut = 1 })
	assert.Equal(t, []string{"Stunned until turn 3"}, f.Status(thug))
	f.must(f.Hurt(hero, 45, play.DamageType{Armor: model.PhysicalHarm}))
	assert.Equal(t, []rules.Check{rules.Kill}, f.checks())
}

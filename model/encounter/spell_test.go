package encounter

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
)

// casting starts a turn in which a hero of Excellent Psyche has declared an Amazing spell.
func casting(t *testing.T, spell, energy, extra string) table {
	t.Helper()
	f := duel(t, "Gd Gd Gd Gd Gd Gd Ex", "rules: advanced\npowers: [{name: "+spell+", rank: Amazing, spell_energy: "+energy+"}]\n"+extra)
	f.declare(hero, Plan{Action: spell})
	f.newTurn()
	return f
}

func TestAPersonalSpellCostsHealthAndNeedsRedOnAFoe(t *testing.T) {
	f := casting(t, "Psionic Attack", "Personal", "")
	f.roll(yellow)
	assert.EqualValues(t, 39, f.health(hero))
	assert.Equal(t, ActionTask, f.Tasks()[0].Kind, "the target has nothing to resist")

	f = casting(t, "Psionic Attack", "Personal", "condition: {damage: 39}")
	f.roll(red)
	assert.Equal(t, model.Unconscious, f.Fighter(hero).Condition.State)
	assert.Empty(t, f.checks())
	assert.Equal(t, EffectTask, f.Tasks()[0].Kind)
}

func TestAResistedUniversalSpellShakesItsCaster(t *testing.T) {
	f := casting(t, "Emotion Control", "Universal", "")
	for _, psyche := range []model.Rank{model.Excellent, model.Good} {
		f.roll(0)
		resisting := f.Preview(f.next())
		require.Equal(t, []any{"Psyche", psyche}, []any{resisting.Option.RolledOn, resisting.Feat.Intensity})
		f.roll(red)
		f.roll(3)
		assert.Equal(t, psyche-1, f.Actor(hero).Current()[model.Psyche].Rank)
		f.newTurn()
	}
	f.roll(red)
	assert.Equal(t, ActionTask, f.Tasks()[0].Kind, "below Good Psyche no spell can be cast")
	for range 3 {
		f.newTurn()
	}
	assert.Equal(t, model.Excellent, f.Actor(hero).Current()[model.Psyche].Rank)
}

func TestADimensionalSpellGoesLastAndSurvivesAFailure(t *testing.T) {
	f := casting(t, "Possession", "Dimensional", "")
	require.Equal(t, thug, f.Tasks()[0].Fighter, "though the hero's side won initiative")
	f.must(f.Skip(f.Tasks()...))
	f.roll(white)
	assert.Equal(t, model.Excellent, f.Preview(f.next()).Feat.Intensity)

	f = casting(t, "Possession", "Dimensional", "")
	f.must(f.Skip(f.Tasks()...))
	f.roll(green, func(try *Try) { try.Named = []string{"Neutral patron"} })
	assert.Empty(t, f.Tasks())
}

package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
)

func TestDamageGoesThroughArmor(t *testing.T) {
	a := hero(origins)
	assert.Equal(t, Wound{Stopped: 10}, a.Hurt(10, Defense{Armor: 20}))
	assert.Equal(t, Wound{Stopped: 20, Taken: 30}, a.Hurt(50, Defense{Armor: 20}))
	assert.EqualValues(t, 72, a.CurrentHealth())
	assert.Equal(t, Wound{Taken: 72, Down: true}, a.Hurt(model.Infinite, Defense{}))
	assert.Equal(t, model.Unconscious, a.Condition.State)
	assert.EqualValues(t, 5, a.Heal(5))
	assert.Equal(t, model.Condition{Damage: 97}, a.Condition)
	assert.EqualValues(t, 97, a.Heal(500))
}

func TestInfiniteHealthTakesNoDamage(t *testing.T) {
	a := hero(origins)
	a.Abilities[model.Endurance] = model.Beyond.Standard()
	assert.Equal(t, Wound{}, a.Hurt(5000, Defense{}))
	assert.Equal(t, model.Infinite, a.CurrentHealth())
}

func TestQuickRecoveryIsOnceADayAndForTheConscious(t *testing.T) {
	a := hero(origins)
	a.Hurt(70, Defense{})
	healed, err := a.Recover()
	require.NoError(t, err)
	assert.EqualValues(t, 30, healed)
	assert.ErrorContains(t, a.CanRecover(), "today")
	a.Restore()
	a.Hurt(102, Defense{})
	assert.ErrorContains(t, a.CanRecover(), "conscious")
	assert.EqualValues(t, 30, a.HealingRate(false))
	assert.EqualValues(t, 60, a.HealingRate(true))
}

func TestDyingLosesARankAtATime(t *testing.T) {
	a := hero(origins)
	for _, rank := range []model.Rank{model.Excellent, model.Good, model.Typical, model.Poor, model.Feeble, model.Shift0} {
		a.LoseEndurance()
		assert.Equal(t, rank == model.Shift0, len(a.DisabilityChecksDue()) > 0)
		assert.Equal(t, rank, a.WithAbility(model.Endurance).Feat.Rank)
		assert.Equal(t, model.Dying, a.Condition.State)
	}
	saved := ActorOf(origins, a.Clone())
	saved.ReceiveAid(Aid{Revives: true})
	saved.RegainEndurance()
	assert.Equal(t, model.Condition{State: model.Unconscious, LostEndurance: 5}, saved.Condition)

	a.LoseEndurance()
	assert.Equal(t, model.Dead, a.Condition.State)
}

func TestDisabilityRisksPhysicalAbilitiesAboveGood(t *testing.T) {
	a := hero(origins)
	a.Condition = model.Condition{State: model.Dying, LostEndurance: 6}
	assert.Equal(t, []model.Ability{model.Fighting, model.Agility, model.Endurance}, a.DisabilityChecksDue())
	a.SettleDisability(model.Fighting, true, "2027-01-02")
	a.SettleDisability(model.Agility, false, "2027-01-02")
	assert.Equal(t, []model.Ability{model.Endurance}, a.DisabilityChecksDue())
	a.SettleDisability(model.Endurance, true, "2027-01-02")
	assert.Equal(t, model.Condition{State: model.Dying, LostEndurance: 6, RiskChecked: true}, a.Condition)
	assert.Equal(t, model.Remarkable.Standard(), a.Abilities[model.Agility])
	assert.EqualValues(t, 92, a.FullHealth())
	assert.EqualValues(t, 66, a.CurrentKarma())
}

func TestAPowerHealsFaster(t *testing.T) {
	a := hero(origins)
	a.Powers = []model.Power{{Name: "Regeneration", Score: model.Good.Standard()}}
	assert.EqualValues(t, 300, a.HealingRate(false))
	assert.EqualValues(t, 30, a.RecoveryRate())
}

func TestAPowerSetsThePriceOfItsStunts(t *testing.T) {
	_, price := hero(origins).StuntTerms(model.Power{Name: "Knack", Use: model.Use{StuntCost: 25}}, model.Stunt{})
	assert.EqualValues(t, 25, price)
}

func TestStaminaAndAid(t *testing.T) {
	a := hero(origins)
	turns, tireless := a.Stamina()
	assert.EqualValues(t, 30, turns)
	assert.False(t, tireless)
	assert.False(t, a.Aid().Revives)
	a.Abilities[model.Endurance], a.Talents = model.Unearthly.Standard(), []model.Talent{{Name: "Medicine"}}
	_, tireless = a.Stamina()
	assert.True(t, tireless)
	assert.True(t, a.Aid().Revives)
}

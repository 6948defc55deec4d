package encounter

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/play"
)

func advancedWith(powers string) string { return "rules: advanced\npowers: [" + powers + "]\n" }
func ultimateWith(powers string) string { return "rules: ultimate\npowers: [" + powers + "]\n" }

func (t table) switchOn(id ID, power string) {
	t.must(t.SetSwitch(id, play.Switch{Name: power, On: true}))
}

func TestSizeShiftsHoldOnlyWhileThePowerIsOn(t *testing.T) {
	for _, file := range []func(string) string{advancedWith, ultimateWith} {
		for power, column := range map[string]model.Rank{"Growth": model.Remarkable, "Shrinking": model.Poor} {
			f := versus(t, file(""), file("{name: "+power+", rank: Remarkable}"))
			assert.Equal(t, model.Good, f.column())
			f.switchOn(thug, power)
			assert.Equal(t, column, f.column(), power)
			assert.Equal(t, model.Good, f.column(func(try *Try) { *try = f.WithAction(*try, model.Grappling.BareName()) }), power)
			assert.Equal(t, []string{power + " on"}, f.Status(thug))
			assert.Empty(t, f.Results(""), "it is not written to the sheet")
			f.must(f.SetSwitch(thug, play.Switch{Name: power}))
			assert.Equal(t, model.Good, f.column())
		}
	}
}

func TestTheTwoBooksShrinkDifferently(t *testing.T) {
	const tiny = "{name: Shrinking, rank: Remarkable}"
	f := versus(t, advancedWith(tiny), advancedWith(""))
	f.switchOn(hero, "Shrinking")
	assert.Equal(t, model.Remarkable, f.column())

	f = versus(t, ultimateWith(""), ultimateWith(tiny))
	f.switchOn(thug, "Shrinking")
	f.roll(60)
	assert.EqualValues(t, 40-30, f.health(thug), "a Good punch at +2CS")
}

func TestOnlyTheMindAndMagicReachOneWhoPhases(t *testing.T) {
	const phasing = "{name: Phasing, rank: Good}"
	f := versus(t, advancedWith("{name: Fire Generation, rank: 36}, {name: Bolt, rank: Good, against: Psyche, damage: number, damage_kind: mental}"), advancedWith(phasing))
	f.switchOn(thug, "Phasing")
	for _, attack := range []string{"Punch", "Fire Generation", model.Grappling.BareName()} {
		f.roll(red, f.using(attack))
		assert.EqualValues(t, 40, f.health(thug), attack)
		assert.Empty(t, f.kinds(), attack)
		assert.Empty(t, f.Fighter(thug).Hold, attack)
		f.Undo()
	}
	f.roll(0, f.using("Bolt"))
	f.roll(white)
	assert.EqualValues(t, 30, f.health(thug))
	require.Equal(t, thug, f.next().Fighter)
	assert.EqualError(t, f.Preview(f.next()).Problem, "switch Phasing off to make a physical attack")
}

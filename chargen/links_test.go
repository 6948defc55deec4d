package chargen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
)

func namesOf(c *model.Character) (names []string) {
	for _, power := range c.Powers {
		names = append(names, power.Name)
	}
	return names
}

// Dice for an Ultimate Powers hero who is Typical 5 in everything, and for some of that book's powers.
const (
	plainHuman = "origin=1, fighting=50, agility=50, strength=50, endurance=50, reason=50, intuition=50, psyche=50, "
	oneSlot    = "power count=1, "
	twoSlots   = "power count=13, "
)

func rolls(step, power string) string {
	listed, set := rules.BuiltIn(ultimate).Power(power), rules.BuiltIn(ultimate)
	for _, class := range set.PowerClasses {
		if class.Name == listed.Class {
			return step + " class=" + model.DieText(class.Roll.Low) + ", " + step + "=" + model.DieText(listed.Roll.Low) + ", "
		}
	}
	return ""
}

func TestABonusPowerFillsTheNextSlot(t *testing.T) {
	for _, start := range []struct{ id, origin string }{{ultimate, plainHuman}, {eight, "origin=1, "}} {
		c := made(t, start.id, start.origin+twoSlots+rolls("power 1", "Plasticity"))
		assert.Equal(t, []string{"Plasticity", "Elongation"}, namesOf(c))
	}
	digger := plainHuman + twoSlots + rolls("power 1", "Hyper-Digging") + "power 1 rank=71, power 1 bonus 1 rank=1, "
	c := made(t, ultimate, digger+"power 1 bonus 1=Body Resistance")
	assert.Equal(t, []string{"Hyper-Digging", "Body Resistance"}, namesOf(c))
	assert.Equal(t, model.Incredible, c.Powers[1].Score.Rank, "as high as the digging")
	refused(t, ultimate, digger+"power 1 bonus 1=Telepathy", "not one of the choices")

	winged := made(t, advanced, "origin=1, power count=1, power 1 class=76, power 1=1, power 1 variant=Wings, power 1 bonus 1 rank=16")
	assert.Equal(t, model.Power{Name: "Flight", Score: model.Excellent.Lowest()}, winged.Powers[1])
}

func TestWithNoSlotForABonusPowerSomethingIsGivenUp(t *testing.T) {
	full := plainHuman + twoSlots + rolls("power 1", "Gliding") + rolls("power 2", "Plasticity") + rolls("power 3", "Levitation")
	c := made(t, ultimate, full+"power 2 bonus 1 given up 1=Gliding")
	assert.Equal(t, []string{"Plasticity", "Elongation"}, namesOf(c))
	glide, _ := recordedAt(c, "power 1")
	assert.Equal(t, "Given up to make room for Elongation.", glide.Note)

	assert.Equal(t, []string{"Gliding", "Levitation"}, namesOf(made(t, ultimate, full+"power 2 bonus 1 given up 1=Plasticity")))
	assert.Equal(t, []string{"Gliding"}, namesOf(made(t, ultimate, plainHuman+oneSlot+rolls("power 1", "Plasticity")+rolls("power 2", "Gliding"))))

	robot := made(t, eight, "origin=86, "+twoSlots+rolls("power 1", "Plasticity")+rolls("power 2", "Gliding"))
	assert.Equal(t, []string{"Robotic Construct", "Gliding"}, namesOf(robot), "what the origin gives is never given up")
}

func TestAnOptionalPowerTakesThePlaceOfARoll(t *testing.T) {
	seer := plainHuman + twoSlots + rolls("power 1", "Clairvoyance")
	assert.Equal(t, []string{"Clairvoyance", "Clairaudience"}, namesOf(made(t, ultimate, seer+"power 2 optional=Clairaudience")))
	assert.Equal(t, []string{"Clairvoyance", "Gliding"}, namesOf(made(t, ultimate, seer+rolls("power 2", "Gliding"))))
	refused(t, ultimate, seer+"power 2 optional=Gliding", "not one of the choices")
}

func TestAVariantIsRolledWhereTheBookGivesDice(t *testing.T) {
	shaper := plainHuman + twoSlots + rolls("power 1", "Reality Alteration")
	assert.Equal(t, "Future", made(t, ultimate, shaper+"power 1 variant=40").Powers[0].Variant)
	assert.Equal(t, "Present", made(t, ultimate, shaper+"power 1 variant=41").Powers[0].Variant)
	refused(t, ultimate, shaper+"power 1 variant=Past", "must be rolled")
}

func TestAHouseVariantShiftsTheRankAndIsCopied(t *testing.T) {
	set, err := houseRules(t, `extends: ultimate
powers:
  - name: Gliding
    variants: [{name: Wide}, {name: Narrow, rank_shift: 2, resists: cold}]
  - {name: Levitation, bonus: [Skywalk]}`)
	require.NoError(t, err)
	c, err := New(set).Create(model.ByTheBook, newScript(plainHuman+"power count=27, "+rolls("power 1", "Gliding")+rolls("power 2", "Levitation")+
		"power 1 variant=Narrow, power 1 rank=16, power 2 bonus=Skywalk"))
	require.NoError(t, err)
	assert.Equal(t, "Remarkable 26", c.Powers[0].Score.String())
	assert.Equal(t, "cold", c.Powers[0].Resists)
	assert.Equal(t, []string{"Gliding", "Levitation", "Skywalk"}, namesOf(c), "the plain bonus key offers a power")
}

func TestAPowerRaisesAnAbilityAndTheRecordSaysSo(t *testing.T) {
	runner := made(t, ultimate, plainHuman+oneSlot+rolls("power 1", "Hyper-Running")+"power 1 rank=51")
	assert.Equal(t, "Remarkable 31", runner.Abilities[model.Endurance].String())
	assert.EqualValues(t, 5+5+5+31, runner.FullHealth())
	line, _ := recordedAt(runner, "power 1 raise 1")
	assert.Equal(t, "Endurance from Typical 5 to Remarkable 31", line.Result)

	altered := every(30) + "origin=1, raise 1=Fighting, " + oneSlot
	rerolled := made(t, eight, altered+rolls("power 1", "Hyper-Running")+"power 1 rank=1, power reroll 1=Hyper-Running, power reroll 1 payment 1=A drawback, power reroll 1 die=51")
	assert.EqualValues(t, 10+30, rerolled.Abilities[model.Endurance].Number, "the rank that stands is the one that is added")

	permanent := rules.Default().Power("Hyper-Intelligence").Variants[0].Name
	genius := made(t, eight, altered+rolls("power 1", "Hyper-Intelligence")+"power 1 rank=41, power 1 raise 1 ability=Intuition, power 1 variant="+permanent)
	assert.EqualValues(t, 10+20, genius.Abilities[model.Intuition].Number)
	assert.EqualValues(t, 10+30+10, genius.StartingKarma())

	suited := made(t, eight, every(50)+"origin=61, battlesuit=Yes, "+twoSlots+rolls("power 1", "Hyper-Running")+
		"power 1 rank=51, battlesuit shift 1=Agility, battlesuit shift 2=Agility, battlesuit shift 3=Agility")
	assert.EqualValues(t, 10, suited.Abilities[model.Endurance].Number)
	assert.EqualValues(t, 10+30, suited.Forms[0].Abilities[model.Endurance].Number, "a power of the suit raises only the suit")
}

func TestNemesisReplacesTheOtherPowers(t *testing.T) {
	c := made(t, ultimate, plainHuman+"power count=56, "+rolls("power 1", "Hyper-Running")+rolls("power 2", "Nemesis"))
	assert.Equal(t, []string{"Nemesis"}, namesOf(c))
	assert.Equal(t, "Typical 5", c.Abilities[model.Endurance].String())

	changeling := made(t, ultimate, "origin=100, aspect count=1, aspect 1=1, aspect 2=92, "+twoSlots+rolls("power 1", "Nemesis"))
	assert.NotContains(t, namesOf(changeling), "Nemesis", "each aspect needs a power")
}

func TestFocusBringsAFurtherRoll(t *testing.T) {
	assert.Equal(t, []string{"Focus", "Gliding"}, namesOf(made(t, ultimate, plainHuman+oneSlot+rolls("power 1", "Focus")+rolls("power 2", "Gliding"))))
}

func TestPowerSimulationPlaysAsTheRolledPower(t *testing.T) {
	c := made(t, ultimate, plainHuman+oneSlot+rolls("power 1", "Power Simulation")+rolls("power 1 imitated", "Nemesis")+rolls("power 1 imitated try 2", "True Flight"))
	require.Equal(t, []string{"Power Simulation"}, namesOf(c))
	assert.Equal(t, "True Flight", c.Powers[0].Variant)
	assert.Equal(t, model.Flight, rules.BuiltIn(ultimate).FullPower(c.Powers[0]).Moves)
}

func TestOneLimitationRaisesThreePowersAtMost(t *testing.T) {
	const five = "origin=1, power count=91, power 1 class=1, power 1=1, power 2 class=1, power 2=2, power 3 class=1, power 3=3, power 4 class=1, power 4=4, power 1 limitation=Dusk, "
	refused(t, advanced, five+"power 2 limitation=Dawn", "not one of the choices")
	c := made(t, advanced, five+"power 2 limitation=Dusk, power 3 limitation=Dusk, power 4 limitation=Dusk")
	assert.Equal(t, []string{"Dusk"}, c.Powers[2].Limitations)
	assert.Empty(t, c.Powers[3].Limitations)
}

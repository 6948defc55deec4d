package chargen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
)

func TestStreamlinedSharesOutSevenRanks(t *testing.T) {
	const smuggler = "origin=Normal Human, fighting=Good, agility=Excellent, strength=Typical, endurance=Good, reason=Typical, intuition=Good, psyche=Poor, "
	c := made(t, "streamlined", smuggler+"talent 1=Starships, added power 1=Luck, added power 2=Quick Draw, added power 2 rank=Good, added item 1=Laser Pistol")
	assert.EqualValues(t, 46, c.FullHealth())
	assert.EqualValues(t, 20, c.StartingKarma())
	assert.Len(t, c.Talents, 3)
	assert.Equal(t, []model.Power{{Name: "Luck"}, {Name: "Quick Draw", Score: model.Good.Standard()}}, c.Powers)
	assert.Len(t, c.Equipment, 1)
	assert.Zero(t, c.Resources)
	assert.Nil(t, c.Popularity)
	assert.Empty(t, c.Contacts)
	refused(t, "streamlined", smuggler+"psyche=Excellent", "in use")
	refused(t, "streamlined", "talent 1=Tech, talent 2=Tech", "already")
}

func TestStreamlinedMaximumRanksBoundAFreeBuild(t *testing.T) {
	for kind, highest := range map[string]model.Rank{
		"Normal Human": model.Excellent, "High Technology": model.Remarkable, "Mutant": model.Amazing, "Altered Human": model.Amazing,
		"Robot": model.Monstrous, "Alien": model.Monstrous, "Cosmic Entity": model.Class5000,
	} {
		_, err := New(rules.BuiltIn("streamlined")).Create(model.FreeBuild, newScript("origin="+kind+", psyche="+highest.String()))
		require.NoError(t, err, kind)
		_, err = New(rules.BuiltIn("streamlined")).Create(model.FreeBuild, newScript("origin="+kind+", psyche="+(highest+1).String()))
		require.ErrorContains(t, err, "no higher than", kind)
	}
}

const advanced = "advanced"

func TestAdvancedOrigins(t *testing.T) {
	mutant := made(t, advanced, every(30)+chemistry+"origin=31, resources=16, identity=Secret, power count=61, power 1 class=1, power 1=1, power 2 class=1, power 2=2, power 3 class=1, power 3=3, power 4 class=1, power 4=4")
	assert.Equal(t, "Good 8", mutant.Abilities[model.Fighting].String())
	assert.Equal(t, "Excellent 16", mutant.Abilities[model.Endurance].String())
	assert.Equal(t, "Poor 3", mutant.Resources.String())
	assert.Equal(t, []int{-5, 0}, []int{*mutant.Popularity, *mutant.SecretPopularity})
	assert.Equal(t, 4, powerSlots(mutant), "the extra power does not pass the rolled maximum")
	assert.Equal(t, 3, powerSlots(made(t, advanced, "origin=31, power count=1")))

	alien := made(t, advanced, "origin=96, power count=1, power 1 class=91, power 1=Immortality, contact count=100")
	assert.Len(t, alien.Powers, 2, "Immortality fills one slot for an Alien")
	assert.Len(t, alien.Contacts, 1)
	assert.Contains(t, made(t, advanced, "origin=96, contact count=1").Features, "An outcast from the home people.")

	extra := made(t, advanced, chemistry+"origin=1, resources=71, power count=1, extra powers='1'")
	assert.Equal(t, model.Typical, extra.Resources.Rank, "a power costs two ranks")
}

func TestAdvancedBattlesuitRollsEachPhysicalAbility(t *testing.T) {
	c := made(t, advanced, every(50)+"origin=61, power count=1, power 1 class=1, power 1=1, power 2 class=91, power 2=Body Armor, battlesuit=Yes,"+
		"battlesuit fighting=1, battlesuit agility=16, battlesuit strength=100, battlesuit endurance=51")
	assert.EqualValues(t, 4*8, c.FullHealth())
	assert.EqualValues(t, 5+8+46+16, c.FullHealthIn(c.Forms[0]))
	assert.Equal(t, "Battlesuit", c.Powers[0].Form, "a power rolled before the armor goes into the suit too")
	assert.Empty(t, made(t, advanced, "origin=61, power count=1, power 1 class=1, power 1=1, power 2 class=1, power 2=2, battlesuit=Yes").Forms, "no armor, no suit")
}

func TestAdvancedPowers(t *testing.T) {
	one := every(30) + "origin=1, raise 1=Psyche, power count=1, power 2 class=1, power 2=1, power 1 rank=16, "
	picked := made(t, advanced, one+"power 1 class=11, power 1=Teleportation, power 1 variant=By touch, power 1 limitation=Only at night")
	assert.Equal(t, []model.Power{{Name: "Teleportation", Variant: "By touch", Score: model.Excellent.Lowest(), Limitations: []string{"Only at night"}}}, picked.Powers)
	refused(t, advanced, one+"power 1 class=11, power 1=Claws", "not one of the choices")
	refused(t, eight, "origin=1, power 1 class=93, power 1=Gliding", "must be rolled")

	bonus := made(t, advanced, one+"power 1 class=11, power 1=9, power 2 optional=Water Breathing")
	assert.Equal(t, []model.Power{{Name: "Swimming", Score: model.Good.Lowest()}, {Name: "Water Breathing"}}, bonus.Powers)

	needed := made(t, advanced, one+"power 1 class=26, power 1=Time Control")
	assert.Len(t, needed.Powers[0].Limitations, 1)
	assert.Equal(t, model.Good, needed.Powers[0].Score.Rank)

	assert.Equal(t, model.Remarkable, made(t, advanced, one+"power 1 class=41, power 1=9, power 1 limitation=Slow").Powers[0].Score.Rank, "Blending gains two ranks")
	assert.Equal(t, model.Class1000, made(t, advanced, one+"power 1 class=1, power 1=Invulnerability").Powers[0].Score.Rank)
	assert.Equal(t, model.Excellent, made(t, advanced, one+"power 1 class=1, power 1=5").Powers[0].Score.Rank, "at least Endurance +1")
	assert.Equal(t, model.Excellent, made(t, advanced, one+"power 1 class=76, power 1=4").Powers[0].Score.Rank, "exactly Fighting +1")
	assert.Contains(t, made(t, advanced, one+"power 1 class=71, power 1=1").Features[0], "Psi-Screen at Psyche")
	assert.Len(t, made(t, advanced, one+"power 1 class=41, power 1=10").Forms, 1)

	traded := made(t, advanced, one+"power 1 class=91, power 1=1, power 1 trade=Yes")
	assert.Equal(t, []model.Rank{model.Typical, model.Excellent}, []model.Rank{traded.Abilities[model.Agility].Rank, traded.Powers[0].Score.Rank})

	raised := made(t, advanced, one+"strength=1, power 1 class=41, power 1=8, power 2=Telepathy")
	assert.Equal(t, "Excellent 21", raised.Abilities[model.Strength].String())
	assert.Equal(t, "Telepathy", raised.Powers[1].Name)

	leaper := made(t, advanced, one+"strength=1, power count=21, power 1 class=11, power 1=4, power 2 class=41, power 2=8")
	assert.Equal(t, model.Power{Name: "Leaping", Score: model.Remarkable.Lowest()}, leaper.Powers[0], "one rank over the raised Strength")
}

const ultimate = "ultimate"

func TestUltimateForms(t *testing.T) {
	deity := made(t, ultimate, every(35)+"origin=89, identity=Secret, power count=1")
	assert.EqualValues(t, 4*26, deity.FullHealth())
	assert.Equal(t, 30-5, *deity.Popularity)
	assert.Equal(t, 3, powerSlots(deity))
	assert.Equal(t, "Travel", rules.BuiltIn(ultimate).Power(deity.Powers[0].Name).Class)

	assert.EqualValues(t, 2*4*5, made(t, ultimate, every(50)+"origin=93").FullHealth())

	demon := made(t, ultimate, "origin=88, origin variant=Demon, weakness duration=100")
	assert.Equal(t, "Angel/Demon (Demon)", demon.Origin)
	assert.Equal(t, model.Power{Name: "Fire Generation", Score: model.Good.Lowest()}, demon.Powers[0])
	assert.Empty(t, demon.Contacts)
	assert.Equal(t, "Psychological", demon.Weaknesses[0].Name)
	assert.Regexp(t, "Power Negation.*Permanent", demon.Weaknesses[0].Notes)

	animal := made(t, ultimate, chemistry+"origin=90, power count=1, origin of power=1")
	assert.Equal(t, model.Shift0, animal.Resources.Rank)
	require.Len(t, animal.Powers, 2+1, "two senses, and never fewer than one slot")
	assert.Equal(t, model.Good, animal.Powers[1].Score.Rank)
	assert.Contains(t, animal.Features[0], "Natal")

	assert.Equal(t, model.Remarkable, made(t, ultimate, "origin=65, origin variant=Angelic, agility=100").Abilities[model.Agility].Rank)
	assert.Equal(t, model.Excellent, made(t, ultimate, "origin=65, origin variant=Harpy, agility=100").Abilities[model.Agility].Rank)
}

func TestCompoundTakesItsFirstColumnAndKeepsTraitsByChance(t *testing.T) {
	c := made(t, ultimate, every(100)+"origin=99, aspect count=1, aspect 1=93, aspect 1 trait 1=50, aspect 1 trait 2=51, aspect 2=99, aspect 2 try 2=58, aspect 2 trait 1=1")
	assert.Equal(t, model.Excellent, c.Abilities[model.Agility].Rank, "the top of Mineral's column 2")
	assert.Equal(t, model.Remarkable, c.Abilities[model.Strength].Rank, "the Centaur's shift")
	assert.Equal(t, 2, c.HealthMultiplier)
	assert.NotContains(t, c.Features, "Moves at -1CS.")
}

func TestChangelingHasAPowerForEachAspect(t *testing.T) {
	c := made(t, ultimate, "origin=100, aspect count=51, power count=1")
	require.Len(t, c.Forms, 3)
	require.Len(t, c.Powers, 3)
	for i, form := range c.Forms {
		assert.Equal(t, form.Name, c.Powers[i].Form)
	}
}

func TestFatalWeaknessSoftensOnlyForModestPowers(t *testing.T) {
	const fatal = "origin=1, power count=1, power 1 class=93, power 1=83, weakness effect=91, weakness effect softened=Yes, "
	assert.Contains(t, made(t, ultimate, fatal+"power 1 rank=70").Weaknesses[0].Notes, "Incapacitation")
	assert.Contains(t, made(t, ultimate, fatal+"power 1 rank=71").Weaknesses[0].Notes, "Fatal")
}

package chargen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
)

// These tests put in the dice of the two books' worked examples, and expect the books' results.

func numbers(abilities model.Abilities) (all []model.Points) {
	for _, score := range abilities {
		all = append(all, score.Number)
	}
	return all
}

func TestThePlayersBooksAlteredHuman(t *testing.T) {
	c := made(t, advanced, "origin=Altered Human, fighting=36, agility=12, strength=7, endurance=38, reason=45, intuition=67, psyche=72, raise 1=Fighting,"+
		"resources=27, identity=Public, power count=61, power 1 class=76, power 1=Energy Touch, power 1 rank=42, power 2 class=1, power 2=Invulnerability,"+
		"talent count=21, talent 1 class=27, talent 1=Martial Arts E, talent 2 class=64, talent 2=Military, contact count=3")
	assert.Equal(t, []model.Points{16, 5, 3, 8, 16, 26, 26}, numbers(c.Abilities))
	assert.Equal(t, []model.Points{32, 68, 5}, []model.Points{c.FullHealth(), c.StartingKarma(), c.Resources.Number})
	assert.Equal(t, 20, *c.Popularity)
	// The example overlooks the bonus power that its own entry for Energy Touch gives, which leaves no slot for a fourth.
	assert.Equal(t, []string{"Energy Touch", "Resistance to Electricity", "Invulnerability"}, namesOf(c))
	assert.Equal(t, model.Excellent, c.Powers[0].Score.Rank)
	assert.Equal(t, model.Class1000, c.Powers[2].Score.Rank)
	require.Len(t, c.Contacts, 1, "none rolled, and one from the talent")
	assert.Equal(t, "Military", c.Contacts[0].Type)
}

func TestThePlayersBooksMutant(t *testing.T) {
	c := made(t, advanced, chemistry+"origin=33, fighting=85, agility=22, strength=12, endurance=87, reason=2, intuition=37, psyche=21, resources=84, identity=Secret,"+
		"power count=1, power 1 class=67, power 1=9, power 1 rank=36, power 1 limitation=Only with magnetism, power 2 class=28, power 2=1, power 2 rank=97,"+
		"power 3 class=93, power 3=2, power 3 rank=52")
	assert.Equal(t, []model.Points{36, 8, 5, 46, 1, 8, 8}, numbers(c.Abilities))
	assert.Equal(t, []model.Points{95, 17, 8}, []model.Points{c.FullHealth(), c.StartingKarma(), c.Resources.Number})
	assert.Equal(t, []int{-5, 0}, []int{*c.Popularity, *c.SecretPopularity})
	require.Equal(t, []string{"Slashing Missile", "Magnetic Manipulation", "Body Armor"}, namesOf(c))
	assert.Equal(t, []model.Points{16, 46, 26}, []model.Points{c.Powers[0].Score.Number, c.Powers[1].Score.Number, c.Powers[2].Score.Number})
	armor := rules.BuiltIn(advanced).FullPower(c.Powers[2])
	assert.Equal(t, model.Protection{Physical: 26, Energy: 6}, armor.Protection(armor.Score))
	assert.Equal(t, 1, rules.BuiltIn(advanced).PopularitySlowing(c))
}

func TestThePlayersBooksHiTechHero(t *testing.T) {
	c := made(t, advanced, "origin=Hi-Tech, fighting=43, agility=4, strength=100, endurance=50, reason=96, intuition=9, psyche=38, resources=Good, identity=Secret,"+
		"power count=21, power 1 class=26, power 1=Energy Reflection, power 2 class=91, power 2=Body Armor, power 2 rank=93, battlesuit=Yes, power 3 class=41, power 3=7,"+
		"battlesuit fighting=2, battlesuit agility=77, battlesuit strength=37, battlesuit endurance=86")
	assert.Equal(t, []model.Points{8, 1, 26, 8, 46, 3, 5}, numbers(c.Abilities))
	assert.Equal(t, []model.Points{43, 54, 72}, []model.Points{c.FullHealth(), c.StartingKarma(), c.FullHealthIn(c.Forms[0])})
	assert.Equal(t, []int{5, 5}, []int{*c.Popularity, *c.SecretPopularity})
	assert.Equal(t, []model.Rank{model.Unearthly, model.Amazing}, []model.Rank{c.Powers[0].Score.Rank, c.Powers[1].Score.Rank})
	for _, power := range c.Powers {
		assert.Equal(t, "Battlesuit", power.Form)
	}
}

func TestTheUltimateBooksOrigins(t *testing.T) {
	cyborg := made(t, ultimate, "origin=78, origin of power=58")
	assert.Equal(t, "Cyborg - Mechanically Augmented", cyborg.Origin)
	assert.Contains(t, cyborg.Features[0], "Technical Procedure")
	assert.Contains(t, made(t, ultimate, "origin=Demihuman - Other, origin of power=34").Features[0], "Endowment")
}

// The examples' dice for the forms miss the book's own table by a row or two, so these use the table's.
func TestTheUltimateBooksMixedForms(t *testing.T) {
	compound := made(t, ultimate, "origin=99, aspect count=61, aspect 1=16, aspect 2=67, aspect 2 trait 1=33, aspect 2 trait 2=34, aspect 3=70, identity=Public, power count=1,"+rolls("power 1", "Gliding"))
	assert.Contains(t, compound.Features, "Aspects: Normal Human; Demihuman - Chiropteran; Demihuman - Other.")
	assert.Equal(t, []string{"Gliding"}, namesOf(compound), "the sonar is kept 33 times in 100")

	changeling := made(t, ultimate, every(50)+"origin=100, aspect count=1, aspect 1=80, aspect 2=91, power count=1,"+rolls("power 1", "Gliding")+rolls("power 2", "Levitation"))
	require.Len(t, changeling.Forms, 2)
	assert.Equal(t, []model.Points{16, 16, 16, 16, 16, 16, 16}, numbers(changeling.AbilitiesIn(changeling.Forms[0])), "column 5, whatever the aspects")
	assert.Equal(t, []model.Points{5, 16, 16, 36, 16, 16, 16}, numbers(changeling.AbilitiesIn(changeling.Forms[1])), "a plant's shifts, as a plant only")
	assert.Equal(t, "Absorption Power", changeling.Powers[0].Name)
	assert.Equal(t, []string{"Vegetable", "Robot - Humanshape"}, []string{changeling.Powers[0].Form, changeling.Powers[1].Form})
	assert.Contains(t, changeling.Forms[0].Notes, "Repairs itself")
}

func TestAMetamorphicRobotRollsEachBody(t *testing.T) {
	robot := every(45) + "origin=85, power count=1," + rolls("power 1", "Gliding") + "body 2 fighting=1, body 2 agility=16, body 2 strength=71, body 2 endurance=99, "
	c := made(t, ultimate, robot+"power 1 body=Body 2")
	require.Len(t, c.Forms, 1)
	assert.Equal(t, []model.Points{1, 8, 36, 63, 16, 16, 16}, numbers(c.AbilitiesIn(c.Forms[0])))
	assert.Equal(t, "Body 2", c.Powers[0].Form)
	assert.True(t, made(t, ultimate, robot+"power 1 body=Body 1").Powers[0].OwnForm)

	c = made(t, ultimate, robot+"bodies='3'")
	require.Len(t, c.Forms, 2)
	assert.Equal(t, []model.Points{1, 5, 26, 46, 8, 8, 8}, numbers(c.AbilitiesIn(c.Forms[0])), "a third body costs a column of every ability")
}

func TestWhatAFormDoesInPlay(t *testing.T) {
	set := rules.BuiltIn(ultimate)
	immunities := func(c *model.Character) (all []string) {
		for _, power := range rules.BuiltIn(c.Rules).OriginPowers(c) {
			all = append(all, power.Form+"/"+power.Immune)
		}
		return all
	}
	assert.Equal(t, []string{"/toxins, disease"}, immunities(made(t, ultimate, "origin=93")))
	assert.Equal(t, []string{"/mental, disease"}, immunities(&model.Character{Rules: eight, Origin: "Robot"}))

	const mix = "aspect count=1, aspect 1=93, aspect 2=1, "
	assert.Equal(t, []string{"/toxins, disease"}, immunities(made(t, ultimate, "origin=99, "+mix+"aspect 1 trait 3=1")))
	assert.Empty(t, immunities(made(t, ultimate, "origin=99, "+mix+"aspect 1 trait 3=100")))
	changeling := made(t, ultimate, every(50)+"origin=100, "+mix+"power count=1,"+rolls("power 1", "Gliding")+rolls("power 2", "Levitation"))
	assert.Equal(t, []string{"Mineral/toxins, disease"}, immunities(changeling))
	assert.Equal(t, []model.Points{128, 64}, []model.Points{changeling.FullHealthIn(changeling.Forms[0]), changeling.FullHealthIn(changeling.Forms[1])})

	lamian := made(t, ultimate, "origin=68, origin variant=50")
	assert.Equal(t, "Excellent 16", set.OriginPowers(lamian)[1].Score.String())
	refused(t, ultimate, "origin=68, origin variant=Venomous", "must be rolled")
}

func TestTheTablesOfAClassOfPower(t *testing.T) {
	blaster := made(t, ultimate, plainHuman+oneSlot+rolls("power 1", "Heat")+"emission point=23")
	assert.Contains(t, blaster.Features[1], "Emission point: Eyes.")
	mage := made(t, ultimate, plainHuman+oneSlot+rolls("power 1", "Warding")+"way of casting=Chant")
	assert.Contains(t, mage.Features[1], "Way of casting: Chant.")
	assert.Len(t, made(t, ultimate, plainHuman+oneSlot+rolls("power 1", "Gliding")).Features, 1)
}

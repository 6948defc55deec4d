package chargen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
)

const eight = "origins"

// chemistry fills one talent slot with a talent that brings no contact and no Resources.
const chemistry = "talent count=13, talent 1 class=66, talent 1=1, "

func TestAlteredHumanRaisesOneAbility(t *testing.T) {
	c := made(t, eight, every(30)+chemistry+"origin=1, raise 1=Agility, resources=30, identity=Public")
	assert.Equal(t, model.Score{Rank: model.Excellent, Number: 20}, c.Abilities[model.Agility])
	assert.EqualValues(t, 10+20+10+10, c.FullHealth())
	assert.EqualValues(t, 30, *c.Karma)
	assert.Equal(t, "Typical 6", c.Resources.String())
	assert.Equal(t, 20, *c.Popularity)
}

func TestPopularityModifiersAddUpAndGoBelowZero(t *testing.T) {
	const disliked = "identity=Secret, seen with mutants=Yes, ugly or disliked=Yes, "
	assert.Equal(t, -5, *made(t, eight, disliked+"origin=1").Popularity)
	assert.Equal(t, -15, *made(t, eight, disliked+"origin=86").Popularity)
	assert.Equal(t, 10, *made(t, eight, "origin=86, identity=Public").Popularity)
	assert.Equal(t, 0, *made(t, eight, disliked+"origin=36").Popularity)
	assert.Equal(t, 0, *made(t, eight, "origin=36, identity=Public").Popularity)
}

func TestNormalHuman(t *testing.T) {
	const human = "origin=25, "
	c := made(t, eight, every(50)+human+"raise 1=Fighting, raise 2=Fighting, raise 3=Fighting, talent count=1, extra talent 1=Wrestling,"+
		"talent 1 class=66, talent 1=1, talent 2 class=66, talent 2=3, talent 3 class=66, talent 3=5, contact count=1, weapon 1=Sub-Machine Gun")
	assert.Equal(t, model.Remarkable, c.Abilities[model.Fighting].Rank)
	assert.Empty(t, c.Powers)
	_, rolledPowers := recordedAt(c, "power count")
	assert.False(t, rolledPowers)
	assert.Equal(t, 0+3+1, talentSlots(c))
	assert.Len(t, c.Contacts, 0+1)
	assert.Equal(t, "Sub-Machine Gun", c.Equipment[0].Name)

	refused(t, eight, every(90)+human+"raise 1=Psyche, raise 2=Psyche", "past Remarkable")
	refused(t, eight, human+"extra talent 1=Marksman", "one slot")
	refused(t, eight, human+"extra talent 1=Law", "not one of the choices")
	for _, weapon := range []string{"Bazooka", "Machine Gun", "Laser Pistol"} {
		refused(t, eight, human+"weapon 1="+weapon, "not one of the choices")
	}
}

func TestMutant(t *testing.T) {
	assert.Equal(t, 2, powerSlots(made(t, eight, "origin=36, power count=1")))
	assert.Equal(t, model.Poor, made(t, eight, chemistry+"origin=36, resources=16").Resources.Rank)
	assert.Equal(t, model.Feeble, made(t, eight, chemistry+"origin=36, resources=1").Resources.Rank)
	// 1/3 with the extra power leaves room to buy one more, not two.
	refused(t, eight, "origin=36, resources=100, power count=1, extra powers='2'", "not one of the choices")
}

func TestHighTechnology(t *testing.T) {
	const tech = "origin=61, "
	c := made(t, eight, every(50)+tech+"resources=Good, battlesuit=No, talent count=1, needed talent 1 class=Scientific Skills, contact count=1")
	assert.Equal(t, model.Remarkable, c.Abilities[model.Reason].Rank)
	assert.Equal(t, model.Good, c.Resources.Rank)
	require.Len(t, c.Talents, 1)
	assert.Equal(t, "Scientific Skills", rules.Default().Talent(c.Talents[0].Name).Class)
	require.Len(t, c.Contacts, 1)
	assert.Contains(t, c.Contacts[0].Notes, "organization")
	assert.Equal(t, "Equipment", c.Powers[0].Source)
	refused(t, eight, tech+"needed talent 1 class=Weapon Skills", "not one of the choices")
	refused(t, eight, "origin=1, resources=Good", "must be rolled")
}

func TestBattlesuit(t *testing.T) {
	c := made(t, eight, every(50)+"origin=61, power count=27, battlesuit=Yes, battlesuit armor rank=1, power 1 class=93, power 1=83, power 2 class=93, power 2=21,"+
		"battlesuit shift 1=Strength, battlesuit shift 2=Strength, battlesuit shift 3=Agility")
	assert.Equal(t, "Body Armor", c.Powers[0].Name)
	assert.Equal(t, model.Excellent, c.Powers[0].Score.Rank)
	assert.Equal(t, 3, powerSlots(c))
	for _, power := range c.Powers {
		assert.Equal(t, "Battlesuit", power.Form)
	}
	assert.EqualValues(t, 40, c.FullHealth())
	assert.EqualValues(t, 10+20+30+10, c.FullHealthIn(c.Forms[0]))
	refused(t, eight, "origin=61, battlesuit=Yes, battlesuit shift 1=Reason", "not one of the choices")
}

func TestRobotConstructTakesTheFirstSlot(t *testing.T) {
	c := made(t, eight, "origin=86, power count=1, robotic construct rank=99")
	require.Len(t, c.Powers, 1)
	assert.Equal(t, model.Power{Name: "Robotic Construct", Score: model.Monstrous.Standard()}, c.Powers[0])
}

func TestAlien(t *testing.T) {
	const alien = "origin=91, resources=16, "
	assert.Equal(t, 2, powerSlots(made(t, eight, alien+"power count=1")))
	assert.Equal(t, 4, powerSlots(made(t, eight, alien+"power count=56")))

	home := made(t, eight, alien+"nature of the powers=Natural, contact 1 role=The home people, talent count=13, talent 1 class=46, talent 1=Journalism")
	assert.Equal(t, model.Poor, home.Resources.Rank)
	require.Len(t, home.Contacts, 1, "a talent's contacts do not come on top for an Alien")
	require.Len(t, home.Features, 1)
	assert.Contains(t, home.Features[0], "Natural")
	_, rolledContacts := recordedAt(home, "contact count")
	assert.False(t, rolledContacts)

	outcast := made(t, eight, alien+"contact 1 role=Someone else")
	assert.Len(t, outcast.Contacts, 1)
	assert.Contains(t, outcast.Features[1], "outcast")
	refused(t, eight, "origin=1, contact count=100, contact 1=Planetary", "another world")
}

func TestWizard(t *testing.T) {
	const wizard = "origin=96, eldritch blast taken=Yes, eldritch shield taken=Yes, power count=1, power 1 class=93, power 1=83, "
	for die, want := range map[string]model.Rank{"1": model.Good, "50": model.Excellent, "100": model.Amazing} {
		assert.Equal(t, want, made(t, eight, wizard+"psyche="+die).Abilities[model.Psyche].Rank)
	}
	c := made(t, eight, wizard+"psyche=50, power 1 rank=71")
	assert.Equal(t, []model.Power{
		{Name: "Eldritch Blast", Score: model.Excellent.Standard(), Spell: true},
		{Name: "Eldritch Shield", Score: model.Excellent.Standard(), Spell: true},
		{Name: "True Flight", Score: model.Incredible.Standard(), Spell: true},
	}, c.Powers)
	assert.Equal(t, model.Monstrous, made(t, eight, wizard+"psyche=100, power 1 rank=100").Powers[2].Score.Rank)
	assert.Equal(t, "True Flight", made(t, eight, wizard+"eldritch blast taken=No, eldritch shield taken=No").Powers[0].Name)
}

func TestAllOfTheAbove(t *testing.T) {
	const all = "origin=100, raise 1=Fighting, resources=16, power count=1, talent count=1, extra talent 1=Guns, "
	c := made(t, eight, every(35)+all+"battlesuit=No, weapon 1=Laser Pistol")
	assert.Equal(t, model.Excellent, c.Abilities[model.Reason].Rank)
	assert.Equal(t, model.Excellent, c.Abilities[model.Fighting].Rank)
	assert.Equal(t, model.Poor, c.Resources.Rank)
	assert.Equal(t, 1+3, powerSlots(c))
	assert.Equal(t, []model.Talent{{Name: "Guns"}}, c.Talents)
	assert.Equal(t, []model.Item{{Name: "Laser Pistol"}}, c.Equipment)

	suited := made(t, eight, all+"battlesuit=Yes, power 1 class=58, power 1=16")
	assert.Empty(t, suited.Equipment)
	assert.Len(t, suited.Powers, 4, "a two-slot power would leave a required source with none")

	refused(t, eight, "origin=All of the Above", "only be rolled")
	refused(t, eight, all+"battlesuit=Yes, power 1 class=93, power 1=83, power 1 source=Robotics", "still need a power")
	assert.Equal(t, "Wizard", made(t, eight, "origin=Wizard").Origin)
}

func TestRolledAgainWhenHeldOrTooLarge(t *testing.T) {
	c := made(t, eight, "origin=1, power count=13, power 1 class=93, power 1=83, power 2 class=93, power 2=90, power 3 class=93, power 3=65, power 4 class=1, power 4=1")
	assert.Equal(t, "Body Armor", c.Powers[1].Name)
	held, _ := recordedAt(c, "power 2")
	assert.Equal(t, model.Answer{Step: "power 2", Die: 90, Result: "True Flight", Note: "You have it already. Roll again."}, held)
	large, _ := recordedAt(c, "power 3")
	assert.Equal(t, "Teleport Self", large.Result)
	assert.Contains(t, large.Note, "does not fit")
}

func TestPowerIsRaisedToItsMinimum(t *testing.T) {
	c := made(t, eight, "origin=36, strength=70, power 1 class=93, power 1=29, power 1 rank=1")
	assert.Equal(t, model.Power{Name: "Hyper-Leaping", Score: model.Incredible.Standard()}, c.Powers[0])
}

func TestExtrasCostResources(t *testing.T) {
	const rich = "origin=1, resources=86, power count=1, contact count=1, "
	c := made(t, eight, rich+"extra powers='2', talent count=1, extra talents='1', talent 1 class=66, talent 1=1, extra contacts='1'")
	assert.Equal(t, []int{3, 1, 1}, []int{powerSlots(c), len(c.Talents), len(c.Contacts)})
	assert.Equal(t, model.Poor, c.Resources.Rank, "Remarkable less four ranks")
	refused(t, eight, "origin=1, resources=1, power count=1, extra powers='2'", "Resources would fall below Feeble")
}

func TestTalentMinimumComesAfterExtrasAndBuysNothing(t *testing.T) {
	const heir = "origin=1, resources=1, power count=1, extra powers='1', talent count=27, talent 1 class=91, talent 1=Heir to Fortune, contact count=1, "
	assert.Equal(t, model.Remarkable, made(t, eight, heir).Resources.Rank)
	refused(t, eight, heir+"extra contacts='1'", "Resources would fall below Feeble")
}

func TestTalentContactsComeOnTop(t *testing.T) {
	const soldier = "origin=1, talent count=13, talent 1 class=46, talent 1=4, contact count=27, "
	c := made(t, eight, soldier)
	require.Len(t, c.Contacts, 2)
	assert.Equal(t, "Military", c.Contacts[1].Type)
	refused(t, eight, soldier+"military contact 1=Law", "not one of the choices")
}

func TestStudentIsTheOnlyTalent(t *testing.T) {
	assert.Len(t, made(t, eight, "origin=1, talent count=100, talent 1 class=91, talent 1=Student").Talents, 1)
	refused(t, eight, chemistry+"origin=1, talent count=100, talent 2 class=91, talent 2=Student", "one talent")
}

func TestRerolls(t *testing.T) {
	// Incredible Reason, Intuition and Psyche give 120 Karma.
	mutant := every(90) + "origin=36, fighting=1, ability reroll 1 payment 1=Karma, "
	physical := made(t, eight, mutant+"ability reroll 1=Fighting, ability reroll 1 die=97")
	assert.EqualValues(t, 50+40+40+40, physical.FullHealth())
	assert.EqualValues(t, 20, physical.StartingKarma())

	mental := made(t, eight, mutant+"ability reroll 1=Psyche, ability reroll 1 die=97")
	assert.Equal(t, model.Amazing, mental.Abilities[model.Psyche].Rank)
	assert.EqualValues(t, 20, mental.StartingKarma())

	worse := made(t, eight, mutant+"ability reroll 1=Psyche, ability reroll 1 die=1")
	assert.Equal(t, model.Incredible, worse.Abilities[model.Psyche].Rank)
	assert.EqualValues(t, 20, worse.StartingKarma())

	refused(t, eight, mutant+"ability reroll 1=Psyche, ability reroll 2=Reason, ability reroll 2 payment 1=Karma", "you have 20")
}

func TestDrawbacksPayOnlyForRerolls(t *testing.T) {
	c := made(t, eight, every(30)+chemistry+"origin=36, resources=1, resources reroll 1=Resources, resources reroll 1 payment 1=A drawback,"+
		"resources reroll 1 drawback 1=Afraid of moths, resources reroll 1 drawback 1 worth='250', resources reroll 1 die=100,"+
		"power 1 class=93, power 1=83, power 1 rank=1, power reroll 1=True Flight, power reroll 1 die=91")
	assert.Equal(t, model.Remarkable, c.Resources.Rank)
	assert.Equal(t, model.Amazing, c.Powers[0].Score.Rank)
	assert.EqualValues(t, 30, c.StartingKarma())
	assert.Equal(t, []model.Weakness{{Name: "Afraid of moths", Worth: 250}}, c.Weaknesses)
}

func TestFreeBuildTakesAnythingAsPicked(t *testing.T) {
	c, err := New(rules.Default()).Create(model.FreeBuild, newScript("origin=All of the Above, reason=Class 1000, resources=Unearthly, popularity='-40', battlesuit=No,"+
		"power count=As many as I like, added power 1=Cheese Command, added power 1 source=Robotics, added power 1 rank=Shift X, added power 1 notes=Curdles foes,"+
		"added power 2=(removed), added power 3=telepathy, talent count=As many as I like, added talent 1=Juggling,"+
		"contact count=As many as I like, added contact 1=Circus, added contact 1 name=Bo, added item 1=Bazooka"))
	require.NoError(t, err)
	assert.Equal(t, model.Class1000, c.Abilities[model.Reason].Rank)
	assert.Equal(t, model.Unearthly, c.Resources.Rank)
	assert.Equal(t, -40, *c.Popularity)
	require.Len(t, c.Powers, 2)
	assert.Equal(t, model.Power{Name: "Cheese Command", Score: model.ShiftX.Standard(), Source: "Robotics", Notes: "Curdles foes"}, c.Powers[0])
	assert.Equal(t, "Telepathy", c.Powers[1].Name)
	assert.Equal(t, "Juggling", c.Talents[1].Name)
	assert.Equal(t, []model.Contact{{Name: "Bo", Type: "Circus"}}, c.Contacts)
	assert.Equal(t, "Bazooka", c.Equipment[1].Name)
	assert.Equal(t, model.FreeBuild, c.Creation.Method)
}

package sheet

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"faserip/model"
	"faserip/model/rules"
)

func heron() *model.Character {
	c := &model.Character{Name: "Night Heron", Identity: "Ada Voss", Secrecy: model.Secret, Origin: "Mutant", JudgeNotes: "A secret."}
	for a, number := range []model.Points{20, 40, 12, 30, 6, 50, 10} {
		c.Abilities[a] = model.ScoreOf(number)
	}
	return c
}

func TestDerivedFigures(t *testing.T) {
	c := heron()
	c.Forms = []model.Form{{Name: "Suit", Abilities: model.Abilities{model.Strength: model.Amazing.Standard()}}}
	s := Of(c, rules.Default(), Players)
	assert.Equal(t, "Ada Voss (secret) · Mutant", s.Subtitle)
	assert.Equal(t, []model.Points{102, 140, 66}, []model.Points{s.Forms[0].Health, s.Forms[1].Health, s.Karma})
	var figures []string
	for _, line := range s.Forms[0].Abilities {
		figures = append(figures, line.Figure)
	}
	assert.Equal(t, []string{"1 attack a turn", "", "lifts 400 lb", "3 areas a turn", "", "initiative +4", ""}, figures)
}

func TestFiguresOfPowersAndWeapons(t *testing.T) {
	c := heron()
	c.Powers = []model.Power{
		{Name: "true flight", Score: model.Amazing.Standard()},
		{Name: "Hyper-Running", Score: model.Incredible.Standard()},
		{Name: "Fire Generation", Score: model.Remarkable.Standard(), Spell: true},
		{Name: "Body Armor", Score: model.Remarkable.Standard()},
		{Name: "My Own", Score: model.Good.Standard()},
	}
	c.Equipment = []model.Item{{Name: "Shotgun"}, {Name: "Pistol", Gear: model.Gear{Weapon: model.Weapon{Damage: model.Typical.Standard()}}}}
	s := Of(c, rules.Default(), Players)
	for i, want := range []string{"25 areas a turn, 375 mph", "7 areas a turn, 105 mph", "30 energy damage (fire), 8 areas", "armor 30", ""} {
		assert.Equal(t, want, s.Powers[i].Figures)
	}
	assert.Equal(t, model.Good, s.Powers[2].Column, "a spell is rolled on Psyche")
	assert.Equal(t, "20 shooting damage, 3 areas, hits 2 adjacent targets", s.Equipment[0].Figures)
	assert.Equal(t, "6 shooting damage, 3 areas", s.Equipment[1].Figures)
	assert.Equal(t, model.Incredible, s.Equipment[1].Column)
	assert.Equal(t, "armor 30 physical, 10 energy", Of(c, rules.BuiltIn("advanced"), Players).Powers[3].Figures)
}

func TestJudgeNotesReachOnlyTheJudge(t *testing.T) {
	c := heron()
	assert.Empty(t, Of(c, rules.Default(), Players).Character.JudgeNotes)
	assert.Equal(t, "A secret.", Of(c, rules.Default(), Judge).Character.JudgeNotes)
}

func TestStreamlinedHasTraitsAndNoContacts(t *testing.T) {
	s := Of(heron(), rules.BuiltIn("streamlined"), Players)
	assert.Equal(t, "Traits", s.TalentsHeading)
	assert.False(t, s.HasContacts)
}

func TestAFormThatAllPowersNeedIsNamedOnce(t *testing.T) {
	c := heron()
	c.Forms = []model.Form{{Name: "Suit"}}
	c.Powers = []model.Power{{Name: "Jets", Form: "Suit"}, {Name: "Rays", Form: "Suit"}}
	s := Of(c, rules.Default(), Players)
	assert.Equal(t, "Every power works only in this form.", s.Forms[1].Notes)
	assert.Empty(t, s.Powers[0].Remarks)

	c.Powers[1].Form = ""
	s = Of(c, rules.Default(), Players)
	assert.Empty(t, s.Forms[1].Notes)
	assert.Equal(t, []string{"Only in form: Suit"}, s.Powers[0].Remarks)
}

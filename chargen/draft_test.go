package chargen

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
)

func give(t *testing.T, d *Draft, answers string) {
	t.Helper()
	for pair := range strings.SplitSeq(strings.TrimSuffix(answers, ","), ",") {
		step, value, _ := strings.Cut(strings.TrimSpace(pair), "=")
		require.NoError(t, d.Answer(model.Step(step), answerOf(value)), pair)
	}
}

func openStep(d *Draft) model.Step {
	if asked := d.Progress().Asked; asked[len(asked)-1].Open {
		return asked[len(asked)-1].Step
	}
	return ""
}

func TestDraftStopsAtTheFirstOpenQuestion(t *testing.T) {
	d := NewDraft(rules.Default())
	give(t, d, "origin=47, fighting=52")
	assert.EqualValues(t, "agility", openStep(d))
	p := d.Progress()
	assert.Equal(t, "Excellent 20", p.Character.Abilities[model.Fighting].String())
	assert.True(t, p.Passed(OriginStage))
	assert.False(t, p.CanVisit(StandingStage))
	assert.Error(t, d.Answer("psyche", answerOf("50")))

	d.FinishStage(AbilitiesStage, NewDice(1))
	assert.EqualValues(t, "resources", openStep(d))
	d.FinishStage(ReviewStage, NewDice(1))
	assert.Equal(t, IdentityStage, d.Progress().Reached)
	d.Profile.Name = "Swift"
	assert.Equal(t, Follows, new(Checker).Check(d.Progress().Character, rules.Default()).Verdict)
}

func TestADieStandsByTheBook(t *testing.T) {
	d := NewDraft(rules.Default())
	give(t, d, "origin=47, fighting=1")
	require.ErrorContains(t, d.Answer("fighting", answerOf("99")), "stands")
	require.ErrorContains(t, d.Answer("origin", answerOf("Robot")), "stands")

	d.SetMethod(model.FreeBuild)
	give(t, d, "origin=Robot, fighting=99")
	assert.Equal(t, model.Monstrous, d.Progress().Character.Abilities[model.Fighting].Rank)

	d.SetMethod(model.ByTheBook)
	c := d.Progress().Character
	assert.Equal(t, "Mutant", c.Origin)
	assert.Equal(t, model.Feeble, c.Abilities[model.Fighting].Rank)
}

func TestARerollCannotBeTakenBackOnceRolled(t *testing.T) {
	d := NewDraft(rules.Default())
	give(t, d, "origin=47,"+every(90)+"ability reroll 1=Agility, ability reroll 1=Psyche, ability reroll 1 payment 1=Karma, ability reroll 1 die=1")
	assert.ErrorContains(t, d.Answer("ability reroll 1", answerOf(noReroll)), "stands")
}

func TestChangingAChoiceKeepsWhatDoesNotDependOnIt(t *testing.T) {
	d := NewDraft(rules.Default())
	give(t, d, "origin=Altered Human,"+every(100)+"raise 1=Fighting")
	d.FinishStage(ReviewStage, NewDice(3))
	before := d.Progress().Character

	give(t, d, "raise 1=Agility")
	after := d.Progress().Character
	assert.Equal(t, model.Monstrous, after.Abilities[model.Agility].Rank)
	assert.Equal(t, before.Talents, after.Talents)
	assert.Equal(t, before.Contacts, after.Contacts)

	give(t, d, "origin=High Technology")
	assert.Equal(t, model.Remarkable, d.Progress().Character.Abilities[model.Fighting].Rank, "the same die, on column 3")
	give(t, d, "origin=Altered Human")
	assert.Equal(t, after, d.Progress().Character)
}

func TestAssignedRanksSwap(t *testing.T) {
	d := NewDraft(rules.BuiltIn("streamlined"))
	give(t, d, "origin=Robot, psyche=Excellent")
	c := d.Progress().Character
	assert.Equal(t, []model.Rank{model.Poor, model.Excellent}, []model.Rank{c.Abilities[model.Fighting].Rank, c.Abilities[model.Psyche].Rank})
	assert.EqualValues(t, 34, c.FullHealth())
	assert.Error(t, d.Answer("psyche", answerOf("Amazing")))
}

func TestDraftSurvivesSaving(t *testing.T) {
	d := NewDraft(rules.BuiltIn(ultimate))
	d.Profile, d.Stage = Profile{Name: " Łoś\n\x01", Notes: "a: b"}, TalentsStage
	d.FinishStage(PowersStage, NewDice(5))
	data, err := d.Encode("")
	require.NoError(t, err)
	again, err := DecodeDraft(data, nil)
	require.NoError(t, err)
	assert.Equal(t, d.Progress(), again.Progress())
	assert.Equal(t, TalentsStage, again.Stage)

	for text, why := range map[string]string{"{": "damaged", `{"format": 2}`: "newer", `{"format": 1, "rules": "lost"}`: "lost"} {
		_, err := DecodeDraft([]byte(text), nil)
		assert.ErrorContains(t, err, why)
	}
}

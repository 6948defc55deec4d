package chargen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

func choose(t *testing.T, d *Draft, stepsAndResults ...string) {
	t.Helper()
	for i := 0; i < len(stepsAndResults); i += 2 {
		require.NoError(t, d.Answer(model.Step(stepsAndResults[i]), model.Answer{Result: stepsAndResults[i+1]}))
	}
}

func buying(t *testing.T, set *rules.Set, stepsAndResults ...string) *Draft {
	d := NewDraft(set)
	d.SetMethod(model.PointBuy)
	choose(t, d, stepsAndResults...)
	return d
}

func TestPointBuyPricesWhatIsOnTheSheet(t *testing.T) {
	d := buying(t, rules.Default(), "origin", "Mutant", "budget", "200", "fighting", "Remarkable", "agility", "28", "resources", "Good",
		"added power 1", "True Flight", "added power 1 rank", "Excellent", "added talent 1", "Guns", "added contact 1", "Law")
	p := d.Progress()
	assert.Equal(t, sheet.Worth{Abilities: 30 + 28 + 5*6, Resources: 10, Powers: model.Points(30 * rules.Default().Power("True Flight").Slots), Talents: 10, Contacts: 5}, p.Worth)
	assert.Equal(t, model.Points(10), d.Cost(p, "fighting", "Incredible"))
	require.ErrorContains(t, d.Answer("strength", model.Answer{Result: "Unearthly"}), "that costs 94")
	require.Error(t, d.Answer("strength", model.Answer{Die: 99}))

	audit := new(Checker).Check(p.Character, rules.Default())
	assert.Equal(t, Follows, audit.Verdict)
	assert.Contains(t, audit.Summary, "budget of 200 points")

	choose(t, d, "budget", "100")
	assert.False(t, d.Progress().Passed(PointsStage))
	audit = new(Checker).Check(d.Progress().Character, rules.Default())
	assert.Equal(t, []any{Broken, BudgetStep}, []any{audit.Verdict, audit.BrokenAt})
	choose(t, d, "fighting", "Excellent")
}

func TestATwoSlotPowerCostsDouble(t *testing.T) {
	set := rules.Default()
	assert.Equal(t, model.Points(20+2*30), sheet.PowerWorth(model.Power{Name: "Ours", Slots: 2, Score: model.Remarkable.Standard()}, set))
	assert.Equal(t, model.Infinite, sheet.PowerWorth(model.Power{Name: "Ours", Slots: 2, Score: model.Beyond.Standard()}, set))
}

func TestARaisedAbilityIsPaidForOnce(t *testing.T) {
	p := buying(t, rules.Default(), "origin", "Mutant", "added power 1", "Hyper-Running", "added power 1 rank", "Remarkable").Progress()
	assert.Equal(t, model.Points(36), p.Character.Abilities[model.Endurance].Number)
	assert.Equal(t, []model.Points{7*6 + 30, 10}, []model.Points{p.Worth.Abilities, p.Worth.Powers})
}

func TestAnyPointBuyStaysInBudgetAndChecks(t *testing.T) {
	var checker Checker
	for _, set := range new(rules.Shelf).All() {
		blank := buying(t, set)
		rapid.Check(t, func(t *rapid.T) {
			d := blank.Clone()
			d.FinishStage(OriginStage, NewDice(rapid.Uint64().Draw(t, "seed")))
			for range 8 {
				asked := rapid.SampledFrom(d.Progress().In(PointsStage)[1:]).Draw(t, "question")
				if len(asked.Options) > 0 {
					_ = d.Answer(asked.Step, model.Answer{Result: rapid.SampledFrom(asked.Options).Draw(t, "option").Name})
				}
			}
			p := d.Progress()
			require.NoError(t, p.Err)
			require.True(t, p.Passed(PointsStage))
			require.LessOrEqual(t, p.Worth.Total(), model.Points(400))
			audit := checker.Check(p.Character, set)
			require.Equal(t, Follows, audit.Verdict, audit.Summary)
		})
	}
}

func TestHouseRulesBoundAPointBuy(t *testing.T) {
	set, err := houseRules(t, "id: ours\nextends: origins\npoint_buy: {budget: 300}\ncreation: {max_ability: Remarkable, methods: [point buy]}")
	require.NoError(t, err)
	d := NewDraft(set)
	choose(t, d, "origin", "Mutant", "fighting", "35")
	assert.Equal(t, model.Points(300), d.Progress().Budget)
	require.Error(t, d.Answer(BudgetStep, model.Answer{Result: "400"}))
	require.ErrorContains(t, d.Answer("fighting", model.Answer{Result: "36"}), "highest rank")
}

func TestAFreeBuildTakesAnyNumber(t *testing.T) {
	d := NewDraft(rules.Default())
	d.SetMethod(model.FreeBuild)
	choose(t, d, "origin", "Mutant", "fighting", "28")
	d.FinishStage(AbilitiesStage, NewDice(1))
	choose(t, d, "resources", "Gd 12", "power count", anyNumber, "added power 1", "True Flight", "added power 1 rank", "44")
	d.FinishStage(ReviewStage, NewDice(1))
	c := d.Progress().Character
	assert.Equal(t, []model.Score{model.ScoreOf(28), model.ScoreOf(12), model.ScoreOf(44)}, []model.Score{c.Abilities[model.Fighting], c.Resources, c.Powers[0].Score})
	assert.Equal(t, Follows, new(Checker).Check(c, rules.Default()).Verdict)
}

func TestOnlyATypedDieCanBeCorrected(t *testing.T) {
	d := NewDraft(rules.Default())
	require.NoError(t, d.Answer("origin", model.Answer{Die: 7, Typed: true}))
	require.NoError(t, d.Correct("origin", 70))
	require.NoError(t, d.Answer("fighting", model.Answer{Die: 7}))
	require.Error(t, d.Correct("fighting", 70))
	d.Portrait = []byte{1, 2, 3}

	data, err := d.Encode("")
	require.NoError(t, err)
	d, err = DecodeDraft(data, new(rules.Shelf))
	require.NoError(t, err)
	d.FinishStage(ReviewStage, NewDice(1))
	c := d.Progress().Character
	assert.Equal(t, model.Answer{Step: "origin", Die: 70, Result: "High Technology", Typed: true, CorrectedFrom: 7}, c.Creation.Answers[0])
	assert.Equal(t, []byte{1, 2, 3}, c.Portrait)
	assert.Contains(t, new(Checker).Check(c, rules.Default()).Summary, "1 typed roll was corrected")
}

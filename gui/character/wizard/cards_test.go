package wizard

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/chargen"
	"faserip/gui/workspace/workspacetest"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// toPowers picks an Altered Human and goes to the Powers step.
func (p player) toPowers(method string) {
	p.Tap(method)
	p.Tap("Next")
	p.pick("Altered Human")
	p.w.fill(chargen.StandingStage)
	p.w.goTo(chargen.PowersStage)
}

// enter types each text where the keyboard is, and presses Enter.
func (p player) enter(texts ...string) {
	for _, text := range texts {
		for _, letter := range text {
			p.Window.Canvas().Focused().TypedRune(letter)
		}
		p.Press(fyne.KeyReturn)
	}
}

func listed(t *table) (names []string) {
	for _, index := range t.rows {
		names = append(names, t.option(index).Name)
	}
	return names
}

func TestAPowerIsOneCardBesideTheComingRoll(t *testing.T) {
	p := start(t, workspacetest.New(t))
	p.toPowers("By the book")
	p.enter("45", "95", "88", "33", "20")
	card := strings.Join(workspacetest.Texts(p.w.questions.cardOf["power 1"]), "|")
	for _, want := range []string{"True Flight", "Good 10", "8 areas a turn", "95", "88", "33"} {
		assert.Contains(t, card, want)
	}
	assert.Equal(t, "Energy Emission", p.w.questions.table.asked.Table)

	p.Tap("Roll the rest")
	assert.False(t, p.Shows("This step is complete"), "a reroll is still on offer")
	p.Tap("Reroll a rank for 100 Karma")
	assert.Equal(t, model.Step("power reroll 1 payment 1"), p.w.questions.selected)
}

func TestATypedDieIsCorrectedOnItsCard(t *testing.T) {
	p := start(t, workspacetest.New(t))
	p.Tap("Next")
	p.enter("7")
	p.Tap("Correct a typed die")
	p.enter("70")
	assert.Equal(t, "High Technology", p.w.progress.Character.Origin)
	assert.Equal(t, 7, p.w.progress.Character.Creation.Answers[0].CorrectedFrom)
}

func TestTheSearchFindsWhatAPowerDoes(t *testing.T) {
	p := start(t, workspacetest.New(t))
	p.toPowers("Free build")
	p.pick("As many as I like")
	table := p.w.questions.table
	for typed, want := range map[string]string{"blast": "Kinetic Bolt", "fly": "True Flight", "radar": "Radarsense"} {
		p.Type(table.search, typed)
		assert.Contains(t, listed(table)[:min(10, len(table.rows))], want)
	}
	p.Type(table.search, "")
	table.class.SetSelected("Travel")
	assert.Contains(t, listed(table), "True Flight")
	assert.NotContains(t, listed(table), "Kinetic Bolt")
	p.enter("true flight", "30")
	assert.Equal(t, model.Remarkable.Standard(), p.w.progress.Character.Powers[0].Score, "30 is not the start of Class 3000")
}

func TestAHeroIsBoughtFromTheKeyboard(t *testing.T) {
	p := start(t, workspacetest.New(t))
	p.Tap("Point buy")
	p.Tap("Next")
	p.pick("Mutant")
	p.Tap("Next")
	p.enter("300", "30", "30", "20", "28", "10", "20", "10", "10", "kinetic bolt", "40", "", "guns", "", "law", "Ida Marsh")
	assert.Equal(t, sheet.Worth{Abilities: 148, Resources: 10, Powers: 50, Talents: 10, Contacts: 5}, p.w.progress.Worth)
	assert.True(t, p.Shows("77 left"))

	strength := p.w.points.fields["strength"]
	assert.Equal(t, "+10", strength.up.Text)
	for range 8 {
		strength.up.Tapped(nil)
	}
	assert.Equal(t, "Monstrous 75", strength.box.Text)
	assert.True(t, strength.up.Disabled())
	p.Type(strength.box, "100")
	p.Tap("Next")
	assert.True(t, p.Shows("costs 25, and you have 22 left"))

	p.push("Remove")
	assert.True(t, p.Shows("72 left"))
	require.True(t, p.Undoer().Undo())
	assert.True(t, p.Shows("22 left"))
	c := p.tapThrough()
	assert.Equal(t, "Ida Marsh", c.Contacts[0].Name)
	assert.Equal(t, chargen.Follows, new(chargen.Checker).Check(c, rules.Default()).Verdict)
}

func TestASuggestedNameSuitsTheHero(t *testing.T) {
	set, dice := rules.Default(), chargen.Dice{Rand: rand.New(rand.NewPCG(1, 2))}
	c := &model.Character{Origin: "Robot", Powers: []model.Power{{Name: "True Flight"}}}
	suits := func(name string, epithets []string) bool {
		return slices.ContainsFunc(epithets, func(word string) bool { return strings.Contains(name, word) })
	}
	var byOrigin, byPower int
	for range 100 {
		if name := dice.HeroName(c, set); suits(name, set.Power("True Flight").Epithets) {
			byPower++
		} else if suits(name, set.Origin("Robot").Epithets) {
			byOrigin++
		}
	}
	assert.Greater(t, byOrigin, 10)
	assert.Greater(t, byPower, byOrigin)
}

// BenchmarkStepUp raises and lowers an ability of a point buy with six powers.
func BenchmarkStepUp(b *testing.B) {
	p := start(b, workspacetest.New(b))
	p.Tap("Point buy")
	p.Tap("Next")
	p.pick("Mutant")
	p.Tap("Next")
	for _, name := range []string{"True Flight", "Kinetic Bolt", "Radarsense", "Body Armor", "Stealth", "Heat"} {
		p.w.points.add(name)
	}
	for by := 1; b.Loop(); by = -by {
		p.w.points.fields["fighting"].step(by)
	}
}

// BenchmarkClick changes a choice on the Powers step of a hero with 14 slots, the longest page there is.
func BenchmarkClick(b *testing.B) {
	p := start(b, workspacetest.New(b))
	require.NoError(b, p.w.draft.Answer("origin", model.Answer{Die: 61}))
	p.w.draft.FinishStage(chargen.StandingStage, p.w.dice)
	require.NoError(b, p.w.draft.Answer("power count", model.Answer{Die: 100}))
	p.w.FinishForMe()
	p.w.FinishForMe()
	p.w.goTo(chargen.PowersStage)
	steps := []model.Step{"power 1", "power 2 rank"}
	for i := 0; b.Loop(); i++ {
		p.w.changed()
		p.w.questions.selectStep(steps[i%2])
	}
}

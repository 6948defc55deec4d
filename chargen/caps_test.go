package chargen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

func TestAColumnForEveryone(t *testing.T) {
	for _, id := range []string{"origins", "advanced", "ultimate"} {
		set, err := houseRules(t, "extends: "+id+"\ncreation: {column: 4}")
		require.NoError(t, err)
		for seed := range uint64(60) {
			b := newBuilder(New(set), model.ByTheBook, NewDice(seed))
			require.NoError(t, b.run())
			assert.Equal(t, "4", b.column, b.c.Origin)
		}
	}
	_, err := houseRules(t, "extends: origins\ncreation: {column: 9}")
	require.ErrorContains(t, err, "not a column")
	_, err = houseRules(t, "extends: streamlined\ncreation: {column: 4}")
	require.ErrorContains(t, err, "nobody rolls on a column")
}

func TestNoHeroPassesTheCaps(t *testing.T) {
	for id, highest := range map[string]model.Rank{"origins": model.Good, "advanced": model.Good, "ultimate": model.Good, "streamlined": model.Incredible} {
		set, err := houseRules(t, "extends: "+id+"\ncreation: {max_ability: "+highest.String()+", max_power: Excellent}")
		require.NoError(t, err)
		creator, checker := New(set), Checker{}
		for seed := range uint64(300) {
			c, err := creator.Create(model.ByTheBook, NewDice(seed))
			require.NoError(t, err)
			for _, form := range append(c.Forms, model.Form{}) {
				for _, score := range c.AbilitiesIn(form) {
					require.LessOrEqual(t, score.Rank, highest, "%s, seed %d", id, seed)
				}
			}
			for _, power := range c.Powers {
				if _, rolled := recordedRank(c, power.Name); rolled {
					require.LessOrEqual(t, power.Score.Rank, model.Excellent, "%s, seed %d, %s", id, seed, power.Name)
				}
			}
			require.Equal(t, Follows, checker.Check(c, set).Verdict)
		}
	}
}

// recordedRank finds the die for the rank of a power that a die gave.
func recordedRank(c *model.Character, power string) (model.Answer, bool) {
	for _, answer := range c.Creation.Answers {
		if answer.Result == power && answer.Note == "" {
			return recordedAt(c, answer.Step+" rank")
		}
	}
	return model.Answer{}, false
}

func TestCapsBindFreeBuildsAndAdvancement(t *testing.T) {
	set, err := houseRules(t, "extends: origins\ncreation: {max_ability: Remarkable, max_power: Excellent}")
	require.NoError(t, err)
	_, err = New(set).Create(model.FreeBuild, newScript("strength=Incredible"))
	require.ErrorContains(t, err, "Remarkable is the highest rank under these rules")
	c, err := New(set).WithoutCaps().Create(model.FreeBuild, newScript("origin=Mutant, reason=Incredible"))
	require.NoError(t, err)
	assert.Equal(t, model.Incredible, c.Abilities[model.Reason].Rank)

	hero := play.Actor{Character: set.Blank("Wren"), Rules: set}
	for kind, top := range map[model.ChangeKind]model.Points{model.RaisedAbility: 35, model.RaisedPower: 25} {
		_, err = hero.Raise(play.Growth{Kind: kind, Number: 20}, top)
		require.NoError(t, err)
		_, err = hero.Raise(play.Growth{Kind: kind, Number: 20}, top+1)
		require.ErrorContains(t, err, "highest rank")
	}
	_, err = hero.GainPower(model.Power{Name: "True Flight", Score: model.Remarkable.Standard()})
	require.ErrorContains(t, err, "highest rank")
}

func TestAMethodThatTheRulesDoNotAllow(t *testing.T) {
	set, err := houseRules(t, "extends: origins\ncreation: {methods: [By the book]}")
	require.NoError(t, err)
	assert.True(t, rules.Default().Allows(model.FreeBuild))
	for method, want := range map[model.Method]Verdict{model.ByTheBook: Follows, model.FreeBuild: Broken} {
		c, err := New(set).Create(method, NewDice(1))
		require.NoError(t, err)
		assert.Equal(t, want, new(Checker).Check(c, set).Verdict)
	}
}

func TestARecordFromBeforeTheDiceWereSharedOutIsNotCalledBroken(t *testing.T) {
	before, err := houseRules(t, "extends: origins")
	require.NoError(t, err)
	now, err := houseRules(t, "extends: origins\nshare_dice: true\norigins: [{name: Altered Human, remove: true}]")
	require.NoError(t, err)
	for die, want := range map[string]Verdict{"35": RulesMissing, "10": Broken} {
		c, err := New(before).Create(model.ByTheBook, newScript("origin="+die))
		require.NoError(t, err)
		assert.Equal(t, want, new(Checker).Check(c, now).Verdict, c.Origin)
	}
}

package rules

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
)

func TestHouseRulesChangeARankTable(t *testing.T) {
	shelf := shelfOf(t, "house.yaml", "extends: advanced\nrank_tables:\n  - name: throw\n    rows: [{rank: Feeble, value: 2 areas}, {rank: Remarkable, value: 10 areas}]\n"+
		"play:\n  shifts: [{name: Multiple attackers, remove: false}]")
	require.Empty(t, shelf.Broken)
	set := shelf.Lookup("house")
	assert.Equal(t, []int{2, 10}, []int{set.Count(ThrowTable, model.Excellent), set.Count(ThrowTable, model.Amazing)})
	assert.Equal(t, "8 areas", set.Figure(RangeTable, model.Remarkable))
	assert.Equal(t, -1, set.Play.ShiftWhen(ExtraAttacker))
}

func TestAWholeRuleFileOfTheFirstReleaseStillPlays(t *testing.T) {
	printed, err := os.ReadFile("testdata/streamlined-1.0.0.yaml")
	require.NoError(t, err)
	alone := regexp.MustCompile(`(?m)^extends:.*\n`).ReplaceAll(printed, nil)
	for _, text := range [][]byte{printed, alone} {
		shelf := shelfOf(t, "whole.yaml", string(text))
		require.Empty(t, shelf.Broken)
		set := shelf.Lookup("my-streamlined")
		assert.Equal(t, "3 areas a turn", set.Figure(WalkTable, model.Remarkable))
		assert.Equal(t, "energy", set.KindOf(model.Energy))
		assert.True(t, set.Condition("paralyzed").Helpless)
	}
}

func FuzzAreas(f *testing.F) {
	for _, figure := range []string{"8 areas a turn, 120 mph", "1.5 areas", "same area", "1,000 miles", ""} {
		f.Add(figure)
	}
	f.Fuzz(func(t *testing.T, figure string) {
		areas, found := Areas(figure)
		require.True(t, areas >= 0 && (found || areas == 0))
	})
}

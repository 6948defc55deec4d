package model

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAStuntsRankIsItsOwnOrColumnsFromItsPowers(t *testing.T) {
	for typed, want := range map[string]string{
		"": "Remarkable 28", "+0CS": "Remarkable 28", "-1CS": "Excellent 20", "− 2 cs": "Good 10", "+1": "Incredible 40", "Am": "Amazing 50", "12": "Good 12",
	} {
		var rank StuntRank
		require.NoError(t, rank.UnmarshalText([]byte(typed)), typed)
		assert.Equal(t, want, rank.Of(ScoreOf(28)).String(), typed)
	}
	assert.ErrorContains(t, new(StuntRank).UnmarshalText([]byte("lower")), "such as -1CS")
}

func FuzzStuntRank(f *testing.F) {
	f.Add("-1CS")
	f.Add("Good (12)")
	f.Fuzz(func(t *testing.T, typed string) {
		var rank, again StuntRank
		if rank.UnmarshalText([]byte(typed)) == nil {
			require.NoError(t, again.UnmarshalText([]byte(rank)))
			require.Equal(t, rank, again)
			require.False(t, rank.Of(Good.Standard()).IsZero())
		}
	})
}

package rules_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model/rules"
)

func FuzzRangesReadBackWhatTheyWrite(f *testing.F) {
	for _, text := range []string{"Poor to Good", "Shift-X-Shift-Z", "CL1000 – Rm", "3", "1-4", "-", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var ranks, ranksAgain rules.RankRange
		if ranks.UnmarshalText([]byte(text)) == nil {
			assert.LessOrEqual(t, ranks.Low, ranks.High)
			require.NoError(t, ranksAgain.UnmarshalText([]byte(ranks.String())))
			assert.Equal(t, ranks, ranksAgain)
		}
		var numbers, numbersAgain rules.NumberRange
		if numbers.UnmarshalText([]byte(text)) == nil {
			written := fmt.Appendf(nil, "%d to %d", numbers.Low, numbers.High)
			require.NoError(t, numbersAgain.UnmarshalText(written))
			assert.Equal(t, numbers, numbersAgain)
		}
	})
}

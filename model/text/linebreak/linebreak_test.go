package linebreak

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func oneEach(r rune) float64 {
	if unicode.IsMark(r) {
		return 0
	}
	return 1
}

func lines(text string, width float64, advance func(rune) float64) (all []string) {
	for line, more := "", true; more; all = append(all, line) {
		line, text, more = First(text, width, false, advance)
	}
	return all
}

func TestWhereLinesBreak(t *testing.T) {
	for text, want := range map[string]string{
		"one two three": "one |two |three",
		"abcde   f":     "abcde   |f",
		"Law-men":       "Law-|men",
		"at -40":        "at |-40",
		"a 1\u00a0mph":  "a |1\u00a0mph",
		"a\n\nb\n":      "a||b|",
		"a 0123456":     "a |01234|56",
		"  0123456":     "  012|3456",
		"abcde\u0301f":  "abcde\u0301|f",
		"abcd🇯🇵":        "abcd|🇯🇵",
		"あいうえお。か":       "あいうえ|お。か",
		"あいうえ「お」":       "あいうえ|「お」",
	} {
		assert.Equal(t, want, strings.Join(lines(text, 5, oneEach), "|"), text)
	}
}

func TestAWordMovesOffALineThatIsBegun(t *testing.T) {
	line, rest, more := First("word", 3, true, oneEach)
	assert.Equal(t, []any{"", "word", true}, []any{line, rest, more})
}

func TestLinesLoseNothingAndFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("ab -\n夜。🦸\u200d")))).Draw(t, "text")
		width := rapid.IntRange(0, 12).Draw(t, "width")
		all := lines(text, float64(width), func(rune) float64 { return 1 })
		require.Equal(t, strings.ReplaceAll(text, "\n", ""), strings.Join(all, ""))
		for _, line := range all {
			require.True(t, utf8.ValidString(line))
			require.LessOrEqual(t, utf8.RuneCountInString(strings.TrimRight(line, " ")), max(1, width))
		}
	})
}

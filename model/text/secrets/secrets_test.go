package secrets

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRate(t *testing.T) {
	for want, labels := range map[Certainty][]string{
		Open:     {"", "Notes", "Player", "Secret identity", "secret_popularity", "Real name (secret)", "Dogma", "Secretary", "Reflexes"},
		Possible: {"Secret Passage", "Judge Harmon", "The Referee", "Private Investigator"},
		Likely:   {"What the GM has in store", "Adventure spoilers"},
		Certain:  {"GM Notes", "gmNotes", "judge_notes", "Mind Control (GM only)", "Not for the players", "Secret identity (GM only)"},
	} {
		for _, label := range labels {
			assert.Equal(t, want, Rate(label), label)
		}
	}
}

func FuzzCut(f *testing.F) {
	f.Add("Kind [GM: she lies] and tall. Secret: a spy (judge only)")
	f.Fuzz(func(t *testing.T, line string) {
		open, secret := Cut(line)
		size := func(text string) int { return len(strings.Join(strings.Fields(text), "")) }
		require.GreaterOrEqual(t, size(open)+size(secret), size(line), "no text is lost")
		Split(line, Possible)
	})
}

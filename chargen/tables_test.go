package chargen

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
)

func TestBothEdgesOfEveryRowOfEveryTable(t *testing.T) {
	if testing.Short() {
		t.Skip("it goes through many cases of what shorter tests run")
	}
	data, err := os.ReadFile("testdata/tables.txt")
	require.NoError(t, err)
	creators := map[string]*Creator{}
	for _, id := range rules.BuiltInIDs {
		creators[id] = New(rules.BuiltIn(id))
	}
	tables := 0
	for line := range strings.Lines(string(data)) {
		if fields := strings.Split(strings.TrimSpace(line), " | "); line[0] != '#' {
			for id := range strings.FieldsSeq(fields[0]) {
				checkTable(t, creators[id], fields[1], model.Step(fields[2]), fields[3])
				tables++
			}
		}
	}
	assert.Greater(t, tables, 130)
}

func checkTable(t *testing.T, creator *Creator, lead string, step model.Step, rows string) {
	t.Helper()
	low := 1
	for row := range strings.SplitSeq(rows, "; ") {
		top, want, _ := strings.Cut(row, "=")
		want, starred := strings.CutSuffix(want, "*")
		high, err := strconv.Atoi(top)
		require.NoError(t, err)
		for _, die := range []int{low, high} {
			c, err := creator.Create(model.ByTheBook, newScript(fmt.Sprintf("%s, %s=%d", lead, step, die)))
			require.NoError(t, err)
			got, _ := recordedAt(c, step)
			assert.Equal(t, want, got.Result, "%s: %s, %s=%d", c.Rules, lead, step, die)
			switch step {
			case "power 1":
				assert.Equal(t, starred, creator.set.FullPower(c.Powers[0]).Slots == 2, want)
			case "talent 1":
				assert.Equal(t, starred, creator.set.FullTalent(c.Talents[0]).Slots == 2, want)
			}
		}
		low = high + 1
	}
}

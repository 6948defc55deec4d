package rolllog

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALogKeepsTheLatestRolls(t *testing.T) {
	log := &Log{}
	for total := range MostRolls + 5 {
		log = log.With(Roll{Total: total})
	}
	require.Len(t, log.Rolls, MostRolls)
	assert.Equal(t, []int{MostRolls + 4, 5}, []int{log.Rolls[0].Total, log.Rolls[MostRolls-1].Total})
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"format":1,"kind":"rolls","rolls":[{"at":"2027-01-02T12:00:00Z","title":"Agility","result":"Success","total":61,"color":"yellow"}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if log, err := decode("", data); err == nil {
			require.LessOrEqual(t, len(log.Rolls), MostRolls)
			for _, roll := range log.Rolls {
				require.NotEmpty(t, roll.Color.String())
			}
		}
	})
}

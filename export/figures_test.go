package export

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/sheet"
)

func TestFoundryGetsTheDamageThatAWeaponDealsAndGivesBackOnlyAChangeOfIt(t *testing.T) {
	c := heron(t)
	c.Equipment = []model.Item{{Name: "Club"}}
	actor := written(t, Foundry, sheet.Players, c)
	require.Contains(t, actor, `"damage":12,"damageType":"BA"`, "Strength is above the club's 6")
	assert.Equal(t, c.Equipment, importedOne(t, "heron.json", actor).Character.Equipment)

	changed := strings.Replace(actor, `"damage":12,"damageType"`, `"damage":25,"damageType"`, 1)
	assert.EqualValues(t, 25, importedOne(t, "heron.json", changed).Character.Equipment[0].Damage.Number)
}

func TestEveryAttackOfTheViewHasTheFixedKeys(t *testing.T) {
	c := heron(t)
	c.Powers = []model.Power{{Name: "Mind Blast", Score: model.Remarkable.Standard()}}
	var view struct{ Attacks []map[string]any }
	require.NoError(t, json.Unmarshal([]byte(written(t, JSON, sheet.Players, c)), &view))
	for _, attack := range view.Attacks {
		for _, key := range []string{"name", "action", "column", "green", "yellow", "red", "damage", "per_turn"} {
			assert.Contains(t, attack, key)
		}
	}
	assert.Subset(t, view.Attacks[0], map[string]any{"name": "Mind Blast", "column": nil, "damage": 30.0})
	assert.Subset(t, view.Attacks[1], map[string]any{
		"name": "Pistol", "action": "shooting", "column": "Incredible", "green": 31.0, "yellow": 61.0, "red": 91.0, "damage": 10.0, "per_turn": 2.0,
	})
}

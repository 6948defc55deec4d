package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
)

func builtInSet(t *testing.T, id string) *rules.Set {
	t.Helper()
	set := rules.BuiltIn(id)
	require.NotNil(t, set)
	return set
}

func TestCatalogSizes(t *testing.T) {
	for id, want := range map[string][3]int{
		"origins": {263 + 3, 53, 29}, "ultimate": {263, 53, 29}, "advanced": {121, 53, 29}, "streamlined": {0, 14, 0},
	} {
		set := builtInSet(t, id)
		assert.Equal(t, want, [3]int{len(set.Powers), len(set.Talents), len(set.Contacts)}, id)
	}
}

func assertSummaries[T rules.Row](t *testing.T, entries []T, longest int) {
	t.Helper()
	owners := map[string]string{}
	for _, entry := range entries {
		row := entry.Row()
		assert.Regexp(t, `^[A-Z+].{20,}\.$`, row.Summary, row.Name)
		assert.LessOrEqual(t, len(row.Summary), longest, row.Name)
		assert.Empty(t, owners[row.Summary], "shares its summary with %s", row.Name)
		owners[row.Summary] = row.Name
	}
}

func TestSummariesArePresentDistinctAndShort(t *testing.T) {
	for _, id := range rules.BuiltInIDs {
		set := builtInSet(t, id)
		assertSummaries(t, set.Powers, 120)
		assertSummaries(t, set.Talents, 90)
		assertSummaries(t, set.Contacts, 90)
	}
}

func TestEveryPowerHasEpithets(t *testing.T) {
	for _, id := range rules.BuiltInIDs {
		for _, power := range builtInSet(t, id).Powers {
			assert.Contains(t, []int{3, 4}, len(power.Epithets), power.Name)
			for _, epithet := range power.Epithets {
				assert.Regexp(t, `^[A-Z][a-z]+$`, epithet)
			}
		}
	}
}

func TestPowersOfAKindSayWhatTheyDoInNumbers(t *testing.T) {
	for _, power := range slices.Concat(builtInSet(t, "origins").Powers, builtInSet(t, "advanced").Powers) {
		switch power.Class {
		case "Energy Emission", "Distance Attacks":
			assert.True(t, power.Ranged, power.Name)
			// Shadowcasting only dims energy: the book gives it no attack, and nothing resists it.
			assert.Equal(t, power.Name != "Shadowcasting", power.Attack != "" || power.Against != "", power.Name)
		case "Defensive", "Resistances":
			assert.NotZero(t, power.Use, power.Name)
		}
	}
	advanced := builtInSet(t, "advanced")
	assert.Equal(t, model.Flight, advanced.Power("Flight").Moves)
	assert.Equal(t, model.Protection{Physical: 30, Energy: 10}, advanced.Power("Body Armor").Protection(model.Remarkable.Standard()))
	assert.Equal(t, model.Protection{Physical: 20, Energy: 30}, advanced.Power("Force Field Generation").Protection(model.Remarkable.Standard()))
}

func TestATalentsBonusesUseTheAbilityOfTheirActions(t *testing.T) {
	for _, talent := range slices.Concat(builtInSet(t, "origins").Talents, builtInSet(t, "streamlined").Talents) {
		assert.Equal(t, strings.Contains(talent.Summary, "CS"), len(talent.Bonuses) > 0, talent.Name)
		for _, bonus := range talent.Bonuses {
			for _, action := range bonus.Actions {
				assert.Contains(t, bonus.Abilities, action.Ability(), talent.Name)
			}
		}
	}
}

func TestWeaponsHaveTheirPrintedNumbers(t *testing.T) {
	type numbers struct {
		damage         model.Points
		areas          int
		shots, targets int
		stuns, area    bool
	}
	set := builtInSet(t, "streamlined")
	for name, want := range map[string]numbers{
		"Handaxe": {damage: 4}, "Dagger": {damage: 6}, "Club": {damage: 6}, "Sword": {damage: 10}, "Spear": {damage: 10},
		"Greataxe": {damage: 20}, "Crossbow": {damage: 10, areas: 3},
		"Shortbow": {damage: 6, areas: 2}, "Longbow": {damage: 6, areas: 3},
		"Pistol": {damage: 10, areas: 3}, "Rifle": {damage: 10, areas: 10}, "Assault Rifle": {damage: 10, areas: 7, shots: 2},
		"Shotgun": {damage: 20, areas: 3, targets: 2}, "Sub-Machine Gun": {damage: 20, areas: 7, targets: 3},
		"Machine Gun": {damage: 30, areas: 10, area: true}, "Flamethrower": {damage: 30, areas: 2, area: true},
		"Bazooka": {damage: 40, areas: 4}, "Light Anti-Tank Weapon": {damage: 40, areas: 4},
		"Light Artillery": {damage: 40, areas: 10, area: true}, "Heavy Artillery": {damage: 50, areas: 20, area: true},
		"Stun Pistol": {areas: 2, stuns: true}, "Laser Pistol": {damage: 10, areas: 10}, "Laser Rifle": {damage: 20, areas: 14},
		"Laser Cannon": {damage: 30, areas: 20}, "Blaster Carbine": {damage: 20, areas: 7, stuns: true},
		"Energy Sword": {damage: 40}, "Beam Pistol": {damage: 40, areas: 6, stuns: true},
		"Atomic Breath": {damage: 200, areas: 10}, "Starship Beam Bank": {damage: 500}, "Antimatter Missile": {damage: 3000},
		"Small Atomic Bomb": {damage: 1000, area: true}, "Large Atomic Bomb": {damage: 3000, area: true},
		"Battlesuit": {damage: 10, areas: 6},
	} {
		item := set.Item(name)
		require.NotNil(t, item, name)
		assert.Equal(t, want, numbers{item.Damage.Number, item.Range, item.Shots, item.Targets, item.Stuns, item.WholeArea}, name)
	}
	assert.EqualValues(t, 20, set.Item("Battlesuit").Armor.Number)
}

func TestNoStartingWeaponOutgunsASubMachineGun(t *testing.T) {
	for _, item := range builtInSet(t, "origins").Equipment {
		if slices.Contains(item.Tags, "starting") {
			assert.LessOrEqual(t, item.Damage.Rank, model.Excellent, item.Name)
			assert.NotEqual(t, model.Energy, item.Attack, item.Name)
		}
	}
}

package reference

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"faserip/model"
	"faserip/model/rules"
)

// text is a topic's paragraphs and rows, a line each.
func text(topic *Topic) string {
	lines := append([]string{topic.Title}, topic.Paragraphs...)
	for _, table := range topic.Tables {
		lines = append(lines, table.Title, table.Note)
		for _, row := range table.Rows {
			lines = append(lines, strings.Join(row.Cells, " | "))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func TestEveryRuleSetHasAWholeReference(t *testing.T) {
	for _, set := range (*rules.Shelf)(nil).All() {
		book, all := For(set), ""
		for _, topic := range book.Topics {
			assert.Same(t, topic, book.Topic(topic.ID), "IDs are unique")
			assert.NotEmpty(t, topic.Chapter)
			all += text(topic)
			for _, table := range topic.Tables {
				for _, row := range table.Rows {
					require.Len(t, row.Cells, len(table.Columns), table.Title)
				}
			}
		}
		assert.NotRegexp(t, `\{\{|no value|%!`, all)
		for _, name := range slices.Concat(rules.Names(set.Powers), rules.Names(set.Talents), rules.Names(set.Contacts), rules.Names(set.Equipment), rules.Names(set.Origins)) {
			assert.True(t, strings.Contains(all, "\n"+name+" | "), "%s lacks %s", set.ID, name)
		}
		assert.Equal(t, "Universal Table", book.Screen()[0].Title)
	}
}

func TestEachRuleSetShowsItsOwnRules(t *testing.T) {
	fans, book := For(rules.Default()), For(rules.BuiltIn("advanced"))
	assert.Contains(t, text(book.Topic("multiple-attacks")), "Only these attacks allow it: blunt, edged, shooting.")
	assert.Contains(t, text(fans.Topic("multiple-attacks")), "after talents")
	assert.Contains(t, text(book.Topic("popularity")), "Attitude: Neutral | Yellow")
	assert.Contains(t, text(book.Topic("leaping")), "Excellent | 20 feet")
	assert.Contains(t, text(book.Topic("shifts")), "Over 10 areas\u00A0-4CS")
	assert.NotContains(t, text(book.Topic("shifts")), "Multiple attackers")
	assert.NotContains(t, text(book.Topic("spending-karma")), "die of 01")
	assert.Nil(t, fans.Topic("popularity"))
	assert.Nil(t, fans.Topic("leaping"))
	assert.Contains(t, text(fans.Topic("power-tables")), "Range E")
}

func TestAPowerHasItsRulesVariantsAndLinks(t *testing.T) {
	for _, set := range (*rules.Shelf)(nil).All() {
		for _, p := range rules.Offered(set.Powers) {
			shown := powerText(set, p)
			assert.NotContains(t, shown, "{", p.Name)
			assert.GreaterOrEqual(t, strings.Count(shown, "\n"), len(p.Rules), p.Name)
			for _, name := range slices.Concat(rules.Names(p.Variants), p.Links.Bonus, p.Links.Optional, p.Links.Nemesis) {
				assert.Contains(t, shown, name, p.Name)
			}
		}
	}
}

func TestTablesAgreeWithTheRuleTexts(t *testing.T) {
	book := For(rules.Default())
	for id, rows := range map[string][]string{
		UniversalTable:     {"Poor | 4 | 01–55 | 56–85 | 86–99 | 00", "Class 3000 | 3000 | 01 | 02–30 | 31–70 | 71–00"},
		"intensity":        {"3 above, or higher | Automatic", "1 to 2 above | Green", "Equal | Yellow", "1 below | Red", "2 below, or lower | Impossible"},
		"battle-effects":   {"Edged attack | Fighting | Miss | Hit | Hit, Stun? | Hit, Kill?", "Blocking | Strength | Strength -6CS | Strength -4CS | Strength -2CS | Strength +1CS"},
		"movement":         {"Shift 0 to Feeble | 1", "Poor to Excellent | 2", "Remarkable or better | 3"},
		"multiple-attacks": {"Remarkable to Incredible | 2", "Amazing or better | 3"},
		"turn":             {"51–75 | +5", "76 or more | +6"},
		"grand-slam":       {"Feeble | 1 area", "Class 5000 | 100 areas"},
		"ground-speed":     {"Incredible | 7 areas a turn, 105 mph"},
		"throwing-range":   {"Shift Y | 15 areas"},
		"fighting-feats":   {"Remarkable | Make 2 attacks in one turn"},
		"stunts":           {"0 | Red", "1–3 | Yellow", "4–10 | Green", "11 or more | Automatic"},
		"karma-awards":     {"Violent crime | +30 | +15 | -60 | -15"},
		"advancement":      {"Wizard: learn a spell | 500"},
	} {
		for _, row := range rows {
			assert.Contains(t, text(book.Topic(id)), "\n"+row+"\n")
		}
	}
}

func TestTheAdvancedSetHasItsOwnTables(t *testing.T) {
	book := For(rules.BuiltIn("advanced"))
	assert.Contains(t, text(book.Topic("multiple-attacks")), "\n2 | Remarkable\n3 | Amazing\n")
	assert.Contains(t, text(book.Topic("multiple-attacks")), "only one is made, at -3CS")
	assert.Contains(t, text(book.Topic("shifts")), "Point blank | Foe is not fighting\u00A0+3CS; Foe is fighting\u00A0-3CS")
}

func TestBenchmarksHaveTheRanksOfTheRuleText(t *testing.T) {
	book := For(rules.Default())
	for id, want := range map[string]string{
		"acid": "Gd Ex In", "agility-feats": "Fe Gd Ex Ex Rm In Am Mn Un", "disease": "Fe Gd", "electricity": "Ex Rm In Am",
		"endurance-feats": "Fe Ty Gd Ex Un", "fighting-feats": "Rm Am", "intuition-feats": "Pr Ex Ex In Mn",
		"materials": "Fe Pr Ty Gd Ex Rm In Am Mn Un Cl1000", "psyche-feats": "Gd Rm In Mn", "radiation": "Fe Ex In Am Mn",
		"reason-feats": "Fe Pr Ty Gd Ex Rm In Am Mn", "slickness": "Sh0 Fe Ty Gd Ex Rm In Cl1000",
		"fire": "Fe Pr Ty Ex Rm In Am Mn Un Cl1000", "climate": "Gd Ex Rm Gd Ex Rm Mn", "visibility": "Ty Ty Ex Rm",
		"weather": "Gd Rm In In Am Un", "weights": "Fe Pr Ty Gd Ex Rm In Am Mn Un ShX ShY ShZ",
	} {
		var ranks []string
		for _, table := range book.Topic(id).Tables {
			for _, row := range table.Rows {
				ranks = append(ranks, row.Intensity.Abbreviation())
			}
		}
		assert.Equal(t, want, strings.Join(ranks, " "), id)
	}
}

func TestTheReferenceFollowsTheRuleSet(t *testing.T) {
	streamlined := For(rules.BuiltIn("streamlined"))
	assert.NotContains(t, text(streamlined.Topic("feats"))+text(streamlined.Topic("advancement")), "Popularity")
	assert.Contains(t, text(streamlined.Topic("spending-karma")), "+1 for each 5, at least 10")
	assert.Contains(t, text(streamlined.Topic("origins")), "Robot | Monstrous")

	path := filepath.Join(t.TempDir(), "grim.yaml")
	house := "id: grim\nname: Grim\nextends: origins\nplay: {feats: {below: red}, health: {hold_on_karma: 75}}\n" +
		"equipment: [{name: '{{.Oops}} Gun', attack: shooting, damage: Good}]\n"
	require.NoError(t, os.WriteFile(path, []byte(house), 0o600))
	set, err := (*rules.Shelf)(nil).Find(path)
	require.NoError(t, err)
	book := For(set)
	assert.Contains(t, text(book.Topic("dying")), "75 Karma")
	assert.Contains(t, text(book.Topic("intensity")), "2 below, or lower | Red")
	assert.Contains(t, text(book.Topic("weapons")), "{{.Oops}} Gun")
}

func TestSearch(t *testing.T) {
	book := For(rules.Default())
	assert.Len(t, book.Search("  "), len(book.Topics))
	assert.Empty(t, book.Search("xyzzy"))
	for query, id := range map[string]string{
		"UNIVERSAL": UniversalTable, "diamond": "materials", "knockback": "damage", "hurricanes": "weather",
		"initiative": "turn", "material steel": "materials", "dying": "dying", "grappling": "wrestling",
	} {
		assert.Equal(t, id, book.Search(query)[0].ID, query)
	}
	found := book.Search("diamond")[0].Found
	require.Len(t, found[0].Rows, 1)
	assert.Equal(t, model.Monstrous, found[0].Rows[0].Intensity)
	assert.Equal(t, "True Flight", book.Search("true fli")[0].Found[0].Rows[0].Cells[0])
}

func TestAnyCellFindsItsTopic(t *testing.T) {
	book := For(rules.Default())
	rapid.Check(t, func(t *rapid.T) {
		topic := rapid.SampledFrom(book.Topics).Filter(func(topic *Topic) bool { return len(topic.Tables) > 0 }).Draw(t, "topic")
		row := rapid.SampledFrom(rapid.SampledFrom(topic.Tables).Draw(t, "table").Rows).Draw(t, "row")
		matches := book.Search(strings.ToUpper(rapid.SampledFrom(row.Cells).Draw(t, "cell")))
		require.True(t, slices.ContainsFunc(matches, func(m Match) bool { return m.Topic == topic }))
	})
}

func BenchmarkFor(b *testing.B) {
	for b.Loop() {
		For(rules.Default())
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, times := range []int{1, 10} {
		book := &Book{Topics: slices.Repeat(For(rules.Default()).Topics, times)}
		b.Run(fmt.Sprint(len(book.Topics), " topics"), func(b *testing.B) {
			for b.Loop() {
				book.Search("s")
			}
		})
	}
}

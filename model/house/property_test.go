package house

import (
	"flag"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"faserip/model"
	"faserip/model/rules"
)

// typed has comments in every place, short forms, an alias, and keys that no form shows.
const typed = `# c1
name: Ours # c2
extends: advanced

# c3
Creation: # c4
  reroll_cost: 50 # c5
  # c6
  drawback_worth: 100
  drawbacks: Owes the mob
  column: 3 # c7
origins:
  # c8
  - name: Mutant # c9
    effects:
      - raise: {count: 2} # c10
      # c11
      - note: Glows.
powers:
  Flight: {remove: yes} # c12
talents:
  # c13
play:
  karma: {least: 5} # c14
  awards: [{name: Saved a cat, amount: 5}]
  advancement: {ability: &cheap {fee: 100}, power: *cheap} # c15
npc_types: [{name: thug, motives: [Wants the cat.]}]
# c16
`

func anyEdit(t *rapid.T, r *Rules) Edit {
	catalog := rapid.SampledFrom(Catalogs).Draw(t, "catalog")
	entries := r.Entries(catalog)
	if own := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return !e.Row.Row().House }); len(own) > 0 && rapid.Bool().Draw(t, "own") {
		entries = own
	}
	if len(entries) == 0 {
		return Rename("Empty")
	}
	e := entries[rapid.IntRange(0, len(entries)-1).Draw(t, "entry")]
	words := rapid.OneOf(rapid.SampledFrom([]string{"none", "No: #1", "- x", "Null", "12", "a\nb", ""}), rapid.String())
	switch rapid.IntRange(0, 7).Draw(t, "kind") {
	case 0:
		return e.Ban(!e.Banned)
	case 1:
		return e.Reset()
	case 2:
		row := e.Copy()
		row.Row().Summary, row.Row().Chance = words.Draw(t, "summary"), rapid.SampledFrom(rules.Chances).Draw(t, "chance")
		if origin, is := row.(*rules.Origin); is {
			origin.Effects = origin.Effects[:len(origin.Effects)/2]
		}
		return e.Save(row)
	case 3:
		return newPower(words.Draw(t, "name"), "Movement")
	case 4:
		return Allow(rapid.SampledFrom(model.AllMethods).Draw(t, "method"), rapid.Bool().Draw(t, "allowed"))
	case 5:
		return Describe(words.Draw(t, "summary"))
	}
	return anySetting(t, r)
}

func anySetting(t *rapid.T, r *Rules) Edit {
	settings := allSettings()
	if rapid.Bool().Draw(t, "typed") {
		settings = []*Setting{setting("A reroll"), setting("A drawback"), setting("Column for e"), setting("The least"), setting("A new rank in an")}
	}
	s := settings[rapid.IntRange(0, len(settings)-1).Draw(t, "setting")]
	values := []string{s.In(r.Base), s.On, s.Off}
	switch s.Kind {
	case Number:
		values = []string{s.In(r.Base), strconv.Itoa(s.Least), strconv.Itoa(s.Most)}
	case OneOf:
		values = []string{s.In(r.Base), s.Options(r.Set)[1].Value}
	}
	return s.To(rapid.SampledFrom(values).Draw(t, "value"))
}

func TestAnyEditsLeaveAFileThatLoadsAndKeepsWhatWasTyped(t *testing.T) {
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue {
		require.NoError(t, checks.Value.Set("20")) // Each edit loads a rule set.
	}
	start := loaded(t, typed)
	rapid.Check(t, func(t *rapid.T) {
		r := start
		for range rapid.IntRange(1, 8).Draw(t, "edits") {
			if next, err := r.With(anyEdit(t, r)); err == nil {
				r = next
			}
		}
		set := loaded(t, r.Text).Set
		for _, comment := range regexp.MustCompile(`# c\d+`).FindAllString(typed, -1) {
			require.Regexp(t, comment+`\b`, r.Text)
		}
		require.Equal(t, []string{"Owes the mob"}, set.Creation.Drawbacks)
		require.Contains(t, rules.Names(set.Play.Awards), "Saved a cat")
		require.Contains(t, r.Text, "Wants the cat.")
		_, err := r.ForPlayers()
		require.NoError(t, err)
	})
}

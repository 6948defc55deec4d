package rules

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
)

// shelfOf writes files given as name, text, name, text, and loads them.
func shelfOf(t *testing.T, files ...string) *Shelf {
	t.Helper()
	dir := t.TempDir()
	var paths []string
	for i := 0; i < len(files); i += 2 {
		paths = append(paths, filepath.Join(dir, files[i]))
		require.NoError(t, os.WriteFile(paths[i/2], []byte(files[i+1]), 0o600))
	}
	return NewShelf(paths)
}

func TestMistakesAreReportedWithFileAndLine(t *testing.T) {
	const eight = "extends: origins\n"
	for text, want := range map[string]string{
		eight + "origins:\n  - {name: Mutant, roll: 40-60}":                                                "line 3: origins has a gap: no row takes 36–39",
		eight + "origins:\n  - {name: Elf, roll: 24, column: 1}":                                           "line 3: in origins, Elf (24) overlaps Altered Human (01–24)",
		eight + "origins:\n  - {name: Mutnt, roll: none}":                                                  `line 3: the new origin "Mutnt" needs a column; or did you mean Mutant?`,
		eight + "origins:\n  - name: Elf\n    column: 1\n    effects:\n      - grant: {power: True Flite}": `line 6: "True Flite" is not a power; did you mean True Flight?`,
		eight + "origins:\n  - {name: Elf, column: 9}":                                                     `line 3: "9" is not a column`,
		eight + "powers:\n  - {name: Time Travl, remove: true}":                                            `line 3: "Time Travl" is not there to be removed; did you mean Time Travel?`,
		eight + "powers:\n  - {name: Zap, class: Travl}":                                                   `line 3: "Travl" is not a class of power; did you mean Travel?`,
		eight + "powers:\n  - {name: Zap, class: Travel, roll: 50}":                                        "line 3: in the class Travel, Zap (50) overlaps Levitation (47–52)",
		eight + "talents:\n  - {name: Guns, roll: 1-12}":                                                   "line 3: Guns takes 12, but the class Weapon Skills is rolled on a d10",
		eight + "columns:\n  - name: 1\n    rows:\n      - {roll: 01-90, rank: Good}":                      "line 5: column 1 has a gap: no row takes 91–00",
		eight + "creation:\n  rerol_cost: 5":                                                               `line 3: "rerol_cost" is not a known key; did you mean reroll_cost?`,
		eight + "counts:\n  - {roll: 01-00, powers: 1/1, talents: 60/60, contacts: 0/0}":                   "line 1: Altered Human can have 60 talent slots, but the dice can land on only",
		eight + "counts:\n  - {roll: 9-1, powers: 3/1}":                                                    `line 3: "9-1" is not a range`,
		eight + "origins:\n  - {name: Mutent, column: 3}":                                                  "line 3: did you mean Mutant?",
		eight + "equipment:\n  - {name: Pistl, damage: Excellent}":                                         "line 3: did you mean Pistol?",
		eight + "contacts: none":                                                                           `line 1: a change here takes away what the built-in rules need: "Planetary" is not a type of contact`,
		"creation: {reroll_cost: 50}":                                                                      "line 1: name the one rule set that these rules change",
		eight + "format: 2":                                                                                "line 2: these rules are format 2, from a newer",
		"name: X\nextends: orgins":                                                                         `line 2: "orgins" is not a rule set; did you mean origins?`,
		"name: X\nextends: house":                                                                          "line 2: these rule sets extend each other in a circle: house, house",
		"extends: origins\nid: Advanced":                                                                   "line 2: \"Advanced\" is the ID of a built-in rule set",
		"extends: streamlined\ntalents: []":                                                                "line 1: a character picks 3 talents, but only 0 can be picked",
	} {
		shelf := shelfOf(t, "house.yaml", text)
		require.Len(t, shelf.Broken, 1, text)
		assert.ErrorContains(t, shelf.Broken[0].Err, "house.yaml: "+want)
	}
}

func TestHouseRulesExtendOneAnother(t *testing.T) {
	shelf := shelfOf(t,
		"a.yaml", "\ufeffEXTENDS: B\r\nResources:\r\n  Power Cost: 3\r\n",
		"b.yaml", "extends: Advanced\nname: Bee\nequipment:\n  - {name: pistol, damage: Gd}\n",
		"c.yaml", "extends: d", "d.yaml", "\nextends: c")
	require.Len(t, shelf.House, 2)
	a := shelf.Lookup("A")
	assert.Equal(t, []string{"a", "advanced"}, []string{a.Name, a.BuiltIn})
	assert.Equal(t, []int{3, 1}, []int{a.Resources.PowerCost, a.Resources.TalentCost})
	pistol := a.Item("Pistol").New()
	assert.Equal(t, []any{"Pistol", model.Good, 3}, []any{pistol.Name, pistol.Damage.Rank, pistol.Range})
	assert.Equal(t, model.Typical, BuiltIn("advanced").Item("Pistol").Damage.Rank)

	require.Len(t, shelf.Broken, 2)
	assert.ErrorContains(t, shelf.Broken[0].Err, "d.yaml: line 2: these rule sets extend each other in a circle: c, d, c")
	assert.Nil(t, shelf.BrokenWith("a"))
	assert.Contains(t, shelfOf(t, "e.yaml", "extends: [").BrokenWith("E").Brief(), "e.yaml: line 1")
	_, err := shelf.Find("c")
	assert.ErrorContains(t, err, "circle")
}

func TestShortFormsChangeOnlyWhatTheyName(t *testing.T) {
	for _, text := range []string{
		"powers:\n  Telepathy:\n    slots: 2\n  Time Travel:\n    remove: yes\nequipment: Net, Pistol\n",
		"powers:\n  - Telepathy: {slots: 2}\n  - Time Travel: {remove: true}\nequipment: [Pistol, Net]\ntalents:\n# - Guns\ncreation:\n",
	} {
		shelf := shelfOf(t, "house.yaml", "extends: Eight Origins\npopularity: none\n"+text)
		require.Empty(t, shelf.Broken, text)
		set := shelf.House[0]
		assert.Equal(t, 2, set.Power("Telepathy").Slots)
		assert.True(t, set.Power("Time Travel").Removed)
		assert.Equal(t, append(Names(Default().Equipment), "Net"), Names(set.Equipment))
		assert.Equal(t, Names(Default().Talents), Names(set.Talents))
		assert.Equal(t, 100, set.Creation.RerollCost)
		assert.Nil(t, set.Popularity)
	}
}

func TestACharacterKeepsAHouseLabelAndTheNotesOfAnOriginSetByHand(t *testing.T) {
	set := shelfOf(t, "house.yaml", "extends: origins\nlabels: {talent: Skill}\norigins:\n  - {name: Elf, column: 1, effects: [{note: Never sleeps.}]}").House[0]
	c := set.Blank("Ash")
	assert.Equal(t, "Skill", c.TalentLabel)
	c.Features = []string{"Left-handed."}
	set.ChangeOrigin(c, "Elf")
	assert.Equal(t, []string{"Left-handed.", "Never sleeps."}, c.Features)
	set.ChangeOrigin(c, "Robot")
	assert.Equal(t, []string{"Left-handed."}, c.Features)
}

func TestMissingHouseRulesFallBackOnTheirBase(t *testing.T) {
	var shelf *Shelf
	assert.Equal(t, "streamlined", shelf.For(&model.Character{Rules: "lost", BaseRules: "streamlined"}).ID)
	assert.Equal(t, "origins", shelf.For(&model.Character{Rules: "lost"}).ID)
}

func TestTheTemplateLoads(t *testing.T) {
	for _, base := range new(Shelf).All() {
		shelf := shelfOf(t, "t.yaml", string(Template("t", `Our "rules": 100%`, base)))
		require.Empty(t, shelf.Broken)
		assert.Equal(t, `Our "rules": 100%`, shelf.House[0].Name)
	}
}

func TestEveryBuiltInEffectIsPutInWords(t *testing.T) {
	for _, set := range new(Shelf).All() {
		for _, origin := range set.Origins {
			for _, effect := range origin.Effects {
				assert.Regexp(t, `^[A-Z0-9].*\.$`, effect.String(), origin.Name)
			}
		}
	}
	assert.Equal(t, "Psyche 2 ranks higher, at least Good, at most Amazing.", Default().Origin("wizard").Effects[0].String())
}

func TestParseDie(t *testing.T) {
	for text, want := range map[string]int{"00": 100, "100": 100, "07": 7, "52": 52} {
		die, err := ParseDie(text, Percentile)
		require.NoError(t, err)
		assert.Equal(t, want, die)
	}
	for _, text := range []string{"", "11", "-1", "x", "1.5"} {
		_, err := ParseDie(text, 10)
		assert.Error(t, err, text)
	}
}

func BenchmarkLoadDefault(b *testing.B) {
	for b.Loop() {
		top, _ := builtInSource(model.DefaultRules)
		_, err := load(top, nil, Revision)
		require.NoError(b, err)
	}
}

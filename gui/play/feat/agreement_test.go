package feat

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"faserip/export/jsonview"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// anyone draws a character with a second form, and powers, talents and equipment from all over a rule set's catalogs.
func anyone(t *rapid.T, set *rules.Set) *model.Character {
	dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	score := func() model.Score { return model.ScoreOf(model.Points(1 + dice.IntN(80))) }
	c := &model.Character{Name: "Anyone", Rules: set.ID, Origin: set.Origins[dice.IntN(len(set.Origins))].Name, Karma: new(model.Points(500))}
	c.Forms = []model.Form{{Name: "Suit", Abilities: model.Abilities{model.Agility: score(), model.Strength: score()}}}
	for i := range c.Abilities {
		c.Abilities[i] = score()
	}
	for _, i := range dice.Perm(len(set.Powers))[:min(8, len(set.Powers))] {
		power := set.Powers[i].New(score())
		if variants := set.Powers[i].Variants; len(variants) > 0 {
			power.Variant = variants[dice.IntN(len(variants))].Name
		}
		power.Form = []string{"", "Suit"}[dice.IntN(2)]
		c.Powers = append(c.Powers, power)
	}
	for _, i := range dice.Perm(len(set.Talents))[:10] {
		c.Talents = append(c.Talents, set.Talents[i].New())
	}
	for _, i := range dice.Perm(len(set.Equipment))[:6] {
		c.Equipment = append(c.Equipment, set.Equipment[i].New())
	}
	return c
}

type viewedAttack struct {
	Column  model.Rank
	Green   int
	Damage  model.Points
	PerTurn int `json:"per_turn"`
}

// viewedAttacks returns those of the JSON view, for each form.
func viewedAttacks(t *rapid.T, s *sheet.Sheet) [][]viewedAttack {
	var view struct {
		Attacks []viewedAttack
		Forms   []struct{ Attacks []viewedAttack }
	}
	require.NoError(t, json.Unmarshal(jsonview.Append(nil, s), &view))
	return [][]viewedAttack{view.Attacks, view.Forms[0].Attacks}
}

func TestTheSheetTheViewThePanelAndTheFightAgree(t *testing.T) {
	table := sitDown(t, heron("origins"))
	rapid.Check(t, func(t *rapid.T) {
		set := rules.BuiltIn(rapid.SampledFrom(rules.BuiltInIDs).Draw(t, "rules"))
		c, form := anyone(t, set), rapid.IntRange(0, 1).Draw(t, "form")
		s := sheet.Of(c, set, sheet.Players)
		c.Condition.Form = s.Forms[form].Name
		table.Edit("Replace", func(shown *model.Character) { *shown = *c.Clone() })
		fight := encounter.New(func(model.Document) *rules.Set { return set })
		require.NoError(t, fight.Join(0, "", []encounter.Recruit{{Character: c, Form: c.Condition.Form}}))

		combat, viewed := s.Combat(form), viewedAttacks(t, s)[form]
		require.Len(t, viewed, len(combat.Attacks))
		for i, row := range combat.Attacks {
			require.Equal(t, viewedAttack{row.Column, row.Column.Thresholds().Green, row.Damage, row.PerTurn}, viewed[i], row.Label())
			if row.Feat.Action != model.Escaping && !row.Unrolled() {
				requireSameInAFight(t, fight, row)
			}
		}
		rows := slices.Concat(combat.Attacks, combat.Defenses, combat.Checks)
		for _, row := range rapid.Permutation(rows).Draw(t, "rows")[:4] {
			table.LoadFeat(workspace.Feat{Kind: workspace.ManeuverFeat, Maneuver: row.Maneuver})
			if f := table.panel.feat(); !f.ByTarget() {
				require.Equal(t, row.Column, f.Column(set), row.Label())
				require.Equal(t, row.Feat.HitDamage(set), f.HitDamage(set), row.Label())
			}
		}
	})
}

func requireSameInAFight(t *rapid.T, fight *encounter.Encounter, row sheet.Roll) {
	const fighter = 1
	try := fight.WithAction(encounter.Try{Task: encounter.Task{Kind: encounter.ActionTask, Fighter: fighter}}, row.Label())
	try.Areas = 0
	p := fight.Preview(try)
	require.Equal(t, row.Label(), p.Option.Label())
	require.Equal(t, row.Column, p.Feat.Column(p.Rules), row.Label())
	require.Equal(t, row.Feat.HitDamage(p.Rules), p.Feat.HitDamage(p.Rules), row.Label())
	for _, color := range play.Colors {
		if row.Feat.Action != "" {
			require.Equal(t, row.Results[color], p.Feat.Short(p.Rules, color), row.Label())
		}
	}
	planned := fight.Clone()
	require.NoError(t, planned.Declare([]encounter.ID{fighter}, encounter.Plan{Action: row.Label()}))
	require.Equal(t, row.PerTurn, planned.Attacks(fighter), row.Label())
}

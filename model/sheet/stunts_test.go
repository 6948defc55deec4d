package sheet

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"faserip/model"
	"faserip/model/rules"
)

func TestAStuntShowsItsRankOrItsNextTryAndAFailedTryDoesNot(t *testing.T) {
	c := heron()
	c.Forms = []model.Form{{Name: "Suit"}}
	c.Powers = []model.Power{{Name: "Grit", Score: model.Amazing.Standard(), OwnForm: true, Stunts: []model.Stunt{
		{Name: "Wall", Rank: "-1CS", Learned: true, Summary: "Packed sand.", Use: model.Use{Armor: model.PhysicalHarm}},
		{Name: "Hail", Attempts: 3, Successes: 1},
		{Name: "Glass", Attempts: 2},
	}}}
	s := Of(c, rules.Default(), Players)
	assert.Equal(t, []string{
		"Stunt: Wall · Incredible 40 · Packed sand. · physical armor 40", "Stunt: Hail · learning: needs yellow, 100 Karma a try", "Only in own form",
	}, s.Powers[0].StuntsAndRemarks())
	assert.Equal(t, []model.Protection{{Physical: 40}, {}}, []model.Protection{s.Combat(0).Armor, s.Combat(1).Armor})
	assert.True(t, s.PowersIn(1)[0].Idle)
}

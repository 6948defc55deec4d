package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"faserip/model"
)

func TestBlankHasOnlyWhatItsRulesHave(t *testing.T) {
	c := Default().Blank("Nobody")
	assert.Equal(t, model.Points(24), c.FullHealth())
	assert.Equal(t, model.Typical, c.Resources.Rank)
	assert.Equal(t, new(10), c.Popularity)

	c = BuiltIn("streamlined").Blank("Nobody")
	assert.Equal(t, "streamlined", c.Rules)
	assert.Zero(t, c.Resources)
	assert.Nil(t, c.Popularity)
}

func TestARenamedEntryKeepsWhatItDoesUntilItHasACatalogName(t *testing.T) {
	set := Default()
	power := set.CarryPower(set, model.Power{Name: "True Flight", Notes: "Noisy."}, "Heron Wings")
	assert.Equal(t, model.Flight, power.Moves)
	assert.Equal(t, set.Power("True Flight").Summary, power.Summary)
	assert.Equal(t, model.Power{Name: "Body Armor", Notes: "Noisy."}, set.CarryPower(set, power, "Body Armor"))

	talent := set.CarryTalent(set, model.Talent{Name: "Guns"}, "Gun Fu")
	assert.NotEmpty(t, talent.Bonuses)
	assert.Equal(t, model.Talent{Name: "Law"}, set.CarryTalent(set, talent, "Law"))

	item := set.CarryItem(set, model.Item{Name: "Pistol"}, "Old Betsy")
	assert.Equal(t, model.Good, item.Damage.Rank)
	assert.Equal(t, model.Item{Name: "Laser Pistol"}, set.CarryItem(set, item, "Laser Pistol"))
}

func TestRenamingKeepsWhatTheUserWrote(t *testing.T) {
	set, own := Default(), model.Power{Name: "Hover", Summary: "Drifts.", Use: model.Use{Effect: model.Effect{Ranged: true}}}
	renamed := set.CarryPower(set, own, "True Flight")
	own.Name = "True Flight"
	assert.Equal(t, own, renamed)
}

func TestTakeOverAndBackRestoresTheEntries(t *testing.T) {
	origins, streamlined := Default(), BuiltIn("streamlined")
	c := origins.Blank("Night Heron")
	c.Powers, c.Talents = []model.Power{{Name: "True Flight"}}, []model.Talent{{Name: "Acrobatics"}}
	before := c.Clone()

	streamlined.TakeOver(c, origins)
	assert.Equal(t, model.Flight, streamlined.FullPower(c.Powers[0]).Moves)
	assert.Zero(t, c.Resources)

	origins.TakeOver(c, streamlined)
	assert.Equal(t, before, c)
}

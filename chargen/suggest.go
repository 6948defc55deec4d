package chargen

import (
	"faserip/chargen/names"
	"faserip/model"
	"faserip/model/rules"
)

// originOneIn is how rarely a hero with powers is named for the origin.
const originOneIn = 4

// HeroName suggests a name for a player's hero: mostly from its powers, the stronger the likelier, and otherwise from its origin.
func (d Dice) HeroName(c *model.Character, set *rules.Set) string {
	var lots [][]string
	for _, held := range c.Powers {
		if power := set.ListedPower(held); power != nil && len(power.Epithets) > 0 {
			for range max(1, int(held.Score.Rank-model.Poor)) {
				lots = append(lots, power.Epithets)
			}
		}
	}
	origin := set.OriginOf(c)
	switch {
	case origin != nil && len(origin.Epithets) > 0 && (len(lots) == 0 || d.Rand.IntN(originOneIn) == 0):
		return names.CodeName(d.Rand, origin.Epithets)
	case len(lots) == 0:
		return names.CodeName(d.Rand, nil)
	}
	return names.CodeName(d.Rand, names.Pick(d.Rand, lots))
}

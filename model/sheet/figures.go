package sheet

import (
	"fmt"
	"strings"

	"faserip/model"
	"faserip/model/text/spelling"
)

// PowerFigures words what a power does at a rank: "30 energy damage, 8 areas".
func PowerFigures(use model.Use, score model.Score) string {
	if score.IsZero() {
		return ""
	}
	var against, resists, reach string
	if use.Against != "" {
		against = "intensity " + score.Number.String() + " against " + use.Against
	}
	if use.Resists != "" {
		resists = "resists " + use.Resists + " at " + score.Number.String()
	}
	if use.Ranged && use.Moves != model.Teleport {
		reach = score.Rank.Reach()
	}
	return spelling.Join(", ", damage(use.Attack, score), against, armor(use.Protection(score)), resists, reach, travel(use.Moves, score.Rank))
}

func damage(attack model.Action, score model.Score) string {
	switch {
	case attack == "" || score.IsZero():
		return ""
	case attack == model.Grappling || attack == model.Grabbing:
		return string(attack) + " at " + score.Number.String()
	}
	return score.Number.String() + " " + strings.Replace(string(attack), "throwing-", "thrown ", 1) + " damage"
}

func armor(p model.Protection) string {
	switch {
	case p == model.Protection{}:
		return ""
	case p.Physical == p.Energy:
		return "armor " + p.Physical.String()
	case p.Energy == 0:
		return "physical armor " + p.Physical.String()
	case p.Physical == 0:
		return "energy armor " + p.Energy.String()
	}
	return fmt.Sprintf("armor %s physical, %s energy", p.Physical, p.Energy)
}

func travel(moves model.Movement, rank model.Rank) string {
	switch {
	case moves == model.Flight:
		return rank.Flight().String()
	case moves == model.Teleport:
		return "range: " + rank.Reach()
	case moves == model.Leap && rank != model.Beyond:
		return spelling.Count(rank.Ground().Areas, "area") + " a leap"
	case moves != "":
		return rank.Ground().String()
	}
	return ""
}

// GearFigures words what an item does: "10 shooting damage, 3 areas".
func GearFigures(g model.Gear) string {
	parts := []string{damage(g.Attack, g.Damage)}
	add := func(applies bool, text string) {
		if applies {
			parts = append(parts, text)
		}
	}
	add(g.Attack == "" && !g.Damage.IsZero(), g.Damage.Number.String()+" damage")
	add(g.Harm != "", "against "+string(g.Harm)+" armor")
	add(g.Stuns && g.Damage.IsZero(), "a hit calls for a Stun check")
	add(g.Stuns && !g.Damage.IsZero(), "or a Stun check")
	add(g.Range > 0, spelling.Count(g.Range, "area"))
	add(g.Shots > 1, fmt.Sprintf("%d attacks a turn", g.Shots))
	add(g.Targets > 1, fmt.Sprintf("hits %d adjacent targets", g.Targets))
	add(g.WholeArea, "hits all in an area")
	add(!g.Armor.IsZero(), "armor "+g.Armor.Number.String())
	return spelling.Join(", ", parts...)
}

// BonusFigures words a talent's column shifts: "+1CS Agility with firearms".
func BonusFigures(bonuses []model.Bonus) string {
	parts := make([]string, len(bonuses))
	for i, bonus := range bonuses {
		abilities := make([]string, len(bonus.Abilities))
		for j, ability := range bonus.Abilities {
			abilities[j] = ability.String()
		}
		parts[i] = spelling.Join(" ", fmt.Sprintf("%+dCS", bonus.Shift), strings.Join(abilities, " or "), bonus.When)
	}
	return strings.Join(parts, "; ")
}

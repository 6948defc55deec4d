package chargen

import (
	"slices"
	"strings"
)

// Card is the questions that together make one thing: an origin, an ability, a power, a talent.
type Card struct {
	// Group is its heading until it has a result, and may be empty.
	Group string
	Part  Stage
	Asked []Asked
	// Power and Talent are the index of the character's entry that it has made, or -1.
	Power, Talent int
}

// Cards sorts a stage's questions into cards. A power that came without a question has a card too.
func (p *Progress) Cards(stage Stage) (cards []Card) {
	for _, asked := range p.In(stage) {
		if asked.Answer.Result == Removed {
			continue
		}
		group := strings.TrimSuffix(asked.Group, imitationHeading)
		at := slices.IndexFunc(cards, func(c Card) bool { return c.Group == group && c.Part == asked.Part })
		if at < 0 || (group == "" && stage != OriginStage) {
			at = len(cards)
			cards = append(cards, Card{Group: group, Part: asked.Part, Power: slices.Index(p.powerGroups, group), Talent: slices.Index(p.talentGroups, group)})
		}
		cards[at].Asked = append(cards[at].Asked, asked)
	}
	if stage == PowersStage || stage == PointsStage {
		return p.withGivenPowers(cards)
	}
	return cards
}

func (p *Progress) withGivenPowers(cards []Card) []Card {
	for i, group := range p.powerGroups {
		if slices.ContainsFunc(cards, func(c Card) bool { return c.Power == i }) {
			continue
		}
		at := slices.IndexFunc(cards, func(c Card) bool { return c.Power > i || (c.Power < 0 && c.Group != "" && c.Part == PowersStage) })
		if at < 0 {
			at = len(cards)
		}
		cards = slices.Insert(cards, at, Card{Group: group, Part: PowersStage, Power: i, Talent: -1})
	}
	return cards
}

package npc

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/samber/lo"

	"faserip/chargen/names"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// concept is what one villain is about. A character keeps its theme and its role as tags.
type concept struct {
	theme *theme
	role  *rules.Role
	being
}

// draft is one character in the making. Its concept is nil unless it has one.
type draft struct {
	*order
	*concept
	r    *rand.Rand
	used *used
	// team is nil for one who works alone.
	team *team
	sex  names.Sex
	c    *model.Character
	// granted are the powers of the origin, which are set aside while the others are drawn.
	granted []model.Power
	// described saves working out a power for each line that is drawn.
	described map[heldPower]option
	// said holds each part's lines that have traits.
	said [Tactics + 1][]saidLine
}

// drawConcept settles the theme, the role and the nature. A team's member gets the role that the team most lacks.
func (d *draft) drawConcept() {
	k, themes := &concept{}, d.concepts.themes
	if d.team != nil {
		k.role = d.team.nextRole(d.r)
		themes = orElse(d.team.themes, preferring(themes, func(t *theme) bool { return slices.Contains(t.roles, k.role) }))
	}
	k.theme = fresh(d, themes, func(t *theme) string { return t.Name })
	p, beings := &profile{}, k.theme.beings
	p.add(d.npcType.Name, rules.Traits{})
	if p.add(k.theme.Name, k.theme.Traits); d.team != nil {
		beings = preferring(beings, being.person)
	} else {
		k.role = names.Pick(d.r, preferring(orElse(k.theme.roles, d.concepts.roles), func(r *rules.Role) bool { return p.admits(r.Name, r.Traits) }))
	}
	p.add(k.role.Name, k.role.Traits)
	k.being = names.Pick(d.r, preferring(beings, func(b being) bool { return p.admits(b.nature.Name, b.nature.Traits) }))
	d.concept = k
}

// conceptOf works out the concept of a character that this order rolled, or returns nil.
func (o *order) conceptOf(c *model.Character) *concept {
	if o.concepts == nil {
		return nil
	}
	t, hasTheme := lo.Find(o.concepts.themes, func(t *theme) bool { return slices.Contains(c.Tags, t.Name) })
	role, hasRole := lo.Find(o.concepts.roles, func(r *rules.Role) bool { return slices.Contains(c.Tags, r.Name) })
	if !hasTheme || !hasRole {
		return nil
	}
	beings := preferring(t.beings, func(b being) bool { return b.origin.name() == c.Origin })
	return &concept{t, role, preferring(beings, func(b being) bool {
		return slices.ContainsFunc(c.Powers, func(p model.Power) bool { return p.Source == b.nature.Source })
	})[0]}
}

// abilityRank draws from the top of a range for the concept's strong abilities, and from the bottom for its weak ones.
func (k *concept) abilityRank(r *rand.Rand, a model.Ability, from rules.RankRange) model.Rank {
	step := model.Rank(r.IntN(3) / 2)
	switch {
	case slices.Contains(k.role.Strong, a) || slices.Contains(k.theme.Strong, a) || slices.Contains(k.nature.Strong, a):
		return from.Nearest(from.High - step)
	case slices.Contains(k.role.Weak, a):
		return from.Nearest(from.Low + step)
	}
	return min(randomRank(r, from), randomRank(r, from))
}

// talents are one that suits the role and one that suits the theme.
func (d *draft) talents() (found []string) {
	for _, wanted := range [][]string{d.role.Talents, d.theme.Talents} {
		offered := lo.FilterMap(wanted, func(name string, _ int) (string, bool) {
			talent := d.set.Talent(name)
			return lo.FromPtr(talent).Name, talent != nil && !talent.Removed && !slices.Contains(found, talent.Name)
		})
		if len(offered) > 0 {
			found = append(found, names.Pick(d.r, offered))
		}
	}
	return found
}

func (d *draft) looks() string {
	if d.concept == nil {
		return d.say(Looks, d.ownType().Looks)
	}
	body, costume := d.say(Looks, orElse(d.npcType.Looks, d.nature.Looks)), ""
	if body == "" {
		if costume = d.say(Looks, d.theme.Costumes); costume != "" {
			costume = "in " + costume
		}
	}
	switch {
	case body != "":
	case d.Together || d.Numbered != "":
		body = spelling.Sentence(costume)
	default:
		body = spelling.Sentence(spelling.Join(", ", d.sex.Word(d.say(Looks, d.role.Builds)), costume))
	}
	return spelling.Join(" ", body, strings.Join(d.marks(d.facts()), " "), d.say(Looks, d.theme.Signs))
}

// marks are the sentences that the looks must have, since what they describe cannot be hidden. Their traits are added to the facts.
func (d *draft) marks(facts *profile) (sentences []string) {
	if d.concept == nil {
		return nil
	}
	var lines []string
	for _, p := range d.held() {
		if kind := d.kindOf(p); kind != nil && kind.Looks != "" && p.as != "" {
			lines = append(lines, strings.ReplaceAll(kind.Looks, "{as}", p.shownAs()))
		}
	}
	for _, written := range slices.Concat(lines, d.theme.Marks, d.concepts.Marks) {
		if line := rules.ParseLine(written); facts.allows(line.Traits) {
			facts.add("", line.Traits)
			sentences = append(sentences, line.Text)
		}
	}
	return sentences
}

func (d *draft) weaknesses() []model.Weakness {
	if d.concept == nil {
		return nil
	}
	return orElse(d.nature.Weaknesses, d.theme.Weaknesses)
}

// rollWeakness replaces the first weakness, if any agrees with the character.
func (d *draft) rollWeakness() {
	p := d.profile()
	agreeing := lo.Filter(d.weaknesses(), func(w model.Weakness, _ int) bool { return p.allows(rules.ParseLine(w.Notes).Traits) })
	if len(agreeing) > 0 {
		w := fresh(d, agreeing, func(w model.Weakness) string { return w.Notes })
		w.Notes = d.note(Weakness, w.Notes, nil)
		d.c.Weaknesses = append([]model.Weakness{w}, lo.Drop(d.c.Weaknesses, 1)...)
	}
}

// motives lists where a motive can come from, the list to try first in front.
func (d *draft) motives() [][]string {
	kind := d.ownType()
	switch {
	case d.creature() || kind.OnlyOwnMotives:
		return [][]string{kind.Motives}
	case d.concept != nil && !d.person():
		return [][]string{d.nature.Motives, d.concepts.Motives}
	case d.concept != nil:
		all := [][]string{d.theme.Motives, d.concepts.Motives, d.concepts.PersonalMotives, kind.Motives}
		// Two in three try the theme's first, since those fit the villain best.
		first := max(0, d.r.IntN(9)-5)
		return append(all[first:first+1:first+1], all...)
	case kind.Powers.Count.High > 0 && len(kind.Motives) > 0:
		// A type that is out of the ordinary has no use for everyday worries.
		return [][]string{kind.Motives}
	case d.Together || d.r.IntN(3) == 0:
		return [][]string{kind.Motives, names.Motives()}
	}
	return [][]string{names.Motives(), kind.Motives}
}

// motive draws from the first list that has one which agrees, and which the batch has not used.
func (d *draft) motive() string {
	if d.team != nil {
		return d.team.motiveOf(d)
	}
	var spent []string
	lists := slices.DeleteFunc(d.motives(), func(list []string) bool { return len(list) == 0 })
	for _, list := range lists {
		list = d.agreeing(list)
		if len(lists) == 1 || slices.ContainsFunc(list, func(motive string) bool { return d.used.lines[textOf(motive)] == 0 }) {
			return d.note(Motive, d.line(list), nil)
		}
		spent = orElse(spent, list)
	}
	return d.note(Motive, d.line(spent), nil)
}

// ownType is the order's type, or an empty one.
func (o *order) ownType() *rules.NPCType {
	if o.npcType == nil {
		return &rules.NPCType{}
	}
	return o.npcType.NPCType
}

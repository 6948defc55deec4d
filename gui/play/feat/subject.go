package feat

import (
	"slices"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// subject is something that the panel can roll.
type subject struct {
	// key stays the same while the character is edited, and differs from every other subject's.
	key   string
	means play.Means
	// power is set for a power, which is at powerIndex on the sheet.
	power      *model.Power
	powerIndex int
}

const (
	anyRank       = "Any rank"
	rankSeparator = " · "
)

func powerSubject(name string) string  { return "power " + name }
func weaponSubject(name string) string { return "weapon " + name }

// subjectsOf lists what a character can roll, and last the bare rank. The actor may have no character.
func subjectsOf(a play.Actor, bare model.Rank) (all []subject) {
	add := func(s subject) {
		if s.means.Feat.Rank != model.NoRank && !slices.ContainsFunc(all, func(other subject) bool { return other.key == s.key }) {
			all = append(all, s)
		}
	}
	if a.Character != nil {
		for _, ability := range model.AllAbilities {
			add(subject{key: ability.String(), means: a.WithAbility(ability)})
		}
		for i, power := range a.Powers {
			key, means := play.PowerKey(a.Character, i), a.WithPower(power)
			means.Name = key
			add(subject{key: powerSubject(key), means: means, power: &a.Powers[i], powerIndex: i})
		}
		for _, means := range a.Attacks() {
			if means.Weapon != nil {
				add(subject{key: weaponSubject(means.Name), means: means})
			}
		}
		for _, means := range []play.Means{a.WithResources(), a.WithPopularity()} {
			add(subject{key: means.Name, means: means})
		}
	}
	return append(all, subject{key: anyRank, means: play.Means{Name: anyRank, Feat: play.Feat{Type: rules.AbilityFeat, Rank: bare}}})
}

func (s subject) label() string {
	if s.key == anyRank {
		return anyRank
	}
	return s.means.Name + rankSeparator + s.means.Feat.Rank.String()
}

// use is one way to roll a subject: plainly, or as an action, a check or a stunt.
type use struct {
	label string
	means play.Means
	stunt string
}

const (
	plainUse    = "No attack or defense"
	newStuntUse = "New stunt…"
)

func stuntUse(name string) string { return "Stunt: " + name }

// usesOf lists the ways to roll a subject, the usual one first. untried is a stunt that is not yet on the sheet.
func usesOf(a play.Actor, s subject, untried string) []use {
	plain := use{label: plainUse, means: s.means}
	plain.means.Feat.Action = ""
	switch {
	case s.key == anyRank:
		return append([]use{plain}, bareUses(a.Rules, s.means)...)
	case s.power != nil:
		return powerUses(a.Rules, s, plain, untried)
	case s.means.Weapon != nil:
		return weaponUses(a, s.means)
	case s.means.Ability != nil:
		return append([]use{plain}, abilityUses(a, *s.means.Ability)...)
	}
	return []use{plain}
}

func withAction(set *rules.Set, means play.Means, action model.Action) use {
	means.Feat.Action = action
	return use{label: set.Play.Action(action).Title, means: means}
}

func bareUses(set *rules.Set, means play.Means) (uses []use) {
	for _, action := range model.Actions {
		uses = append(uses, withAction(set, means, action))
	}
	for _, rule := range set.Play.Checks {
		means.Feat.Check = rule.Name
		uses = append(uses, use{label: rule.Title, means: means})
	}
	return uses
}

// abilityUses leaves out the checks that change the sheet, which the Health dialog makes.
func abilityUses(a play.Actor, ability model.Ability) (uses []use) {
	for _, action := range model.Actions {
		if action.Ability() == ability {
			means := a.WithAction(action)
			uses = append(uses, use{label: means.Name, means: means})
		}
	}
	for _, rule := range a.Rules.Play.Checks {
		if rule.Ability != nil && *rule.Ability == ability && rule.Name != rules.Rally {
			uses = append(uses, use{label: rule.Title, means: a.WithCheck(rule.Name, play.Blow{})})
		}
	}
	return uses
}

func weaponUses(a play.Actor, means play.Means) []use {
	uses := []use{withAction(a.Rules, means, means.Feat.Action)}
	if thrown, can := a.Throwing(means); can {
		uses = append(uses, withAction(a.Rules, thrown, thrown.Feat.Action))
	}
	return uses
}

// powerUses offers every attack, since a judge may let any power be used as one.
func powerUses(set *rules.Set, s subject, plain use, untried string) (uses []use) {
	own := s.means.Feat.Action
	if own != "" {
		uses = append(uses, withAction(set, s.means, own))
	}
	uses = append(uses, plain)
	stunts := s.power.Stunts
	if stunt := play.StuntOf(*s.power, untried); untried != "" && !slices.Contains(stunts, stunt) {
		stunts = append(slices.Clip(stunts), stunt)
	}
	for _, stunt := range stunts {
		uses = append(uses, use{label: stuntUse(stunt.Name), means: plain.means, stunt: stunt.Name})
	}
	uses = append(uses, use{label: newStuntUse, means: plain.means})
	for _, action := range model.Actions {
		if action != own {
			uses = append(uses, withAction(set, s.means, action))
		}
	}
	return uses
}

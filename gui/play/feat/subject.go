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
	key      string
	maneuver play.Maneuver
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
		if s.maneuver.Feat.Rank != model.NoRank && !slices.ContainsFunc(all, func(other subject) bool { return other.key == s.key }) {
			all = append(all, s)
		}
	}
	if a.Character != nil {
		for _, ability := range model.AllAbilities {
			add(subject{key: ability.String(), maneuver: a.WithAbility(ability)})
		}
		for i, power := range a.Powers {
			key, maneuver := play.PowerKey(a.Character, i), a.WithPower(power)
			maneuver.Name = key
			add(subject{key: powerSubject(key), maneuver: maneuver, power: &a.Powers[i], powerIndex: i})
		}
		for _, maneuver := range a.Attacks() {
			if maneuver.Weapon != nil {
				add(subject{key: weaponSubject(maneuver.Name), maneuver: maneuver})
			}
		}
		for _, maneuver := range []play.Maneuver{a.WithResources(), a.WithPopularity()} {
			add(subject{key: maneuver.Name, maneuver: maneuver})
		}
	}
	return append(all, subject{key: anyRank, maneuver: play.Maneuver{Name: anyRank, Feat: play.Feat{Type: rules.AbilityFeat, Rank: bare}}})
}

func (s subject) label() string {
	if s.key == anyRank {
		return anyRank
	}
	return s.maneuver.Name + rankSeparator + s.maneuver.Feat.Rank.String()
}

// use is one way to roll a subject: plainly, or as an action, a check or a stunt.
type use struct {
	label    string
	maneuver play.Maneuver
	stunt    string
}

const (
	plainUse    = "No attack or defense"
	newStuntUse = "New stunt…"
)

func stuntUse(name string) string { return "Stunt: " + name }

// usesOf lists the ways to roll a subject, the usual one first. untried is a stunt that is not yet on the sheet.
func usesOf(a play.Actor, s subject, untried string) []use {
	plain := use{label: plainUse, maneuver: s.maneuver}
	plain.maneuver.Feat.Action = ""
	switch {
	case s.key == anyRank:
		return append([]use{plain}, bareUses(a.Rules, s.maneuver)...)
	case s.power != nil:
		return powerUses(a.Rules, s, plain, untried)
	case s.maneuver.Weapon != nil:
		return weaponUses(a, s.maneuver)
	case s.maneuver.Ability != nil:
		return append([]use{plain}, abilityUses(a, *s.maneuver.Ability)...)
	}
	return []use{plain}
}

func withAction(set *rules.Set, maneuver play.Maneuver, action model.Action) use {
	maneuver.Feat.Action = action
	return use{label: set.Play.Action(action).Title, maneuver: maneuver}
}

func bareUses(set *rules.Set, maneuver play.Maneuver) (uses []use) {
	for _, action := range model.Actions {
		uses = append(uses, withAction(set, maneuver, action))
	}
	for _, rule := range set.Play.Checks {
		maneuver.Feat.Check = rule.Name
		uses = append(uses, use{label: rule.Title, maneuver: maneuver})
	}
	return uses
}

// abilityUses leaves out the checks that change the sheet, which the Health dialog makes.
func abilityUses(a play.Actor, ability model.Ability) (uses []use) {
	for _, action := range model.Actions {
		if action.Ability() == ability {
			maneuver := a.WithAction(action)
			uses = append(uses, use{label: maneuver.Name, maneuver: maneuver})
		}
	}
	for _, rule := range a.Rules.Play.Checks {
		if rule.Ability != nil && *rule.Ability == ability && rule.Name != rules.Rally {
			uses = append(uses, use{label: rule.Title, maneuver: a.WithCheck(rule.Name, play.Blow{})})
		}
	}
	return uses
}

func weaponUses(a play.Actor, maneuver play.Maneuver) []use {
	uses := []use{withAction(a.Rules, maneuver, maneuver.Feat.Action)}
	if thrown, can := a.Throwing(maneuver); can {
		uses = append(uses, withAction(a.Rules, thrown, thrown.Feat.Action))
	}
	return uses
}

// powerUses offers every attack, since a judge may let any power be used as one.
func powerUses(set *rules.Set, s subject, plain use, untried string) (uses []use) {
	own := s.maneuver.Feat.Action
	if own != "" {
		uses = append(uses, withAction(set, s.maneuver, own))
	}
	uses = append(uses, plain)
	stunts := s.power.Stunts
	if stunt := play.StuntOf(*s.power, untried); untried != "" && !slices.Contains(stunts, stunt) {
		stunts = append(slices.Clip(stunts), stunt)
	}
	for _, stunt := range stunts {
		uses = append(uses, use{label: stuntUse(stunt.Name), maneuver: plain.maneuver, stunt: stunt.Name})
	}
	uses = append(uses, use{label: newStuntUse, maneuver: plain.maneuver})
	for _, action := range model.Actions {
		if action != own {
			uses = append(uses, withAction(set, s.maneuver, action))
		}
	}
	return uses
}

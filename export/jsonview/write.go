package jsonview

import (
	"cmp"

	"faserip/model"
	"faserip/model/sheet"
)

// Of fills in the view of a sheet.
func Of(s *sheet.Sheet) *View {
	c := s.Character
	v := &View{
		Name: c.Name, Identity: c.Identity, IdentityIs: c.Secrecy, Rules: cmp.Or(c.Rules, s.Rules.ID), BaseRules: c.BaseRules,
		Origin: c.Origin, NPCType: c.NPCType, Player: c.Player, Team: c.Team, Base: c.Base, Looks: c.Looks, Motive: c.Motive,
		Abilities: abilitiesOf(c.Abilities), Health: points(s.Bodies[0].Health), HealthMultiplier: c.HealthMultiplier,
		Karma: points(s.Karma), StartingKarma: points(c.StartingKarma()),
		Resources: scoreOf(c.Resources), Popularity: c.Popularity, SecretPopularity: c.SecretPopularity,
		Powers:     convert(c.Powers, func(p model.Power) power { return powerOf(s, p) }),
		Talents:    convert(c.Talents, func(t model.Talent) talent { return talentOf(s.Rules.FullTalent(t)) }),
		Equipment:  convert(c.Equipment, func(i model.Item) item { return itemOf(s.Rules.FullItem(i)) }),
		Weaknesses: convert(c.Weaknesses, func(w model.Weakness) weakness { return weakness(w) }),
		Forms: convert(c.Forms, func(f model.Form) form {
			return form{f.Name, abilitiesOf(c.AbilitiesIn(f)), points(c.FullHealthIn(f)), f.Notes}
		}),
		Features: s.Features, Tags: c.Tags, Notes: c.Notes, JudgeNotes: c.JudgeNotes,
		Condition: condition(c.Condition), Ledger: convert(c.Ledger, karmaEntryOf), Rolls: rolls(c.Creation), Portrait: c.Portrait,
	}
	if s.HasContacts {
		v.Contacts = convert(c.Contacts, func(held model.Contact) contact { return contact(held) })
	}
	if !c.Creation.IsZero() {
		v.Creation = creation{c.Creation.Method, convert(c.Creation.Answers, func(a model.Answer) answer { return answer(a) })}
	}
	return v
}

// convert never returns nil, so that an empty list is written as [].
func convert[From, To any](list []From, to func(From) To) []To {
	changed := make([]To, len(list))
	for i, member := range list {
		changed[i] = to(member)
	}
	return changed
}

func scoreOf(s model.Score) score {
	if s.IsZero() {
		return score{}
	}
	return score{s.Rank.String(), new(points(s.Number))}
}

func abilitiesOf(a model.Abilities) abilities {
	return abilities{
		scoreOf(a[model.Fighting]), scoreOf(a[model.Agility]), scoreOf(a[model.Strength]), scoreOf(a[model.Endurance]),
		scoreOf(a[model.Reason]), scoreOf(a[model.Intuition]), scoreOf(a[model.Psyche]),
	}
}

func powerOf(s *sheet.Sheet, held model.Power) power {
	p := s.Rules.FullPower(held)
	return power{
		Name: p.Name, score: scoreOf(p.Score), Slots: p.Slots, Summary: p.Summary, Figures: sheet.PowerFigures(p.Use, p.Score),
		Source: p.Source, Spell: s.Rules.IsSpell(s.Character, p), Form: p.Form, Limitations: p.Limitations,
		Stunts: convert(p.Stunts, func(held model.Stunt) stunt { return stunt(held) }), Notes: p.Notes, Variant: p.Variant, Use: p.Use,
	}
}

func talentOf(t model.Talent) talent {
	return talent{t.Name, t.Slots, t.Subject, t.Summary, convert(t.Bonuses, func(b model.Bonus) bonus { return bonus(b) }), t.Notes}
}

func itemOf(i model.Item) item {
	return item{
		Name: i.Name, Summary: i.Summary, Figures: sheet.GearFigures(i.Gear), Attack: i.Attack, Damage: scoreOf(i.Damage), Range: i.Range,
		Harm: i.Harm, Stuns: i.Stuns, Shots: i.Shots, Targets: i.Targets, WholeArea: i.WholeArea, Armor: scoreOf(i.Armor), Notes: i.Notes,
	}
}

func karmaEntryOf(e model.KarmaEntry) karmaEntry {
	return karmaEntry{e.Date, e.Amount, e.Fund, e.Reason, change(e.Change)}
}

func rolls(record model.Record) []roll {
	all := make([]roll, 0, len(record.Answers))
	for _, a := range record.Answers {
		if a.Die != 0 {
			all = append(all, roll{a.Step, a.Die, a.Result, a.Note})
		}
	}
	return all
}

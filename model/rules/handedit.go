package rules

import (
	"cmp"
	"slices"

	"faserip/model"
)

// Blank returns a character to be filled in by hand: Typical in everything, with the usual Resources and Popularity.
func (s *Set) Blank(name string) *model.Character {
	c := &model.Character{Name: name}
	for _, ability := range model.AllAbilities {
		c.Abilities[ability] = model.Typical.Standard()
	}
	s.TakeOver(c, s)
	return c
}

// TakeOver moves a character here from another rule set. Entries that these catalogs lack keep what the old ones
// said of them. Resources, Popularity and contacts come and go with the rules that have them.
func (s *Set) TakeOver(c *model.Character, from *Set) {
	s.Adopt(c)
	s.ChangeOrigin(c, c.Origin)
	for i, power := range c.Powers {
		c.Powers[i] = s.CarryPower(from, power, power.Name)
	}
	for i, talent := range c.Talents {
		c.Talents[i] = s.CarryTalent(from, talent, talent.Name)
	}
	for i, item := range c.Equipment {
		c.Equipment[i] = s.CarryItem(from, item, item.Name)
	}
	if s.Resources == nil {
		c.Resources = model.Score{}
	} else if c.Resources.IsZero() {
		c.Resources = s.Score(s.Resources.Start)
	}
	if s.Popularity == nil {
		c.Popularity, c.SecretPopularity = nil, nil
	} else if c.Popularity == nil {
		c.Popularity = new(s.Popularity.Start)
	}
	if len(s.Contacts) == 0 {
		c.Contacts = nil
	}
}

// ChangeOrigin gives a character another origin. As at creation, it keeps a copy of a house origin's notes.
func (s *Set) ChangeOrigin(c *model.Character, name string) {
	former := s.houseNotes(c)
	c.Origin = name
	notes := s.houseNotes(c)
	c.Features = slices.DeleteFunc(c.Features, func(feature string) bool {
		feature = s.Reword(feature)
		return slices.Contains(former, feature) || slices.Contains(notes, feature)
	})
	c.Features = append(c.Features, notes...)
}

func (s *Set) houseNotes(c *model.Character) []string {
	if origin := s.OriginOf(c); origin == nil || !origin.House {
		return nil
	}
	return Notes(s.EffectsOn(c))
}

// CarryPower returns a power that was held under the rules from, under these rules and a name. If the catalog has the
// name, its description replaces the one that a catalog gave before. If not, the power keeps that as its own.
// What the user wrote stays either way.
func (s *Set) CarryPower(from *Set, held model.Power, name string) model.Power {
	listed := s.Power(name)
	if listed == nil {
		held = from.FullPower(held)
		held.Name, held.Slots = name, storedSlots(held.Slots)
		return held
	}
	if was := describing(held.Summary, from.Powers, s.Powers); was != nil {
		held.Summary, held.Slots = "", unless(held.Slots, was.Slots)
		if held.Equal(from.UseOf(was, held.Variant)) {
			held.Use = model.Use{}
		}
	}
	if before := from.ListedPower(held); before != nil && slices.Contains(from.VariantChoices(before), held.Variant) && !slices.Contains(s.VariantChoices(listed), held.Variant) {
		held.Variant = ""
	}
	fresh := listed.New(held.Score)
	s.Vary(&fresh, held.Variant)
	held.Name, held.Summary, held.Slots = name, cmp.Or(held.Summary, fresh.Summary), cmp.Or(held.Slots, fresh.Slots)
	held.Use = held.Over(fresh.Use)
	return held
}

// CarryTalent is CarryPower for a talent.
func (s *Set) CarryTalent(from *Set, held model.Talent, name string) model.Talent {
	listed := s.Talent(name)
	if listed == nil {
		held = from.FullTalent(held)
		held.Name, held.Slots = name, storedSlots(held.Slots)
		return held
	}
	if was := describing(held.Summary, from.Talents, s.Talents); was != nil {
		held.Summary, held.Slots = "", unless(held.Slots, was.Slots)
		if slices.EqualFunc(held.Bonuses, was.Bonuses, sameBonus) {
			held.Bonuses = nil
		}
	}
	fresh := listed.New()
	held.Name, held.Summary, held.Slots = name, cmp.Or(held.Summary, fresh.Summary), cmp.Or(held.Slots, fresh.Slots)
	if len(held.Bonuses) == 0 {
		held.Bonuses = fresh.Bonuses
	}
	return held
}

// CarryItem is CarryPower for equipment.
func (s *Set) CarryItem(from *Set, held model.Item, name string) model.Item {
	listed := s.Item(name)
	if listed == nil {
		held = from.FullItem(held)
		held.Name = name
		return held
	}
	if describing(held.Summary, from.Equipment, s.Equipment) != nil {
		held.Summary = ""
	}
	// Plain weapons have no summary, so a copy is known by its numbers.
	if from.Item(held.Name) == nil && slices.ContainsFunc(slices.Concat(from.Equipment, s.Equipment), func(was *Item) bool { return was.Equal(held.Gear) }) {
		held.Gear = model.Gear{}
	}
	fresh := listed.New()
	held.Name, held.Summary, held.Gear = name, cmp.Or(held.Summary, fresh.Summary), held.Over(fresh.Gear)
	return held
}

// describing finds the catalog entry from which a summary was copied.
func describing[T Row](summary string, catalogs ...[]T) (found T) {
	for _, catalog := range catalogs {
		if i := slices.IndexFunc(catalog, func(entry T) bool { return entry.Row().Summary == summary }); i >= 0 && summary != "" {
			return catalog[i]
		}
	}
	return found
}

// unless returns a value, or nothing if it is only a copy.
func unless[T comparable](value, copied T) (kept T) {
	if value != copied {
		kept = value
	}
	return kept
}

// storedSlots leaves out the one slot that goes without saying.
func storedSlots(slots int) int { return unless(slots, 1) }

func sameBonus(a, b model.Bonus) bool {
	return a.Shift == b.Shift && a.When == b.When && slices.Equal(a.Abilities, b.Abilities) && slices.Equal(a.Actions, b.Actions)
}

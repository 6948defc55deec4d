package house

import (
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/files/yamlio"
	"faserip/model/rules"
)

// Creation, Prices and Play are the settings of the three forms.
var (
	Creation = []Group{
		{"Points", []*Setting{budget()}},
		{"Ranks", []*Setting{
			oneOf("creation.column", "Column for everyone's abilities", columns("Each origin's own")).when(rollsAbilities),
			oneOf("creation.power_column", "Column for powers", columns("")).when(rollsPowers),
			oneOf("creation.max_ability", "Highest ability", caps).helped("It holds for advancement too."),
			oneOf("creation.max_power", "Highest power", caps).helped("A power whose rank is fixed keeps it."),
			toggle("creation.lowest_numbers", "Ranks start at their lowest number").helped("Good is 8, not 10."),
		}},
		{"Choices", []*Setting{
			toggle("creation.pick_powers", "Players pick a power within its rolled class").when(rollsPowers),
			number("creation.limitation_shift", "A limitation raises a power by", "ranks", 0, 1).upTo(5).when(rollsPowers).helped("At 0 none is offered."),
			number("creation.talent_picks", "Talents to pick", "", 0, 1).upTo(20).when(func(s *rules.Set) bool { return len(s.TalentClasses) == 0 }),
			toggle("creation.open_contacts", "A contact can be named later").when(func(s *rules.Set) bool { return len(s.Contacts) > 0 }),
			toggle("creation.free_equipment", "Anyone can start with any equipment"),
		}},
	}

	Prices = []Group{
		{"Rerolls", []*Setting{
			rerollCost(),
			karma("creation.drawback_worth", "A drawback pays for", 1).when(func(s *rules.Set) bool { return s.Creation.RerollCost > 0 }),
		}},
		{"Extras, in ranks of Resources", []*Setting{
			number("resources.power_cost", "An extra power", "ranks of Resources", 0, 1).upTo(10).helped("At 0 none can be bought."),
			number("resources.talent_cost", "An extra talent", "ranks of Resources", 0, 1).upTo(10),
			number("resources.contact_cost", "An extra contact", "ranks of Resources", 0, 1).upTo(10),
		}},
		{"Point buy, in points", []*Setting{
			points("ability", "Buying a point of an ability"), points("resources", "Buying a point of Resources"),
			points("power", "Buying a power").helped("For each slot that it fills."), points("power_rank", "Buying a point of a power's rank"),
			points("talent", "Buying a talent"), points("contact", "Buying a contact"),
		}},
		{"Advancement, in Karma", slices.Concat(
			raisePrices("ability", "an ability"), raisePrices("power", "a power"), raisePrices("resources", "Resources"),
			[]*Setting{
				number("play.advancement.popularity.multiplier", "A point of Popularity", "Karma times its number", 0, 1).helped("Times the number that it has."),
				karma("play.advancement.new_power.base", "A new power", 0),
				number("play.advancement.new_power.per_point", "Each point of a new power's rank", "Karma", 0, 5),
				karma("play.advancement.new_talent.from_npc", "A new talent, taught by an NPC", 0),
				karma("play.advancement.new_talent.from_player", "A new talent, taught by a hero", 0),
				karma("play.advancement.new_contact.base", "A new contact", 0),
				number("play.advancement.new_contact.per_point", "Each point of a new contact's Resources", "Karma", 0, 5),
				karma("play.advancement.stunt_karma", "Trying a power stunt", 0),
			})},
	}

	Play = []Group{
		{"FEATs", []*Setting{
			toggle("play.feats.below", "No FEAT is impossible").between(string(rules.Impossible), string(rules.NeedsRed)).helped("One that is out of reach needs red."),
			toggle("play.karma.lifts_any_die", "A die of 01 is always white").between("true", "false").helped("No Karma can save it."),
		}},
		{"Karma", []*Setting{
			toggle("play.karma.after_roll", "The amount of Karma is chosen after the roll").helped("Only the wish to spend is declared first."),
			toggle("play.karma.deficit", "Karma can go below 0"),
			toggle("play.karma.lowers", "Karma can lower a roll"),
			number("play.karma.per_point", "Moving a roll by one costs", "Karma", 1, 1),
			number("play.karma.least", "The least that can be spent", "Karma", 0, 5),
			karma("play.karma.soften", "Softening a deadly hit by one color", 0).helped("At 0 it cannot be done."),
		}},
		{"Fights", []*Setting{
			toggle("play.combat.initiative_adds_number", "Initiative adds the Intuition number").helped("In place of the table's small modifier."),
			shift(rules.ExtraAttacker, "Each extra attacker on one target is shifted"),
			shift(rules.ChangedAction, "Changing a declared action is shifted"),
			shift(rules.TargetHeld, "A held target is easier to hit"),
			shift(rules.LostEndurance, "Lost Endurance shifts every action"),
			toggle("play.combat.powers_use_ability", "Powers attack on an ability, not on their rank"),
			toggle("play.combat.material_damage", "Strength raises a hand weapon's damage").helped("As far as the weapon's material."),
			toggle("play.combat.resistance_feat", "A resistance can roll to stop all damage"),
			toggle("play.combat.block_adds", "A block adds to armor"),
			toggle("play.charge.rebounds", "A charge rebounds off armor"),
		}},
		{"Health", []*Setting{
			number("play.health.recovery_turns", "Quick recovery comes after", "turns", 1, 1).upTo(999),
			number("play.health.care_multiplier", "Medical care multiplies healing by", "", 1, 1).upTo(99),
			karma("play.health.hold_on_karma", "Holding on for a turn while dying", 0),
			karma("play.health.extra_check_karma", "A further check to stop dying", 0),
		}},
	}
)

const mostOfAPrice = 99_999

func at(keys string) func(*rules.Set) yamlio.Path {
	path := yamlio.Keys(keys)
	return func(*rules.Set) yamlio.Path { return path }
}

func number(keys, label, unit string, least, step int) *Setting {
	return &Setting{Kind: Number, Label: label, Unit: unit, Least: least, Most: mostOfAPrice, Step: step, path: at(keys)}
}

func karma(keys, label string, least int) *Setting { return number(keys, label, "Karma", least, 50) }

func toggle(keys, label string) *Setting {
	return &Setting{Kind: Switch, Label: label, On: "true", Off: "false", path: at(keys)}
}

func oneOf(keys, label string, options func(*rules.Set) []Option) *Setting {
	return &Setting{Kind: OneOf, Label: label, path: at(keys), options: options}
}

func (s *Setting) helped(help string) *Setting {
	s.Help = help
	return s
}

func (s *Setting) upTo(most int) *Setting {
	s.Most = most
	return s
}

func (s *Setting) when(applies func(*rules.Set) bool) *Setting {
	s.applies = applies
	return s
}

func (s *Setting) between(off, on string) *Setting {
	s.Off, s.On = off, on
	return s
}

// shift is the switch for the named shift that an occasion brings.
func shift(occasion rules.Occasion, label string) *Setting {
	return &Setting{Kind: Switch, Label: label, On: "false", Off: "true", path: func(set *rules.Set) yamlio.Path {
		for _, named := range set.Play.Shifts {
			if named.When == occasion {
				return yamlio.Keys("play.shifts").Entry(named.Name, "").Key("remove")
			}
		}
		return nil
	}}
}

func buysWithPoints(set *rules.Set) bool { return set.Allows(model.PointBuy) }

func points(key, label string) *Setting {
	return number("point_buy."+key, label, "points", 0, 1).upTo(rules.MostPrice).when(buysWithPoints)
}

// budget is written even where it is the base's number, since only a judge's own budget binds the players.
func budget() *Setting {
	s := number("point_buy.budget", "Point budget", "points", 1, 25).when(buysWithPoints).helped("Once you set it, no player can take more.")
	s.words = func(set *rules.Set) string {
		if !set.PointBuy.House {
			return "Each player's choice"
		}
		return fmt.Sprintf("%d points", set.PointBuy.Budget)
	}
	s.also = func(d *draft, value string) { d.put(s.path(d.Set), value) }
	return s
}

// rerollCost brings a drawback's worth with it, for rules that had no rerolls.
func rerollCost() *Setting {
	const usualWorth = "100"
	s := karma("creation.reroll_cost", "A reroll", 0).when(rollsAbilities).helped("In Karma. At 0 there are none.")
	s.also = func(d *draft, _ string) {
		if d.changed && d.Set.Creation.DrawbackWorth == 0 {
			d.set(yamlio.Keys("creation.drawback_worth"), usualWorth)
		}
	}
	return s
}

func raisePrices(key, what string) []*Setting {
	return []*Setting{
		number("play.advancement."+key+".multiplier", "A point of "+what, "Karma times its number", 0, 1).helped("Times the number that it has."),
		karma("play.advancement."+key+".fee", "A new rank in "+what, 0),
	}
}

func rollsAbilities(set *rules.Set) bool { return len(set.Creation.Assign) == 0 }

func rollsPowers(set *rules.Set) bool { return len(set.PowerClasses) > 0 }

func columns(none string) func(*rules.Set) []Option {
	return func(set *rules.Set) (options []Option) {
		if none != "" {
			options = append(options, Option{"", none})
		}
		return append(options, Columns(set)...)
	}
}

// Columns lists the columns of the Random Ranks table, each with the highest rank on it.
func Columns(set *rules.Set) (options []Option) {
	for _, column := range rules.Offered(set.Columns) {
		highest := model.NoRank
		for _, row := range column.Rows {
			highest = max(highest, row.Rank)
		}
		options = append(options, Option{column.Name, fmt.Sprintf("Column %s, up to %s", column.Name, highest)})
	}
	return options
}

func caps(*rules.Set) []Option {
	options := []Option{{"", "No limit"}}
	for _, rank := range model.Ranks() {
		if model.Typical <= rank && rank < model.Beyond {
			options = append(options, Option{rank.String(), rank.String()})
		}
	}
	return options
}

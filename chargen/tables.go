package chargen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

const (
	mustRoll = "This row can only be rolled."
	removed  = "It is not in these rules."
)

// tables holds a rule set's tables as options, made once and never changed.
type tables struct {
	origins, modifiers, contactTypes, items []Option
	columns                                 map[string]*rankTable
	powerCatalog, talentCatalog             catalog
	contactLists                            map[contactList][]Option
	// variants holds those of each power that has any to offer.
	variants map[*rules.Power][]Option
	// weapons holds the items that have each tag, with the option of none and without.
	weapons map[rules.WeaponChoice][]Option
	// counts holds the table that counts each kind of slot.
	counts [len(countTopics)][]Option
	// links holds those of each power and each variant that has any.
	links map[*rules.Creating]linkedPowers
}

// rankTable is a Random Ranks column. A free build may also pick the ranks that no die lands on.
type rankTable struct {
	title        string
	rolled, free []Option
}

// catalog is the powers or the talents. Each option's Value is its index in the rule set's list.
type catalog struct {
	classes []Option
	// sides and rows are each class's die and rows.
	sides []int
	rows  [][]Option
	all   []Option
}

func newTables(set *rules.Set) (t tables) {
	t.origins = entryOptions(set.Origins)
	t.contactTypes = listingOptions(set.Contacts)
	t.contactLists = newContactLists(set, t.contactTypes)
	for kind := range t.counts {
		for i, row := range set.Counts {
			t.counts[kind] = append(t.counts[kind], Option{Name: row.Count(rules.SlotKind(kind)).String(), Roll: row.Roll, Value: i})
		}
	}
	t.items = listingOptions(set.Equipment)
	for i, item := range set.Equipment {
		t.items[i].Summary = spelling.Join(" ", item.Summary, spelling.Sentence(sheet.GearFigures(set, item.Gear)))
	}
	t.weapons = weaponsIn(set, t.items)
	t.columns = map[string]*rankTable{}
	for _, column := range set.Columns {
		t.columns[column.Name] = newRankTable(column)
	}
	for _, row := range set.Modifiers {
		t.modifiers = append(t.modifiers, Option{Name: shiftText(row.Shift), Roll: row.Roll, Value: row.Shift, Barred: mustRoll})
	}
	powers := listingOptions(set.Powers)
	for i, power := range set.Powers {
		powers[i].Keywords, powers[i].FullText = sheet.PowerKeywords(power)
	}
	if !set.Creation.PlainPowers {
		t.links, t.variants = linksIn(set), variantsIn(set)
		for i, power := range set.Powers {
			powers[i].Summary = spelling.Join(" ", powers[i].Summary, power.Text())
		}
	}
	t.powerCatalog = newCatalog(set.PowerClasses, powers)
	t.talentCatalog = newCatalog(set.TalentClasses, listingOptions(set.Talents))
	return t
}

func entryOptions[T rules.Row](entries []T) []Option {
	options := make([]Option, len(entries))
	for i, entry := range entries {
		row := entry.Row()
		options[i] = Option{Name: row.Name, Summary: row.Summary, Roll: row.Roll, Value: i}
		if row.Removed {
			options[i].Barred = removed
		}
	}
	return options
}

func listingOptions[T rules.Listed](entries []T) []Option {
	options := entryOptions(entries)
	for i, entry := range entries {
		listing := entry.Listed()
		options[i].Class = listing.Class
		if listing.Slots > 1 {
			options[i].Summary += fmt.Sprintf(" Fills %d slots.", listing.Slots)
		}
	}
	return options
}

func newRankTable(column *rules.Column) *rankTable {
	t := &rankTable{title: "Column " + column.Name}
	for _, row := range column.Rows {
		t.rolled = append(t.rolled, Option{Name: row.Rank.String(), Rank: row.Rank, Roll: row.Roll})
	}
	t.free = slices.Clone(t.rolled)
	for _, option := range everyRank {
		if !slices.ContainsFunc(t.rolled, func(o Option) bool { return o.Rank == option.Rank }) {
			t.free = append(t.free, option)
		}
	}
	slices.SortStableFunc(t.free, func(a, b Option) int { return cmp.Compare(a.Rank, b.Rank) })
	return t
}

var everyRank = lo.Map(model.Ranks(), func(rank model.Rank, _ int) Option { return Option{Name: rank.String(), Rank: rank} })

func newCatalog(classes []*rules.Class, all []Option) catalog {
	c := catalog{classes: entryOptions(classes), all: all, rows: make([][]Option, len(classes))}
	for i, class := range classes {
		c.sides = append(c.sides, class.Die)
		c.rows[i] = lo.Filter(all, func(o Option, _ int) bool { return o.Class == class.Name })
		// House rules add their rows last, wherever their numbers fall.
		slices.SortStableFunc(c.rows[i], func(a, b Option) int {
			return cmp.Compare(cmp.Or(a.Roll.Low, class.Die+1), cmp.Or(b.Roll.Low, class.Die+1))
		})
	}
	seen := make(map[string]bool, len(all))
	for i, option := range all {
		all[i].Roll = rules.Span{}
		if seen[option.Name] {
			all[i].Name += " (" + option.Class + ")"
		}
		seen[option.Name] = true
	}
	return c
}

func (c *catalog) classIndex(name string) int {
	return slices.IndexFunc(c.classes, func(o Option) bool { return spelling.Same(o.Name, name) })
}

// rollRank asks for a rank from a Random Ranks column.
func (b *builder) rollRank(table *rankTable, q Question) reply {
	q.Sides, q.Options, q.Table = rules.Percentile, table.rolled, table.title
	if b.free {
		q.Options, q.Writing = table.free, AnyRank
	}
	return b.ask(q)
}

// rollModifier asks for a roll on the Ability Modifier table, and replies with the shifted rank.
// The player may take flat in place of the roll, if it is given, or any rank in a free build.
func (b *builder) rollModifier(from, flat model.Rank, q Question) reply {
	options := slices.Clip(b.modifiers)
	switch {
	case b.free:
		options, q.Writing = append(options, everyRank...), AnyRank
	case flat != model.NoRank:
		options = append(options, Option{Name: flat.String(), Rank: flat})
		q.MayPick = true
	}
	q.Sides, q.Options, q.Table = rules.Percentile, options, "Ability Modifier"
	r := b.ask(q)
	if r.rolled {
		r.Rank = from.Shift(r.Value)
	}
	return r
}

func shiftText(shift int) string {
	if shift == 0 {
		return "Unchanged"
	}
	return fmt.Sprintf("%+dCS", shift)
}

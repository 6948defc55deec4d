package reference

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

func intensityTable(set *rules.Set) *Table {
	table, feats := newTable("Rank, after shifts", "It takes"), set.Play.Feats
	table.add(gapText(feats.Automatic)+", or higher", needText(rules.Automatic))
	above := feats.Automatic
	for i, from := range []int{feats.Green, feats.Yellow, feats.Red} {
		switch need := needText(rules.Needs[i+1]); {
		case from == above-1:
			table.add(gapText(from), need)
		case from < above && from > 0:
			table.add(fmt.Sprintf("%d to %s", from, gapText(above-1)), need)
		case from < above:
			table.add(gapText(from)+" to "+gapText(above-1), need)
		}
		above = from
	}
	table.add(gapText(feats.Red-1)+", or lower", needText(feats.Below))
	table.add("No intensity given", needText(feats.NoIntensity))
	return table
}

func gapText(ranks int) string {
	switch {
	case ranks > 0:
		return fmt.Sprintf("%d above", ranks)
	case ranks < 0:
		return fmt.Sprintf("%d below", -ranks)
	}
	return "Equal"
}

func needText(need rules.Need) string { return spelling.Capitalized(string(need)) }

// shiftTable gives the shifts of a group one row, since their names say little without the group's, and lists the rest by size.
func shiftTable(set *rules.Set) *Table {
	var groups []string
	grouped, bySize := map[string][]string{}, map[int][]string{}
	for _, named := range rules.Offered(set.Play.Shifts) {
		name, effect := named.Name, play.ShiftText(named.Shift)
		if named.Repeats {
			name += ", each"
		}
		if named.Needs != "" && named.Shift == 0 {
			effect = "(" + string(named.Needs) + ")"
		}
		group := cmp.Or(named.Group, spelling.Capitalized(string(named.Feat)))
		if group == "" {
			bySize[named.Shift] = append(bySize[named.Shift], name)
			continue
		}
		if grouped[group] == nil {
			groups = append(groups, group)
		}
		grouped[group] = append(grouped[group], name+"\u00A0"+effect)
	}
	table := newTable("Shift", "Circumstances"+proseMark)
	for _, shift := range slices.Backward(slices.Sorted(maps.Keys(bySize))) {
		table.add(play.ShiftText(shift), strings.Join(bySize[shift], "; "))
	}
	for _, group := range groups {
		table.add(group, strings.Join(grouped[group], "; "))
	}
	return table
}

func tacticsTable(set *rules.Set) *Table {
	table := newTable("Circumstance", "Shift", "When"+proseMark)
	for _, named := range rules.Offered(set.Play.Shifts) {
		if named.Summary != "" && named.Feat != rules.PopularityFeat {
			table.add(named.Name, play.ShiftText(named.Shift), named.Summary)
		}
	}
	return table
}

func popularityShifts(set *rules.Set) *Table {
	table := newTable("Circumstance", "Effect")
	for _, named := range rules.Offered(set.Play.Shifts) {
		if named.Feat == rules.PopularityFeat {
			table.add(spelling.Join(": ", named.Group, named.Name), cmp.Or(needText(named.Needs), play.ShiftText(named.Shift)))
		}
	}
	return table
}

func popularityEvents(set *rules.Set) *Table {
	table := newTable("Event", "Popularity")
	for _, event := range rules.Offered(set.Play.PopularityEvents) {
		change := fmt.Sprintf("%+d", event.Amount)
		if event.Halves {
			change = "Halved"
		} else if event.TakesAll {
			change = "Loses all"
		}
		table.add(event.Name, change)
	}
	return table
}

func catchTable(set *rules.Set) *Table {
	table := newTable("To catch", "Agility, at least")
	for _, catch := range rules.Offered(set.Play.Combat.Catches) {
		table.add(catch.Name, catch.Agility.String())
	}
	return table
}

func damageKindTable(set *rules.Set) *Table {
	table := newTable("Kind", "Also resisted as", "Other names"+proseMark)
	for _, kind := range rules.Offered(set.DamageKinds) {
		table.add(spelling.Capitalized(kind.Name), kind.Within, strings.Join(kind.Aliases, ", "))
	}
	return table
}

func conditionTable(set *rules.Set) *Table {
	table := newTable("Condition", "Meaning"+proseMark)
	for _, condition := range rules.Offered(set.Conditions) {
		table.add(spelling.Capitalized(condition.Name), condition.Summary)
	}
	return table
}

// attacksTable says what several attacks in a turn take: a FEAT under some rules, and under others only the rank.
func attacksTable(set *rules.Set) *Table {
	if len(set.Play.Combat.AttackFeatFor) == 0 {
		return byRank("Column", "Attacks a turn", countFrom(rules.AttacksTable))(set)
	}
	table := newTable("Attacks", "Fighting FEAT")
	for _, count := range play.AttackCounts(set) {
		table.add(strconv.Itoa(count), play.AttacksIntensity(set, count).String())
	}
	return table
}

func initiativeTable(set *rules.Set) *Table {
	table, rows := newTable("Best Intuition", "Add to d10"), set.Play.Initiative
	if set.Play.Combat.InitiativeAddsNumber {
		table.add("Any", "Its number")
		return table
	}
	for i, row := range rows {
		numbers := row.From.String() + " or more"
		if i+1 < len(rows) {
			numbers = fmt.Sprintf("%d–%d", row.From, rows[i+1].From-1)
		}
		table.add(numbers, fmt.Sprintf("%+d", row.Modifier))
	}
	return table
}

func battleEffects(set *rules.Set) *Table  { return actionEffects(set, "Attack", model.Attacks) }
func defenseEffects(set *rules.Set) *Table { return actionEffects(set, "Defense", model.Defenses) }

func effectTable(headings ...string) *Table {
	for _, color := range play.Colors {
		headings = append(headings, color.String()+proseMark)
	}
	return newTable(headings...)
}

func (t *Table) addEffects(results *rules.Results, cells ...string) {
	for _, outcome := range results.Outcomes() {
		cells = append(cells, play.Brief(outcome))
	}
	t.add(cells...)
}

func actionEffects(set *rules.Set, heading string, actions []model.Action) *Table {
	table := effectTable(heading, "Roll")
	for _, action := range actions {
		rule := set.Play.Action(action)
		table.addEffects(&rule.Results, rule.Title, action.Ability().String())
	}
	return table
}

func checkEffects(checks ...rules.Check) generator {
	return func(set *rules.Set) *Table {
		table := effectTable("Check")
		for _, check := range checks {
			rule := set.Play.Check(check)
			table.addEffects(&rule.Results, rule.Title)
		}
		return table
	}
}

// resultTable words in full what each color means for the action or check of that name.
func resultTable(set *rules.Set, name string) *Table {
	feat := play.Feat{Check: rules.Check(name)}
	if slices.Contains(model.Actions, model.Action(name)) {
		feat = play.Feat{Action: model.Action(name)}
	}
	table, results := newTable("Color", "Result"+proseMark), feat.Results(set)
	table.Title, table.Note = results.Title, results.Summary
	if feat.Action != "" {
		table.Title += " (" + feat.Action.Ability().String() + ")"
	} else if ability := set.Play.Check(feat.Check).Ability; ability != nil {
		table.Title += " (" + ability.String() + ")"
	}
	for _, color := range play.Colors {
		table.add(color.String(), feat.As(set, color).Effect)
	}
	return table
}

// counterTable lists the attacks that each defense works against.
func counterTable(set *rules.Set) *Table {
	table := newTable("Defense", "Works against"+proseMark)
	for _, defense := range model.Defenses {
		var attacks []string
		for _, attack := range model.Attacks {
			if rule := set.Play.Action(attack); slices.Contains(rule.Defenses, defense) {
				attacks = append(attacks, rule.Title)
			}
		}
		table.add(set.Play.Action(defense).Title, strings.Join(attacks, ", "))
	}
	return table
}

package reference

import (
	"fmt"
	"strconv"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// UniversalTable is the ID of the topic whose first table gives the rolls for each color.
const UniversalTable = "universal-table"

func universalTable(*rules.Set) *Table {
	table := newTable("Rank", "Number", "White", "Green", "Yellow", "Red")
	band := func(low, next int) string { return rules.Span{Low: low, High: next - 1}.Text(rules.Percentile) }
	for _, rank := range model.Ranks() {
		t := rank.Thresholds()
		table.add(rank.String(), rank.Standard().Number.String(),
			band(1, t.Green), band(t.Green, t.Yellow), band(t.Yellow, t.Red), band(t.Red, rules.Percentile+1))
	}
	return table
}

func rankNumbers(*rules.Set) *Table {
	table := newTable("Rank", "Short", "Standard number", "Range")
	for _, rank := range model.Ranks() {
		table.add(rank.String(), rank.Abbreviation(), rank.Standard().Number.String(), numberRange(rank))
	}
	return table
}

func numberRange(rank model.Rank) string {
	switch {
	case rank.Min() == rank.Max():
		return rank.Min().String()
	case rank.Max() > model.MostPoints:
		return rank.Min().String() + " or more"
	}
	return fmt.Sprintf("%d–%d", rank.Min(), rank.Max())
}

// byRank makes a table of a figure that follows from a rank. Ranks that share a figure share a row.
func byRank(rankHeading, heading string, figure func(model.Rank) string) generator {
	return func(*rules.Set) *Table {
		table := newTable(rankHeading, heading)
		first := model.Shift0
		for _, rank := range model.Ranks() {
			if rank < model.Beyond && figure(rank+1) == figure(rank) {
				continue
			}
			table.add(rankSpan(first, rank), figure(rank))
			first = rank + 1
		}
		return table
	}
}

func rankSpan(first, last model.Rank) string {
	switch {
	case first == last:
		return first.String()
	case last == model.Beyond:
		return first.String() + " or better"
	}
	return first.String() + " to " + last.String()
}

// benchmarksOf makes a list of benchmarks from a figure that follows from a rank.
func benchmarksOf(heading string, lowest, highest model.Rank, figure func(model.Rank) string) generator {
	return func(*rules.Set) *Table {
		table := newTable("Rank", heading+proseMark)
		for rank := lowest; rank <= highest; rank++ {
			table.addBenchmark(rank, figure(rank))
		}
		return table
	}
}

func walkText(rank model.Rank) string    { return strconv.Itoa(rank.Walk()) }
func attacksText(rank model.Rank) string { return strconv.Itoa(rank.Attacks()) }
func flightText(rank model.Rank) string  { return rank.Flight().String() }
func groundText(rank model.Rank) string  { return rank.Ground().String() }
func slamText(rank model.Rank) string    { return spelling.Count(rank.Ground().Areas, "area") }

// rankFigures puts the figures of each rank side by side.
func rankFigures(*rules.Set) *Table {
	table := newTable("Rank", "Lifts", "Throws", "Power range", "Ground, Slam", "Flight")
	areas := func(speed model.Speed) string {
		if speed.Words != "" {
			return speed.Words
		}
		return spelling.Count(speed.Areas, "area")
	}
	for rank := model.Feeble; rank <= model.ShiftZ; rank++ {
		table.addBenchmark(rank, rank.Lift(), rank.Throw(), rank.Reach(), areas(rank.Ground()), areas(rank.Flight()))
	}
	return table
}

func attackFeats(*rules.Set) *Table {
	table := newTable("Intensity", "Task"+proseMark)
	for rank := model.Feeble; rank <= model.Beyond; rank++ {
		if rank.Attacks() > (rank - 1).Attacks() {
			table.addBenchmark(rank, "Make "+spelling.Count(rank.Attacks(), "attack")+" in one turn")
		}
	}
	return table
}

package statblock

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"faserip/export/markup"
	"faserip/model"
)

// readTable reads a header row of abilities with the rows under it, and returns how many lines that took.
func readTable(lines []line) (rows []line, used int) {
	columns := headerColumns(&lines[0])
	for used = 1; columns != nil && used < len(lines) && !lines[used].quoted; used++ {
		l := lines[used]
		l.gap = lines[0].gap && used == 1
		more, isRow := withRow(rows, l, columns)
		if !isRow {
			break
		}
		rows = more
	}
	if len(rows) == 0 {
		return nil, 0
	}
	return rows, used
}

// withRow adds a line to a table's rows, if it is one.
func withRow(rows []line, l line, columns []Field) ([]line, bool) {
	cells := splitRow(l.text, columns)
	named := len(cells) > len(columns) && !model.StartsWithScore(cells[0])
	switch fits := isRow(cells, columns, named); {
	case !fits && (!startsLikeRow(l.text) || len(l.parts) > 0):
		return rows, false
	case fits && named:
		return append(rows, line{number: l.number, text: cells[0], level: markup.BoldLevel, gap: true}, rowOf(l, columns, cells[1:])), true
	case fits && len(rows) == 1:
		for i, cell := range cells {
			rows[0].parts[i].value += " " + cell // The numbers stand under the ranks.
		}
		return rows, true
	}
	return append(rows, rowOf(l, columns, cells)), true
}

var headerBreak = regexp.MustCompile(`[\s|/,.;-]+`)

// headerColumns returns the columns of a header row that names the abilities, apart from a first one for the name.
func headerColumns(l *line) (columns []Field) {
	const longestHeader = 400
	if l.quoted || len(l.text) > longestHeader || strings.HasPrefix(l.text, `"`) {
		return nil
	}
	var seen abilitySet
	for i, label := range headerCells(l.text) {
		field := FieldNamed(label)
		switch {
		case i == 0 && field == Name, strings.TrimSpace(label) == "":
			continue
		case field == NoField:
			return nil
		case field.IsAbility():
			seen = seen.with(field)
		}
		columns = append(columns, field)
	}
	if seen.count() < fewestToBeSure {
		return nil
	}
	return columns
}

func headerCells(text string) []string {
	if strings.Contains(text, "|") {
		return strings.Split(text, "|")
	}
	if first, _, _ := strings.Cut(text, " "); len(first) > 1 && labelOf(first) == NoField && !strings.ContainsAny(first, "\t/,.;-") {
		return nil // Nearly every line ends here.
	}
	return headerBreak.Split(strings.Trim(text, " :"), -1)
}

var cellBreaks = []*regexp.Regexp{regexp.MustCompile(`\s*[|\t]\s*`), regexp.MustCompile(`\s{2,}`), regexp.MustCompile(`\s*[,;/]\s*`)}

// spacedCells divides a row at single spaces, and keeps "Shift X" and "Ex (20)" whole.
func spacedCells(text string) (cells []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(cells) - 1; last >= 0 && (word[0] == '(' || word[0] == '[' || isTwoWordRank(cells[last], word)) {
			cells[last] += " " + word
		} else {
			cells = append(cells, word)
		}
	}
	return cells
}

func isTwoWordRank(first, second string) bool {
	if model.StartsWithScore(first) {
		return false
	}
	written, err := model.ReadScore(first + " " + second)
	return err == nil && written.Rest == ""
}

// splitRow divides a row into a cell for each column, after one for the name if the row has one.
func splitRow(text string, columns []Field) []string {
	const longestRow = 4000
	if len(text) > longestRow {
		return nil
	}
	for _, cellBreak := range cellBreaks {
		cells := cellBreak.Split(strings.TrimSpace(text), -1)
		if extra := len(cells) - len(columns); extra == 0 || extra == 1 && !model.StartsWithScore(cells[0]) {
			return cells
		}
	}
	cells := spacedCells(text)
	if len(cells) == 2*len(columns) && model.StartsWithScore(text) {
		for i := range columns {
			cells[i] = cells[2*i] + " " + cells[2*i+1]
		}
		return cells[:len(columns)]
	}
	if extra := len(cells) - len(columns); extra > 0 && !model.StartsWithScore(text) {
		return append([]string{strings.Join(cells[:extra], " ")}, cells[extra:]...)
	}
	return cells
}

// isRow reports whether there is a cell for each column, and most abilities have a rank.
func isRow(cells []string, columns []Field, named bool) bool {
	if named {
		cells = cells[1:]
	}
	ranks := 0
	for i, cell := range cells {
		if i < len(columns) && columns[i].IsAbility() && model.StartsWithScore(cell) {
			ranks++
		}
	}
	return len(cells) == len(columns) && ranks >= fewestToBeSure && (named || !columns[0].IsAbility() || !isName(cells[0]))
}

// isName tells the start of a named row that is one cell short from a first rank that is blank or misspelled.
func isName(cell string) bool {
	return len(cell) > 1 && !model.StartsWithScore(cell) && !model.IsMisspelledRank(cell)
}

// startsLikeRow reports whether a line holds several ranks, and so is a row with too few or too many.
func startsLikeRow(text string) bool {
	words := strings.FieldsFunc(text[:min(len(text), 2*labelWindow)], func(r rune) bool { return strings.ContainsRune(" \t|/,;", r) })
	ranks := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !model.StartsWithScore(word) }))
	return ranks > len(model.AllAbilities)/2 && 2*ranks > len(words)
}

// rowOf gives a line a part for each column. If the cells do not line up with the columns, none is guessed at.
func rowOf(l line, columns []Field, cells []string) line {
	l.parts, l.bullet = make([]part, len(columns)), ""
	if !isRow(cells, columns, false) {
		l.mistake = fmt.Sprintf("the row %q does not give one rank under each heading, so no ability can be told from the next", l.text[:min(len(l.text), labelWindow)])
		cells = make([]string, len(columns))
	}
	for i, field := range columns {
		l.parts[i] = part{field, field.String(), cells[i], true}
	}
	return l
}

// Package spreadsheet writes characters as CSV, a row each, and reads CSV as spreadsheets save it.
package spreadsheet

import (
	"slices"

	"faserip/export/importer"
	"faserip/export/statblock"
	"faserip/model/sheet"
)

// columns puts what a judge compares first, and has one for the judge's notes only when the audience is the judge.
func columns(audience sheet.Audience) []statblock.Field {
	fields := statblock.Fields()
	facts := fields[slices.Index(fields, statblock.Secrecy):slices.Index(fields, statblock.Fighting)]
	numbersAndLists := fields[slices.Index(fields, statblock.Fighting):slices.Index(fields, statblock.Notes)]
	all := slices.Concat([]statblock.Field{statblock.Name, statblock.Identity}, numbersAndLists, facts, []statblock.Field{statblock.Notes})
	if audience == sheet.Judge {
		all = append(all, statblock.JudgeNotes)
	}
	return all
}

// Header is the first row.
func Header(audience sheet.Audience) (cells []string) {
	for _, field := range columns(audience) {
		cells = append(cells, field.String())
	}
	return cells
}

// Row is a character's row.
func Row(s *sheet.Sheet, audience sheet.Audience) (cells []string) {
	for _, field := range columns(audience) {
		cells = append(cells, guard(statblock.Value(s, field)))
	}
	return cells
}

var (
	// formula matches text that a spreadsheet would run, and such text behind apostrophes of its own.
	formula  = importer.Pattern(`^['\s]*[-=+@－＝＋＠]`)
	negative = importer.Pattern(`^-\d+$`)
)

// guard puts an apostrophe before a would-be formula, which spreadsheets take to mean text.
func guard(cell string) string {
	if formula().MatchString(cell) && !negative().MatchString(cell) {
		return "'" + cell
	}
	return cell
}

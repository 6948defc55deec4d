// Package spreadsheet writes characters as CSV, a row each, and reads CSV as spreadsheets save it.
package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/samber/lo"

	"faserip/export/statblock"
	"faserip/model/sheet"
)

// fixedColumns keep their places, because people's formulas and scripts count on them. What a judge compares comes first.
const fixedColumns = "Name,Identity,Fighting,Agility,Strength,Endurance,Reason,Intuition,Psyche,Health,Health multiplier,Karma,Resources," +
	"Popularity,Secret Popularity,Powers,Talents,Contacts,Equipment,Weaknesses,Other forms,Features,Identity is,Origin,NPC type," +
	"Team,Base,Player,Looks,Motive,Tags,Rules,Notes,Judge's notes,Age,Height,Weight,Hair,Eyes,Talent label,Advancement fund"

// allColumns has the fixed columns, then one for every other field.
var allColumns = sync.OnceValue(func() (fields []statblock.Field) {
	for label := range strings.SplitSeq(fixedColumns, ",") {
		fields = append(fields, statblock.FieldNamed(label))
	}
	for _, field := range statblock.Fields() {
		if !slices.Contains(fields, field) {
			fields = append(fields, field)
		}
	}
	return fields
})

var playersColumns = sync.OnceValue(func() []statblock.Field {
	return slices.DeleteFunc(slices.Clone(allColumns()), statblock.Field.IsPrivate)
})

func columns(audience sheet.Audience) []statblock.Field {
	if audience == sheet.Judge {
		return allColumns()
	}
	return playersColumns()
}

// Header is the first row.
func Header(audience sheet.Audience) (cells []string) {
	for _, field := range columns(audience) {
		cells = append(cells, field.String())
	}
	return cells
}

// Row is a character's row. It needs only what sheet.FiguresOf and WithToHit give.
func Row(s *sheet.Sheet, audience sheet.Audience) []string {
	return lo.Map(columns(audience), func(field statblock.Field, _ int) string { return escapeFormula(statblock.Value(s, field)) })
}

var negative = regexp.MustCompile(`^-\d+$`)

// isFormula reports whether a spreadsheet would run a text, also behind apostrophes of its own.
func isFormula(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "' \t\n\f\r"))
	return strings.ContainsRune("-=+@－＝＋＠", first)
}

// escapeFormula puts an apostrophe before a would-be formula, which spreadsheets take to mean text.
func escapeFormula(cell string) string {
	if cell != "" && isFormula(cell) && !negative.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

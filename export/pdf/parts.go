package pdf

import (
	"slices"

	"faserip/model/text/spelling"
)

// Part is something about a character that can be printed or left out.
type Part string

// The parts.
const (
	Portrait  Part = "portrait"
	Details   Part = "details"
	Fight     Part = "attacks"
	Rules     Part = "rules"
	Talents   Part = "talents"
	Equipment Part = "equipment"
	Contacts  Part = "contacts"
	Story     Part = "story"
	Columns   Part = "columns"
	Reminders Part = "reminders"
	Ledger    Part = "ledger"
	Journal   Part = "journal"
)

// PartInfo describes a part.
type PartInfo struct {
	Part  Part
	Label string
	// Usual are the layouts in which it prints unless it is left out, and Extra those in which it prints if it is asked for.
	Usual, Extra []Layout
}

var everyLayout, sheetOnly = []Layout{Sheet, Roster, Cards}, []Layout{Sheet}

// Parts lists the parts in the order in which they are offered.
var Parts = []PartInfo{
	{Portrait, "Portrait", []Layout{Sheet, Cards}, nil},
	{Details, "Details", everyLayout, nil},
	{Fight, "Attacks", everyLayout, nil},
	{Rules, "Powers' rules", sheetOnly, []Layout{Roster, Cards}},
	{Talents, "Talents", everyLayout, nil},
	{Equipment, "Equipment", everyLayout, nil},
	{Contacts, "Contacts", everyLayout, nil},
	{Story, "Story", everyLayout, nil},
	{Columns, "Columns", sheetOnly, nil},
	{Reminders, "Reminders", sheetOnly, nil},
	{Ledger, "Karma ledger", nil, sheetOnly},
	{Journal, "Journal", nil, sheetOnly},
}

// IsIn reports whether a layout can print the part.
func (p PartInfo) IsIn(layout Layout) bool {
	return slices.Contains(p.Usual, layout) || slices.Contains(p.Extra, layout)
}

// UnmarshalText reads a part's name in any letter case.
func (p *Part) UnmarshalText(text []byte) (err error) {
	names := make([]Part, len(Parts))
	for i, info := range Parts {
		names[i] = info.Part
	}
	*p, err = spelling.OneOf(string(text), "a part of a sheet", names...)
	return err
}

// Choices says which parts print. One that it does not name prints where it is usual.
type Choices map[Part]bool

// Prints reports whether a part is printed.
func (o Options) Prints(part Part) bool {
	info := Parts[slices.IndexFunc(Parts, func(info PartInfo) bool { return info.Part == part })]
	if chosen, named := o.Parts[part]; named {
		return chosen && info.IsIn(o.Layout)
	}
	return slices.Contains(info.Usual, o.Layout)
}

package pdf

import (
	"slices"

	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// Part is something about a character that can be printed or left out.
type Part string

// The parts.
const (
	Portrait  Part = "portrait"
	Details   Part = "details"
	Talents   Part = "talents"
	Equipment Part = "equipment"
	Contacts  Part = "contacts"
	Story     Part = "story"
	Ledger    Part = "ledger"
)

// PartInfo describes a part.
type PartInfo struct {
	Part  Part
	Label string
	// Layouts are those that have the part.
	Layouts []Layout
	// Extra parts print only when they are asked for.
	Extra bool
}

var characterLayouts = []Layout{Sheet, Roster, Cards}

// Parts lists the parts in the order in which they are offered.
var Parts = []PartInfo{
	{Portrait, "Portrait", []Layout{Sheet, Cards}, false},
	{Details, "Details", characterLayouts, false},
	{Talents, "Talents", characterLayouts, false},
	{Equipment, "Equipment", characterLayouts, false},
	{Contacts, "Contacts", characterLayouts, false},
	{Story, "Story", characterLayouts, false},
	{Ledger, "Karma ledger", []Layout{Sheet}, true},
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

// Choices says which parts print. Those that it does not name print unless they are extra.
type Choices map[Part]bool

// Prints reports whether a part is printed.
func (c Choices) Prints(part Part) bool {
	if chosen, named := c[part]; named {
		return chosen
	}
	return slices.ContainsFunc(Parts, func(info PartInfo) bool { return info.Part == part && !info.Extra })
}

// trim returns a copy of a sheet without the parts that are left out.
func (c Choices) trim(whole *sheet.Sheet) *sheet.Sheet {
	s, character := *whole, *whole.Character
	s.Character = &character
	for part, leaveOut := range map[Part]func(){
		Portrait:  func() { character.Portrait = nil },
		Details:   func() { s.Details = nil },
		Talents:   func() { s.Talents = nil },
		Equipment: func() { s.Equipment = nil },
		Contacts:  func() { s.Contacts, s.HasContacts = nil, false },
		Story:     func() { character.Notes = "" },
	} {
		if !c.Prints(part) {
			leaveOut()
		}
	}
	return &s
}

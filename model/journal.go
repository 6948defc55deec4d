package model

import (
	"slices"
	"time"
)

// Journal is a dated record of what happened in play, oldest first.
type Journal []JournalEntry

// JournalEntry is what was written on one occasion.
type JournalEntry struct {
	// Date is written 2027-01-31.
	Date  string `yaml:"date,omitempty"`
	Title string `yaml:"title,omitempty"`
	Text  string `yaml:"text,omitempty" paragraphs:"yes"`
}

// isAfter is false for a date that was typed into a file in some other way, such as "Spring of 1987".
func (e JournalEntry) isAfter(other JournalEntry) bool {
	_, err := time.Parse(time.DateOnly, e.Date)
	return err == nil && e.Date > other.Date
}

// With returns the journal with an entry in its place by date, after any others of that day, and the entry's index.
func (j Journal) With(entry JournalEntry) (with Journal, index int) {
	index = len(j)
	for index > 0 && j[index-1].isAfter(entry) {
		index--
	}
	return slices.Insert(slices.Clone(j), index, entry), index
}

// Without returns the journal without the entry at an index.
func (j Journal) Without(index int) Journal {
	if len(j) == 1 {
		return nil
	}
	return slices.Delete(slices.Clone(j), index, index+1)
}

// Replacing returns the journal with an entry in place of the one at an index. It moves only if its date has changed.
func (j Journal) Replacing(index int, entry JournalEntry) (with Journal, at int) {
	if j[index].Date != entry.Date {
		return j.Without(index).With(entry)
	}
	return slices.Replace(slices.Clone(j), index, index+1, entry), index
}

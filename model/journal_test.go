package model

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnEntryTakesItsPlaceByDate(t *testing.T) {
	journal := Journal{{Date: "Spring of 1987"}, {Date: "2027-01-02"}, {Date: "2027-03-04"}}
	for date, want := range map[string]int{"2026-12-31": 1, "2027-01-02": 2, "2027-05-06": 3} {
		with, index := journal.With(JournalEntry{Date: date, Title: "New"})
		assert.Equal(t, want, index, date)
		assert.Equal(t, journal, with.Without(index))
	}
}

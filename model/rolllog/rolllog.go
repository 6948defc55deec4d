// Package rolllog keeps the latest FEATs that were rolled for a character.
package rolllog

import (
	"encoding/json"
	"slices"
	"time"

	"faserip/model"
	"faserip/model/library"
	"faserip/model/play"
)

// MostRolls is how many a log keeps.
const MostRolls = 100

// Roll is one line of a log.
type Roll struct {
	At time.Time `json:"at"`
	// Title says what was rolled, and Headline what came of it.
	Title    string     `json:"title"`
	Headline string     `json:"result"`
	Total    int        `json:"total"`
	Color    play.Color `json:"color"`
}

// Log lists rolls, newest first. It never changes: With makes a new one.
type Log struct{ Rolls []Roll }

// With returns the log with some later rolls, which are newest first too.
func (l *Log) With(later ...Roll) *Log {
	rolls := slices.Concat(later, l.Rolls)
	return &Log{rolls[:min(len(rolls), MostRolls)]}
}

// WithoutLatest returns the log without its newest roll.
func (l *Log) WithoutLatest() *Log { return &Log{l.Rolls[min(1, len(l.Rolls)):]} }

type file struct {
	Format int        `json:"format"`
	Kind   model.Kind `json:"kind"`
	Rolls  []Roll     `json:"rolls"`
}

// Title implements library.Content.
func (*Log) Title() string { return "Roll log" }

// Encode implements library.Content.
func (l *Log) Encode(library.ID) ([]byte, error) {
	return json.Marshal(file{1, model.RollLogKind, l.Rolls})
}

func decode(_ string, data []byte) (*Log, error) {
	var saved file
	err := json.Unmarshal(data, &saved)
	return new(Log).With(saved.Rolls...), err
}

// Open reads a character's log from the disk. Changes to it are made with Amend.
func Open(lib *library.Library, character library.ID) *library.Document[*Log] {
	return library.Codec[*Log]{Kind: model.RollLogKind, Decode: decode}.OpenAttached(lib, character, &Log{})
}

package encounter

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"faserip/model"
	"faserip/model/library/charfile"
	"faserip/model/rules"
)

// Format is the newest format of a saved encounter that this program reads, and the one that it writes.
const Format = 1

// member is a character as it was on joining. It never changes, so fighters, steps and saves share it.
type member struct {
	character *model.Character
	source    string
	// text is the character as a file, which lasts as long as character files do.
	text func() ([]byte, error)
}

// newMember copies what a fight needs of a character. The story, the portrait and the judge's notes stay behind.
func newMember(original *model.Character, source string) *member {
	slim := *original
	slim.Karma = new(original.CurrentKarma())
	slim.Ledger, slim.Portrait, slim.Creation, slim.Notes, slim.JudgeNotes = nil, nil, model.Record{}, "", ""
	c := slim.Clone()
	return &member{c, source, sync.OnceValues(func() ([]byte, error) { return charfile.Encode(c) })}
}

// Relocate gives each character's source its present name, and reports whether any has changed. It is no step for Undo.
func (e *Encounter) Relocate(locate func(source string) string) (changed bool) {
	e.cast = slices.Clone(e.cast)
	for i, m := range e.cast {
		if source := locate(m.source); source != m.source {
			e.cast[i], changed = &member{m.character, source, m.text}, true
		}
	}
	return changed
}

// file is the saved form. The json tags here and in the types that it holds are the format.
type file struct {
	Format   int          `json:"format"`
	Round    round        `json:"round"`
	Sheets   []savedSheet `json:"sheets"`
	Fighters []Fighter    `json:"fighters"`
	Log      []Entry      `json:"log"`
	Undo     []step       `json:"undo"`
}

type savedSheet struct {
	Source    string `json:"source"`
	Character string `json:"character"`
}

// Snapshot returns a function that encodes the encounter as it stands now. It costs next to
// nothing, and the function can run on another goroutine while the fight goes on.
func (e *Encounter) Snapshot() func() ([]byte, error) {
	saved, cast := file{Format: Format, Round: e.round, Fighters: e.fighters, Log: e.log, Undo: e.undo}, e.cast
	return func() ([]byte, error) {
		saved.Sheets = make([]savedSheet, len(cast))
		for i, m := range cast {
			text, err := m.text()
			if err != nil {
				return nil, err
			}
			saved.Sheets[i] = savedSheet{m.source, string(text)}
		}
		return json.Marshal(saved)
	}
}

// ErrNewer is the reason that a fight saved by a later release is not read.
var ErrNewer = errors.New("it was saved by a newer release of this program")

// Decode reads a saved encounter.
func Decode(data []byte, rulesFor func(*model.Character) *rules.Set) (*Encounter, error) {
	var saved file
	err := json.Unmarshal(data, &saved)
	switch {
	case saved.Format > Format:
		return nil, fmt.Errorf("%w, in format %d", ErrNewer, saved.Format)
	case err != nil:
		return nil, fmt.Errorf("it is damaged: %w", err)
	case saved.Format < 1:
		return nil, errors.New("it is damaged: it has no format number")
	}
	e := &Encounter{round: saved.Round, fighters: saved.Fighters, log: saved.Log, undo: saved.Undo, rulesFor: rulesFor}
	e.cast = make([]*member, len(saved.Sheets))
	errs := make([]error, len(saved.Sheets))
	charfile.Each(len(saved.Sheets), func(i int) {
		sheet := saved.Sheets[i]
		read, err := charfile.Decode(sheet.Source, []byte(sheet.Character))
		if errs[i] = err; err == nil {
			e.cast[i] = &member{read.Character, sheet.Source, func() ([]byte, error) { return []byte(sheet.Character), nil }}
		}
	})
	if err := errors.Join(append(errs, e.validate())...); err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	return e, nil
}

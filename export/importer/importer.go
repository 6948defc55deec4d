// Package importer holds what all importers share: the result and the limits.
package importer

import (
	"fmt"

	"faserip/model"
	"faserip/model/text/problem"
	"faserip/model/text/spelling"
)

const (
	// MostBytes is the largest file or paste that is imported.
	MostBytes = 64 << 20
	// MostCharacters is the most characters that one file or paste may hold.
	MostCharacters = 100_000
	// MostEntries is the most powers, talents and other entries that one character may have.
	MostEntries = 2_000
)

// Found is one character in a file or a paste.
type Found struct {
	// Place is where it starts.
	Place problem.Place
	// Name is given even where Character is not, if there is one.
	Name string
	// Character is nil if there are Mistakes.
	Character *model.Character
	// Mistakes keep the character from being imported.
	Mistakes problem.Problems
	// Notices point out what was not understood or does not add up.
	Notices problem.Problems
}

// Named returns problems with the character's name in each, for a report on many characters.
func (f Found) Named(problems problem.Problems) (named problem.Problems) {
	for _, problem := range problems {
		named.Add(problem.Problemf("%s", spelling.Join(": ", fmt.Sprintf("%.60s", f.Name), problem.Cause)))
	}
	return named
}

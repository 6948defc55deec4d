package rules

import (
	"fmt"
	"sync"

	"gopkg.in/yaml.v3"

	"faserip/model/files/yamlio"
)

// Revision numbers today's rules of creation. A change after which a stored record would no longer follow from
// its dice takes the next number, and resources/rules/revisions/N states how revision N differed from N+1.
const Revision = 2

// everySet names the file of a revision that lies over every rule set, house rules included.
const everySet = "every-set"

// AtRevision returns the rule set as it made characters in a revision. House rules lie over that revision of what they extend.
func (s *Set) AtRevision(revision int) (*Set, error) {
	switch {
	case revision == s.Revision:
		return s, nil
	case revision < 1 || revision > len(s.earlier):
		return nil, fmt.Errorf("it follows revision %d of the rules, from a newer FASERIP Builder", revision)
	}
	return s.earlier[revision-1]()
}

// prepareRevisions lets each earlier revision be loaded when it is first needed.
func (s *Set) prepareRevisions() {
	for revision := 1; revision < s.Revision; revision++ {
		s.earlier = append(s.earlier, sync.OnceValues(func() (*Set, error) { return load(s.source, s.siblings, revision) }))
	}
}

// revise takes a built-in file back to the loader's revision.
func (l *loader) revise(merged *yaml.Node, name string) *yaml.Node {
	for revision := Revision - 1; revision >= l.revision; revision-- {
		changes, err := builtInSource(fmt.Sprintf("revisions/%d/%s", revision, name))
		if err != nil {
			continue // The file did not change in that revision.
		}
		root := yamlio.LongForm[Set](changes.root)
		l.add(changes.file, root)
		merged = l.merge(merged, root)
	}
	return merged
}

// Package problem describes mistakes in a file, each with its line.
package problem

import (
	"fmt"
	"strings"

	"faserip/model/text/spelling"
)

// Place is where something stands in a file. A struct that is decoded gets its own
// in a field of this type named Place.
type Place struct {
	File string
	// Line counts from 1. It is 0 where the whole file is meant.
	Line int
}

// Problem is a mistake at a place.
type Problem struct {
	Place
	Cause string
}

// Problemf words a problem at this place.
func (p Place) Problemf(format string, args ...any) Problem {
	return Problem{p, fmt.Sprintf(format, args...)}
}

func (p Problem) Error() string {
	line := ""
	if p.Line > 0 {
		line = fmt.Sprintf("line %d", p.Line)
	}
	return spelling.Join(": ", p.File, line, p.Cause)
}

// Problems is one or more mistakes, one to a line.
type Problems []Problem

// mostProblems keeps a file that is wrong throughout from making an endless message.
const mostProblems = 20

// Add appends a problem, unless there are plenty already.
func (ps *Problems) Add(p Problem) {
	if !ps.Full() {
		*ps = append(*ps, p)
	}
}

// Full reports whether further problems may have been left out.
func (ps Problems) Full() bool { return len(ps) >= mostProblems }

// Err returns the problems as an error, or nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	return ps
}

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

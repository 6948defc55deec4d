package importer

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used, so that launching the program does not pay for the importers.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Package memo remembers what has been worked out from short texts. A catalog's names and rules come up in one character after another.
package memo

import (
	"regexp"
	"strings"
	"sync"
)

const (
	mostTexts   = 8192
	longestText = 512
)

// Of returns a function that gives the same answers as work, which must depend on its text alone. Any number of goroutines may call it.
func Of[T any](work func(text string) T) func(text string) T {
	var lock sync.RWMutex
	known := map[string]T{}
	return func(text string) T {
		if len(text) > longestText {
			return work(text)
		}
		lock.RLock()
		answer, found := known[text]
		lock.RUnlock()
		if found {
			return answer
		}
		text = strings.Clone(text) // A part of a large file would keep all of it in memory.
		answer = work(text)
		lock.Lock()
		defer lock.Unlock()
		if len(known) >= mostTexts {
			clear(known)
		}
		known[text] = answer
		return answer
	}
}

// Pattern compiles a regular expression on its first use, so that a start does not pay for those that it never needs.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Package linebreak breaks text into lines where Unicode allows it, for the window and for paper alike.
package linebreak

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// lookahead is how many bytes past the end of a line can bear on where it may break.
const lookahead = 32

// First cuts off as much of text as fits a width, in time proportional to that part. advance measures a character.
// The line keeps the spaces at its end, which may stick out, but not a "\n". more says that another line follows.
//
// A word that is wider than the line is cut, unless the line is begun, as by text in another style.
// Then the line is empty, so that the word starts on the next.
func First[Width float32 | float64](text string, width Width, begun bool, advance func(rune) Width) (line, rest string, more bool) {
	for i, r := range text {
		if r == '\n' {
			return text[:i], text[i+1:], true
		}
		if width -= advance(r); width >= 0 || r == ' ' {
			continue
		}
		near := text[:min(len(text), i+lookahead)]
		end := lastBoundary(near, i, lineSegment)
		if !begun && strings.Trim(text[:end], " ") == "" {
			end = cut(near, i)
		}
		if rest, endsLine := strings.CutPrefix(text[end:], "\n"); endsLine || rest == "" {
			return text[:end], rest, endsLine
		}
		return text[:end], text[end:], true
	}
	return text, "", false
}

// cut ends a line within a word: between two letters as a reader sees them if it can, and after one character at least.
func cut(text string, limit int) int {
	if end := lastBoundary(text, limit, grapheme); end > 0 {
		return end
	}
	_, first := utf8.DecodeRuneInString(text)
	return max(limit, first)
}

// lastBoundary is the end of the last part of text that ends by limit.
func lastBoundary(text string, limit int, first func(text string, state int) (length, newState int)) (end int) {
	for length, state := first(text, -1); end+length <= limit; length, state = first(text[end:], state) {
		end += length
	}
	return end
}

func lineSegment(text string, state int) (length, newState int) {
	segment, _, _, state := uniseg.FirstLineSegmentInString(text, state)
	if space := strings.Index(segment, " -"); space >= 0 { // uniseg 0.4.7 misses the break before a negative number.
		return space + 1, -1
	}
	return len(segment), state
}

func grapheme(text string, state int) (length, newState int) {
	cluster, _, _, state := uniseg.FirstGraphemeClusterInString(text, state)
	return len(cluster), state
}

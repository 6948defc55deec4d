// Package plain makes users' text safe to print: nothing in it can steer a terminal.
package plain

import (
	"strings"
	"unicode"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// Text ends each line with \n, and shows any other control character but the tab, and any invalid byte, as U+FFFD.
func Text(text string) string {
	if !strings.ContainsFunc(text, needsCare) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if needsCare(r) {
			return unicode.ReplacementChar
		}
		return r
	}, lineEnds.Replace(text))
}

func needsCare(r rune) bool {
	if r < 0x7f {
		return r < ' ' && r != '\n' && r != '\t'
	}
	return r <= 0x9f || r == '\u2028' || r == '\u2029' || r == unicode.ReplacementChar
}

// Line is Text on one line, with single spaces between its words.
func Line(text string) string {
	text = strings.TrimSpace(Text(text))
	if !strings.ContainsAny(text, "\n\t\u00a0") && !strings.Contains(text, "  ") {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '\n' || r == '\t' || r == '\u00a0' }), " ")
}

package pdf

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"faserip/export/pdf/typeset"
	"faserip/model/text/spelling"
)

func (j *job) warn(name, problem string) {
	j.warnings = append(j.warnings, fmt.Sprintf("In %s, %s.", spelling.Quote(name), problem))
}

func (j *job) reportMissing(name string) {
	const mostNamed = 12
	missing := j.TakeMissing()
	if len(missing) == 0 {
		return
	}
	var names []string
	for _, character := range missing[:min(len(missing), mostNamed)] {
		names = append(names, describe(character))
	}
	list := strings.Join(names, ", ")
	if more := len(missing) - mostNamed; more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	j.warn(name, fmt.Sprintf("%s stands in for what cannot be printed: %s", typeset.StandIn, list))
}

// describe gives a character with its code, since a screen may be no more able to show it than the page: "🔥 (U+1F525)".
func describe(character string) string {
	const mostCodes = 8
	var shown []rune
	var codes []string
	for _, r := range fmt.Sprintf("%.*s", mostCodes, character) {
		codes = append(codes, fmt.Sprintf("%U", r))
		if !unicode.IsControl(r) {
			shown = append(shown, r)
		}
	}
	return spelling.Join(" ", string(shown), "("+spelling.Join(", ", scriptOf(character), strings.Join(codes, " "))+")")
}

// scriptOf names the writing system of a letter, and is empty for anything else.
func scriptOf(character string) string {
	first, _ := utf8.DecodeRuneInString(character)
	for name, script := range unicode.Scripts {
		if unicode.IsLetter(first) && unicode.Is(script, first) && script != unicode.Common {
			return name
		}
	}
	return ""
}

package statblock

import (
	"regexp"
	"strings"

	"faserip/model/text/spelling"
)

// factEdges are the characters that the reader trims from around a value.
const factEdges = " \t|,;=·•"

// secrecyMark matches "(secret)" or ", publicly known" at the end of an identity, or standing for all of it.
var secrecyMark = regexp.MustCompile(`(?i)(?:^|\s*[(\[,–-]\s*)(secret|public)(?:ly known| id| identity)?[)\].]?$`)

// isTitle reports whether a line could be a name: a few words, at least half of them capitalized, and no sentence.
func isTitle(line string) bool {
	words := strings.Fields(line)
	if len(words) == 0 || len(words) > mostNameWords+2 || strings.Contains(line, ": ") {
		return false
	}
	lower := spelling.LowerCaseWords(words)
	return 2*lower <= len(words) && (lower == 0 || !strings.HasSuffix(line, "."))
}

// cutRole splits a name in capitals from what is said of it: "SLAGHEAP, a foundry worker".
func cutRole(title string) (name, role string, found bool) {
	name, role, _ = strings.Cut(title, ", ")
	capitals, _, _ := strings.Cut(name, " (")
	return name, role, isCapitals(capitals) && isTitle(capitals) && strings.Contains(role, " ") && !isCapitals(role) && !strings.HasSuffix(role, ".")
}

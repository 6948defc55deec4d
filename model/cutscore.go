package model

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"faserip/model/text/spelling"
)

// longestRank is the most text, in bytes, that a rank at the end of a name is looked for in.
const longestRank = 28

var rankParts = regexp.MustCompile(`^(\pL[\pL -]*?|(?i:class|cl|shift)[ -]?\d+)?[ (/]*([\d,]+)?\)?$`)

// CutScore splits "Flight (Amazing)", "Flight - Am", "Flight Amazing" or "Flight Am 50" into a name and a rank.
func CutScore(text string) (name, rank string, found bool) {
	for i := max(1, len(text)-longestRank); i < len(text)-1; i++ {
		name, rank = strings.TrimRight(text[:i], " -–—:,"), text[i+1:]
		bracketed := text[i] == '(' && strings.HasSuffix(rank, ")") || text[i] == '[' && strings.HasSuffix(rank, "]")
		if bracketed {
			rank = rank[:len(rank)-1]
		}
		if (bracketed || text[i] == ' ') && name != "" && (isRank(rank, bracketed || len(name) < i) || bracketed && isMisspelledRank(rank)) {
			return name, rank, true
		}
	}
	return text, "", false
}

// isRank takes a lone abbreviation or number only where it is set apart, so that "Plug In" and "Ray 2" stay names.
func isRank(text string, setApart bool) bool {
	parts := rankParts.FindStringSubmatch(text)
	if parts == nil {
		return false
	}
	if parts[1] == "" {
		return setApart && strings.ContainsFunc(text, unicode.IsDigit)
	}
	rank, found := RankNamed(parts[1])
	return found && (setApart || parts[2] != "" || spelling.Same(parts[1], rank.String()))
}

var longRankNames = []string{"feeble", "typical", "excellent", "remarkable", "incredible", "amazing", "monstrous", "unearthly"}

// isMisspelledRank is stricter than a suggestion, since "(Cold)" and "(Physical)" are not slips for Good and Typical.
func isMisspelledRank(text string) bool {
	word := strings.TrimRight(text, " ()0123456789")
	return slices.ContainsFunc(longRankNames, func(name string) bool { return spelling.IsSlip(word, name) })
}

package secrets

import (
	"strings"
	"unicode"

	"faserip/model/text/memo"
	"faserip/model/text/spelling"
)

var (
	// remark matches what stands in brackets, or ends a line after punctuation.
	remark = memo.Pattern(`[(\[]([^()\[\]]*)[)\]]|(?:^|[.,;–—-])([^.,;–—]*[ -](?i:only))[^\pL\d]*$`)
	// runIn matches a label that only bold type, a tab or the like set off from its text.
	runIn     = memo.Pattern(`(?i)^[^\pL\d(\[]*(\pL\S* (?:notes?|only|info|secrets?))\b[^:]`)
	separator = memo.Pattern(`:|[–—]|\s-`)
	number    = memo.Pattern(`^\s*[-+−]?\d+\s*(?:[,;)\]]|$)`)
)

// Cut splits a line into what players may read and what is marked as the judge's.
// "(GM only)" marks all of the line, and "Judge's note:" what follows it.
func Cut(line string) (open, secret string) {
	if !Mentions(line) {
		return line, ""
	}
	parts := knownCuts(line)
	return parts.open, parts.secret
}

type halves struct{ open, secret string }

var knownCuts = memo.Of(func(line string) (h halves) {
	h.open, h.secret = cut(line)
	return h
})

func cut(line string) (open, secret string) {
	if parts := runIn().FindStringSubmatch(line); parts != nil && isMark(parts[1]) {
		return "", line
	}
	for _, parts := range remark().FindAllStringSubmatch(line, -1) {
		if isMark(parts[1] + parts[2]) {
			return "", line
		}
	}
	for _, at := range separator().FindAllStringIndex(line, -1) {
		// A number after "Secret:" is the Popularity of a secret identity.
		introduces := line[at[0]] == ':' && !number().MatchString(line[at[1]:min(len(line), at[1]+longestLabel)])
		if start, found := labelEndingAt(line, at[0], introduces); found {
			end := secretEnd(line, start)
			return strings.TrimRight(line[:start], " \t") + line[end:], strings.TrimSpace(line[start:end])
		}
	}
	return line, ""
}

// labelEndingAt finds where a label of the judge's starts, with its bracket. In the middle of a clause only a mark counts.
func labelEndingAt(line string, end int, introduces bool) (start int, found bool) {
	floor := max(0, end-longestLabel)
	clause := floor + strings.LastIndexAny(line[floor:end], ".!?;:([") + 1
	inBrackets := clause > 0 && strings.ContainsRune("([", rune(line[clause-1]))
	if label := line[clause:end]; isMark(label) || introduces && Mentions(label) && isFormula(wordsOf(label)) {
		if inBrackets {
			return clause - 1, true
		}
		return clause, true
	}
	for start = clause + 1; start < end; start++ {
		if line[start-1] == ' ' && isMark(line[start:end]) && !strings.HasPrefix(line[start:], "the ") {
			return start, true
		}
	}
	return 0, false
}

// secretEnd lets a bracket end a secret only if it is the last one, so that no second secret stays behind.
func secretEnd(line string, start int) int {
	closer := strings.LastIndexAny(line, ")]")
	if closer < start || !strings.ContainsRune("([", rune(line[start])) {
		return len(line)
	}
	if after := wordsOf(line[closer:]); hasAny(after, initialisms, titles, nouns, adjectives) {
		return len(line)
	}
	return closer + 1
}

// RunsOn reports whether a secret that Cut found may go on in the next line.
func RunsOn(secret string) bool {
	return secret != "" && !strings.HasSuffix(secret, ")") && !strings.HasSuffix(secret, "]")
}

// RateLine is Rate for a line of prose: for its label if it has one, or for all of it if it reads as a heading.
func RateLine(line string) Certainty {
	label, value, hasColon := strings.Cut(line, ":")
	certainty := Rate(label)
	if certainty == Open || certainty == Certain || hasColon && strings.Trim(value, " *_") == "" {
		return certainty
	}
	words := strings.Fields(strings.TrimLeftFunc(label, func(r rune) bool { return !unicode.IsLetter(r) }))
	const mostWords = 8
	isCapitalized := 2*spelling.LowerCaseWords(words) <= len(words)
	switch {
	case len(words) > mostWords, !hasColon && strings.HasSuffix(line, "."):
		return Open
	case strings.HasPrefix(line, "#"), isCapitalized, hasColon && (certainty == Likely || Rate(words[0]) != Open):
		return certainty
	}
	return Open
}

// Split divides prose into what players may read and the judge's. A heading that is at least as sure as asked
// takes all that stands below it, and so does a mark that no bracket closes.
func Split(text string, least Certainty) (open, secret string) {
	if !Mentions(text) {
		return text, ""
	}
	var shown, hidden []string
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if RateLine(line) >= least {
			hidden = append(hidden, lines[i:]...)
			break
		}
		open, secret := Cut(line)
		if shown = append(shown, open); secret != "" {
			hidden = append(hidden, secret)
		}
		if RunsOn(secret) {
			hidden = append(hidden, lines[i+1:]...)
			break
		}
	}
	return strings.Join(shown, "\n"), strings.Join(hidden, "\n")
}

package importer

import (
	"strings"
	"unicode"
)

const (
	judgeWord   = `(?:judge|gm|dm|referee|game ?master|narrator)(?:['’]?s)?`
	secretWord  = `(?:notes?|only|eyes|info|information|secrets?|private|section|use|comments?)`
	judgePhrase = `(?:(?:` + secretWord + `[ _-]+)?(?:(?:for|to)[ _-]+(?:the[ _-]+)?)?` + judgeWord + `(?:[ _-]*` + secretWord + `)*|secrets|secret notes?|private notes?)`
	judgeOnly   = `(?:` + judgeWord + `(?:[ -]+` + secretWord + `)+|for (?:the )?` + judgeWord + `(?: ` + secretWord + `)*)`
	bracketed   = `[(\[]\s*(?:` + judgeOnly + `|gm|dm)\s*[)\]]`
	nothingMore = `[^\pL\d]*$`
)

var (
	// judgeLabel is a label that is all mark, or that ends with one.
	judgeLabel = Pattern(`(?i)^[^\pL\d]*` + judgePhrase + nothingMore + `|(?:` + bracketed + `|[-–—,/] ?` + judgeOnly + `| ` + judgeWord + `[ -]only)` + nothingMore)
	// wholeMark says that all of its line is secret: "(GM only)".
	wholeMark = Pattern(`(?i)` + bracketed + `|(?:^|[.,;–—-]\s*)` + judgeWord + `(?: eyes)?[ -]only` + nothingMore)
	// openingMark says that what follows it is secret: "[GM: she lies]", "Judge's note: she lies".
	openingMark = Pattern(`(?i)[(\[]\s*` + judgePhrase + `\s*(?:[:–—]|\s-)|\b(?:` + judgeOnly + `\s*(?:[:–—]|\s-)|(?:gm|dm)\s*:)|(?:^|[.!?;]\s+)` + judgePhrase + `\s*:`)
)

// mentionsJudge is a quick test that spares nearly all text the patterns.
func mentionsJudge(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		for _, start := range [...]string{"judge", "gm", "dm", "referee", "game", "narrator", "secret", "private"} {
			if len(word) >= len(start) && strings.EqualFold(word[:len(start)], start) {
				return true
			}
		}
	}
	return false
}

// IsJudgeLabel reports whether a heading, a key or a column's name marks what it holds as the judge's:
// "GM Notes", "For the Judge only", "History (GM only)".
func IsJudgeLabel(label string) bool { return mentionsJudge(label) && judgeLabel().MatchString(label) }

// CutSecrets splits a line into what players may read and what is marked as the judge's.
func CutSecrets(line string) (open, secret string) {
	if !mentionsJudge(line) {
		return line, ""
	}
	if wholeMark().MatchString(line) {
		return "", line
	}
	at := openingMark().FindStringIndex(line)
	if at == nil {
		return line, ""
	}
	start := at[0]
	if strings.ContainsRune(".!?;", rune(line[start])) {
		start++
	}
	// A bracket ends the secret only if it is the last one, so that no second secret stays behind.
	end := len(line)
	if closer := strings.LastIndexAny(line, ")]"); strings.ContainsRune("([", rune(line[start])) && closer > start && !mentionsJudge(line[closer:]) {
		end = closer + 1
	}
	return strings.TrimRight(line[:start], " \t") + line[end:], strings.TrimSpace(line[start:end])
}

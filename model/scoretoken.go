package model

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"faserip/model/text/spelling"
)

// token is a word or a number, with the punctuation before it.
type token struct {
	gap, text  string
	start, end int
	isNumber   bool
}

// tokenAt returns the first token at or after an offset. Its text is empty at the end.
func tokenAt(text string, from int) token {
	start := from + span(text[from:], func(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) })
	end := start + span(text[start:], unicode.IsLetter)
	if end > start {
		return token{text[from:start], text[start:end], start, end, false}
	}
	end += span(text[end:], isDigit)
	for end > start && end-start <= len("9,999") && strings.HasPrefix(text[end:], ",") && span(text[end+1:], isDigit) == 3 { // "1,500"
		end += len(",000")
	}
	return token{text[from:start], text[start:end], start, end, end > start}
}

func tokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for t := tokenAt(text, 0); t.text != "" && yield(t); t = tokenAt(text, t.end) {
		}
	}
}

// span is the length in bytes of the start of text whose characters all pass a test.
func span(text string, passes func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, passes))
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// number is the token's value, or one past the most that can be typed.
func (t token) number() Points {
	n, err := strconv.Atoi(strings.ReplaceAll(t.text, ",", ""))
	if err != nil || n > int(MostPoints) {
		return MostPoints + 1
	}
	return Points(n)
}

func (t token) isCapitalized() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return unicode.IsUpper(first)
}

// rankAt reads a rank that starts with a token, and returns that token stretched over all of it: "Shift-X", "Cl 1000".
func rankAt(text string, t token) (Rank, token) {
	const longestName = len("Remarkable")
	if t.isNumber || len(t.text) > longestName {
		return NoRank, t
	}
	if next := tokenAt(text, t.end); next.text != "" && len(next.text) <= longestName && strings.Trim(next.gap, " -–_.") == "" {
		if rank, found := RankNamed(t.text + next.text); found && (rank == Shift0 || rank > Unearthly || next.gap == "-") {
			t.text, t.end = text[t.start:next.end], next.end
			return rank, t
		}
	}
	rank, _ := RankNamed(t.text)
	return rank, t
}

// looseRankAt also takes the short forms that are clear only where a rank is expected: "Mon", "Amaz", "X".
func looseRankAt(text string, t token) (Rank, token) {
	if rank, whole := rankAt(text, t); rank != NoRank || t.isNumber {
		return rank, whole
	}
	word := strings.ToLower(t.text)
	for rank := Feeble; rank <= Unearthly && len(word) >= 2; rank++ {
		if strings.HasPrefix(strings.ToLower(rank.String()), word) {
			return rank, t
		}
	}
	if rank, found := RankNamed("Shift" + word); found && len(word) == 1 {
		return rank, t
	}
	return NoRank, t
}

// IsEverydayWord reports whether a rank's name or abbreviation is an everyday word too.
func IsEverydayWord(word string) bool {
	switch spelling.Fold(word) {
	case "in", "am", "go", "ex", "re", "un", "by", "b", "inc", "beyond":
		return true
	}
	return false
}

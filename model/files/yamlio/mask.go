package yamlio

import (
	"fmt"
	"strconv"
	"strings"
)

// yaml.v3 turns a whole story into one line of escapes if it holds an emoji or a space at the end of a line,
// though YAML allows both. So while it writes, each of those is masked as maskSign and six hexadecimal digits.
const (
	maskSign      = '\ue000'
	maskDigits    = 6
	byteOrderMark = "\ufeff"
)

func needsMask(r rune) bool { return r > '\uffff' || r == maskSign }

func masked(r rune) string { return fmt.Sprintf("%c%0*X", maskSign, maskDigits, r) }

func mask(text string) string {
	// After a byte order mark yaml.v3 escapes every character, so a mask could not be found again.
	if !strings.ContainsFunc(text, needsMask) || strings.HasPrefix(text, byteOrderMark) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if needsMask(r) {
			out.WriteString(masked(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func maskLineEndSpaces(text string) string {
	return strings.TrimSuffix(strings.ReplaceAll(text+"\n", " \n", masked(' ')+"\n"), "\n")
}

func unmask(text string) string {
	pieces := strings.Split(text, string(maskSign))
	for i, piece := range pieces[1:] {
		code, _ := strconv.ParseInt(piece[:maskDigits], 16, 32) // Every sign in the text comes from masked.
		pieces[i+1] = string(rune(code)) + piece[maskDigits:]
	}
	return strings.Join(pieces, "")
}

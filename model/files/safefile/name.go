package safefile

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// longestName is in bytes, and leaves room for folders under the 260 characters that Windows gives a path.
const longestName = 80

var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(\.|$)`)

// Name turns any text into the name of a file or folder, without an extension, changing as little as it can.
func Name(text string) string {
	return finish(text, " ", func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(` <>:"/\|?*`, r) })
}

// Stem is the name that Create gives a file: "night-heron". It is all lower case, so that two names
// that differ on Linux still differ when the folder is copied to Windows or macOS.
func Stem(text string) string {
	text = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(strings.ToUpper(text)))
	return finish(text, "-", func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
}

func finish(text, separator string, unsafe func(rune) bool) string {
	name := strings.Join(strings.FieldsFunc(norm.NFC.String(strings.ToValidUTF8(text, " ")), unsafe), separator)
	if len(name) > longestName {
		name = strings.ToValidUTF8(name[:longestName], "")
	}
	name = strings.Trim(name, " .-")
	return cmp.Or(deviceName.ReplaceAllString(name, "${1}_$2"), "unnamed")
}

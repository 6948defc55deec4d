package yamlio

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// asText returns a file as UTF-8 with plain line ends, or says on which line it is not text.
func asText(file string, data []byte) ([]byte, error) {
	if len(data) > 0 && data[0] >= utf8.RuneSelf {
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // It replaces what it cannot read.
	}
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	line := 1
	for i := 0; i < len(data); i++ {
		switch b := data[i]; {
		case b == '\n':
			line++
		case b >= utf8.RuneSelf:
			r, size := utf8.DecodeRune(data[i:])
			if i += size - 1; size == 1 {
				return nil, Place{file, line}.Problemf("the text is not UTF-8; open the file in Notepad or another editor, choose Save As, and set Encoding to UTF-8")
			} else if r < '\u00a0' && r != '\u0085' {
				return nil, controlProblem(Place{file, line}, r)
			}
		case b < ' ' && b != '\t' || b == '\x7f':
			return nil, controlProblem(Place{file, line}, rune(b))
		}
	}
	return data, nil
}

func controlProblem(at Place, r rune) Problem {
	return at.Problemf("the invisible character %U is out of place; remove it, or save the file as plain UTF-8 text", r)
}

const noBreakSpace = "\u00a0"

var (
	oddSpacing = regexp.MustCompile(`(?m)^[ \t\x{a0}]*(?:-[ \t\x{a0}])?(?:\w[\w ]*:\x{a0})?`)
	codeFence  = regexp.MustCompile("(?m)^```.*$")
)

// hasPastedSpaces reports whether no-break spaces stand where YAML needs spaces, which it may not notice.
func hasPastedSpaces(text []byte) bool {
	return bytes.Contains(text, []byte("\n"+noBreakSpace)) || bytes.Contains(text, []byte(":"+noBreakSpace))
}

// mend takes out what editors, web pages and chats put in: tabs and no-break spaces before a value, and code fences.
func mend(text []byte) []byte {
	return oddSpacing.ReplaceAllFunc(codeFence.ReplaceAll(text, nil), func(start []byte) []byte {
		return bytes.ReplaceAll(bytes.ReplaceAll(start, []byte(noBreakSpace), []byte(" ")), []byte("\t"), []byte("  "))
	})
}

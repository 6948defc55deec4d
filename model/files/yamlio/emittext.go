package yamlio

import (
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

const (
	// longestLine is the most bytes of text that stay on one line, and wrapAt is where longer text is broken.
	longestLine = base64Width
	wrapAt      = 88
)

func (e *emitter) scalar(node *yaml.Node, inFlow bool) {
	switch {
	case node.Style&yaml.TaggedStyle != 0 && node.Tag == binaryTag:
		e.write(binaryTag + " " + strconv.Quote(node.Value))
	case IsBlank(node) && node.Value == "":
		e.write("~")
	case suitsPlain(node.Value, inFlow) && (node.Style == 0 || node.Style&quoted == 0 && !looksLikeValue(node.Value)):
		e.write(node.Value)
	default:
		e.out = strconv.AppendQuote(e.out, node.Value) // Each of Go's escapes means the same in YAML.
	}
}

func suitsPlain(text string, inFlow bool) bool {
	if text == "" || strings.IndexByte("?:,[]{}#&*!|>'\"%@` ", text[0]) >= 0 || text[len(text)-1] == ' ' || text[len(text)-1] == ':' {
		return false
	}
	if text[0] == '-' && (len(text) == 1 || text[1] == ' ' || text[1] == '-') || strings.HasPrefix(text, "...") {
		return false
	}
	if inFlow && strings.ContainsAny(text, ",[]{}?:") {
		return false
	}
	return !strings.Contains(text, ": ") && !strings.Contains(text, " #") && isPrintable(text)
}

// isPrintable is false for text that needs escapes, which includes what mend would take for a pasted key.
func isPrintable(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return !strings.ContainsFunc(text[i:], unprintable) && !strings.Contains(text, ":"+noBreakSpace)
		}
	}
	return true
}

func unprintable(r rune) bool {
	if r < unicode.MaxASCII {
		return r < ' '
	}
	const zeroWidthJoiner = '\u200d'
	return !unicode.IsGraphic(r) && r != zeroWidthJoiner
}

// suitsBlock reports whether text reads better as an indented block, and is sure to be read back the same.
func suitsBlock(node *yaml.Node) bool {
	text := node.Value
	if !strings.Contains(text, "\n") && (len(text) <= longestLine || node.Style&quoted != 0) || node.Style&yaml.TaggedStyle != 0 {
		return false
	}
	body := strings.TrimSuffix(text, "\n")
	return body != "" && body == strings.TrimSpace(body) &&
		isPrintable(strings.ReplaceAll(strings.ReplaceAll(body, "\n", " "), "\t", " "))
}

func (e *emitter) blockText(text, comment string, indent int) {
	body, endsLine := strings.CutSuffix(text, "\n")
	header, folded := " |", suitsFolding(body)
	if folded {
		header = " >"
	}
	if !endsLine {
		header += "-"
	}
	e.write(header)
	e.endLine(comment)
	first := true
	for line := range strings.SplitSeq(body, "\n") {
		if folded && line != "" {
			if !first {
				e.write("\n") // Folding turns a lone line end into a space.
			}
			line = e.wrap(line, indent)
		}
		e.line(line, indent)
		first = false
	}
}

// suitsFolding reports whether text has long lines, and no indented ones, which fold by other rules.
func suitsFolding(text string) (long bool) {
	for line := range strings.SplitSeq(text, "\n") {
		if strings.HasPrefix(line, " ") || strings.HasPrefix(line, "\t") {
			return false
		}
		long = long || len(line) > longestLine
	}
	return long
}

// wrap writes all but the last piece of a line, broken at lone spaces, and returns that piece.
func (e *emitter) wrap(line string, indent int) string {
	start, gap := 0, 0
	for i := 1; i < len(line)-1; i++ {
		if line[i] == ' ' && line[i-1] > ' ' && line[i+1] > ' ' {
			gap = i
		}
		if i-start >= wrapAt && gap > start {
			e.line(line[start:gap], indent)
			start = gap + 1
		}
	}
	return line[start:]
}

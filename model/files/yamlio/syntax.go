package yamlio

import (
	"bytes"
	"regexp"
	"sort"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"faserip/model/text/problem"
)

// syntaxHints puts the parser's commonest complaints in a player's words.
var syntaxHints = [][2]string{
	{"mapping values are not allowed", "a colon is out of place; put text that holds one in quotes, and check this line's indentation and that the line above has its colon and a space"},
	{"found character that cannot start any token", "a tab or a symbol is out of place; indent with spaces, and put text that starts with a symbol in quotes"},
	{"found a tab character", "a tab is used to indent; use spaces"},
	{"did not find expected key", "the indentation does not line up, or text follows a closing quote or bracket"},
	{"did not find expected '-'", "the indentation does not line up with the list above, or the dash is missing"},
	{"could not find expected ':'", "a key needs a colon and a space after it"},
	{"did not find expected ','", "a bracket is not closed, or a comma is missing"},
	{"did not find expected node content", "a bracket is not closed, or a value starts with a comma or a closing bracket"},
	{"found unexpected end of stream", "a quote is not closed"},
	{"found unknown escape", "a backslash has a special meaning in double quotes; use single quotes"},
	{"unknown anchor", "put text that starts with * in quotes"},
	{"did not find expected alphabetic", "put text that starts with * or & in quotes; the lines of a list start with a dash"},
	{"did not find expected <document start>", "the line above needs a colon and a space after its key, or is indented more than this one"},
	{"block sequence entries are not allowed", "a list starts on the line below its key"},
}

var syntaxLine = regexp.MustCompile(`^line (\d+): `)

func complaint(err error) (line int, cause string) {
	cause = strings.TrimPrefix(err.Error(), "yaml: ")
	if parts := syntaxLine.FindStringSubmatch(cause); parts != nil {
		line, _ = strconv.Atoi(parts[1])
		cause = cause[len(parts[0]):]
	}
	return line, cause
}

func syntaxProblem(file string, text []byte, err error) problem.Problem {
	line, cause := complaint(err)
	if len(text) <= mostSearched {
		line = firstBadLine(text, err)
	}
	for _, hint := range syntaxHints {
		if strings.HasPrefix(cause, hint[0]) {
			return problem.Place{File: file, Line: line}.Problemf("%s", hint[1])
		}
	}
	return problem.Place{File: file, Line: line}.Problemf("this is not valid YAML: %.200s", cause)
}

// mostSearched is the largest file that firstBadLine is worth its dozen parses for.
const mostSearched = 64 << 10

// firstBadLine finds the shortest start of a file that fails as the whole does. The parser's own line
// is often that of the enclosing block, or missing.
func firstBadLine(text []byte, whole error) int {
	var ends []int
	end := 0
	for line := range bytes.Lines(text) {
		end += len(line)
		ends = append(ends, end)
	}
	_, cause := complaint(whole)
	found := sort.Search(len(ends), func(i int) bool {
		err := yaml.Unmarshal(text[:ends[i]], new(yaml.Node))
		return err != nil && strings.HasSuffix(err.Error(), cause)
	})
	if found == len(ends) {
		line, _ := complaint(whole)
		return line
	}
	return found + 1
}

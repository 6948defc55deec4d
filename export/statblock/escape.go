package statblock

import (
	"regexp"
	"strings"
)

// The angle bracket becomes an entity because not every Markdown honors a backslash before it.
// The last three keep addresses and mentions from turning into links.
var markdownEscapes = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `[`, `\[`, `]`, `\]`, `#`, `\#`, `|`, `\|`, `~`, `\~`, `$`, `\$`, `^`, `\^`, `{`, `\{`,
	`<`, `&lt;`, `>`, `&gt;`, `&`, `&amp;`, `'''`, `\'\'\'`, `@`, `\@`, `://`, `\://`, `www.`, `www\.`)

var blockStart = regexp.MustCompile(`^\s*(?:[-+=:]|\d+[.)])`)

// escapeLine escapes a whole line of prose, whose start could also make a list, a rule or a block of code.
func escapeLine(line string) string {
	line = markdownEscapes.Replace(line)
	if start := blockStart.FindString(line); start != "" {
		line = start[:len(start)-1] + `\` + line[len(start)-1:]
	}
	if strings.HasPrefix(line, " ") {
		return "&#32;" + line[1:]
	}
	if strings.HasPrefix(line, "\t") {
		return "&#09;" + line[1:]
	}
	return line
}

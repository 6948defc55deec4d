package statblock

import (
	"html"
	"strings"

	"faserip/export/importer"
)

const (
	htmlTags   = `b|i|u|em|strong|span|font|a|p|div|br|hr|ul|ol|li|h[1-6]|pre|code|center|blockquote|table|thead|tbody|tr|td|th`
	bbcodeTags = `b|i|u|size|color|font|center|left|spoiler|url|list|code|quote|indent|hr|h[1-6]|table|tr|td|th`
)

// markup matches one piece of Markdown, BBCode, wiki text or HTML.
var markup = importer.Pattern(`(?i)\\[[:punct:]]|&#?\w{2,8};|\*{2,}|_{2,}|'{3}|` + "`+" +
	`|</?(?:` + htmlTags + `)(?:\s[^<>]*)?/?>|\[/?(?:` + bbcodeTags + `)(?:=[^\[\]]*)?\]|\[\*\]` +
	`|\[[^\[\]\\]*\]\([^()\s]*\)|\*\pL(?:[^*\\]*[^*\\\s])?\*|\b_\pL[^_\\]*_\b`)

// stripMarkup leaves the text that a line of a forum post or web page shows.
func stripMarkup(line string) string {
	if !strings.ContainsAny(line, "\\&*_`<[") && !strings.Contains(line, "'''") {
		return line
	}
	return markup().ReplaceAllStringFunc(line, shownText)
}

func shownText(piece string) string {
	lower := strings.ToLower(piece)
	switch {
	case piece[0] == '\\':
		return piece[1:]
	case piece[0] == '&':
		return html.UnescapeString(piece)
	case piece == "[*]" || strings.HasPrefix(lower, "<li"):
		return "• "
	case strings.HasPrefix(lower[1:], "/td") || strings.HasPrefix(lower[1:], "/th") && len(lower) == len("</th>"):
		return "\t"
	case piece[0] == '[' && strings.HasSuffix(piece, ")"):
		return piece[1:strings.Index(piece, "]")]
	case piece[0] == '*' || piece[0] == '_':
		return strings.Trim(piece, piece[:1])
	}
	return ""
}

// The angle bracket becomes an entity because not every Markdown honors a backslash before it.
// The last three keep addresses and mentions from turning into links.
var markdownEscapes = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `[`, `\[`, `]`, `\]`, `#`, `\#`, `|`, `\|`, `~`, `\~`, `$`, `\$`, `^`, `\^`, `{`, `\{`,
	`<`, `&lt;`, `>`, `&gt;`, `&`, `&amp;`, `'''`, `\'\'\'`, `@`, `\@`, `://`, `\://`, `www.`, `www\.`)

var blockStart = importer.Pattern(`^\s*(?:[-+=:]|\d+[.)])`)

// escapeLine escapes a whole line of prose, whose start could also make a list, a rule or a block of code.
func escapeLine(line string) string {
	line = markdownEscapes.Replace(line)
	if start := blockStart().FindString(line); start != "" {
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

// Package markup finds the lines of text that Markdown, BBCode, wiki text or HTML shows, and those that it hides.
// All of them become HTML first, so that one reader serves.
package markup

import (
	"bufio"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/parser"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
)

// Post says how to read a forum post, a chat message or a page.
type Post struct {
	// IsLiteral picks the lines that are text whatever they hold. It may be nil.
	IsLiteral func(line string) bool
	// Unfolds reports whether a spoiler only saves room, and keeps nothing from the reader. It may be nil.
	Unfolds func(title, text string) bool
}

var wholePage = regexp.MustCompile(`(?i)^\s*<(?:!doctype|html|body)\b`)

// Lines reads a post. Each line of its source stays a line, since a stat block's layout depends on that.
func (p Post) Lines(source string) []Line {
	if wholePage.MatchString(source) {
		return (&reader{isPage: true, unfolds: p.Unfolds}).read(source)
	}
	var page strings.Builder
	c := converter{source: source}
	for line := range strings.SplitSeq(source, "\n") {
		if p.IsLiteral != nil && p.IsLiteral(line) {
			page.WriteString(html.EscapeString(line))
		} else {
			page.WriteString(c.toHTML(line))
		}
		page.WriteByte('\n')
	}
	return (&reader{unfolds: p.Unfolds}).read(page.String())
}

// Strip leaves the text that one line shows, with its spoilers open.
func Strip(line string) string {
	if !mayHaveMarkup(line) {
		return line
	}
	var shown []string
	for _, l := range (&reader{unfolds: func(_, _ string) bool { return true }}).read((&converter{}).toHTML(line)) {
		shown = append(shown, l.Text+l.Secret)
	}
	return strings.Join(shown, " ")
}

func mayHaveMarkup(line string) bool {
	return strings.ContainsAny(line, "\\&*_`<>[#=|%") || strings.Contains(line, "'''") || strings.HasPrefix(line, "h")
}

// converter turns the lines of a post into HTML.
type converter struct {
	// source is the whole post, or empty for a line whose neighbors are unknown.
	source string
	has    map[string]bool
	// marksLeft counts, in whole pairs, the marks that both open and close a spoiler.
	marksLeft map[string]int
}

// mayHave reports whether the post holds a closing mark anywhere. Without it, "[I]" and "[GM]" are text.
func (c *converter) mayHave(closer string) bool {
	if c.has == nil {
		c.has, c.source = map[string]bool{}, strings.ToLower(c.source)
	}
	if _, known := c.has[closer]; !known {
		c.has[closer] = c.source == "" || strings.Contains(c.source, closer)
	}
	return c.has[closer]
}

var (
	wikiHeading = regexp.MustCompile(`^(?:(={2,6})\s*(\pL.*?)[\s=]*|h([1-6])\.\s(.*)|(#{1,6})(\pL.*))$`)
	// dialect matches the marks that are not CommonMark: BBCode, the spoilers of chat programs, comments, and a star that multiplies.
	dialect = regexp.MustCompile(`(?i)\[(/?)(b|i|u|size|color|font|center|left|url|list|code|quote|indent|hr|h[1-6]|table|tr|td|th|\*|` +
		`spoilers?|sblock|hide|hidden|secret|private|gm|dm)(?:[= ]([^\[\]\\]*))?\]|\|\||%%|>!|!<|<!--|<[!?]|-->|\d\*\d`)
)

func (c *converter) toHTML(line string) string {
	text := strings.TrimSpace(line)
	if !mayHaveMarkup(text) {
		return line
	}
	indent := strings.TrimSuffix(line, strings.TrimLeftFunc(line, unicode.IsSpace))
	if parts := wikiHeading.FindStringSubmatch(text); parts != nil {
		level := len(parts[1] + parts[5])
		if parts[3] != "" {
			level = int(parts[3][0] - '0')
		}
		text = strings.Repeat("#", level) + " " + parts[2] + parts[4] + parts[6]
	}
	isTableRow := strings.Contains(strings.ReplaceAll(text, "||", ""), "|")
	return indent + fromMarkdown(dialect.ReplaceAllStringFunc(text, func(mark string) string {
		if mark == "||" && isTableRow {
			return mark
		}
		return c.tagFor(mark)
	}))
}

func (c *converter) tagFor(mark string) string {
	switch {
	case mark[0] == '[':
		parts := dialect.FindStringSubmatch(mark)
		return c.fromBBCode(mark, parts[1], strings.ToLower(parts[2]), parts[3])
	case mark[1] == '*':
		return mark[:1] + `\` + mark[1:]
	case mark == "<!--", mark == ">!" && c.mayHave("!<"):
		return "<spoiler>"
	case mark == "-->" && c.mayHave("<!--"), mark == "!<" && c.mayHave(">!"):
		return "</spoiler>"
	case mark == "<!" || mark == "<?": // goldmark would search the rest of the line for the end of each.
		return html.EscapeString(mark)
	case mark == "||" || mark == "%%":
		return c.toggle(mark)
	}
	return mark
}

// toggle opens a spoiler or closes it. A mark that has no partner is text.
func (c *converter) toggle(mark string) string {
	if c.marksLeft == nil {
		c.marksLeft = map[string]int{"||": strings.Count(c.source, "||") &^ 1, "%%": strings.Count(c.source, "%%") &^ 1}
	}
	left := c.marksLeft[mark]
	c.marksLeft[mark]--
	switch {
	case left <= 0 && c.source != "":
		return mark
	case left%2 == 0:
		return "<spoiler>"
	}
	return "</spoiler>"
}

func (c *converter) fromBBCode(mark, slash, name, title string) string {
	switch {
	case name == "*":
		return "<li>"
	case name != "hr" && !c.mayHave("[/"+name+"]"):
		return mark
	case name == "list":
		return "<" + slash + "ul>"
	case slices.Contains([]string{"size", "color", "font", "center", "left", "url", "quote", "indent"}, name):
		return "<" + slash + "span>"
	case roles[name] != unknown && name != "spoiler":
		return "<" + slash + name + ">"
	case slash != "":
		return "</spoiler>"
	case title == "" && !strings.HasPrefix(name, "spoiler") && name != "sblock" && name != "hide":
		return `<spoiler class="secret">`
	case title == "":
		return "<spoiler>"
	}
	return fmt.Sprintf("<spoiler><summary>%s</summary>", html.EscapeString(strings.Trim(title, `"'`)))
}

// The parsers know headings and inline marks. Lists, quotations and indentation are left to the reader of stat blocks.
var (
	fullMarkdown = newMarkdown(util.Prioritized(parser.NewCodeSpanParser(), 1), util.Prioritized(parser.NewLinkParser(), 2),
		util.Prioritized(parser.NewRawHTMLParser(), 3), util.Prioritized(parser.NewEmphasisParser(), 4))
	tagsOnly = newMarkdown(util.Prioritized(parser.NewRawHTMLParser(), 1))
)

func newMarkdown(inline ...util.PrioritizedValue) goldmark.Markdown {
	blocks := parser.WithBlockParsers(util.Prioritized(parser.NewATXHeadingParser(), 1), util.Prioritized(parser.NewParagraphParser(), 2))
	return goldmark.New(goldmark.WithParser(parser.NewParser(blocks, parser.WithInlineParsers(inline...))),
		goldmark.WithRendererOptions(goldhtml.WithUnsafe(), goldhtml.WithWriter(withoutStrayMarks{goldhtml.DefaultWriter})))
}

func fromMarkdown(line string) string {
	// Pairing marks takes the square of their number, so a line with more than anyone writes keeps them.
	const mostMarks = 500
	markdown := fullMarkdown
	if strings.Count(line, "*")+strings.Count(line, "_")+strings.Count(line, "[")+strings.Count(line, "`") > mostMarks {
		markdown = tagsOnly
	}
	var page strings.Builder
	_ = markdown.Convert([]byte(line), bufio.NewWriterSize(&page, 128)) // A builder does not fail.
	if inner, isParagraph := strings.CutPrefix(page.String(), "<p>"); isParagraph {
		return strings.TrimSuffix(inner, "</p>\n")
	}
	return strings.TrimSuffix(page.String(), "\n")
}

// withoutStrayMarks drops the bold marks that CommonMark does not pair, as in "**Fighting:**Good".
type withoutStrayMarks struct{ goldhtml.Writer }

var strayMark = regexp.MustCompile(`(\\.)|\*{2,}|_{2,}|'{3}|` + "`+")

func (w withoutStrayMarks) Write(out util.BufWriter, text []byte) {
	w.Writer.Write(out, strayMark.ReplaceAll(text, []byte("$1")))
}

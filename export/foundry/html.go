package foundry

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"faserip/export/markup"
)

const (
	// secretClass marks a section that Foundry shows only to the judge and the actor's owner.
	secretClass = "secret"
	// extraClass marks the section that repeats the flags for people to read.
	extraClass = "faserip-builder"
	// joiner is invisible, and keeps Foundry from making a roll of "[[1d6]]" or a link of "@Actor[x]".
	joiner = "\u2060"
)

var (
	enriched = regexp.MustCompile(`\[\[|@\w+\[`)
	anyTag   = regexp.MustCompile(`(?i)</[a-z]\w*>|<(?:br|p|li|hr)\b[^<>]*>`)
)

// paragraphs turns text into HTML that shows just that text.
func paragraphs(text string) looseText {
	if text == "" {
		return ""
	}
	text = html.EscapeString(text)
	if enriched.MatchString(text) {
		text = strings.ReplaceAll(text, "[", joiner+"[")
	}
	return looseText("<p>" + strings.NewReplacer("\n\n", "</p><p>", "\n", "<br>").Replace(text) + "</p>")
}

func section(class looseText, text string) looseText {
	if text == "" {
		return ""
	}
	return `<section class="` + class + `">` + paragraphs(text) + "</section>"
}

// textOf returns the text that HTML shows, and apart from it the text of its secret sections.
// Text without tags is returned as it is. The section that repeats the flags is left out.
func textOf(source looseText) (open, secret string) {
	if !anyTag.MatchString(string(source)) {
		return strings.TrimSpace(string(source)), ""
	}
	lines := markup.HTML(strings.ReplaceAll(string(source), joiner+"[", "["), extraClass)
	return prose(lines, func(l markup.Line) string { return l.Text }), prose(lines, func(l markup.Line) string { return l.Secret })
}

func prose(lines []markup.Line, part func(markup.Line) string) string {
	var text strings.Builder
	for _, l := range lines {
		if words := strings.TrimRight(part(l), " \t"); words != "" {
			if l.Gap {
				text.WriteByte('\n')
			}
			text.WriteString(words + "\n")
		}
	}
	return strings.TrimSpace(text.String())
}

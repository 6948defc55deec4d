package feat

import (
	"strings"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// newHeading returns a drop-down list that reads as a line of text: "Agility · Incredible".
func newHeading(style theme.Style, changed func(index int)) *widgets.Select {
	return widgets.NewInlineSelect(func(option string) []widgets.Span {
		name, rank, ranked := strings.Cut(option, rankSeparator)
		if !ranked {
			return []widgets.Span{{Text: name, Style: style}}
		}
		return []widgets.Span{{Text: name, Style: theme.Strong}, {Text: rankSeparator + rank, Style: style}}
	}, changed)
}

// offer hides a list that offers no choice.
func offer(list *widgets.Select, options []string, index int) {
	list.SetOptions(options, index)
	widgets.SetVisible(list, len(options) > 1)
}

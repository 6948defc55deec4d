package feat

import (
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// heading is a drop-down list that reads as a line of text: "Agility · Incredible".
type heading struct {
	widgets.Select
	style theme.Style
	text  *widgets.Text
	ring  *widgets.Box
}

func newHeading(style theme.Style, changed func(index int)) *heading {
	h := &heading{style: style, text: widgets.NewLine("", style), ring: widgets.NewBox("", "", 6)}
	h.Notify(changed)
	h.ExtendBaseWidget(h)
	return h
}

// offer hides a list that offers no choice.
func (h *heading) offer(options []string, index int) {
	h.SetOptions(options, index)
	name, rank, _ := strings.Cut(h.Selected, rankSeparator)
	spans := []widgets.Span{{Text: name, Style: h.style}}
	if rank != "" {
		spans = []widgets.Span{{Text: name, Style: theme.Strong}, {Text: rankSeparator + rank, Style: h.style}}
	}
	h.text.SetSpans(spans...)
	widgets.SetVisible(h, len(options) > 1)
}

// CreateRenderer implements fyne.Widget.
func (h *heading) CreateRenderer() fyne.WidgetRenderer {
	line := widgets.Across(0, widgets.Grow(h.text), widget.NewIcon(fynetheme.MenuDropDownIcon()))
	return widget.NewSimpleRenderer(widgets.Layers(h.ring, widgets.Inset(3, 3, line)))
}

// FocusGained implements fyne.Focusable.
func (h *heading) FocusGained() {
	h.ring.SetColors("", theme.Accent)
	widgets.Reveal(h)
}

// FocusLost implements fyne.Focusable.
func (h *heading) FocusLost() { h.ring.SetColors("", "") }

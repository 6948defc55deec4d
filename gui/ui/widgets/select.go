package widgets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/theme"
)

// Select is a drop-down list. Space, Up and Down open it, Left and Right step, and a letter picks the next option that starts with it.
type Select struct {
	Composite
	hoverState
	Options []string
	// Selected is the option that is picked. PlaceHolder is shown while none is.
	Selected, PlaceHolder string
	// Submenu, where it is set, names the submenu that an option is listed in, or none.
	Submenu func(index int) string

	changed func(index int)
	// inline, where it is set, styles the picked option, and the list has no box around it.
	inline func(option string) []Span
	text   *Text
	frame  *Box
}

// NewSelect returns a drop-down list with its first option picked. changed gets the option's index, and may be nil.
func NewSelect(options []string, changed func(index int)) *Select {
	return newSelect(&Select{Options: distinct(options), changed: changed}, 7, 7)
}

// NewInlineSelect returns an empty drop-down list that reads as a line of text, in the styles that spans gives it.
func NewInlineSelect(spans func(option string) []Span, changed func(index int)) *Select {
	return newSelect(&Select{inline: spans, changed: changed}, 3, 3)
}

func newSelect(s *Select, horizontal, vertical float32) *Select {
	s.text, s.frame = NewLine("", theme.Body), NewBox("", "", controlRadius)
	s.Compose(s, AtLeast(120, 0, s.frame, Inset(horizontal, vertical, Across(0, Grow(s.text), NewIcon(fynetheme.MenuDropDownIcon())))))
	s.show = s.draw
	s.SetIndex(0)
	return s
}

// distinct numbers the options that read the same, so that each can be told by its text.
func distinct(options []string) []string {
	texts, taken, repeats := make([]string, len(options)), map[string]bool{}, map[string]int{}
	for i, option := range options {
		theme.Cover(option)
		for texts[i] = option; taken[texts[i]]; repeats[option]++ {
			texts[i] = fmt.Sprintf("%s (%d)", option, repeats[option]+2)
		}
		taken[texts[i]] = true
	}
	return texts
}

// SelectedIndex is the index of the picked option, or -1.
func (s *Select) SelectedIndex() int { return slices.Index(s.Options, s.Selected) }

// SetOptions replaces the options, and picks one as SetIndex does.
func (s *Select) SetOptions(options []string, index int) {
	s.Options = distinct(options)
	s.SetIndex(index)
}

// SetIndex picks an option, or none for an index outside them, without calling back.
func (s *Select) SetIndex(index int) {
	s.Selected = ""
	if index >= 0 && index < len(s.Options) {
		s.Selected = s.Options[index]
	}
	s.draw()
}

// SetSelected picks an option by its text, as the user would.
func (s *Select) SetSelected(option string) { s.SetSelectedIndex(slices.Index(s.Options, option)) }

// SetSelectedIndex picks an option as the user would. An index outside them does nothing.
func (s *Select) SetSelectedIndex(index int) {
	if index < 0 || index >= len(s.Options) {
		return
	}
	s.SetIndex(index)
	if s.changed != nil {
		s.changed(index)
	}
}

func (s *Select) draw() {
	spans := []Span{{cmp.Or(s.Selected, s.PlaceHolder), theme.Body}}
	fill, stroke := fynetheme.ColorNameInputBackground, fynetheme.ColorNameInputBorder
	if s.inline != nil {
		spans, fill, stroke = s.inline(s.Selected), "", ""
	}
	switch {
	case s.disabled:
		spans[0].Style.Color, fill = fynetheme.ColorNameDisabled, fynetheme.ColorNameDisabledButton
	case s.focused:
		fill, stroke = fynetheme.ColorNameFocus, theme.Accent
	case s.hovered:
		fill = theme.Hover
	}
	s.text.SetSpans(spans...)
	s.frame.SetColors(fill, stroke)
}

func (s *Select) open() { ShowMenu(s, s.Items()...) }

// Items is the list as it drops down.
func (s *Select) Items() (items []*fyne.MenuItem) {
	submenus := map[string]*fyne.MenuItem{}
	for i, option := range s.Options {
		// An item picks by its text, since the options can be replaced while the list is open.
		item := &fyne.MenuItem{Label: option, Checked: option == s.Selected, Action: func() { s.SetSelected(option) }}
		if s.Submenu == nil || s.Submenu(i) == "" {
			items = append(items, item)
			continue
		}
		name := s.Submenu(i)
		if submenus[name] == nil {
			submenus[name] = &fyne.MenuItem{Label: name, ChildMenu: fyne.NewMenu("")}
			items = append(items, submenus[name])
		}
		parent := submenus[name]
		parent.ChildMenu.Items, parent.Checked = append(parent.ChildMenu.Items, item), parent.Checked || item.Checked
	}
	return items
}

// Tapped implements fyne.Tappable.
func (s *Select) Tapped(*fyne.PointEvent) {
	if !s.disabled {
		focusInPlace(s)
		s.open()
	}
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(key *fyne.KeyEvent) {
	switch count := max(1, len(s.Options)); key.Name {
	case fyne.KeySpace, fyne.KeyUp, fyne.KeyDown:
		s.open()
	case fyne.KeyRight:
		s.SetSelectedIndex((s.SelectedIndex() + 1) % count)
	case fyne.KeyLeft:
		s.SetSelectedIndex((max(0, s.SelectedIndex()) + count - 1) % count)
	default:
		PassKey(s, key)
	}
}

// TypedRune implements fyne.Focusable.
func (s *Select) TypedRune(r rune) {
	if c := canvasOf(s); unicode.IsDigit(r) && c != nil && catcherOn(c) != nil {
		catchRune(c, r)
		return
	}
	from := s.SelectedIndex() + 1
	for i := range s.Options {
		next := (from + i) % len(s.Options)
		if strings.HasPrefix(strings.ToLower(s.Options[next]), strings.ToLower(string(r))) {
			s.SetSelectedIndex(next)
			return
		}
	}
}

// FocusGained implements fyne.Focusable.
func (s *Select) FocusGained() {
	s.set(&s.focused, true)
	revealFocused(s)
}

// FocusLost implements fyne.Focusable.
func (s *Select) FocusLost() { s.set(&s.focused, false) }

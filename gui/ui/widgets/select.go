package widgets

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"faserip/gui/ui/theme"
)

// Select is Fyne's drop-down list. A letter picks the next option that starts with it.
type Select struct {
	widget.Select
	picked int
}

// NewSelect returns a drop-down list with its first option picked. changed gets the option's index, and may be nil.
func NewSelect(options []string, changed func(index int)) *Select {
	s := &Select{}
	s.Options = distinct(options)
	if len(options) > 0 {
		s.Selected = s.Options[0]
	}
	s.Notify(changed)
	s.ExtendBaseWidget(s)
	return s
}

// Notify sets the function that gets the index of each option that the user picks. It may be nil.
func (s *Select) Notify(changed func(index int)) {
	s.OnChanged = func(string) {
		index := s.SelectedIndex()
		if index < 0 { // The options were replaced while the list was open.
			s.SetIndex(s.picked)
			return
		}
		if s.picked = index; changed != nil {
			changed(index)
		}
	}
}

// CreateRenderer gives the list the outline of a text box, without which it is lost on a card.
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	return ringed{s.Select.CreateRenderer(), NewBox("", fynetheme.ColorNameInputBorder, controlRadius)}
}

// SetOptions replaces the options, and picks one as SetIndex does.
func (s *Select) SetOptions(options []string, index int) {
	if options = distinct(options); index != s.SelectedIndex() || !slices.Equal(options, s.Options) {
		s.Options = options
		s.SetIndex(index)
	}
}

// distinct numbers the options that read the same. Fyne knows an option by its text, and would always pick the first.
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

// SetIndex picks an option, or none for an index outside them, without calling back.
func (s *Select) SetIndex(index int) {
	s.Selected, s.picked = "", index
	if index >= 0 && index < len(s.Options) {
		s.Selected = s.Options[index]
	}
	s.Refresh()
}

// Tapped implements fyne.Tappable.
func (s *Select) Tapped(at *fyne.PointEvent) {
	if drawn(s) {
		s.Select.Tapped(at)
	}
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(key *fyne.KeyEvent) {
	if drawn(s) {
		s.Select.TypedKey(key)
	}
	PassKey(s, key)
}

// TypedRune implements fyne.Focusable.
func (s *Select) TypedRune(r rune) {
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
	s.Select.FocusGained()
	Reveal(s)
}

package widgets

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/model/files/yamlio"
)

// Stepper holds a whole number, which can be typed or changed with its buttons or the arrow keys.
type Stepper struct {
	Composite
	TextBox    *TextBox
	Less, More *Button
	// Step is how much a button changes the number.
	Step      int
	OnChanged func(int)

	value, lowest, highest int
}

// NewStepper returns a Stepper. changed may be nil.
func NewStepper(value, lowest, highest int, changed func(int)) *Stepper {
	s := &Stepper{Step: 1, OnChanged: changed, value: value}
	s.TextBox = NewTextBox("", s.onTyped)
	s.TextBox.OnKey, s.TextBox.OnLeft = s.onKey, s.show
	s.Less = NewIconButton("Less", fynetheme.ContentRemoveIcon(), func() { s.step(-1) })
	s.More = NewIconButton("More", fynetheme.ContentAddIcon(), func() { s.step(1) })
	digits := max(2, len(strconv.Itoa(lowest)), len(strconv.Itoa(highest)))
	s.Compose(s, Across(3, s.Less, Grow(Width(float32(22+8*min(digits, 6)), s.TextBox)), s.More))
	s.SetRange(lowest, highest)
	return s
}

// Value is the number, which is always within the range.
func (s *Stepper) Value() int { return s.value }

// SetValue changes the number.
func (s *Stepper) SetValue(value int) {
	if value = s.within(value); value != s.value {
		s.value = value
		s.show()
	}
}

// SetRange changes the bounds, and brings the number within them.
func (s *Stepper) SetRange(lowest, highest int) {
	same := lowest == s.lowest && highest == s.highest && s.TextBox.Text != ""
	s.lowest, s.highest = lowest, highest
	if !same {
		s.value = s.within(s.value)
		s.show()
	}
}

func (s *Stepper) within(value int) int { return max(s.lowest, min(value, s.highest)) }

func (s *Stepper) show() {
	s.TextBox.SetText(strconv.Itoa(s.value))
	SetEnabled(s.Less, s.value > s.lowest)
	SetEnabled(s.More, s.value < s.highest)
}

func (s *Stepper) change(value int) {
	if value = s.within(value); value == s.value {
		return
	}
	s.value = value
	SetEnabled(s.Less, s.value > s.lowest)
	SetEnabled(s.More, s.value < s.highest)
	if s.OnChanged != nil {
		s.OnChanged(value)
	}
}

func (s *Stepper) step(direction int) {
	s.change(s.value + direction*s.Step)
	s.show()
}

// onTyped never leaves a number in the box that differs from the value, except while it could still grow into range.
func (s *Stepper) onTyped(text string) {
	if text = strings.TrimSpace(text); text == "" || text == "-" || text == "+" {
		s.change(0)
		return
	}
	typed, err := yamlio.ParseNumber(text)
	if err == nil {
		s.change(typed)
	}
	if err != nil || typed > max(0, s.highest) || typed < min(0, s.lowest) {
		s.show()
	}
}

func (s *Stepper) onKey(key *fyne.KeyEvent) bool {
	switch {
	case key.Name == fyne.KeyUp:
		s.step(1)
	case key.Name == fyne.KeyDown:
		s.step(-1)
	case IsEnter(key):
		s.show()
		return false
	default:
		return false
	}
	return true
}

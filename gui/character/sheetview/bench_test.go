package sheetview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/library"
)

// sized is a hero with 6 powers, 4 talents and a 2 KB story, or a multiple of that.
func sized(times int) *model.Character {
	c := heron()
	c.Powers, c.Talents = slices.Repeat(c.Powers, 2*times), slices.Repeat(c.Talents, 4*times)
	for i := range 4 * times {
		for j := range 8 {
			c.Notes += fmt.Sprintf("On night %d the heron crossed marsh %d and saw the lights go out. ", i, j)
		}
		c.Notes += "\n\n"
	}
	return c
}

func BenchmarkKeystroke(b *testing.B) {
	boxes := map[string]func(*session) *widgets.TextBox{
		"rank":  func(s *session) *widgets.TextBox { return under[*widgets.TextBox](s, "Strength") },
		"power": func(s *session) *widgets.TextBox { return s.box("True Flight") },
		"story": func(s *session) *widgets.TextBox {
			s.Tap("Story")
			return s.box(s.Character().Notes)
		},
	}
	for _, kind := range strings.Fields("rank power story") {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/%dx", kind, times), func(b *testing.B) {
				s := edit(b, sized(times))
				box := boxes[kind](s)
				widgets.Focus(box)
				s.Press(fyne.KeyEnd)
				if kind == "rank" {
					s.Type(box, "3")
				}
				for typed := false; b.Loop(); typed = !typed {
					if typed {
						box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
					} else {
						box.TypedRune('0')
					}
				}
			})
		}
	}
}

// BenchmarkKeystrokeInAStory types halfway down a story, at the start of a long paragraph, so that every row after the cursor can move.
func BenchmarkKeystrokeInAStory(b *testing.B) {
	for _, kilobytes := range []int{20, 200} {
		b.Run(fmt.Sprintf("%dKB", kilobytes), func(b *testing.B) {
			c := heron()
			half := strings.Repeat("The heron crossed the marsh and saw lights go out. ", kilobytes*10)
			c.Notes = half + "\n" + half
			s := edit(b, c)
			s.Tap("Story")
			box := s.box(c.Notes)
			widgets.Focus(box)
			box.GoToLine(2)
			for i := 0; b.Loop(); i++ {
				box.TypedRune(rune("At night "[i%9]))
			}
		})
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprintf("%dx", times), func(b *testing.B) {
			s := edit(b, heron())
			ids := []library.ID{s.Document().ID(), s.Add("", sized(times))}
			for next := 1; b.Loop(); next = 1 - next {
				s.Show(ids[next])
				s.SetEditing(true)
			}
		})
	}
}

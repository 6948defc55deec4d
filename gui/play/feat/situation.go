package feat

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// situation holds the named shifts that apply, each with how many times, and whether the FEAT is a reverse one.
type situation struct {
	times   map[string]int
	reverse bool
}

func newSituation() *situation { return &situation{times: map[string]int{}} }

// apply returns a FEAT in those of the circumstances on offer that are picked.
func (s *situation) apply(f play.Feat, offered []*rules.NamedShift) play.Feat {
	for _, named := range offered {
		for range s.times[named.Name] {
			f = f.Under(named)
		}
	}
	f.Reverse = s.reverse
	return f
}

func (s *situation) words(offered []*rules.NamedShift) (words string) {
	for _, named := range offered {
		if times := s.times[named.Name]; times > 0 {
			words = spelling.Join(", ", words, play.NamedText(named, times))
		}
	}
	if s.reverse {
		words = spelling.Join(", ", words, "Reverse FEAT")
	}
	return words
}

// open shows a dialog whose controls take effect at once.
func (s *situation) open(window fyne.Window, offered []*rules.NamedShift, changed func()) {
	sum := widgets.NewText("", theme.Strong)
	update := func() {
		sum.SetText("Together: " + play.ShiftText(s.apply(play.Feat{}, offered).Shift))
		changed()
	}
	groups, singles := widgets.Column(widgets.Gap), widgets.Column(0)
	var order []string
	members := map[string][]*rules.NamedShift{}
	for _, named := range offered {
		if named.Group == "" {
			singles.Add(s.single(named, update))
			continue
		}
		if members[named.Group] == nil {
			order = append(order, named.Group)
		}
		members[named.Group] = append(members[named.Group], named)
	}
	for names := range slices.Chunk(order, 3) {
		row := widgets.Columns(widgets.Gap)
		for _, group := range names {
			row.Add(widgets.Field(group, s.oneOf(members[group], update)))
		}
		groups.Add(row)
	}
	reverse := widgets.NewCheck("Reverse FEAT", func(on bool) {
		s.reverse = on
		update()
	})
	reverse.SetChecked(s.reverse)
	singles.Add(explained(reverse, "White is the best color and red the worst."))
	update()
	dialog := widgets.NewDialog(window, "Named shifts", widgets.NewScroll(widgets.Column(widgets.Gap, groups, singles)))
	dialog.Action("Done", dialog.Close).Cancel.Hide()
	dialog.Extra(sum).Sized(720, 530).Open()
}

func explained(control fyne.CanvasObject, summary string) *fyne.Container {
	return widgets.Across(8, widgets.Width(310, control), widgets.Grow(widgets.NewWrapped(summary, theme.Small)))
}

func (s *situation) single(named *rules.NamedShift, changed func()) fyne.CanvasObject {
	const mostTimes = 20
	name := play.NamedText(named, 1)
	set := func(times int) {
		s.times[named.Name] = times
		changed()
	}
	if named.Repeats {
		stepper := widgets.NewStepper(s.times[named.Name], 0, mostTimes, set)
		return explained(widgets.Across(4, widgets.Grow(widgets.Inset(6, 0, widgets.NewWrapped(name, theme.Body))), stepper), named.Summary)
	}
	check := widgets.NewCheck(name, func(on bool) {
		if on {
			set(1)
		} else {
			set(0)
		}
	})
	check.SetChecked(s.times[named.Name] > 0)
	return explained(check, named.Summary)
}

func (s *situation) oneOf(group []*rules.NamedShift, changed func()) *widgets.Select {
	options, picked := []string{"None"}, 0
	for i, named := range group {
		options = append(options, play.NamedText(named, 1))
		if s.times[named.Name] > 0 {
			picked = i + 1
		}
	}
	choice := widgets.NewSelect(options, func(index int) {
		for _, named := range group {
			delete(s.times, named.Name)
		}
		if index > 0 {
			s.times[group[index-1].Name] = 1
		}
		changed()
	})
	choice.SetIndex(picked)
	return choice
}

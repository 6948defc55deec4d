package sheetview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// fightCard shows the attacks, defenses and checks of the character as it now is. The rarer ones are folded away.
func fightCard(f *group) fyne.CanvasObject {
	var combat sheet.Combat
	var minor []string
	var armor []sheet.Detail
	all, flip := f.toggle()
	f.follow(func(*sheet.Sheet) {
		combat, minor = sheet.CombatOf(f.actor), nil
		folded := func(roll sheet.Roll) bool {
			if roll.Minor {
				minor = append(minor, roll.Label())
			}
			return roll.Minor && !*all
		}
		combat.Attacks, combat.Defenses = slices.DeleteFunc(combat.Attacks, folded), slices.DeleteFunc(combat.Defenses, folded)
		for i := 0; i < len(combat.Defenses) && !*all; i++ {
			combat.Defenses[i].Figures = ""
		}
		// Armor comes first, and goes beside the heading since every hit calls for it.
		armor = nil
		if combat.Armor != (model.Protection{}) {
			armor, combat.Facts = combat.Facts[:1], combat.Facts[1:]
		}
	})
	more := f.link(func(*sheet.Sheet) string {
		return ifElse(*all, "Show fewer", "More: "+strings.Join(minor, ", ")+", and notes on defenses")
	}, flip)
	f.follow(func(*sheet.Sheet) { widgets.SetEnabled(more, !f.editing) })
	rolls := func(rolls *[]sheet.Roll) fyne.CanvasObject {
		return f.repeat(widgets.Column(0), func(*sheet.Sheet) int { return len(*rolls) }, func(f *group, index int) fyne.CanvasObject {
			return rollRow(f, func() sheet.Roll { return (*rolls)[index] })
		})
	}
	divider := func() fyne.CanvasObject { return widgets.Inset(6, 2, widgets.Divider()) }
	heading := widgets.Across(8, widgets.NewText("In a fight", theme.Heading), rollSwitch(f),
		widgets.Grow(f.rich(func(*sheet.Sheet) []widgets.Span { return detailSpans(armor) }).Aligned(fyne.TextAlignTrailing)))
	return widgets.TightCard(widgets.Inset(6, 1, heading), rolls(&combat.Attacks), divider(), rolls(&combat.Defenses), divider(), rolls(&combat.Checks), more, divider(),
		widgets.Inset(6, 2, f.rich(func(*sheet.Sheet) []widgets.Span { return detailSpans(combat.Facts) })))
}

// rollsAtOnce is the name under which the settings keep whether a click on a row of the fight rolls it.
const rollsAtOnce = "roll on click"

func (v *View) rollsOnClick() bool { return v.ws.Settings.Choices[rollsAtOnce] != "false" }

// rollSwitch lets those who roll real dice have a click only load the FEAT panel. It is a row, so that the arrows pass through it.
func rollSwitch(f *group) fyne.CanvasObject {
	return f.when(func(*sheet.Sheet) bool { return f.document != nil && !f.editing }, func(f *group) fyne.CanvasObject {
		box := widgets.NewIcon(nil)
		watch(f, func(*sheet.Sheet) bool { return f.rollsOnClick() }, box.SetChecked)
		f.rollSwitch = widgets.NewBareRow(widgets.Inset(4, 1, widgets.Across(4, box, widgets.NewText("Roll on click", plainStyle))), func() {
			f.ws.Settings.Choices[rollsAtOnce] = strconv.FormatBool(!f.rollsOnClick())
			f.refreshPage(false)
		})
		return f.rollSwitch
	})
}

func rollRow(f *group, get func() sheet.Roll) fyne.CanvasObject {
	name, figures, column := widgets.NewRich(), widgets.NewRich(), widgets.NewText("", theme.Label)
	var chips [3]*widgets.Chip
	var words [3]*widgets.Text
	cells := widgets.Across(2)
	for i, fill := range []fyne.ThemeColorName{theme.FeatGreen, theme.FeatYellow, theme.FeatRed} {
		chips[i], words[i] = widgets.NewChip("", fill), widgets.NewLine("", plainStyle).Shrinking(0.75)
		cells.Objects = append(cells.Objects, widgets.Width([]float32{85, 99, 91}[i], widgets.Across(3, widgets.Width(22, chips[i]), widgets.Grow(words[i]))))
	}
	results := widgets.Across(2, widgets.Width(22, column), cells)
	f.follow(func(s *sheet.Sheet) {
		roll := get()
		name.SetSpans(span(roll.Label(), theme.Strong.Sized(13)))
		figures.SetSpans(rollSpans(f.actor, roll)...)
		column.SetText(roll.Column.Abbreviation())
		f.setVisible(results, roll.Column != model.NoRank)
		needs := roll.Column.Thresholds()
		for i, lowest := range []int{needs.Green, needs.Yellow, needs.Red} {
			chips[i].Text.SetText(strconv.Itoa(lowest))
			words[i].SetText(cmp.Or(roll.Results[play.Colors[i+1]], spelling.Capitalized(play.Colors[i+1].String())))
		}
	})
	content := &fyne.Container{Layout: &rollLayout{name: name, figures: figures}, Objects: []fyne.CanvasObject{name, figures, results}}
	return f.rollable(widgets.Inset(6, 2, content), always(true), func() workspace.Feat {
		// What takes no roll to hit waits until the panel is told the target's rank.
		return workspace.Feat{Kind: workspace.ManeuverFeat, Maneuver: get().Maneuver, Roll: f.rollsOnClick() && !get().Unrolled()}
	})
}

// rollSpans words a roll's figures, then what it is rolled on where that is not plain, and a weapon's shots.
func rollSpans(a play.Actor, roll sheet.Roll) []widgets.Span {
	var basis, shots string
	if len(roll.Shifts) > 0 || roll.Column == model.NoRank {
		basis = roll.Basis
	}
	if roll.Load > 0 {
		shots = a.Shots(roll.Index).String()
	}
	rest := spelling.Join(" · ", basis, shots)
	if rest != "" && roll.Figures != "" {
		rest = " · " + rest
	}
	return []widgets.Span{span(roll.Figures, theme.Figure), span(rest, theme.Small)}
}

// rollLayout has a roll's results at the right of its name, and its figures between or under them.
// A name that is too long for that has the first line, and the results go last.
type rollLayout struct {
	name, figures *widgets.Text
	height        float32
}

func (l *rollLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(objects[2].MinSize().Width, l.height)
}

func (l *rollLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	put := func(object fyne.CanvasObject, x, y, width float32) {
		object.Move(fyne.NewPos(x, y))
		object.Resize(fyne.NewSize(width, widgets.HeightAt(object, width)))
		l.height = max(l.height, y+object.Size().Height)
	}
	results, gap := objects[2], theme.Scaled(6)
	width, after, room := results.MinSize().Width, l.name.FullWidth()+gap, size.Width
	beside := results.Visible() && after-gap/2+width <= size.Width
	l.height = 0
	put(l.name, 0, 0, size.Width)
	if beside {
		put(results, size.Width-width, 0, width)
		room -= width + gap
	}
	if l.figures.String() == "" || after+l.figures.FullWidth() <= room {
		put(l.figures, after, theme.Scaled(1), max(0, room-after))
	} else {
		put(l.figures, 0, l.height, size.Width)
	}
	if results.Visible() && !beside {
		put(results, size.Width-width, l.height, width)
	}
}

package feat

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/play"
)

func (d *stuntDialog) rankField() fyne.CanvasObject {
	shifts := []int{0, -1, -2, -3, 1, 2, 3}
	columns, followsPower := d.stunt.Rank.Shift()
	if !slices.Contains(shifts, columns) {
		shifts = append(shifts, columns)
	}
	options := []string{"The power's"}
	for _, shift := range shifts[1:] {
		options = append(options, "The power's "+play.ShiftText(shift))
	}
	own := widgets.NewRankPicker(model.Score{}, func(score model.Score) {
		d.stunt.Rank = model.StuntRankAt(score)
		d.show()
	})
	showOwn := func(shown bool) {
		own.SetScore(d.stunt.Rank.Of(d.actor.Powers[d.power].Score))
		widgets.SetVisible(own, shown)
	}
	pick := widgets.NewSelect(append(options, "Its own"), func(index int) {
		showOwn(index == len(shifts))
		if index < len(shifts) {
			d.stunt.Rank = model.StuntRankShifted(shifts[index])
		} else {
			d.stunt.Rank = model.StuntRankAt(own.Score())
		}
		d.show()
	})
	pick.SetIndex(len(shifts))
	showOwn(!followsPower)
	if followsPower {
		pick.SetIndex(slices.Index(shifts, columns))
	}
	return widgets.Field("Rank", widgets.Across(6, widgets.Grow(pick), own))
}

func (d *stuntDialog) textBox(placeholder string, value *string) *widgets.TextBox {
	box := widgets.NewTextBox(placeholder, func(text string) {
		*value = text
		d.show()
	})
	box.SetText(*value)
	return box
}

func (d *stuntDialog) check(label string, value *bool) *widgets.Check {
	box := widgets.NewCheck(label, func(checked bool) {
		*value = checked
		d.show()
	})
	box.SetChecked(*value)
	return box
}

func (d *stuntDialog) counter(label string, value *int) fyne.CanvasObject {
	const most = 9999
	return widgets.Field(label, widgets.NewStepper(*value, 0, most, func(count int) {
		*value = count
		d.show()
	}))
}

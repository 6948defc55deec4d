package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
)

func TestACheckAnswersOnlyTheUserAndOnlyOnItsLabel(t *testing.T) {
	test.NewApp()
	var told []bool
	check := NewCheck("Include the judge's notes", func(on bool) { told = append(told, on) })
	windowOf(Column(0, check))
	middle := check.Size().Height / 2

	test.TapAt(check, fyne.NewPos(600, middle))
	assert.False(t, check.Checked, "a click on the empty part of its line")
	test.TapAt(check, fyne.NewPos(100, middle))
	test.Type(check, " ")
	check.SetChecked(true)
	check.Disable()
	test.TapAt(check, fyne.NewPos(10, middle))
	test.Type(check, " ")
	assert.Equal(t, []bool{true, false}, told)
	assert.True(t, check.Checked)
}

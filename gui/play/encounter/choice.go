package encounter

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// choice is a labeled drop-down list of values.
type choice[T comparable] struct {
	widgets.Composite
	list   *widgets.Select
	values []T
}

func newChoice[T comparable](label string, chosen func(T)) *choice[T] {
	c := &choice[T]{}
	c.list = widgets.NewSelect(nil, func(index int) { chosen(c.values[index]) })
	c.list.PlaceHolder = "Nobody"
	c.Compose(c, labeled(label, c.list))
	return c
}

// offer lists values under their names, with one of them picked.
func (c *choice[T]) offer(values []T, picked T, name func(T) string) {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = name(value)
	}
	c.values = values
	c.list.SetOptions(names, slices.Index(values, picked))
}

func labeled(label string, control fyne.CanvasObject) *fyne.Container {
	return widgets.Across(6, widgets.Width(56, widgets.NewText(label, theme.Label)), widgets.Grow(control))
}

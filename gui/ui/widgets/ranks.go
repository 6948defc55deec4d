package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/model"
)

// Chip is a short text on a colored ground.
type Chip struct {
	Composite
	Box  *Box
	Text *Text
}

// NewChip returns a Chip.
func NewChip(text string, fill fyne.ThemeColorName) *Chip {
	c := &Chip{Box: NewBox(fill, "", 4), Text: NewText(text, theme.Label.In(theme.Ink)).Aligned(fyne.TextAlignCenter)}
	c.Compose(c, Layers(c.Box, Inset(4, 1, c.Text)))
	return c
}

// Thresholds shows the rolls that a rank needs for green, yellow and red, each with its letter.
type Thresholds struct {
	Composite
	chips [3]*Chip
	rank  model.Rank
}

// NewThresholds returns the three chips of a rank. With NoRank they are blank, and keep their room.
func NewThresholds(rank model.Rank) *Thresholds {
	t, row := &Thresholds{}, Columns(2)
	for i, fill := range []fyne.ThemeColorName{theme.FeatGreen, theme.FeatYellow, theme.FeatRed} {
		t.chips[i] = NewChip("", fill)
		row.Objects = append(row.Objects, t.chips[i])
	}
	t.Compose(t, AtLeast(118, 19, row))
	t.SetRank(rank)
	return t
}

// SetRank shows another rank.
func (t *Thresholds) SetRank(rank model.Rank) {
	if rank == t.rank && t.chips[0].Text.String() != "" {
		return
	}
	t.rank = rank
	rolls := rank.Thresholds()
	for i, roll := range []int{rolls.Green, rolls.Yellow, rolls.Red} {
		t.chips[i].Text.SetSpans(
			Span{"GYR"[i:i+1] + " ", theme.Body.Sized(9)},
			Span{strconv.Itoa(roll), theme.Label.In(theme.Ink)})
		SetVisible(t.chips[i], rank != model.NoRank)
	}
	RelayoutAll(t)
}

// Bar shows a fraction.
type Bar struct {
	Composite
	parts    *fyne.Container
	fraction float32
}

// NewBar returns a bar that is filled to a fraction between 0 and 1.
func NewBar(fraction float32) *Bar {
	b, track, filled := &Bar{fraction: fraction}, NewBox(theme.Track, "", 4), NewBox(theme.Accent, "", 4)
	least := func() fyne.Size { return fyne.NewSize(theme.Scaled(16), theme.Scaled(8)) }
	b.parts = arranged(least, func(size fyne.Size) {
		height := least().Height
		y := (size.Height - height) / 2
		place(track, 0, y, size.Width, height)
		place(filled, 0, y, size.Width*max(0, min(1, b.fraction)), height)
	}, track, filled)
	b.Compose(b, b.parts)
	return b
}

// SetFraction fills the bar to a fraction.
func (b *Bar) SetFraction(fraction float32) {
	b.fraction = fraction
	Relayout(b.parts)
}

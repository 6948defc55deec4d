package feat

import (
	"fmt"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/play"
)

// Fill is the theme's color for a FEAT result.
func Fill(color play.Color) fyne.ThemeColorName {
	return [...]fyne.ThemeColorName{theme.FeatWhite, theme.FeatGreen, theme.FeatYellow, theme.FeatRed}[color]
}

// OddsBar shows the chance of each color as a stretch of one bar.
type OddsBar struct {
	widgets.Composite
	chips   [len(play.Colors)]*widgets.Chip
	chances [len(play.Colors)]int
	row     *fyne.Container
}

// NewOddsBar returns an empty bar.
func NewOddsBar() *OddsBar {
	b := &OddsBar{}
	b.row = &fyne.Container{Layout: oddsLayout{b}}
	for _, color := range play.Colors {
		b.chips[color] = widgets.NewChip("", Fill(color))
		b.row.Objects = append(b.row.Objects, b.chips[color])
	}
	b.chips[play.White].Box.SetColors(theme.FeatWhite, theme.Rule)
	b.Compose(b, b.row)
	return b
}

// SetChances labels each color with its chance, in percent.
func (b *OddsBar) SetChances(chances [len(play.Colors)]int) {
	var labels [len(play.Colors)]string
	for color, chance := range chances {
		labels[color] = fmt.Sprintf("%d%%", chance)
	}
	b.SetLabeled(chances, labels)
}

// SetLabeled is SetChances with other labels, such as the rolls that give each color.
func (b *OddsBar) SetLabeled(chances [len(play.Colors)]int, labels [len(play.Colors)]string) {
	b.chances = chances
	for color, chip := range b.chips {
		chip.Text.SetSpans(
			widgets.Span{Text: play.Color(color).String()[:1] + " ", Style: theme.Body.Sized(9)},
			widgets.Span{Text: labels[color], Style: theme.Label.In(theme.Ink).Sized(11)})
		widgets.SetVisible(chip, chances[color] > 0)
	}
	widgets.Relayout(b.row)
}

type oddsLayout struct{ bar *OddsBar }

func (oddsLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, theme.Scaled(19)) }

// Layout gives each color room for its figure, and shares the rest by chance.
func (l oddsLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const gap = 2
	spare := size.Width + gap
	for _, chip := range l.bar.chips {
		if chip.Visible() {
			spare -= chip.MinSize().Width + gap
		}
	}
	var x float32
	for color, chip := range l.bar.chips {
		if chip.Visible() {
			width := chip.MinSize().Width + max(0, spare)*float32(l.bar.chances[color])/100
			chip.Move(fyne.NewPos(x, 0))
			chip.Resize(fyne.NewSize(width, size.Height))
			x += width + gap
		}
	}
}

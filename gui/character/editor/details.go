package editor

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/sheet"
)

func lineAt(lines []sheet.Line, index int) sheet.Line {
	if index < len(lines) {
		return lines[index]
	}
	return sheet.Line{}
}

// description shows what the sheet will say under an entry's name.
func (f *form) description(line func(*sheet.Sheet) sheet.Line) fyne.CanvasObject {
	return inset(widgets.Column(0,
		f.caption(theme.Small, func(s *sheet.Sheet) string { return line(s).Summary }),
		f.caption(theme.Figure, func(s *sheet.Sheet) string { return line(s).Figures }),
		f.caption(theme.Small.In(theme.Ink), func(s *sheet.Sheet) string { return strings.Join(line(s).StuntsAndRemarks(), "\n") }).Limited(4)))
}

func (f *form) notes(at accessor[string]) fyne.CanvasObject {
	return labeled("Notes", f.area("notes", "", prose(at)).content)
}

// ownNumbers heads the fields that describe a custom entry, or overrule the catalog.
func ownNumbers() fyne.CanvasObject {
	return widgets.Column(4, widgets.Divider(), inset(widgets.NewRich(
		widgets.Span{Text: "What it does  ", Style: theme.Label.In(theme.Accent)},
		widgets.Span{Text: "An empty field follows the catalog.", Style: theme.Small})))
}

func (f *form) summary(at accessor[string], catalog func(*sheet.Sheet) string) fyne.CanvasObject {
	return labeled("Summary", f.area("summary", "", prose(at)).hinting(func(s *sheet.Sheet) string {
		return cmp.Or(catalog(s), "What it does at the table")
	}).content)
}

// numberField is a labeled number that shows the catalog's while it is empty.
func numberField[T integer](f *form, label string, at accessor[T], lowest int, catalog func(*sheet.Sheet) T) fyne.CanvasObject {
	x := f.line(strings.ToLower(label), "", count(at, lowest)).hinting(func(s *sheet.Sheet) string { return fmt.Sprint(catalog(s)) })
	return widgets.Width(64, labeled(label, x.content))
}

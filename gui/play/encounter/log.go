package encounter

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/play/feat"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/encounter"
)

// shownLines is how much of the log the panel holds. The whole log opens in a dialog.
const shownLines = 50

// newScroll keeps its content from under the scroll bar.
func newScroll(content fyne.CanvasObject) *widgets.Scroll {
	return widgets.NewScroll(widgets.Beside(0, widgets.Grow(content), widgets.AtLeast(7, 0)))
}

// logView is the end of the log, with what the last step added in full ink.
type logView struct {
	widgets.Composite
	page *Page
	// lines holds the widgets by their place in the log, so that a step builds only its own.
	lines   map[int]*logLine
	column  *fyne.Container
	scroll  *widgets.Scroll
	earlier *widgets.Button
	hint    *widgets.Text
}

func newLogView(p *Page) *logView {
	v := &logView{
		page: p, column: widgets.Column(5), earlier: widgets.NewButton("Earlier lines…", p.ShowLog),
		hint: widgets.NewWrapped("Each roll, and what came of it, is written here.", theme.Small),
	}
	v.scroll = newScroll(v.column)
	copyLog := widgets.NewIconButton("Copy the log", fynetheme.ContentCopyIcon(), p.CopyLog).Quiet()
	v.Compose(v, widgets.Column(4, widgets.Across(0, widgets.Grow(widgets.NewHeading("Log")), copyLog), widgets.Grow(v.scroll)))
	return v
}

// Resize keeps the newest line in sight.
func (v *logView) Resize(size fyne.Size) {
	if size != v.Size() {
		v.Composite.Resize(size)
		v.toEnd()
	}
}

func (v *logView) toEnd() {
	v.scroll.Changed()
	v.scroll.ScrollTo(v.column.Size().Height)
}

func (v *logView) show(fresh int) {
	log := v.page.fight.Log()
	first, lines := max(0, len(log)-shownLines), map[int]*logLine{}
	var objects []fyne.CanvasObject
	if first > 0 {
		objects = append(objects, v.earlier)
	} else if len(log) == 0 {
		objects = append(objects, v.hint)
	}
	for i := first; i < len(log); i++ {
		line := v.lines[i]
		if line == nil || line.entry != log[i] {
			line = newLogLine(log[i])
		}
		if fresh < len(log) {
			line.mark(i >= fresh)
		}
		lines[i], objects = line, append(objects, line.whole)
	}
	v.lines = lines
	widgets.Fill(v.column, objects...)
	v.toEnd()
}

type logLine struct {
	entry encounter.LogLine
	text  *widgets.Text
	whole fyne.CanvasObject
}

func newLogLine(entry encounter.LogLine) *logLine {
	l := &logLine{entry: entry, text: widgets.NewWrapped(entry.Text, theme.Small)}
	switch {
	case entry.Heading:
		l.whole = widgets.Across(6, widgets.NewText(entry.Text, theme.Heading.Sized(17).In(theme.Ink)), widgets.Grow(widgets.Divider()))
	case entry.Roll > 0:
		chip := widgets.NewChip(model.DieText(entry.Roll)+" "+entry.Color.String()[:1], feat.Fill(entry.Color))
		l.whole = widgets.Beside(6, widgets.Column(0, widgets.Width(40, chip)), widgets.Grow(l.text))
	default:
		l.whole = l.text
	}
	return l
}

func (l *logLine) mark(fresh bool) {
	if fresh {
		l.text.SetStyle(theme.Small.In(theme.Ink))
	} else {
		l.text.SetStyle(theme.Small)
	}
}

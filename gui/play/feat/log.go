package feat

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/play"
	"faserip/model/rolllog"
)

// rollLog lists the latest rolls of the current character, newest first.
type rollLog struct {
	widgets.Composite
	ws *workspace.Workspace
	// changed is called when the list has been filled anew.
	changed func()
	kept    *keptLog
	rows    *fyne.Container
	scroll  *widgets.Scroll
	// built holds the rows that are shown, so that a new roll lays out only its own.
	built map[rolllog.Roll]fyne.CanvasObject
}

// keptLog is one character's log. It has no document while that is being read, and for no character.
type keptLog struct {
	owner    library.ID
	log      *rolllog.Log
	document *library.Document[*rolllog.Log]
}

func (k *keptLog) set(log *rolllog.Log) {
	if k.log = log; k.document != nil {
		k.document.Amend(log)
	}
}

// join puts the rolls that were made meanwhile after those of the document.
func (k *keptLog) join(document *library.Document[*rolllog.Log]) {
	meanwhile := k.log.Rolls
	if k.document, k.log = document, document.Content(); len(meanwhile) > 0 {
		k.set(k.log.With(meanwhile...))
	}
}

func newRollLog(ws *workspace.Workspace, changed func()) *rollLog {
	l := &rollLog{ws: ws, changed: changed, rows: widgets.Column(3), kept: &keptLog{log: &rolllog.Log{}}}
	l.scroll = widgets.NewScroll(widgets.Inset(gutter, 0, l.rows))
	l.Compose(l, widgets.Column(2, widgets.Inset(gutter, 3, widgets.Divider()), widgets.Grow(l.scroll)))
	l.Hide()
	return l
}

// follow takes up the log of a character, which may be nil. It is read with no dialog, since nothing waits for it.
func (l *rollLog) follow(character *library.Character) {
	kept := &keptLog{log: &rolllog.Log{}}
	if character != nil {
		kept.owner = character.ID()
	}
	if kept.owner == l.kept.owner {
		return
	}
	l.kept = kept
	l.show()
	if character == nil {
		return
	}
	go func() {
		document := rolllog.Open(l.ws.Library, kept.owner)
		l.ws.Do(func() {
			kept.join(document)
			if kept == l.kept {
				l.show()
				l.changed()
			}
		})
	}()
}

func (l *rollLog) add(title string, r play.Result) {
	l.kept.set(l.kept.log.With(rolllog.Roll{At: time.Now(), Title: title, Headline: r.Headline, Total: r.Total, Color: r.Color}))
	l.show()
}

func (l *rollLog) dropLast() { l.kept.set(l.kept.log.WithoutLatest()) }

// show heads the rolls of each earlier day with its date.
func (l *rollLog) show() {
	var rows []fyne.CanvasObject
	day, built := play.Today(), map[rolllog.Roll]fyne.CanvasObject{}
	for _, roll := range l.kept.log.Rolls {
		if made := roll.At.Local().Format(time.DateOnly); made != day {
			day, rows = made, append(rows, widgets.NewText(made, theme.Label))
		}
		row, found := l.built[roll]
		if !found || built[roll] != nil {
			row = newLogRow(roll)
		}
		built[roll], rows = row, append(rows, row)
	}
	l.built = built
	widgets.Fill(l.rows, rows...)
	widgets.SetVisible(l, len(rows) > 0)
	l.scroll.Changed()
	l.scroll.ScrollTo(0)
}

func newLogRow(roll rolllog.Roll) fyne.CanvasObject {
	chip := widgets.NewChip(fmt.Sprintf("%02d %.1s", roll.Total, roll.Color), Fill(roll.Color))
	text := widgets.NewRich(widgets.Span{Text: roll.Headline + " ", Style: theme.Label.In(theme.Ink)}, widgets.Span{Text: roll.Title, Style: theme.Small})
	return widgets.Across(6, widgets.Width(42, chip), widgets.Grow(text.Limited(2)))
}

// aboveLog lays the panel's scrolling controls out over the log, which always keeps room for its latest rolls.
type aboveLog struct{ controls fyne.CanvasObject }

func (aboveLog) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l aboveLog) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const leastLog = 72
	scroll, log, height := objects[0], objects[1], size.Height
	if log.Visible() {
		height = max(0, min(widgets.HeightAt(l.controls, size.Width), size.Height-theme.Scaled(leastLog)))
	}
	scroll.Resize(fyne.NewSize(size.Width, height))
	log.Move(fyne.NewPos(0, height))
	log.Resize(fyne.NewSize(size.Width, size.Height-height))
}

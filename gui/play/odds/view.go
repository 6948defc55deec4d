// Package odds shows how a fight is likely to go, and holds what prepares one: its sides, the party, and the cards of an encounter's sheet.
package odds

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/encounter"
	"faserip/model/odds"
	"faserip/model/text/spelling"
)

// Setup makes the fight whose odds are wanted. It runs off the UI thread. It may return both a fight and what is wrong with it.
type Setup func() (*encounter.Encounter, error)

// View shows the odds of a fight, which it works out in the background.
type View struct {
	widgets.Composite
	// OnShown is called after the view has changed in height, and may be nil.
	OnShown func()

	ws      *workspace.Workspace
	cancel  func()
	brief   bool
	content *fyne.Container
	// empty is what it says while a side is empty.
	empty string
}

// NewView returns a view of all that the odds say.
func NewView(ws *workspace.Workspace, empty string) *View {
	v := &View{ws: ws, cancel: func() {}, content: widgets.Column(6), empty: empty}
	v.Compose(v, v.content)
	return v
}

// NewLine returns a view of the odds in a sentence, and who cannot hurt whom.
func NewLine(ws *workspace.Workspace) *View {
	v := NewView(ws, emptySide)
	v.brief = true
	return v
}

// Stop drops the work that is under way.
func (v *View) Stop() { v.cancel() }

// Say shows a message in place of any odds.
func (v *View) Say(message string) {
	v.Stop()
	v.fill(widgets.NewWrapped(message, theme.Dim))
}

// MostFights is how many a view plays. Tests of other screens lower it.
var MostFights = odds.UsualFights

// seed is fixed, so that the same fight always shows the same odds.
const seed = 1

type worked struct {
	odds.Result
	err, warning error
}

// SetFight works out the odds of another fight. The former ones stay, marked as out of date, until then.
func (v *View) SetFight(setup Setup) {
	v.Stop()
	ctx, cancel := context.WithCancel(v.ws.Context)
	v.cancel = cancel
	v.showWorking()
	show := func(w worked) {
		if ctx.Err() == nil {
			v.fill(v.rows(w)...)
		}
	}
	work := func() worked {
		fight, err := setup()
		if fight == nil {
			return worked{err: err}
		}
		play := func(fights int) (w worked) {
			w.warning = err
			w.Result, w.err = odds.Play(ctx, fight, fights, seed)
			return w
		}
		// Where all the fights would take a noticeable time, the first tenth of them is shown meanwhile.
		fights, began := min(MostFights, odds.QuickFights(fight)), time.Now()
		if first := play(max(1, fights/10)); time.Since(began) > 30*time.Millisecond {
			v.ws.Do(func() { show(first) })
		}
		return play(fights)
	}
	widgets.AfterNextFrame(func() { workspace.Compute(v.ws, work, show) })
}

const working = "Working out the odds…"

// showWorking changes the first line alone, so that nothing jumps.
func (v *View) showWorking() {
	for _, object := range v.content.Objects {
		if first, is := object.(*widgets.Text); is {
			first.SetSpans(widgets.Span{Text: working, Style: v.firstStyle().In(theme.Muted)})
			return
		}
	}
	v.fill(widgets.NewWrapped(working, theme.Dim))
}

func (v *View) firstStyle() theme.Style {
	if v.brief || len(v.content.Objects) < 3 {
		return theme.Dim
	}
	return verdictStyle
}

var verdictStyle = theme.Number.Sized(18)

func (v *View) fill(rows ...fyne.CanvasObject) {
	widgets.Fill(v.content, rows...)
	if v.OnShown != nil {
		v.OnShown()
	}
}

func (v *View) rows(w worked) (rows []fyne.CanvasObject) {
	warn := func(text string) { rows = append(rows, widgets.NewWrapped(text, theme.Warning.Sized(13))) }
	switch {
	case errors.Is(w.err, odds.ErrOneSide):
		rows = append(rows, widgets.NewWrapped(v.empty, theme.Dim))
	case w.err != nil:
		warn(spelling.Sentence(w.err.Error()))
	case v.brief:
		return []fyne.CanvasObject{briefOf(w)}
	default:
		rows = resultRows(w.Result)
	}
	if w.warning != nil {
		warn(Sentences(w.warning))
	}
	if w.err == nil {
		rows = append(rows, widgets.NewWrapped(spelling.Join(" ", w.Basis(), w.Forms(), odds.LeftOut), theme.Small))
	}
	return rows
}

// Sentences words an error that has a line for each thing that is wrong.
func Sentences(err error) (text string) {
	for line := range strings.Lines(err.Error()) {
		text = spelling.Join(" ", text, spelling.Sentence(strings.TrimSpace(line)))
	}
	return text
}

func briefOf(w worked) fyne.CanvasObject {
	spans := []widgets.Span{{Text: w.Summary(), Style: theme.Strong.Sized(13)}}
	if w.warning != nil {
		spans = append(spans, widgets.Span{Text: " " + Sentences(w.warning), Style: theme.Warning.Sized(13)})
	}
	for _, mismatch := range w.Unhurtable {
		spans = append(spans, widgets.Span{Text: " " + mismatch.String(), Style: theme.Warning.Sized(13)})
	}
	return widgets.NewRich(spans...).Limited(3)
}

func resultRows(r odds.Result) []fyne.CanvasObject {
	rows := []fyne.CanvasObject{widgets.NewLine(r.Verdict()+", "+r.Length(), verdictStyle).Shrinking(0.7)}
	share := func(name string, count int) {
		percent := widgets.NewText(fmt.Sprintf("%d%%", r.Percent(count)), theme.Strong)
		rows = append(rows, widgets.Column(2,
			widgets.Across(8, widgets.Grow(widgets.NewLine(name, theme.Body)), percent), widgets.NewBar(float32(count)/float32(r.Fights))))
	}
	falls := []widgets.Span{{Text: "First to fall", Style: theme.Label}}
	for _, side := range r.Sides {
		share(side.Name, side.Wins)
		falls = append(falls, widgets.Span{Text: "\n" + side.Name + ": ", Style: theme.Dim.Sized(13)}, widgets.Span{Text: r.FallsFirst(side), Style: theme.Body.Sized(13)})
	}
	if r.Draws > 0 {
		share("Draws", r.Draws)
	}
	rows = append(rows, widgets.NewRich(falls...))
	const mostWarnings = 6
	for _, mismatch := range r.Unhurtable[:min(len(r.Unhurtable), mostWarnings)] {
		rows = append(rows, widgets.NewWrapped(mismatch.String(), theme.Warning.Sized(13)))
	}
	return rows
}

package wizard

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/chargen"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
)

// steps is the list of stages down the left side.
type steps struct {
	w *Wizard
	// wider is empty room that widens the panel while it is visible.
	panel, wider, list *fyne.Container
	rows               map[chargen.Stage]*stepRow
}

type stepRow struct {
	*widgets.Row
	disc                  *widgets.Box
	tick                  *widgets.Icon
	number, title, status *widgets.Text
}

func newSteps(w *Wizard) *steps {
	s := &steps{w: w, list: widgets.Column(2), wider: widgets.AtLeast(224, 0), rows: map[chargen.Stage]*stepRow{}}
	leave := widgets.Folding(0, widgets.Columns(2, widgets.NewButton("Close", w.Close).Quiet(), widgets.NewButton("Start over", w.StartOver).Quiet()))
	s.panel = widgets.AtLeast(150, 0, s.wider, widgets.Layers(widgets.NewBox(theme.PanelFill, "", 0), widgets.Inset(6, 12, widgets.Column(6, widgets.Grow(widgets.NewScroll(s.list)), leave))))
	return s
}

func newStepRow(tapped func()) *stepRow {
	r := &stepRow{
		disc: widgets.NewBox("", "", 13), tick: widgets.NewIcon(nil),
		number: widgets.NewText("", theme.Strong).Aligned(fyne.TextAlignCenter), title: widgets.NewWrapped("", theme.Strong), status: widgets.NewLine("", theme.Small),
	}
	r.tick.Set(fynetheme.ConfirmIcon(), theme.OnAccent)
	badge := widgets.AtLeast(26, 26, r.disc, widgets.Inset(3, 3, r.tick), widgets.Inset(0, 3, r.number))
	r.Row = widgets.NewRow(widgets.AtLeast(0, 36, widgets.Across(10, badge, widgets.Grow(widgets.Column(0, r.title, r.status)))), tapped)
	return r
}

func (s *steps) refresh() {
	progress, current := s.w.progress, s.w.draft.Stage
	s.list.Objects, s.wider.Hidden = s.list.Objects[:0], !s.w.wide
	for i, stage := range progress.Stages {
		r := s.rows[stage]
		if r == nil {
			r = newStepRow(func() { s.w.goTo(stage) })
			s.rows[stage] = r
		}
		done := stage != current && progress.Passed(stage) && (i < slices.Index(progress.Stages, current) || !onlyOffers(progress.In(stage)))
		fill, ink := theme.Rule, theme.Ink
		if done || stage == current {
			fill, ink = theme.Accent, theme.OnAccent
		}
		r.disc.SetColors(fill, "")
		widgets.SetVisible(r.tick, done)
		widgets.SetVisible(r.number, !done)
		r.number.SetSpans(widgets.Span{Text: strconv.Itoa(i + 1), Style: theme.Strong.In(ink)})
		r.title.SetText(s.w.title(stage))
		r.status.SetText(s.status(stage))
		widgets.SetVisible(r.status, s.w.wide && r.status.String() != "")
		r.SetSelected(stage == current)
		widgets.SetEnabled(r.Row, progress.CanVisit(stage))
		r.Refresh()
		s.list.Objects = append(s.list.Objects, r.Row)
	}
	widgets.Relayout(s.list)
}

// onlyOffers reports whether a stage is a list to which nothing has been added.
func onlyOffers(asked []chargen.Asked) bool { return len(asked) == 1 && offersMore(asked[0]) }

func (s *steps) status(stage chargen.Stage) string {
	draft := s.w.draft
	switch stage {
	case chargen.RulesStage:
		return draft.Rules().Name + ", " + string(draft.Method())
	case chargen.PointsStage:
		if progress := s.w.progress; progress.Budget > 0 {
			return progress.Worth.Total().String() + " of " + progress.Budget.String()
		}
		return ""
	case chargen.OriginStage:
		if answers := s.w.progress.Character.Creation.Answers; len(answers) > 0 && answers[0].Die != 0 && answers[0].Note == "" {
			return answers[0].Result + " (" + model.DieText(answers[0].Die) + ")"
		}
		return s.w.progress.Status(stage)
	case chargen.IdentityStage:
		return draft.Profile.Name
	default:
		if asked := s.w.progress.In(stage); len(asked) > 0 && (asked[0].Open || onlyOffers(asked)) {
			return ""
		}
		return s.w.progress.Status(stage)
	}
}

// title is a stage's name in the rule set's own words.
func (w *Wizard) title(stage chargen.Stage) string {
	switch labels := w.draft.Rules().Labels; stage {
	case chargen.OriginStage:
		return labels.Origin
	case chargen.TalentsStage:
		return labels.Talent + "s"
	default:
		return string(stage)
	}
}

package encounter

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/play/feat"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// oddsView shows what a roll is up against: its shifts, its column, its odds, and what each color would mean.
type oddsView struct {
	widgets.Composite
	causes, column *widgets.Text
	odds           *feat.OddsBar
	rolls          [len(play.Colors)]*widgets.Chip
	effects        [len(play.Colors)]*widgets.Text
	feat, meanings *fyne.Container
}

func newOddsView() *oddsView {
	o := &oddsView{causes: widgets.NewWrapped("", theme.Figure), column: widgets.NewRich(), odds: feat.NewOddsBar(), meanings: widgets.Column(3)}
	for _, color := range play.Colors {
		o.rolls[color], o.effects[color] = widgets.NewChip("", feat.Fill(color)), widgets.NewWrapped("", theme.Small)
		o.meanings.Add(widgets.Beside(6, widgets.Column(0, widgets.Width(46, o.rolls[color])), widgets.Grow(o.effects[color])))
	}
	o.feat = widgets.Column(6, o.column, o.odds, o.meanings)
	o.Compose(o, widgets.Column(2, o.causes, o.feat))
	return o
}

func (o *oddsView) show(fight *encounter.Encounter, try encounter.Try, p encounter.Preview) {
	causes := make([]string, len(p.Modifiers))
	for i, modifier := range p.Modifiers {
		causes[i] = modifier.String()
	}
	if try.Kind == encounter.InitiativeTask {
		causes = []string{fmt.Sprintf("The side adds %d.", fight.InitiativeModifier(try.Side))}
	}
	if p.Option.Kind == encounter.Strike && p.Die == 0 && try.Kind == encounter.ActionTask {
		causes = append(causes, spelling.Sentence(spelling.Join(" · ", p.Feat.Inflicts.Words(p.Feat.DamageType.Kind), p.Option.Range)))
	}
	if p.Defense.Immune {
		causes = append(causes, "The target is immune")
	}
	o.causes.SetOrHide(strings.Join(causes, ", "))
	if widgets.SetVisible(o.feat, p.Die == rules.Percentile); o.feat.Visible() {
		o.showFeat(p)
	}
}

func (o *oddsView) showFeat(p encounter.Preview) {
	odds, remarks := p.Feat.Odds(p.Rules), ""
	if p.Feat.Intensity != model.NoRank {
		remarks += " · " + p.Feat.NeedsText(p.Rules)
	}
	if p.Option.Range != "" {
		remarks += " · range " + p.Option.Range
	}
	if p.Option.Cost > 0 {
		remarks += " · " + p.Option.Cost.String() + " Karma"
	}
	o.column.SetSpans(widgets.Span{Text: odds.Column.String() + " column", Style: theme.Label.In(theme.Ink)}, widgets.Span{Text: remarks, Style: theme.Small})
	o.odds.SetChances(odds.Colors)
	widgets.SetVisible(o.meanings, p.Feat.Results(p.Rules) != nil || !p.Feat.Settles.IsZero())
	for _, color := range play.Colors {
		o.rolls[color].Text.SetText(color.String()[:1] + " " + model.DieText(color.From(odds.Column)))
		o.effects[color].SetText(p.Outcome(color))
	}
}

package feat

import (
	"cmp"
	"fmt"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

const mostKarma = 999

// feat reads the controls.
func (p *Panel) feat() play.Feat {
	set, f := p.actor.Rules, p.use.maneuver.Feat
	named, _ := p.situation.shift(set)
	ticked := p.talents.ticked()
	f.Shift, f.Reverse = p.shift.Value()+named+play.Stack(ticked), p.situation.reverse
	if len(ticked) > 0 && f.Type == rules.AbilityFeat {
		f.Type = rules.TalentFeat
	}
	f.Intensity, f.Areas = p.intensity.Score().Rank, p.areas.Value()
	f.Blow = play.KillingBlow(p.lethal.Checked)
	f.Blow.Strength = p.strength.Score().Rank
	if p.use.stunt != "" {
		f.Demands, _ = p.stuntTerms()
	}
	switch karma := &set.Play.Karma; {
	case !f.TakesKarma(set) || f.Foregone(set):
	case !karma.AfterRoll:
		f.Karma = model.Points(p.karma.Value())
	case p.declare.Checked:
		f.Karma = karma.Smallest()
	}
	return f
}

func (p *Panel) stuntTerms() (rules.Need, model.Points) {
	return p.actor.StuntTerms(play.StuntOf(*p.subject.power, p.use.stunt))
}

// stepKarma moves between the amounts that the rules allow.
func (p *Panel) stepKarma(direction int) {
	karma := &p.actor.Rules.Play.Karma
	least, next := int(karma.Smallest()), p.karma.Value()+direction*int(karma.PerPoint)
	if next != 0 && max(next, -next) < least {
		if next*direction > 0 {
			next = direction * least
		} else {
			next = 0
		}
	}
	p.karma.SetValue(next)
	p.show()
}

func (p *Panel) clearKarma() {
	p.karma.SetValue(0)
	if p.declare.Checked {
		p.declare.SetChecked(false)
	}
}

// show brings the odds, the notes and the optional controls in line with the FEAT.
func (p *Panel) show() {
	set := p.actor.Rules
	lowest := 0
	if set.Play.Karma.Lowers {
		lowest = -mostKarma
	}
	p.karma.SetRange(lowest, mostKarma)
	f := p.feat()
	who := ""
	if p.pays() {
		who = p.actor.Name
	}
	p.who.SetText(who)
	widgets.SetVisible(p.rank, p.subject.key == anyRank)
	widgets.SetVisible(p.usePick, len(p.uses) > 1 || f.Action != "")
	widgets.SetVisible(p.areasRow, f.Action == model.Charging)
	widgets.SetVisible(p.strengthRow, f.Check == rules.Slam)
	widgets.SetVisible(p.lethal, f.Check == rules.Kill)
	p.intensityLabel.SetText("Intensity")
	if f.Type == rules.ResourceFeat {
		p.intensityLabel.SetText("Price")
	}
	_, named := p.situation.shift(set)
	p.named.SetText(cmp.Or(named, "Difficulty, range, cover and more…"))
	p.note.SetOrHide(p.noteOn(f))

	price, err := p.price(f)
	p.showKarma(f, err)
	p.showOdds(f, price)
	p.dice.SetEnabled(err == nil)
	p.scroll.Changed()
}

// price is the Karma that rolling takes from the ledger, and why it cannot be paid.
func (p *Panel) price(f play.Feat) (model.Points, error) {
	err := f.CheckKarma(p.actor.Rules)
	if !p.pays() {
		return 0, err
	}
	price := f.Spends(p.actor.Rules)
	if p.use.stunt != "" {
		_, try := p.stuntTerms()
		price += try
	}
	return price, cmp.Or(err, p.actor.CanSpend(price))
}

// showKarma always words the rule, so that the Roll button does not move as Karma comes and goes.
func (p *Panel) showKarma(f play.Feat, problem error) {
	set := p.actor.Rules
	widgets.SetVisible(p.karmaRow, f.TakesKarma(set))
	widgets.SetVisible(p.karma, !set.Play.Karma.AfterRoll)
	widgets.SetVisible(p.declare, set.Play.Karma.AfterRoll)
	note := widgets.Span{Text: play.KarmaRule(set), Style: theme.Small}
	switch {
	case problem != nil:
		note = widgets.Span{Text: spelling.Sentence(problem.Error()), Style: theme.Warning}
	case !f.TakesKarma(set):
		note.Text = "This FEAT takes no Karma."
	case f.Foregone(set):
		note.Text = "Karma cannot help, and is not spent."
	}
	p.karmaNote.SetSpans(note)
}

func (p *Panel) showOdds(f play.Feat, price model.Points) {
	odds := f.Odds(p.actor.Rules)
	var cost string
	if price > 0 {
		cost = fmt.Sprintf(" · %s Karma", price)
	}
	p.column.SetSpans(
		widgets.Span{Text: odds.Column.String() + " column", Style: theme.Label.In(theme.Ink)}, widgets.Span{Text: cost, Style: theme.Figure},
		widgets.Span{Text: "\n" + f.OddsText(p.actor.Rules), Style: theme.Small})
	p.odds.SetChances(odds.Colors)
}

// pays reports whether Karma comes out of a ledger. A bare rank is nobody's.
func (p *Panel) pays() bool { return p.subject.key != anyRank }

func (p *Panel) noteOn(f play.Feat) string {
	set, maneuver := p.actor.Rules, p.use.maneuver
	var notes []string
	if !maneuver.Spell.IsZero() {
		notes = append(notes, "A spell: rolled on Psyche, and works at "+maneuver.Spell.String()+".")
	}
	switch results := f.Results(set); {
	case f.Type == rules.ResourceFeat:
		notes = append(notes, set.Play.Feats.ResourceNote)
	case f.Type == rules.PopularityFeat:
		notes = append(notes, set.Play.Feats.PopularityNote)
	case results != nil && results.Green.Hit && f.HitDamage(set) > 0:
		notes = append(notes, "A hit deals", f.HitDamage(set).String(), string(f.Harm), "damage.")
	case results != nil:
		notes = append(notes, results.Summary, p.staminaNote(f))
	}
	return spelling.Join(" ", notes...)
}

func (p *Panel) staminaNote(f play.Feat) string {
	if !p.pays() || f.Results(p.actor.Rules).White.RestDice == 0 {
		return ""
	}
	turns, tireless := p.actor.Stamina()
	if tireless {
		return "This Endurance never needs to rest."
	}
	return "A stretch is " + spelling.Count(int(turns), "turn") + "."
}

package feat

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

const mostKarma = 999

// maneuver is what is rolled: the use itself, or where that takes no roll to hit, the FEAT for what it inflicts.
func (p *Panel) maneuver() play.Maneuver {
	if p.use.maneuver.Unrolled() {
		return p.use.maneuver.Contest(p.target.Score().Rank)
	}
	return p.use.maneuver
}

// ownRoll reports whether the character makes the roll, and not a target or nobody in particular.
func (p *Panel) ownRoll() bool { return p.pays() && !p.maneuver().Feat.ByTarget() }

func (p *Panel) modifiers() []play.Modifier {
	if !p.ownRoll() {
		return nil
	}
	return p.actor.Modifiers(new(p.maneuver()))
}

// namedShifts leaves out the one that the character's own state brings, which is among the modifiers.
func (p *Panel) namedShifts() []*rules.NamedShift {
	return slices.DeleteFunc(play.NamedShifts(p.actor.Rules, p.maneuver()), func(named *rules.NamedShift) bool {
		return p.pays() && named.When == rules.LostEndurance
	})
}

// feat reads the controls.
func (p *Panel) feat() play.Feat {
	set, ticked := p.actor.Rules, p.talents.ticked()
	f := p.situation.apply(p.maneuver().Feat, p.namedShifts())
	if p.pays() {
		f.KarmaLeft = p.actor.CurrentKarma()
	}
	if p.pool.drawsOn() {
		f.KarmaLeft = p.pool.now().CurrentPool()
	}
	f.Shift += p.shift.Value() + play.Stack(ticked) + play.Sum(p.modifiers())
	if len(ticked) > 0 && f.Type == rules.AbilityFeat {
		f.Type = rules.TalentFeat
	}
	f.Intensity, f.Areas = cmp.Or(f.Intensity, p.intensity.Score().Rank), p.areas.Value()
	f.Blow = play.KillingBlow(p.lethal.Checked)
	f.Blow.Strength = p.strength.Score().Rank
	if p.use.stunt != "" {
		f.Demands, _ = p.stuntTerms()
	}
	switch karma := &set.Play.Karma; {
	case !takesKarma(set, f) || f.Foregone(set):
	case !karma.AfterRoll:
		f.Karma = model.Points(p.karma.Value())
	case p.declare.Checked:
		f.Karma = f.SmallestKarma(set)
	}
	return f
}

// takesKarma is false for a target's roll too, since the Karma would be the wrong character's.
func takesKarma(set *rules.Set, f play.Feat) bool { return f.TakesKarma(set) && !f.ByTarget() }

func (p *Panel) stuntTerms() (rules.Need, model.Points) {
	power := p.actor.Powers[p.subject.plain.Index]
	return p.actor.StuntTerms(power, play.StuntOf(power, p.use.stunt))
}

// stepKarma moves between the amounts that the rules allow.
func (p *Panel) stepKarma(direction int) {
	karma := &p.actor.Rules.Play.Karma
	least, next := int(play.Feat{}.SmallestKarma(p.actor.Rules)), p.karma.Value()+direction*int(karma.PerPoint)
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
	if p.pays() && !p.ws.ShowsProperty() {
		who = p.actor.Name
	}
	p.who.SetText(who)
	p.showOptional(f)
	p.shots.show(p.actor, p.use.maneuver)
	p.named.SetText(cmp.Or(p.situation.words(p.namedShifts()), "Difficulty, cover and more…"))
	if p.note.SetOrHide(p.use.note); p.use.note == "" {
		p.note.SetOrHide(p.noteOn(f))
	}

	price, err := p.price(f)
	p.showKarma(f, err)
	p.showOdds(f, price)
	p.dice.SetEnabled(err == nil)
	p.resized()
}

func (p *Panel) showOptional(f play.Feat) {
	set, areas, intensity := p.actor.Rules, "Areas off", "Intensity"
	if f.Action == model.Charging {
		areas = "Run-up"
	}
	if f.Type == rules.ResourceFeat {
		intensity = "Price"
	}
	p.areasLabel.SetText(areas)
	p.intensityLabel.SetText(intensity)
	p.targetLabel.SetText("Target's " + f.Settles.Against)
	widgets.SetVisible(p.rank, p.subject.key == anyRank)
	widgets.SetVisible(p.usePick, len(p.uses) > 1)
	widgets.SetVisible(p.events, f.Type == rules.PopularityFeat && len(set.Play.PopularityEvents) > 0)
	widgets.SetVisible(p.shop, f.Type == rules.ResourceFeat && p.ws.Shown() != nil)
	widgets.SetVisible(p.targetRow, !f.Settles.IsZero())
	widgets.SetVisible(p.intensityRow, p.maneuver().Feat.Intensity == model.NoRank)
	widgets.SetVisible(p.areasRow, f.Action == model.Charging || f.CountsRange(set))
	widgets.SetVisible(p.strengthRow, f.Check == rules.Slam)
	widgets.SetVisible(p.lethal, f.Check == rules.Kill)
}

// price is the Karma that rolling takes from the ledger, and why it cannot be paid.
func (p *Panel) price(f play.Feat) (model.Points, error) {
	err := f.CheckKarma(p.actor.Rules)
	if !p.pays() {
		return 0, err
	}
	price := f.Spends(p.actor.Rules) + p.use.maneuver.Cost
	if p.use.stunt != "" {
		_, try := p.stuntTerms()
		price += try
	}
	var pooled model.Points
	if p.pool.drawsOn() {
		pooled = f.Spends(p.actor.Rules)
	}
	return price, cmp.Or(p.canUse(), p.actor.CanFire(p.use.maneuver), err, p.canPay(price-pooled, pooled))
}

func (p *Panel) canUse() error {
	if m := p.subject.plain; m.Source == play.FromPower && m.Index >= 0 && !p.actor.Works(&p.actor.Powers[m.Index]) {
		return errors.New("this power does not work in the present form")
	}
	return nil
}

// showKarma always words the rule, so that the Roll button does not move as Karma comes and goes.
func (p *Panel) showKarma(f play.Feat, problem error) {
	set := p.actor.Rules
	widgets.SetVisible(p.karmaRow, takesKarma(set, f))
	p.pool.show(p.pays() && takesKarma(set, f))
	widgets.SetVisible(p.karma, !set.Play.Karma.AfterRoll)
	widgets.SetVisible(p.declare, set.Play.Karma.AfterRoll)
	note := widgets.Span{Text: play.KarmaRule(set), Style: theme.Small}
	switch {
	case problem != nil:
		note = widgets.Span{Text: spelling.Sentence(problem.Error()), Style: theme.Warning}
	case f.ByTarget():
		note.Text = "Only the target can spend Karma on it."
	case !f.TakesKarma(set):
		note.Text = "This FEAT takes no Karma."
	case f.Foregone(set):
		note.Text = "Karma cannot help, and is not spent."
	}
	p.karmaNote.SetSpans(note)
}

func (p *Panel) showOdds(f play.Feat, price model.Points) {
	odds := f.Odds(p.actor.Rules)
	var cost, causes string
	for _, modifier := range p.modifiers() {
		causes += " · " + modifier.String()
	}
	if price > 0 {
		cost = fmt.Sprintf(" · %s Karma", price)
	}
	p.column.SetSpans(
		widgets.Span{Text: odds.Column.String() + " column", Style: theme.Label.In(theme.Ink)}, widgets.Span{Text: cost, Style: theme.Figure},
		widgets.Span{Text: causes + "\n" + f.OddsText(p.actor.Rules), Style: theme.Small})
	p.odds.SetChances(odds.Colors)
}

// pays reports whether Karma comes out of a ledger. A bare rank is nobody's.
func (p *Panel) pays() bool { return p.subject.key != anyRank && p.doc != nil }

func (p *Panel) noteOn(f play.Feat) string {
	set, maneuver := p.actor.Rules, p.use.maneuver
	notes := []string{p.intangibleNote()}
	if maneuver.Energy != nil {
		notes = append(notes, maneuver.Energy.Name+" spell at "+maneuver.Spell.String()+".", maneuver.Energy.Summary)
	} else if !maneuver.Spell.IsZero() {
		notes = append(notes, "A spell: rolled on Psyche, and works at "+maneuver.Spell.String()+".")
	}
	switch results := f.Results(set); {
	case f.Type == rules.ResourceFeat:
		notes = append(notes, set.Play.Feats.ResourceNote)
	case f.Type == rules.PopularityFeat:
		notes = append(notes, set.Play.Feats.PopularityNote)
	case p.pays() && maneuver.IsAttack() && f.Action != model.Grabbing && f.Action != model.Escaping:
		maneuver.Feat.Damage = f.Damage
		roll := sheet.RollOf(p.actor, maneuver)
		notes = append(notes, spelling.Join(" · ", spelling.Capitalized(maneuver.RolledOn), roll.Figures))
	case f.Heals > 0:
		notes = append(notes, fmt.Sprintf("A success heals %s Health.", f.Heals))
	case results != nil:
		notes = append(notes, results.Summary, p.staminaNote(f))
	}
	return spelling.Join(" ", notes...)
}

func (p *Panel) intangibleNote() string {
	if !p.pays() || p.actor.CannotTouch(p.use.maneuver) == "" {
		return ""
	}
	return "Switch " + p.actor.CannotTouch(p.use.maneuver) + " off to make a physical attack."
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

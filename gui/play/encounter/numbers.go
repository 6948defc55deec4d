package encounter

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/play"
	"faserip/model/rules"
)

const (
	mostShift  = 20
	mostNumber = 9999
)

// numbers are the figures of a try that the table can set or overrule.
type numbers struct {
	widgets.Composite
	form *taskForm

	areas, bonus, shift, karma, damage, armor *widgets.Stepper
	intensity                                 *widgets.RankPicker
	aim                                       *choice[play.Color]
	soften                                    *widgets.Check
	named                                     *widgets.Button
	balance                                   *widgets.Text

	areasRow, bonusRow, rollRow, karmaField, hitRow, intensityRow *fyne.Container
}

func newNumbers(f *taskForm) *numbers {
	n := &numbers{form: f}
	stepper := func(lowest, highest int, set func(*encounter.Try, int)) *widgets.Stepper {
		return widgets.NewStepper(0, lowest, highest, func(value int) { f.edit(func(try *encounter.Try) { set(try, value) }) })
	}
	setShift := func(try *encounter.Try, shift int) { try.Shift = shift }
	n.areas = stepper(0, 999, func(try *encounter.Try, areas int) { try.Areas = areas })
	n.bonus, n.shift = stepper(-mostShift, mostShift, setShift), stepper(-mostShift, mostShift, setShift)
	n.karma = stepper(0, 999, func(try *encounter.Try, karma int) { try.Karma = model.Points(karma) })
	n.damage = stepper(0, mostNumber, func(try *encounter.Try, damage int) { try.Damage = new(model.Points(damage)) })
	n.armor = stepper(0, mostNumber, func(try *encounter.Try, armor int) { try.Armor = new(model.Points(armor)) })
	n.intensity = widgets.NewRankPicker(model.Score{}, func(score model.Score) {
		f.edit(func(try *encounter.Try) { try.Intensity = score.Rank })
	}).Optional("None")
	n.aim = newChoice("Karma", func(color play.Color) { f.edit(func(try *encounter.Try) { try.Aim = color }) })
	n.soften = widgets.NewCheck("", func(on bool) { f.edit(func(try *encounter.Try) { try.Soften = on }) })
	n.named = widgets.NewButton("Range, cover, difficulty…", n.showNamedShifts)

	n.areasRow, n.bonusRow, n.intensityRow = labeled("Run-up", n.areas), labeled("Bonus", n.bonus), labeled("Intensity", n.intensity)
	n.balance = widgets.NewLine("", theme.Label)
	n.karmaField = widgets.Column(3, n.balance, n.karma)
	n.rollRow = widgets.Columns(8, widgets.Field("Shift", n.shift), n.karmaField)
	n.hitRow = widgets.Columns(8, widgets.Field("Damage", n.damage), widgets.Field("Target's armor", n.armor))
	n.Compose(n, widgets.Column(6, n.areasRow, n.bonusRow, n.hitRow, n.intensityRow, n.rollRow, n.aim, n.soften, n.named))
	return n
}

// showNamedShifts lists the shifts that the fight does not apply by itself. Picking one adds it to the Shift.
func (n *numbers) showNamedShifts() {
	var items []*fyne.MenuItem
	for _, named := range rules.Offered(n.form.preview.Rules.Play.Shifts) {
		if named.When == "" && named.Shift != 0 {
			items = append(items, fyne.NewMenuItem(named.Name+" "+play.ShiftText(named.Shift), func() {
				n.form.edit(func(try *encounter.Try) { try.Shift = min(max(try.Shift+named.Shift, -mostShift), mostShift) })
			}))
		}
	}
	widgets.ShowMenu(n.named, items...)
}

func (n *numbers) show() {
	try, p := n.form.try, n.form.preview
	feat, acting := p.Die == rules.Percentile, try.Kind == encounter.ActionTask
	wounds := acting && (p.Option.Kind == encounter.Squeeze || (p.Option.Kind == encounter.Strike && p.Feat.As(p.Rules, play.Red).Outcome.Hit && !p.Feat.Stuns))
	widgets.SetVisible(n.areasRow, p.Feat.Action == model.Charging)
	widgets.SetVisible(n.bonusRow, try.Kind == encounter.InitiativeTask)
	widgets.SetVisible(n.hitRow, wounds)
	widgets.SetVisible(n.intensityRow, (acting && p.Option.Kind == encounter.Attempt) || p.Feat.Action == model.Catching)
	widgets.SetVisible(n.rollRow, feat)
	widgets.SetVisible(n.named, feat && acting)
	n.areas.SetValue(try.Areas)
	n.bonus.SetValue(try.Shift)
	n.shift.SetValue(try.Shift)
	n.damage.SetValue(int(p.Feat.Damage))
	n.armor.SetValue(int(p.Armor))
	n.intensity.SetScore(try.Intensity.Standard())
	n.showKarma(feat && p.Feat.TakesKarma(p.Rules) && !p.Feat.Foregone(p.Rules))
}

func (n *numbers) showKarma(allowed bool) {
	try, p := n.form.try, n.form.preview
	afterRoll := allowed && p.Rules.Play.Karma.AfterRoll
	softens := allowed && play.Softens(p.Rules, p.Feat.As(p.Rules, play.Red))
	widgets.SetVisible(n.karmaField, allowed && !afterRoll)
	widgets.SetVisible(n.aim, afterRoll)
	widgets.SetVisible(n.soften, softens)
	if !allowed {
		return
	}
	karma := &p.Rules.Play.Karma
	n.balance.SetText("Karma, of " + n.form.page.fight.Fighter(try.Fighter).Karma.String())
	lowest := 0
	if karma.Lowers {
		lowest = -999
	}
	n.karma.Step = int(karma.PerPoint)
	n.karma.SetRange(lowest, 999)
	n.karma.SetValue(int(try.Karma))
	n.aim.offer(play.Colors[:], try.Aim, func(color play.Color) string {
		if color == play.White {
			return "None"
		}
		return "Enough for " + strings.ToLower(color.String())
	})
	if softens {
		n.soften.Text = fmt.Sprintf("Pay %s Karma not to kill", karma.Soften)
		n.soften.SetChecked(try.Soften)
	}
}

package encounter

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

const (
	mostShift  = 20
	mostNumber = 9999
)

// numbers are the figures of a try that the table can set or overrule.
type numbers struct {
	widgets.Composite
	form *taskForm
	// hitOpen means that the boxes for damage and armor show, under the line that opens them.
	hitOpen bool
	hitLink *widgets.Row
	hitText *widgets.Text

	areas, bonus, shift, karma, damage, armor    *widgets.Stepper
	intensity                                    *widgets.RankPicker
	aim                                          *choice[play.Color]
	soften, pull, pooled                         *widgets.Check
	named                                        *widgets.Row
	balance, areasLabel, damageLabel, armorLabel *widgets.Text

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
	n.pull = widgets.NewCheck("Pull it: no Slam or Stun", func(on bool) { f.edit(func(try *encounter.Try) { try.Pull = on }) })
	n.pooled = widgets.NewCheck("", func(on bool) {
		f.edit(func(try *encounter.Try) {
			if try.Pool = (encounter.Pool{}); on {
				try.Pool = f.page.poolOf(try.Fighter)
			}
		})
	})
	n.named = newLink("Cover, tactics, difficulty…", n.showNamedShifts)

	n.areasLabel, n.damageLabel, n.armorLabel = widgets.NewText("", theme.Label), widgets.NewLine("", theme.Label), widgets.NewLine("", theme.Label)
	n.areasRow = widgets.Across(6, widgets.Width(56, n.areasLabel), widgets.Grow(n.areas))
	n.bonusRow, n.intensityRow = labeled("Bonus", n.bonus), labeled("Intensity", n.intensity)
	n.balance = widgets.NewLine("", theme.Label)
	n.karmaField = widgets.Column(3, n.balance, n.karma, n.aim.list)
	n.rollRow = widgets.Columns(8, widgets.Field("Shift", n.shift), n.karmaField)
	n.hitRow = widgets.Columns(8, widgets.Column(3, n.damageLabel, n.damage), widgets.Column(3, n.armorLabel, n.armor))
	n.hitText = widgets.NewLine("", theme.Figure.Sized(13))
	n.hitLink = widgets.NewBareRow(widgets.Inset(2, 1, n.hitText), func() { f.edit(func(*encounter.Try) { n.hitOpen = !n.hitOpen }) })
	n.Compose(n, widgets.Column(4, n.areasRow, n.bonusRow, n.intensityRow, n.rollRow, n.pooled, n.soften, n.hitLink, n.hitRow, n.pull, n.named))
	return n
}

// showNamedShifts lists the shifts that the fight does not apply by itself, with a submenu for each group.
func (n *numbers) showNamedShifts() {
	var items []*fyne.MenuItem
	groups, offered := map[string]*fyne.MenuItem{}, n.form.preview.NamedShifts()
	for _, named := range offered {
		item := fyne.NewMenuItem(play.NamedText(named, 1), func() {
			n.form.edit(func(try *encounter.Try) { try.Named = toggled(try.Named, named, offered) })
		})
		item.Checked = slices.Contains(n.form.try.Named, named.Name)
		switch group := groups[named.Group]; {
		case named.Group == "":
			items = append(items, item)
		case group == nil:
			groups[named.Group] = &fyne.MenuItem{Label: named.Group, ChildMenu: fyne.NewMenu("", item)}
			items = append(items, groups[named.Group])
		default:
			group.ChildMenu.Items = append(group.ChildMenu.Items, item)
		}
	}
	widgets.ShowMenu(n.named, items...)
}

// toggled takes a shift out of those that are picked, or puts it in the place of any other of its group.
func toggled(picked []string, shift *rules.NamedShift, offered []*rules.NamedShift) (names []string) {
	for _, named := range offered {
		on, rival := slices.Contains(picked, named.Name), named.Group != "" && named.Group == shift.Group
		if (named == shift && !on) || (named != shift && on && !rival) {
			names = append(names, named.Name)
		}
	}
	return names
}

func (n *numbers) show() {
	try, p := n.form.try, n.form.preview
	feat, acting := p.Die == rules.Percentile, try.Kind == encounter.ActionTask
	n.showHit(acting)
	widgets.SetVisible(n.bonusRow, try.Kind == encounter.InitiativeTask)
	widgets.SetVisible(n.intensityRow, feat && p.Option.Feat.Intensity == model.NoRank && ((acting && p.Feat.Action == "") || p.Feat.Action == model.Catching))
	widgets.SetVisible(n.rollRow, feat)
	widgets.SetVisible(n.named, feat && acting)
	n.areas.SetValue(try.Areas)
	n.bonus.SetValue(try.Shift)
	n.shift.SetValue(try.Shift)
	n.intensity.SetScore(try.Intensity.Standard())
	n.showKarma(feat && p.Feat.TakesKarma(p.Rules) && !p.Feat.Foregone(p.Rules))
}

func (n *numbers) showHit(acting bool) {
	p := n.form.preview
	strikes := acting && p.Option.Kind == encounter.Strike && p.Feat.Action != ""
	wounds := strikes && p.Feat.As(p.Rules, play.Red).Outcome.Hit && !p.Feat.Stuns && !p.Feat.Harmless
	widgets.SetVisible(n.hitLink, wounds || (acting && p.Option.Kind == encounter.Squeeze))
	widgets.SetVisible(n.hitRow, n.hitLink.Visible() && n.hitOpen)
	n.hitText.SetText(fmt.Sprintf("%s damage, their %s %s…", spelling.Join(" ", p.Feat.Damage.String(), p.Feat.DamageType.Kind), p.Defense.Name(), p.Armor))
	widgets.SetVisible(n.areasRow, strikes && (p.Feat.Action == model.Charging || p.Feat.CountsRange(p.Rules)))
	widgets.SetVisible(n.pull, wounds && n.hitOpen && p.Feat.Pulls(p.Rules, play.Red))
	n.areasLabel.SetText("Areas off")
	if p.Feat.Action == model.Charging {
		n.areasLabel.SetText("Run-up")
	}
	n.damageLabel.SetText(spelling.Join(", ", "Damage", p.Feat.DamageType.Kind))
	n.armorLabel.SetText("Their " + p.Defense.Name())
	n.damage.SetValue(int(p.Feat.Damage))
	n.armor.SetValue(int(p.Armor))
	n.pull.SetChecked(n.form.try.Pull)
}

func (n *numbers) showKarma(allowed bool) {
	try, p := n.form.try, n.form.preview
	afterRoll := allowed && p.Rules.Play.Karma.AfterRoll
	softens := allowed && play.Softens(p.Rules, p.Feat.As(p.Rules, play.Red))
	widgets.SetVisible(n.karmaField, allowed)
	widgets.SetVisible(n.karma, !afterRoll)
	widgets.SetVisible(n.aim.list, afterRoll)
	widgets.SetVisible(n.soften, softens)
	n.showPool(allowed)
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
		return "To get " + strings.ToLower(color.String())
	})
	if softens {
		n.soften.SetText(fmt.Sprintf("Pay %s Karma not to kill", karma.Soften))
		n.soften.SetChecked(try.Soften)
	}
}

// showPool offers the team's pool once there is Karma on the roll.
func (n *numbers) showPool(allowed bool) {
	page, try := n.form.page, n.form.try
	var pool encounter.Pool
	if allowed && (try.Karma != 0 || try.Aim != play.White) {
		pool = page.poolOf(try.Fighter)
	}
	if widgets.SetVisible(n.pooled, pool.Source != ""); pool.Source != "" {
		n.pooled.SetText(fmt.Sprintf("From the team's pool (%s)", page.fight.PoolLeft(pool)))
		n.pooled.SetChecked(try.Pool.Source != "")
	}
}

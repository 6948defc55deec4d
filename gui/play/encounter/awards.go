package encounter

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/library"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// awardsForm lists the deeds of a fight, and asks who gets their Karma.
type awardsForm struct {
	widgets.Composite
	page   *Page
	deeds  []*deedRow
	heroes []sharer
	toPool library.ID

	rows, sharers *fyne.Container
	hint, total   *widgets.Text
	scroll        *widgets.Scroll
}

type deedRow struct {
	deed encounter.Deed
	box  *widgets.Check
}

type sharer struct {
	source library.ID
	name   string
	box    *widgets.Check
	// pool is the team whose pool they share, or nil.
	pool *library.Entry
}

func newAwardsForm(p *Page) *awardsForm {
	f := &awardsForm{
		page: p, rows: widgets.Column(3), sharers: widgets.Flow(0), total: widgets.NewText("", theme.Strong),
		hint: widgets.NewWrapped("No foe who is worth Karma has been defeated. Add a deed, such as a crime stopped or a rescue.", theme.Dim),
	}
	pools := f.listHeroes()
	f.scroll = newScroll(widgets.Column(4, f.hint, f.rows))
	payTo := newChoice("Goes to", func(id library.ID) {
		f.toPool = id
		f.show()
	})
	payTo.offer(pools, "", func(id library.ID) string {
		if id == "" {
			return "The heroes, split evenly"
		}
		return "The pool of " + p.ws.Library.Entry(id).Name
	})
	widgets.SetVisible(payTo, len(pools) > 1)
	add := widgets.NewButton("Add a deed…", f.pickDeed)
	widgets.SetEnabled(add, len(f.heroes) > 0)
	f.Compose(f, widgets.OnCard(12, 8, widgets.Column(5, widgets.Across(8, widgets.Grow(widgets.NewHeading("Karma")), add), widgets.Grow(f.scroll),
		widgets.Divider(), widgets.Across(12, widgets.Grow(payTo), f.total), widgets.AtLeast(0, 70, newScroll(f.sharers)))))
	for _, deed := range p.fight.Deeds() {
		if len(f.heroes) > 0 && (deed.By == "" || f.nameOf(deed.By) != "") {
			f.add(deed, nil)
		}
	}
	f.show()
	return f
}

// listHeroes returns the pools that they share, after the empty ID for none.
func (f *awardsForm) listHeroes() (pools []library.ID) {
	p, pools := f.page, []library.ID{""}
	for _, id := range p.fight.Heroes() {
		sheet, source := p.fight.Sheet(id)
		if !p.isThere(source, model.CharacterKind) || f.nameOf(source) != "" {
			continue
		}
		hero := sharer{source, p.fight.Fighter(id).Name, widgets.NewCheck(spelling.Shorten(p.fight.Fighter(id).Name, 24), func(bool) { f.show() }), p.ws.Library.PoolOf(source)}
		hero.box.SetChecked(sheet.NPCType == "")
		f.heroes, f.sharers.Objects = append(f.heroes, hero), append(f.sharers.Objects, hero.box)
		if hero.pool != nil && !slices.Contains(pools, hero.pool.ID) {
			pools = append(pools, hero.pool.ID)
		}
	}
	return pools
}

func (f *awardsForm) nameOf(source library.ID) string {
	if at := slices.IndexFunc(f.heroes, func(hero sharer) bool { return hero.source == source }); at >= 0 {
		return f.heroes[at].name
	}
	return ""
}

func (f *awardsForm) pickDeed() {
	awards := play.Awards(f.page.fight.Actor(f.page.fight.Heroes()[0]).Rules)
	add := func(deed play.Deed, award *rules.Award) {
		number := f.add(encounter.Deed{Deed: deed, Sure: true}, award)
		if f.show(); !deed.LoseAll {
			widgets.FocusAll(number.TextBox)
		}
	}
	picker := widgets.NewPicker("Search deeds, or type one of your own", workspace.DeedChoices(awards), func(index int) {
		award := awards[index]
		add(play.Deed{Reason: award.Name, Amount: play.Worth(award, max(1, award.Least)), LoseAll: award.LoseAll}, award)
	})
	picker.OnCustom = func(typed string) { add(play.Deed{Reason: typed}, nil) }
	picker.Dialog(f.page.ws.Window, "Add a deed", "Add").Sized(680, 460).Open()
}

// add lists a deed with a box for its Karma, or for what its award counts, and returns that box.
func (f *awardsForm) add(deed encounter.Deed, award *rules.Award) *widgets.Stepper {
	row := &deedRow{deed: deed, box: widgets.NewCheck("", func(bool) { f.show() })}
	row.box.SetChecked(deed.Sure)
	words := widgets.NewRich()
	describe := func(remark string) {
		words.SetSpans(widgets.Span{Text: deed.Reason, Style: theme.Body.Sized(13)}, widgets.Span{Text: remark, Style: theme.Small})
	}
	count, lowest, set := int(deed.Amount), -mostNumber, func(n int) { row.deed.Amount = model.Points(n) }
	switch {
	case award != nil && award.Per != "":
		count, lowest, set = max(1, award.Least), 0, func(n int) {
			row.deed.Amount = play.Worth(award, n)
			describe(fmt.Sprintf("\n%s: %+d Karma", award.Per, row.deed.Amount))
		}
		set(count)
	case deed.By != "":
		describe("\nFor " + f.nameOf(deed.By) + " alone")
	default:
		describe("")
	}
	number := widgets.NewStepper(count, min(count, lowest), max(count, mostNumber), func(n int) {
		set(n)
		f.show()
	})
	var amount fyne.CanvasObject = widgets.Width(140, number)
	if deed.LoseAll {
		amount = widgets.NewText("Loses all Karma", theme.Label.In(theme.Problem))
	}
	f.deeds, f.rows.Objects = append(f.deeds, row), append(f.rows.Objects, widgets.Across(2, row.box, widgets.Grow(words), amount))
	return number
}

func (f *awardsForm) ticked() (deeds []encounter.Deed, sharers []library.ID) {
	for _, row := range f.deeds {
		if row.box.Checked && (row.deed.Amount != 0 || row.deed.LoseAll) {
			deeds = append(deeds, row.deed)
		}
	}
	for _, hero := range f.heroes {
		if hero.box.Checked {
			sharers = append(sharers, hero.source)
		}
	}
	return deeds, sharers
}

func (f *awardsForm) show() {
	deeds, sharers := f.ticked()
	var total, each model.Points
	for _, deed := range deeds {
		if deed.By == "" {
			total, each = total+deed.Amount, each+play.Share(deed.Amount, len(sharers))
		}
	}
	text := fmt.Sprintf("Total %+d", total)
	if f.toPool == "" && len(sharers) > 1 {
		text += fmt.Sprintf(", %+d each", each)
	}
	f.total.SetText(text)
	widgets.SetVisible(f.hint, len(f.deeds) == 0)
	for _, hero := range f.heroes {
		widgets.SetEnabled(hero.box, f.toPool == "" || f.needsSharers(deeds))
	}
	f.scroll.Changed()
	widgets.RelayoutAll(f)
}

func (f *awardsForm) needsSharers(deeds []encounter.Deed) bool {
	return slices.ContainsFunc(deeds, func(deed encounter.Deed) bool { return deed.By == "" && deed.FallsOnMembers(f.toPool != "") })
}

func (f *awardsForm) addTo(ending *encounter.Ending) error {
	ending.Deeds, ending.Sharers = f.ticked()
	ending.ToPool, ending.Pools = f.toPool, map[library.ID]library.ID{}
	for _, hero := range f.heroes {
		if hero.pool != nil {
			ending.Pools[hero.source] = hero.pool.ID
		}
	}
	if len(ending.Sharers) == 0 && f.needsSharers(ending.Deeds) {
		return errors.New("tick someone to get the Karma, or untick the deeds")
	}
	return nil
}

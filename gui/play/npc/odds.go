package npc

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/samber/lo"

	"faserip/chargen/match"
	"faserip/chargen/npc"
	"faserip/gui/play/odds"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

// ShowMatch opens the dialog, and suggests foes for the party. With saved, which gets the new characters, nothing is shown or printed.
func ShowMatch(ws *workspace.Workspace, print func(), saved func([]library.ID)) {
	d := newDialog(ws, print)
	if d.saved = saved; saved != nil {
		d.thenPrint.SetChecked(false)
		d.thenPrint.Hide()
	}
	d.Open()
	widgets.AfterNextFrame(d.odds.suggest)
}

// oddsRow gives the party's odds against the preview, and matches the one to the other.
type oddsRow struct {
	d          *dialog
	content    *fyne.Container
	party      model.Side
	heroes     *widgets.Button
	view       *odds.View
	difficulty *widgets.Select
}

func newOddsRow(d *dialog) *oddsRow {
	r := &oddsRow{d: d, party: odds.Party(d.ws), view: odds.NewLine(d.ws)}
	r.heroes = widgets.NewButton("", func() { r.chooseHeroes(func() {}) })
	r.difficulty = widgets.NewSelect(lo.Map(match.Difficulties, func(d match.Difficulty, _ int) string { return spelling.Capitalized(string(d)) }), nil)
	r.difficulty.SetIndex(slices.Index(match.Difficulties, match.Even))
	r.content = widgets.AtLeast(0, 40, widgets.Across(8, widgets.NewText("Against", theme.Label), r.heroes, widgets.Grow(r.view),
		widgets.Width(88, r.difficulty), widgets.NewButton("Match", r.match), widgets.NewButton("Suggest foes", r.suggest)))
	r.view.OnShown = func() { widgets.RelayoutAll(d.body) }
	return r
}

func (r *oddsRow) show() {
	r.heroes.SetLabel(spelling.Shorten(lo.CoalesceOrEmpty(odds.Names(r.party), "Choose heroes…"), 20))
	const mostWeighed = 100
	foes := r.d.characters()
	if lo.SumBy(foes, (*model.Character).Heads) > mostWeighed && !r.party.IsEmpty() {
		r.view.Say("These are too many for the odds to follow each change.")
		return
	}
	if r.party.IsEmpty() || len(foes) == 0 {
		r.view.Say(lo.Ternary(len(foes) == 0, "", "Choose the heroes to see their odds against these."))
		return
	}
	r.view.SetFight(odds.SetupOf(r.d.ws, &model.Encounter{Sides: []model.Side{r.party, {}}}, "", clones(foes)...))
}

// clones are for another goroutine, since the preview changes its characters in place.
func clones(characters []*model.Character) []*model.Character {
	return lo.Map(characters, func(c *model.Character, _ int) *model.Character { return c.Clone() })
}

func (r *oddsRow) chooseHeroes(chosen func()) {
	odds.Pick(r.d.ws, "Who are the heroes?", model.Side{}, func(party model.Side) {
		r.party = party
		odds.SetParty(r.d.ws, party)
		r.show()
		chosen()
	})
}

// match changes the ranks of those in the preview.
func (r *oddsRow) match() {
	d := r.d
	if d.batch == nil {
		return
	}
	request := match.Request{Rolled: clones(d.characters()), Groups: lo.Map(d.groups, func(g *groupRow, _ int) npc.Group { return g.asked })}
	for i, c := range d.characters() {
		request.Kept = append(request.Kept, lo.Ternary(d.kept[c], request.Rolled[i], nil))
	}
	r.roll(request)
}

// suggest replaces the order too.
func (r *oddsRow) suggest() { r.roll(match.Request{}) }

func (r *oddsRow) roll(request match.Request) {
	if r.party.IsEmpty() {
		r.chooseHeroes(func() { r.roll(request) })
		return
	}
	d, lib, party := r.d, r.d.ws.Library, &model.Encounter{Sides: []model.Side{r.party}}
	request.Set, request.HeroRules = d.set, lib.Shelf().For
	request.Difficulty, request.Seed = match.Difficulties[r.difficulty.SelectedIndex()], rand.Uint64()
	var found match.Match
	r.view.Stop()
	d.ws.RunAlone("Matching the heroes", func(ctx context.Context, progress func(done, total int)) error {
		sides, err := odds.Lineups(lib, party, "")
		if err != nil {
			return errors.New(odds.Sentences(err))
		}
		request.Heroes = lo.Map(sides[0].Recruits, func(hero encounter.Recruit, _ int) *model.Character { return hero.Character })
		if len(request.Groups) == 0 && len(request.Heroes) > 0 {
			request.Set = request.HeroRules(request.Heroes[0])
		}
		found, err = match.Roll(ctx, request, progress)
		return err
	}, func(err error) {
		switch {
		case !d.IsOpen():
		case err == nil:
			r.take(request, found)
		default:
			d.ShowError(lo.Ternary(errors.Is(err, context.Canceled), nil, err))
			r.show()
		}
	})
}

func (r *oddsRow) take(request match.Request, found match.Match) {
	d := r.d
	d.set = request.Set
	d.rules.SetIndex(slices.Index(d.ws.Shelf().All(), d.set))
	for i, kept := range found.Kept {
		d.kept[found.Foes[i]] = kept
	}
	rolled, rest := make([][]*model.Character, len(found.Groups)), found.Foes
	for i, group := range found.Groups {
		rolled[i], rest = rest[:group.Characters()], rest[group.Characters():]
	}
	d.setOrder(found.Groups, rolled)
	d.SetProblem(spelling.Sentence(found.Remark(request.Difficulty)))
	widgets.Focus(d.preview.list)
}

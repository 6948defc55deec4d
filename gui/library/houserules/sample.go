package houserules

import (
	"math/rand/v2"

	"faserip/chargen"
	"faserip/gui/character/sheetview"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/house"
	"faserip/model/rules"
)

// sample is a hero rolled under the rules as they stand. Its dice stay the same while the rules change.
type sample struct {
	widgets.Composite
	page    *Page
	preview *sheetview.Preview
	seed    uint64
	set     *rules.Set
}

func newSample(p *Page) view {
	s := &sample{page: p, preview: sheetview.NewPreview(p.ws), seed: rand.Uint64()}
	lead := widgets.NewWrapped("Rolled by the book under these rules. It is not saved.", theme.Dim)
	top := widgets.Across(8, widgets.Grow(widgets.Column(0, widgets.NewText(sampleTitle, titleStyle), lead)), widgets.NewPrimary("Roll another", p.RollSample))
	s.Compose(s, widgets.Inset(16, 12, widgets.Column(8, top, widgets.Grow(widgets.Pane(s.preview)))))
	return s
}

// RollSample shows another sample hero.
func (p *Page) RollSample() {
	p.ShowSection(sampleTitle)
	if s, is := p.shown.view.(*sample); is && s.set != nil {
		s.seed++
		s.roll()
	}
}

func (s *sample) show(r *house.Rules) {
	if r.Set != s.set {
		s.set = r.Set
		s.roll()
	}
}

func (s *sample) roll() {
	set, seed := s.set, s.seed
	var err error
	workspace.Compute(s.page.ws, func() (hero *model.Character) {
		dice := chargen.NewDice(seed)
		hero, err = chargen.New(set).Create(model.ByTheBook, dice)
		hero.Name = dice.CodeName(hero, set)
		return hero
	}, func(hero *model.Character) {
		if set == s.set && seed == s.seed && !s.page.ws.Fail(err) {
			s.preview.SetUnder(set, hero)
		}
	})
}

package karma

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// newChooser returns a picker in which the entry under the cursor is the choice. Enter moves on
// to the next control, so that nothing is bought before its price has been seen.
func newChooser(placeholder string, choices []widgets.Choice, next *widgets.TextBox, moved func(index int)) *widgets.Picker {
	picker := widgets.NewPicker(placeholder, choices, func(int) { widgets.FocusAll(next) })
	picker.Button.Hide()
	picker.OnCursor = moved
	return picker
}

type raiseForm struct {
	widgets.Composite
	growth *play.Growth
	to     *widgets.Stepper
}

func newRaiseForm(a play.Actor, changed func()) purchaseForm {
	s := &raiseForm{to: widgets.NewStepper(1, 1, 999, func(int) { changed() })}
	growths := a.Growths()
	choices := make([]widgets.Choice, len(growths))
	for i, growth := range growths {
		choices[i] = raiseChoice(a, growth)
	}
	nextRank := widgets.NewButton("Up to the next rank", func() {
		if s.growth != nil {
			s.to.SetValue(int(nextRankOf(s.growth.Number)))
			changed()
		}
	})
	moved := func(index int) {
		if s.growth = nil; index >= 0 {
			s.growth = &growths[index]
			from := int(min(s.growth.Number, model.MostPoints))
			s.to.SetRange(from+1, from+play.MostSteps)
			s.to.SetValue(from + 1)
		}
		changed()
	}
	picker := newChooser("Search abilities and powers", choices, s.to.TextBox, moved)
	s.Compose(s, widgets.Column(8, widgets.Grow(picker), widgets.Across(widgets.Gap, widgets.NewText("Raise the number to", theme.Body), widgets.Width(170, s.to), nextRank)))
	moved(0)
	return s
}

func nextRankOf(number model.Points) model.Points { return model.RankOf(number).Max().Plus(1) }

func raiseChoice(a play.Actor, growth play.Growth) widgets.Choice {
	choice := widgets.Choice{Name: growth.Name, Detail: growth.Text(growth.Number)}
	point, err := a.Raise(growth, growth.Number.Plus(1))
	if err != nil {
		choice.Barred = spelling.Sentence(err.Error())
		return choice
	}
	choice.Summary = "The next point costs " + point.Price.String() + " Karma."
	to := nextRankOf(growth.Number)
	if rank, err := a.Raise(growth, to); err == nil && rank.Price != point.Price {
		choice.Summary += " Reaching " + model.ScoreOf(to).String() + " costs " + rank.Price.String() + " in all."
	}
	return choice
}

func (s *raiseForm) offer(a play.Actor) (play.Offer, error) {
	if s.growth == nil {
		return play.Offer{}, errors.New("pick what to raise")
	}
	if !slices.Contains(a.Growths(), *s.growth) {
		return play.Offer{}, errors.New(s.growth.Name + " has changed meanwhile; close this and open it again")
	}
	return a.Raise(*s.growth, model.Points(s.to.Value()))
}

// catalog picks an entry of a rule set's catalog, or takes the name of one that it lacks.
type catalog[T rules.Listed] struct {
	entries []T
	picker  *widgets.Picker
	index   int
}

func newCatalog[T rules.Listed](noun string, all []T, next *widgets.TextBox, changed func()) *catalog[T] {
	c := &catalog[T]{entries: rules.Offered(all)}
	choices := make([]widgets.Choice, len(c.entries))
	for i, entry := range c.entries {
		choices[i] = widgets.Choice{Name: entry.Row().Name, Detail: entry.Listed().Class, Summary: entry.Row().Summary}
	}
	placeholder := "Search " + noun + "s, or type one of your own"
	if len(choices) == 0 {
		placeholder, c.index = "Type the name of the "+noun, -1
	}
	c.picker = newChooser(placeholder, choices, next, func(index int) {
		c.index = index
		changed()
	})
	c.picker.OnCustom = func(string) { widgets.FocusAll(next) }
	return c
}

// picked returns the entry under the cursor, if it is one of the catalog's, and the name in either case.
func (c *catalog[T]) picked() (entry T, listed bool, name string) {
	if c.index < 0 {
		return entry, false, strings.TrimSpace(c.picker.Search.Text)
	}
	return c.entries[c.index], true, c.entries[c.index].Row().Name
}

func (c *catalog[T]) over(controls ...fyne.CanvasObject) *fyne.Container {
	return widgets.Column(8, widgets.Grow(c.picker), widgets.Across(widgets.Gap, controls...))
}

type powerForm struct {
	widgets.Composite
	catalog *catalog[*rules.Power]
	rank    *widgets.RankPicker
	spell   *widgets.Check
	figures *widgets.Text

	// variant lists the variants of variantsOf, and ability those that the power leaves a choice of raising.
	variant, ability *labeledSelect
	variantsOf       *rules.Power
	abilities        []model.Ability
}

// labeledSelect is a choice that shows only while it has options.
type labeledSelect struct {
	*widgets.Select
	label   *widgets.Text
	content *fyne.Container
}

func newLabeledSelect(width float32, changed func()) *labeledSelect {
	s := &labeledSelect{Select: widgets.NewSelect(nil, func(int) { changed() }), label: widgets.NewText("", theme.Body)}
	s.content = widgets.Across(widgets.Gap, s.label, widgets.Width(width, s.Select))
	s.content.Hide()
	return s
}

func (s *labeledSelect) offer(label string, options []string) {
	s.label.SetText(label)
	s.SetOptions(options, 0)
	widgets.SetVisible(s.content, len(options) > 0)
}

func newPowerForm(a play.Actor, changed func()) purchaseForm {
	s := &powerForm{
		rank:  widgets.NewRankPicker(a.Rules.Score(model.Good), func(model.Score) { changed() }),
		spell: widgets.NewCheck("A spell", func(bool) { changed() }), figures: widgets.NewWrapped("", theme.Figure).Limited(2),
	}
	s.spell.Hidden = a.Rules.IsSpell(a.Character, model.Power{})
	s.variant, s.ability = newLabeledSelect(260, changed), newLabeledSelect(140, changed)
	s.catalog = newCatalog("power", a.Rules.Powers, s.rank.TextBox, changed)
	content := s.catalog.over(widgets.NewText("At rank", theme.Body), s.rank, s.spell, widgets.Grow(s.figures))
	content.Add(widgets.AtLeast(0, 36, widgets.Across(2*widgets.Gap, s.variant.content, s.ability.content)))
	s.Compose(s, content)
	return s
}

func (s *powerForm) offer(a play.Actor) (play.Offer, error) {
	entry, listed, name := s.catalog.picked()
	power := model.Power{Name: name, Score: s.rank.Score()}
	if entry != s.variantsOf {
		s.variantsOf = entry
		offered := cmp.Or(entry, &rules.Power{})
		s.variant.offer(offered.VariantQuestion(), a.Rules.VariantChoices(offered))
	}
	if listed {
		power = entry.New(power.Score)
		if len(s.variant.Options) > 0 {
			a.Rules.Vary(&power, s.variant.Selected)
		}
		if entry.Unranked {
			power.Score = model.Score{}
		}
	}
	power.Spell = s.spell.Checked
	s.figures.SetText(sheet.PowerFigures(a.Rules, a.Rules.FullPower(power).Use, a.Basis(power.Score)))
	preferred := s.askAbility(a.Rules.RaisesOf(power))
	return a.GainPower(power, preferred...)
}

// askAbility offers the abilities of a raise that leaves a choice, and returns the chosen one.
func (s *powerForm) askAbility(raises []rules.AbilityRaise) (chosen []model.Ability) {
	var among []model.Ability
	if at := slices.IndexFunc(raises, func(raise rules.AbilityRaise) bool { return len(raise.Abilities) > 1 }); at >= 0 {
		among = raises[at].Abilities
	}
	if !slices.Equal(among, s.abilities) {
		names := make([]string, len(among))
		for i, ability := range among {
			names[i] = ability.String()
		}
		s.abilities = among
		s.ability.offer("Raises", names)
	}
	if len(among) == 0 {
		return nil
	}
	return []model.Ability{among[s.ability.SelectedIndex()]}
}

type talentForm struct {
	widgets.Composite
	catalog *catalog[*rules.Talent]
	teacher *widgets.Select
	subject *widgets.TextBox
}

func newTalentForm(a play.Actor, changed func()) purchaseForm {
	s := &talentForm{
		teacher: widgets.NewSelect([]string{"an NPC", "a player's character"}, func(int) { changed() }),
		subject: widgets.NewTextBox("", func(string) { changed() }),
	}
	s.catalog = newCatalog(strings.ToLower(a.Rules.Labels.Talent), a.Rules.Talents, s.subject, changed)
	s.Compose(s, s.catalog.over(widgets.Grow(s.subject), widgets.NewText("Taught by", theme.Body), widgets.Width(200, s.teacher)))
	return s
}

func (s *talentForm) offer(a play.Actor) (play.Offer, error) {
	entry, listed, name := s.catalog.picked()
	talent, question := model.Talent{Name: name}, ""
	if listed {
		talent, question = entry.New(), entry.Subject
	}
	s.subject.SetPlaceHolder(cmp.Or(question, "Subject, if it has one"))
	if talent.Subject = strings.TrimSpace(s.subject.Text); question != "" && talent.Subject == "" {
		return play.Offer{}, errors.New(name + " needs a subject")
	}
	return a.GainTalent(talent, s.teacher.SelectedIndex() == 1)
}

type contactForm struct {
	widgets.Composite
	catalog   *catalog[*rules.Contact]
	name      *widgets.TextBox
	resources *widgets.RankPicker
}

func newContactForm(a play.Actor, changed func()) purchaseForm {
	s := &contactForm{
		name:      widgets.NewTextBox("The contact's name", func(string) { changed() }),
		resources: widgets.NewRankPicker(model.Good.Standard(), func(model.Score) { changed() }),
	}
	s.catalog = newCatalog("contact type", a.Rules.Contacts, s.name, changed)
	s.Compose(s, s.catalog.over(widgets.Grow(s.name), widgets.NewText("Their Resources", theme.Body), s.resources))
	return s
}

func (s *contactForm) offer(a play.Actor) (play.Offer, error) {
	_, _, kind := s.catalog.picked()
	return a.GainContact(model.Contact{Name: cmp.Or(strings.TrimSpace(s.name.Text), kind), Type: kind}, s.resources.Score())
}

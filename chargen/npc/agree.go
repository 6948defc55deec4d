package npc

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/memo"
)

// profile is what is true of a character so far, and what must not become true. All that is drawn has to agree with it.
type profile struct {
	// c is nil until the abilities are rolled.
	c        *model.Character
	has, not []rules.Trait
}

func (p *profile) add(name string, t rules.Traits) {
	p.has, p.not = append(append(p.has, rules.TraitOf(name)), t.Gives...), append(p.not, t.Not...)
}

func (p *profile) holds(asked rules.Trait) bool {
	for trait := range asked.Choices {
		if slices.Contains(p.has, trait) || p.reaches(trait) {
			return true
		}
	}
	return false
}

func (p *profile) reaches(trait rules.Trait) bool {
	least, ranked := trait.Threshold()
	switch {
	case !ranked || p.c == nil:
		return false
	case least.OfPower:
		return slices.ContainsFunc(p.c.Powers, func(held model.Power) bool { return held.Score.Rank >= least.Rank })
	}
	return p.c.Abilities[least.Ability].Rank >= least.Rank
}

func (p *profile) allows(t rules.Traits) bool {
	excluded := func(given rules.Trait) bool {
		return slices.ContainsFunc(p.not, func(not rules.Trait) bool { return slices.Contains(slices.Collect(not.Choices), given) })
	}
	return lo.EveryBy(t.Needs, p.holds) && !slices.ContainsFunc(t.Not, p.holds) && !slices.ContainsFunc(t.Gives, excluded)
}

// admits is allows for an entry, which also gives its name.
func (p *profile) admits(name string, t rules.Traits) bool {
	return p.allows(t) && p.allows(rules.Traits{Gives: []rules.Trait{rules.TraitOf(name)}})
}

func (p *profile) agreeing(lines []string) []string {
	return lo.Filter(lines, func(line string, _ int) bool { return p.allows(rules.ParseLine(line).Traits) })
}

// agreeing works out the character's profile only if some line has traits. It may return the list itself.
func (d *draft) agreeing(lines []string) []string {
	if !slices.ContainsFunc(lines, rules.MayHaveTraits) {
		return lines
	}
	return d.profile().agreeing(lines)
}

// facts is the profile of the character's type, concept and powers. Words give way to these.
func (d *draft) facts() *profile {
	p := &profile{c: d.c, has: make([]rules.Trait, 0, 32)}
	p.add(d.ownType().Name, rules.Traits{})
	if (d.concept == nil && !d.creature()) || (d.concept != nil && d.person()) {
		p.has = append(p.has, rules.IsPerson)
	}
	if d.concept != nil {
		p.add(d.theme.Name, d.theme.Traits)
		p.add(d.role.Name, d.role.Traits)
		p.add(d.nature.Name, d.nature.Traits)
	}
	held := d.held()
	if main := mainAttack(held); main >= 0 {
		p.has = append(p.has, rules.Trait(held[main].style))
	}
	for _, power := range held {
		if p.add(power.power.Name, power.traits); power.armor {
			p.has = append(p.has, rules.HasArmor)
		}
		if kind := d.kindOf(power); kind != nil {
			p.add(kind.Name, kind.Traits)
		}
	}
	return p
}

// profile adds to the facts the lines that the character has been given.
func (d *draft) profile() *profile {
	p := d.facts()
	if d.concept != nil {
		d.marks(p)
	}
	for _, lines := range d.said {
		for _, line := range lines {
			p.add("", line.Traits)
		}
	}
	return p
}

// saidLine is a line that is part of a character, and the list that it came from.
type saidLine struct {
	rules.Line
	from []string
}

// say draws a line for a part, of those that agree with the character. It is empty if none does.
func (d *draft) say(part Part, list []string) string {
	if len(list) == 0 {
		return ""
	}
	return d.note(part, d.line(d.agreeing(list)), list)
}

// note binds the character to a line's traits, and returns its text.
func (d *draft) note(part Part, written string, from []string) string {
	line := rules.ParseLine(written)
	if line.Any() {
		// A copy of a draft shares nothing that is added to.
		d.said[part] = append(slices.Clip(d.said[part]), saidLine{line, from})
	}
	return line.Text
}

// sources lists all the lines that a part can be made of.
func (d *draft) sources(part Part) [][]string {
	kind := d.ownType()
	own := [...][]string{Name: kind.Names, Motive: kind.Motives, Looks: kind.Looks, Tactics: kind.Tactics}[part]
	if d.concept == nil {
		return [][]string{own}
	}
	all := d.concepts
	return append([][]string{own}, [...][][]string{
		Name:     {d.theme.Names, d.nature.Names},
		Motive:   {d.theme.Motives, d.nature.Motives, all.Motives, all.PersonalMotives, all.Ties},
		Looks:    {d.nature.Looks, d.role.Builds, d.theme.Costumes, d.theme.Signs},
		Weakness: {lo.Map(d.weaknesses(), func(w model.Weakness, _ int) string { return w.Notes })},
		Tactics: append(lo.FilterMap(d.held(), func(p option, _ int) ([]string, bool) { return lo.FromPtr(d.kindOf(p)).Lines, true }),
			d.theme.Setups, d.role.All(), d.role.Exits, all.SecondAttacks.All()),
	}[part]...)
}

// recall finds the lines that a character's parts were made of. Whatever the judge typed has no traits.
func (d *draft) recall() {
	for part := range Part(len(d.said)) {
		text := strings.ToLower(part.Text(d.c))
		d.said[part] = nil
		for _, list := range d.sources(part) {
			for _, written := range list {
				if line := rules.ParseLine(written); line.Any() && part.holds(text, strings.ToLower(line.Text)) {
					d.note(part, written, list)
				}
			}
		}
	}
}

// filledIn matches what differs between a line and its uses: "{attack}", "man/woman".
var filledIn = regexp.MustCompile(`\{\w+\}|\pL+/\pL+`)

// usesOf matches a line however it was filled in.
var usesOf = memo.Of(func(line string) *regexp.Regexp {
	pieces := lo.Map(filledIn.Split(line, -1), func(piece string, _ int) string { return regexp.QuoteMeta(strings.ToValidUTF8(piece, "")) })
	return regexp.MustCompile(strings.Join(pieces, `[^.]+?`))
})

// holds reports whether a part's text has a line in it. A name has to be the whole of it.
func (p Part) holds(text, line string) bool {
	switch {
	case strings.ContainsAny(line, "{/"):
		return usesOf(line).MatchString(text)
	case p == Name:
		return text == line
	}
	return strings.Contains(text, line)
}

// agree replaces the lines that the character has come to contradict. Of two that contradict each other, the later part's goes.
func (d *draft) agree() {
	for _, part := range []Part{Name, Motive, Tactics, Looks, Weakness} {
		for _, line := range d.said[part] {
			at := slices.IndexFunc(d.said[part], func(other saidLine) bool { return other.Text == line.Text })
			if at < 0 {
				continue
			}
			with := d.said[part]
			if d.said[part] = slices.Delete(slices.Clone(with), at, at+1); d.profile().allows(line.Traits) {
				d.said[part] = with
			} else {
				d.replace(part, line)
			}
		}
	}
}

// replace trades one line for another, and so keeps what the judge typed around it. Where it cannot, it rolls the whole part.
func (d *draft) replace(part Part, line saidLine) {
	text, old, other := part.Text(d.c), d.sex.Word(line.Text), ""
	switch {
	case !strings.Contains(text, old):
	case part == Motive && d.team == nil:
		other = d.motive()
	case part == Looks:
		other = d.sex.Word(d.say(part, line.from))
	}
	if other == "" {
		d.roll(part)
		return
	}
	part.SetText(d.c, strings.Replace(text, old, other, 1))
}

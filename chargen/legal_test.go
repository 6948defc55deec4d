package chargen

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
)

// illegal says what is wrong with a character that Dice rolled by the book. Its numbers are the rule books'.
func illegal(c *model.Character) error {
	var problems []error
	check := func(ok bool, what string) {
		if !ok {
			problems = append(problems, errors.New(what))
		}
	}
	held := map[string]bool{}
	for _, power := range c.Powers {
		check(!held[power.Name], "a power is held twice")
		held[power.Name] = true
	}
	clear(held)
	for _, talent := range c.Talents {
		check(!held[talent.Name], "a talent is held twice")
		held[talent.Name] = true
	}
	for _, contact := range c.Contacts {
		check(contact.Name != "" && contact.Type != "", "a contact is incomplete")
	}
	// A Deity's two shifts take Monstrous to Shift X, and a Compound can add those of its other aspects.
	highest := model.ShiftX
	if c.Origin == "Compound" {
		highest = model.ShiftZ
	}
	for _, score := range beforePowers(c) {
		check(score.Rank >= model.Feeble && score.Rank <= highest && model.RankOf(score.Number) == score.Rank, "an ability is out of range")
	}
	for _, power := range c.Powers {
		checkPower(c, power, check)
	}
	checkRuleSet(c, check)
	return errors.Join(problems...)
}

var raiseLine = regexp.MustCompile(`^(\w+) from (.+) to ([^,]+)(, in the form .+)?$`)

// beforePowers takes back the raises that the record shows.
func beforePowers(c *model.Character) model.Abilities {
	abilities := c.Abilities
	for _, answer := range slices.Backward(c.Creation.Answers) {
		if !strings.Contains(string(answer.Step), " raise ") {
			continue
		}
		if parts := raiseLine.FindStringSubmatch(answer.Result); parts != nil && parts[4] == "" {
			a, _ := model.ParseAbility(parts[1])
			abilities[a], _ = model.ParseScore(parts[2])
		}
	}
	return abilities
}

// inRolledSlot reports whether a power came from the roll for a slot or as its bonus, and not from the origin.
func inRolledSlot(c *model.Character, name string) bool {
	return slices.ContainsFunc(c.Creation.Answers, func(a model.Answer) bool {
		return a.Result == name && a.Note == "" && takingStep.MatchString(string(a.Step))
	})
}

var takingStep = regexp.MustCompile(`^power \d+( bonus \d+)*$`)

func checkPower(c *model.Character, held model.Power, check func(bool, string)) {
	set := rules.BuiltIn(c.Rules)
	listed := set.ListedPower(held)
	holds := func(name string) bool {
		return slices.ContainsFunc(c.Powers, func(p model.Power) bool { return p.Name == name })
	}
	imitated, _ := set.Imitated(listed, held.Variant)
	check(listed.Imitates == (imitated != nil), "a power that imitates another names none")
	check(len(listed.Variants) == 0 || listed.Variant(held.Variant) != nil, "a power lacks its variant")
	if listed.ReplacesOthers {
		check(!slices.ContainsFunc(c.Powers, func(p model.Power) bool { return p.Name != held.Name && inRolledSlot(c, p.Name) }), "a power that replaces the others has left one")
	}
	for _, links := range []rules.Links{listed.Links, cmp.Or(listed.Variant(held.Variant), noVariant).Links} {
		complete := !slices.ContainsFunc(links.Bonus, func(name string) bool { return !holds(name) }) && (len(links.BonusOneOf) == 0 || slices.ContainsFunc(links.BonusOneOf, holds))
		check(complete || !inRolledSlot(c, held.Name), "a power lacks its bonus power")
	}
	if held.Name == "Hyper-Running" && held.Form == "" {
		check(c.Abilities[model.Endurance].Number >= beforePowers(c)[model.Endurance].Number+held.Score.Number, "Hyper-Running has not raised Endurance")
	}
}

// slotsWithPowers is how many power slots a character must have filled, given the number that it began with.
func slotsWithPowers(c *model.Character, slots int) int {
	for _, power := range c.Powers {
		switch power.Name {
		case "Nemesis", "Duplication":
			return min(slots, powerSlots(c))
		case "Energy Source", "Focus", "Selection":
			slots++
		}
	}
	return slots
}

func checkRuleSet(c *model.Character, check func(bool, string)) {
	switch c.Rules {
	case eight:
		checkEightOrigins(c, check)
	case "streamlined":
		check(c.FullHealth()+c.StartingKarma() == 20+10+10+10+6+6+4 && len(c.Talents) == 3, "the ranks or traits are not the fixed ones")
	case advanced:
		check(powerSlots(c) >= 2 && powerSlots(c) <= 5 && talentSlots(c) >= 1 && talentSlots(c) <= 4, "the slots are out of range")
		check(c.Origin != "Alien" || len(c.Contacts) <= 1, "an Alien has several contacts")
		check(len(c.Contacts) <= 4, "there are more contacts than the table allows")
	case ultimate:
		check(len(c.Weaknesses) == 1 && talentSlots(c) <= 6, "the weakness or the talents are wrong")
	}
}

func rolledCount(c *model.Character, step model.Step) (n, most int) {
	if answer, found := recordedAt(c, step); found {
		_, _ = fmt.Sscanf(answer.Result, "%d/%d", &n, &most)
	}
	return n, most
}

func checkEightOrigins(c *model.Character, check func(bool, string)) {
	powers, most := rolledCount(c, "power count")
	talents, _ := rolledCount(c, "talent count")
	contacts, _ := rolledCount(c, "contact count")
	switch c.Origin {
	case "Normal Human":
		talents, contacts = talents+3+1, contacts+1
		check(slices.MaxFunc(c.Abilities[:], func(a, b model.Score) int { return int(a.Rank - b.Rank) }).Rank <= model.Remarkable, "past Remarkable")
	case "Mutant":
		powers = min(powers+1, most)
	case "High Technology":
		talents, contacts = max(talents, 1), max(contacts, 1)
	case "Alien":
		powers, contacts = max(powers-1, 2), 1
	case "Wizard":
		powers = min(powers+2, most)
	case "All of the Above":
		powers, talents = powers+3, talents+1
		for _, source := range []string{"Mutation", "Radiation", "Magic"} {
			check(slices.ContainsFunc(c.Powers, func(p model.Power) bool { return p.Source == source }), "no power from "+source)
		}
	}
	for _, talent := range c.Talents {
		if c.Origin != "Alien" {
			contacts += map[string]int{"Military": 1, "Business/Finance": 1, "Journalism": 2, "Crime": 1, "Detective/Espionage": 1}[talent.Name]
		}
	}
	check(powerSlots(c) == slotsWithPowers(c, powers) && talentSlots(c) == talents && len(c.Contacts) == contacts, "the slots do not match the counts")
	check(c.Resources.Rank >= model.Feeble && c.Resources.Rank <= model.Incredible, "Resources are out of range")
	check(*c.Karma == c.Abilities.Karma(), "Karma is not the sum")
}

func rollLegal(tb testing.TB, set *rules.Set, count int) {
	tb.Helper()
	creator, dice := New(set), NewDice(2027)
	for range count {
		c, err := creator.Create(model.ByTheBook, dice)
		if err = errors.Join(err, illegal(c)); err != nil {
			require.NoError(tb, err, "%+v", c.Creation)
		}
	}
}

func TestRolledCharactersAreLegal(t *testing.T) {
	if testing.Short() {
		t.Skip("it goes through many cases of what shorter tests run")
	}
	for _, set := range new(rules.Shelf).All() {
		t.Run(set.ID, func(t *testing.T) { rollLegal(t, set, 10_000) })
	}
}

func BenchmarkMillionLegalRolls(b *testing.B) {
	for _, set := range new(rules.Shelf).All() {
		b.Run(set.ID, func(b *testing.B) {
			for b.Loop() {
				rollLegal(b, set, 1_000_000)
			}
		})
	}
}

// whim is a Player that also does what Dice never does: it picks, passes, buys, rerolls and writes.
type whim struct{ Dice }

func (w whim) Roll(q *Question) (model.Answer, error) {
	if q.MayPick && canPick(q.Options) && w.Rand.IntN(2) == 0 {
		return w.Choose(q)
	}
	return w.Dice.Roll(q)
}

func (w whim) Choose(q *Question) (model.Answer, error) {
	switch luck := w.Rand.IntN(8); {
	case q.Default != "" && !q.Varies && luck < 5:
		return model.Answer{Result: q.Default}, nil
	case q.Writing != NoWriting && luck == 7:
		number := model.Answer{Result: fmt.Sprint(w.Rand.IntN(300))}
		if _, err := q.Find(number); err == nil { // A rank's number can be above a limit.
			return number, nil
		}
	}
	allowed := slices.DeleteFunc(slices.Clone(q.Options), func(o Option) bool { return o.Barred != "" })
	if len(allowed) == 0 {
		return w.Dice.Choose(q)
	}
	return model.Answer{Result: allowed[w.Rand.IntN(len(allowed))].Name}, nil
}

func TestAnyAllowedAnswersFinishAndReplay(t *testing.T) {
	for _, set := range new(rules.Shelf).All() {
		creator, player := New(set), whim{NewDice(11)}
		for i := range 600 {
			c, err := creator.Create([]model.Method{model.ByTheBook, model.FreeBuild}[i%2], player)
			require.NoError(t, err, "%+v", c.Creation)
			require.GreaterOrEqual(t, c.StartingKarma(), model.Points(0))
			audit := new(Checker).Check(c, set)
			require.Equal(t, Follows, audit.Verdict, "%s %s\n%+v", audit.Summary, strings.Join(audit.Changes, " "), c.Creation)
		}
	}
}

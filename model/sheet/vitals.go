package sheet

import (
	"fmt"
	"strconv"

	"faserip/model"
	"faserip/model/text/spelling"
)

// ForJudge reports whether the sheet may hold what only the judge should see.
func (s *Sheet) ForJudge() bool { return s.audience == Judge }

// PresentForm is the index in Forms of the one that the character is in.
func (s *Sheet) PresentForm() int {
	for i, form := range s.Forms {
		if form.Name == s.actor.Form().Name {
			return i
		}
	}
	return 0
}

// FightingForm is the index in Forms of the one that the character fights in: that in which the most powers work,
// and of those the one with the most Health. The present form wins a tie.
func (s *Sheet) FightingForm() int {
	powers := func(form int) (count int) {
		for range s.unhurt(s.Forms[form].Name).WorkingPowers() {
			count++
		}
		return count
	}
	best := s.PresentForm()
	most := powers(best)
	for i, form := range s.Forms {
		if count := powers(i); count > most || count == most && form.Health > s.Forms[best].Health {
			best, most = i, count
		}
	}
	return best
}

// Harm words what the character carries from play, for the form at an index of Forms. Damage stays through a change of form.
func (s *Sheet) Harm(form int) []string {
	if group := s.Character.Group(); group.Count > 0 {
		return remarks(when(form == s.PresentForm(), group.Harm()))
	}
	damage, left := s.Character.Condition.Damage, s.actor.In(s.Forms[form].Name).CurrentHealth()
	if form != s.PresentForm() {
		return remarks(when(damage > 0, left.String(), "on changing"))
	}
	return remarks(when(damage > 0, fmt.Sprintf("%s damage, %s left", damage, left)), s.actor.Status())
}

// Fund words the Karma that is saved for advancement, if any is.
func (s *Sheet) Fund() string {
	saved := s.actor.Fund()
	return when(saved != 0, saved.String(), "saved for advancement")
}

// Standing is Resources or Popularity.
type Standing struct {
	Name string
	// Value is in full, and Short for where there is little room.
	Value, Short string
	Column       model.Rank
}

// Standings lists the character's Resources and Popularity, where it has them.
func (s *Sheet) Standings() (all []Standing) {
	c := s.Character
	if !c.Resources.IsZero() {
		all = append(all, Standing{"Resources", c.Resources.String(), Abbreviated(c.Resources), c.Resources.Rank})
	}
	if c.Popularity != nil {
		value := strconv.Itoa(*c.Popularity)
		all = append(all, Standing{"Popularity", value, value, s.actor.WithPopularity().Feat.Rank})
	}
	return all
}

// Abbreviated is a score as stat blocks write it: "Gd 10".
func Abbreviated(score model.Score) string {
	return spelling.Join(" ", score.Rank.Abbreviation(), when(score.ShowsNumber(), score.Number.String()))
}

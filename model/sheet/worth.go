package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/rules"
)

// Worth is what a character would cost under point buy, however it was made.
type Worth struct{ Abilities, Resources, Powers, Talents, Contacts model.Points }

// WorthOf prices all that is on a character's sheet. An ability is priced in the form in which it is highest.
func WorthOf(c *model.Character, set *rules.Set) (w Worth) {
	prices := &set.PointBuy
	for _, a := range model.AllAbilities {
		highest := c.Abilities[a].Number
		for _, form := range c.Forms {
			highest = max(highest, form.Abilities[a].Number)
		}
		w.Abilities = w.Abilities.Plus(times(highest, prices.Ability))
	}
	w.Resources = times(c.Resources.Number, prices.Resources)
	for _, power := range c.Powers {
		w.Powers = w.Powers.Plus(PowerWorth(power, set))
	}
	for _, talent := range c.Talents {
		w.Talents = w.Talents.Plus(TalentWorth(talent, set))
	}
	w.Contacts = times(model.Points(len(c.Contacts)), prices.Contact)
	return w
}

// PowerWorth is the price of one power. A rank whose points go to an ability is paid for there, not twice.
func PowerWorth(power model.Power, set *rules.Set) model.Points {
	slots, number := power.Slots, power.Score.Number
	if listed := set.ListedPower(power); listed != nil {
		slots = cmp.Or(slots, listed.Slots)
	}
	if slices.ContainsFunc(set.RaisesOf(power), func(raise rules.AbilityRaise) bool { return raise.By != "" }) {
		number = 0
	}
	return times(times(number, set.PointBuy.PowerRank).Plus(model.Points(set.PointBuy.Power)), max(1, slots))
}

// TalentWorth is the price of one talent.
func TalentWorth(talent model.Talent, set *rules.Set) model.Points {
	slots := talent.Slots
	if listed := set.Talent(talent.Name); listed != nil {
		slots = cmp.Or(slots, listed.Slots)
	}
	return times(model.Points(set.PointBuy.Talent), max(1, slots))
}

func times(points model.Points, factor int) model.Points {
	return model.Points(min(int64(points)*int64(factor), int64(model.Infinite)))
}

// Total is the sum of the parts.
func (w Worth) Total() model.Points {
	return w.Abilities.Plus(w.Resources).Plus(w.Powers).Plus(w.Talents).Plus(w.Contacts)
}

// Parts words those that cost anything: "abilities 140, powers 90".
func (w Worth) Parts(set *rules.Set) string {
	names := []string{"abilities", "Resources", "powers", strings.ToLower(set.Labels.Talent) + "s", "contacts"}
	var parts []string
	for i, points := range []model.Points{w.Abilities, w.Resources, w.Powers, w.Talents, w.Contacts} {
		if points > 0 {
			parts = append(parts, fmt.Sprintf("%s %s", names[i], points))
		}
	}
	return strings.Join(parts, ", ")
}

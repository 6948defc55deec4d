package rules

import (
	"slices"

	"faserip/model"
)

// Caps are the highest ranks that a hero can have, at creation and by advancement. NoRank is no limit.
type Caps struct {
	MaxAbility model.Rank `yaml:"max_ability,omitempty"`
	// MaxPower leaves alone a rank that the power's entry or an origin fixes.
	MaxPower model.Rank `yaml:"max_power,omitempty"`
}

// Hold returns what a raise of an ability comes to: no more than the top of the highest rank, and no less than it was.
func (c Caps) Hold(from, to model.Score) model.Score {
	if c.MaxAbility == model.NoRank || to.Rank <= c.MaxAbility {
		return to
	}
	return model.ScoreOf(max(from.Number, c.MaxAbility.Max()))
}

// Above reports whether a rank passes a cap.
func Above(rank, highest model.Rank) bool { return highest != model.NoRank && rank > highest }

// Allows reports whether heroes may be made by a method.
func (s *Set) Allows(method model.Method) bool {
	if method == model.PointBuy && s.PointBuy.Budget == 0 {
		return false
	}
	return len(s.Creation.Methods) == 0 || slices.Contains(s.Creation.Methods, method)
}

// Methods lists those that the rules allow. There is at least one.
func (s *Set) Methods() []model.Method {
	return slices.DeleteFunc(slices.Clone(model.AllMethods), func(method model.Method) bool { return !s.Allows(method) })
}

// shareColumn gives every origin the column for everyone, if there is one.
func (v *validator) shareColumn() {
	c := &v.set.Creation
	if c.Column == "" || !v.expect(len(c.Assign) == 0, c.Place, "abilities are shared out under these rules, so nobody rolls on a column") {
		return
	}
	resolve(v, c.Place, &c.Column, "a column", v.set.Columns)
	if v.set.Column(c.Column) == nil {
		return
	}
	for _, origin := range v.set.Origins {
		origin.Column = c.Column
		for _, variant := range origin.Variants {
			variant.Column = ""
		}
	}
}

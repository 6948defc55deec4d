package play

import (
	"cmp"
	"strconv"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Effect is what a power or weapon inflicts on a target that does not resist, apart from the damage of a hit.
type Effect struct {
	// Against is what the target resists with. Where it is no ability, the judge sets an intensity; where it is empty, nothing resists.
	Against   string     `json:"against,omitempty"`
	Intensity model.Rank `json:"intensity,omitempty"`
	// UserRolls means that the user rolls on the Intensity's column, against the target's ability.
	UserRolls bool `json:"user_rolls,omitempty"`

	Damage model.Points `json:"damage,omitempty"`
	Causes string       `json:"causes,omitempty"`
	// Lasts is a number of turns or a die for them. Without it the condition lasts until it is ended.
	Lasts model.Formula `json:"lasts,omitempty"`
	// OnSlamOrStun means that only a hit of a color that calls for one of those inflicts it.
	OnSlamOrStun bool `json:"on_slam_or_stun,omitempty"`
	// Backlash is the condition that a target who resists puts the user in, for BacklashLasts.
	Backlash      string        `json:"backlash,omitempty"`
	BacklashLasts model.Formula `json:"backlash_lasts,omitempty"`
}

// EffectOf works out what a power inflicts.
func EffectOf(set *rules.Set, use model.Effect, basis rules.Basis) Effect {
	e := Effect{Against: use.Against, UserRolls: use.UserRolls, Causes: use.Causes, Lasts: turnsOf(set, use.Lasts, basis)}
	e.OnSlamOrStun = use.OnSlamOrStun && use.Attack != ""
	if use.Against != "" || use.Causes != "" {
		e.Intensity = set.RankFrom(cmp.Or(use.Intensity, model.SourceRank), basis)
	}
	if use.Attack == "" && use.Damage != "" {
		e.Damage = set.Amount(use.Damage, basis)
	}
	return e
}

// turnsOf leaves a die to be rolled, and works anything else out.
func turnsOf(set *rules.Set, lasts model.Formula, basis rules.Basis) model.Formula {
	if terms, err := lasts.Terms(); err != nil || terms.Die > 0 {
		return lasts
	}
	return model.Formula(min(set.Amount(lasts, basis), model.MostPoints).String())
}

// IsZero reports whether nothing is inflicted.
func (e Effect) IsZero() bool { return e.Against == "" && e.Causes == "" && e.Damage == 0 }

// Ability is the one with which the target resists, if it is by one.
func (e Effect) Ability() (ability model.Ability, found bool) {
	return model.AbilityNamed(e.Against)
}

// Feat is the roll that settles the effect, given the rank with which the target resists.
func (e Effect) Feat(resistance model.Rank) Feat {
	if e.UserRolls {
		return Feat{Type: rules.PowerFeat, Rank: e.Intensity, Intensity: resistance, Settles: e}
	}
	return Feat{Type: rules.AbilityFeat, Rank: resistance, Intensity: e.Intensity, Settles: e}
}

// TakesHold reports whether the result of its Feat lets the effect happen.
func (e Effect) TakesHold(r Result) bool { return r.Success == e.UserRolls }

// Roll words the roll that settles the effect: "Psyche FEAT against Good".
func (e Effect) Roll() string {
	switch _, byAbility := e.Ability(); {
	case e.Against == "":
		return ""
	case e.Intensity == model.NoRank:
		return "against " + e.Against
	case e.UserRolls && byAbility:
		return e.Intensity.String() + " FEAT against the target's " + e.Against
	case byAbility:
		return e.Against + " FEAT against " + e.Intensity.String()
	}
	return e.Intensity.String() + " FEAT against " + e.Against
}

// Consequence words what happens to a target: "30 mental damage and stunned for 1-10 turns".
func (e Effect) Consequence(kind string) string {
	var damage, turns string
	if e.Damage > 0 {
		damage = spelling.Join(" ", e.Damage.String(), kind, "damage")
	}
	switch terms, err := e.Lasts.Terms(); {
	case err != nil || e.Causes == "":
	case terms.Die > 0:
		turns = "for " + strconv.Itoa(terms.Scale(1)) + "-" + strconv.Itoa(terms.Scale(terms.Die)) + " turns"
	default:
		turns = "for " + spelling.Count(terms.Scale(terms.Constant), "turn")
	}
	return spelling.Join(" and ", damage, spelling.Join(" ", e.Causes, turns))
}

// OnUser is what befalls the user when the effect is resisted.
func (e Effect) OnUser() Effect { return Effect{Causes: e.Backlash, Lasts: e.BacklashLasts} }

func (e Effect) backlashText() string {
	if e.Backlash == "" {
		return ""
	}
	return "The caster is " + e.OnUser().Consequence("") + "."
}

// Words says it all in a phrase: "Psyche FEAT against Good or stunned for 1-10 turns".
func (e Effect) Words(kind string) string {
	if e.IsZero() {
		return ""
	}
	link := " or "
	if _, byAbility := e.Ability(); e.UserRolls || !byAbility {
		link = ": "
	}
	words := spelling.Join(link, e.Roll(), e.Consequence(kind))
	if e.OnSlamOrStun && words != "" {
		words += " on a Slam or Stun result"
	}
	return words
}

// WithResisting is the FEAT with which the character resists an effect: on the ability, or on a resistance that is better.
func (a Actor) WithResisting(e Effect, t DamageType) Maneuver {
	ability, _ := e.Ability()
	m := a.WithAbility(ability)
	if d := a.DefenseAgainst(t); d.Resists > m.Feat.Rank {
		m.Ability, m.RolledOn, m.Feat.Rank = nil, "resistance", d.Resists
	}
	m.Feat = e.Feat(m.Feat.Rank)
	m.Feat.DamageType = t
	return m
}

// Contest is the roll that settles what a FEAT inflicts, given the rank with which the target resists.
func (f Feat) Contest(resistance model.Rank) Feat {
	contest := f.Inflicts.Feat(resistance)
	contest.DamageType = f.DamageType
	return contest
}

// Contest is the maneuver as its Feat's Contest.
func (m Maneuver) Contest(resistance model.Rank) Maneuver {
	m.Feat, m.Ability, m.RolledOn = m.Feat.Contest(resistance), nil, "power rank"
	return m
}

// ByTarget reports whether the FEAT is that of a target who resists an effect.
func (f Feat) ByTarget() bool { return !f.Settles.IsZero() && !f.Settles.UserRolls }

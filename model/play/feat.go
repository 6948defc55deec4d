package play

import (
	"cmp"
	"slices"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Feat is a roll on the Universal Table, as it stands before the die is thrown. Only Rank is required.
type Feat struct {
	Type rules.FeatType
	Rank model.Rank
	// Shift is the sum of all column shifts but a charge's run-up.
	Shift int
	// Intensity is the difficulty, or for a Resource FEAT the price.
	Intensity model.Rank
	// Demands sets what the FEAT needs at the least, as a stunt does.
	Demands rules.Need
	// Karma is the amount declared. Below 0, it is spent to lower the roll. See CheckKarma.
	Karma model.Points
	// Reverse makes white the best color and red the worst.
	Reverse bool

	// Action or Check gives each color a meaning.
	Action model.Action
	Check  rules.Check
	// Damage is what a hit deals, or 0 if that is not known. With Stuns, a hit calls for a Stun check instead.
	Damage model.Points
	Stuns  bool
	// Harm is the kind of armor that stops the damage, where that is not the action's usual kind.
	Harm model.Harm
	// Areas is a charge's run-up.
	Areas int
	// Blow is the hit that called for a Slam or Kill check.
	Blow Blow
}

// Blow is what a check needs to know of the attack that called for it.
type Blow struct {
	Action model.Action
	// Strength is the attacker's, which sets the distance of a grand slam.
	Strength model.Rank
}

// KillingBlow stands for an attack of which a Kill check knows only whether it was edged or shooting.
func KillingBlow(lethal bool) Blow {
	if lethal {
		return Blow{Action: model.Edged}
	}
	return Blow{Action: model.Blunt}
}

// Column is the rank after all shifts.
func (f Feat) Column(set *rules.Set) model.Rank {
	shift := f.Shift
	if charge := set.Play.Charge; f.Action == model.Charging {
		shift += min(f.Areas*charge.ShiftPerArea, charge.MostShift)
	}
	return f.Rank.Shift(shift)
}

// Results returns the meaning of each color, or nil for a plain FEAT.
func (f Feat) Results(set *rules.Set) *rules.Results {
	switch {
	case f.Check != "":
		return &set.Play.Check(f.Check).Results
	case f.Action != "":
		return &set.Play.Action(f.Action).Results
	}
	return nil
}

// Name sets the action or check that a person has typed, by its name, title or an alias.
func (f *Feat) Name(set *rules.Set, typed string) error {
	same := func(name string) bool { return spelling.Same(name, typed) }
	var known []string
	for _, rule := range set.Play.Actions {
		if same(string(rule.Name)) || same(rule.Title) || slices.ContainsFunc(rule.Aliases, same) {
			f.Action = rule.Name
			return nil
		}
		known = append(known, string(rule.Name))
	}
	for _, rule := range set.Play.Checks {
		if same(string(rule.Name)) || same(rule.Title) {
			f.Check = rule.Name
			return nil
		}
		known = append(known, string(rule.Name))
	}
	if _, near := spelling.Closest(typed, known); !near {
		known = known[:len(set.Play.Actions)]
	}
	return spelling.Unknown(typed, "an action", known)
}

// Needs says what it takes to succeed. An action does not change that, though its green may still be a miss.
func (f Feat) Needs(set *rules.Set) rules.Need {
	own := f.Demands
	if f.Check != "" {
		own = cmp.Or(own, set.Play.Check(f.Check).Needs)
	}
	if f.Check == rules.Kill && f.dies(set, set.Play.Check(rules.Kill).Green) {
		own = rules.NeedsYellow
	}
	if f.Intensity == model.NoRank {
		return cmp.Or(own, set.Play.Feats.NoIntensity)
	}
	need := f.againstIntensity(set)
	if own != "" && lowestColor(own) > lowestColor(need) {
		return own
	}
	return need
}

func (f Feat) againstIntensity(set *rules.Set) rules.Need {
	feats := &set.Play.Feats
	switch gap := int(f.Column(set) - f.Intensity); {
	case f.Type == rules.ResourceFeat && int(f.Intensity-f.Rank) > feats.ResourceReach:
		return rules.Impossible
	case gap >= feats.Automatic:
		return rules.Automatic
	case gap >= feats.Green:
		return rules.NeedsGreen
	case gap >= feats.Yellow:
		return rules.NeedsYellow
	case gap >= feats.Red:
		return rules.NeedsRed
	}
	return feats.Below
}

// Odds are the chances of a FEAT, in percent.
type Odds struct {
	Column model.Rank
	Needs  rules.Need
	// Colors is indexed by Color.
	Colors  [len(Colors)]int
	Success int
}

// Odds works out the chances, with the declared Karma.
func (f Feat) Odds(set *rules.Set) Odds {
	odds := Odds{Column: f.Column(set), Needs: f.Needs(set)}
	bonus := f.bonus(set)
	for die := 1; die <= rules.Percentile; die++ {
		color := ColorOf(odds.Column, f.total(die, bonus))
		odds.Colors[color]++
		if f.meets(color, odds.Needs) {
			odds.Success++
		}
	}
	return odds
}

// total adds Karma to a die. No amount saves the worst roll.
func (f Feat) total(die, bonus int) int {
	if die == 1 || (f.Reverse && die == rules.Percentile) {
		return die
	}
	return min(max(die+bonus, 1), rules.Percentile)
}

// worth is the color that a roll counts as.
func (f Feat) worth(color Color) Color {
	if f.Reverse {
		return Red - color
	}
	return color
}

func (f Feat) meets(color Color, need rules.Need) bool { return f.worth(color) >= lowestColor(need) }

// Result is a FEAT after the roll.
type Result struct {
	Column     model.Rank
	Die, Total int
	Color      Color
	Needs      rules.Need
	Success    bool
	// Spent is the Karma that the roll cost.
	Spent model.Points

	// Outcome is the row of the action or check, with Hit, Calls, Knockback and Dying settled for this FEAT.
	Outcome rules.Outcome
	// Damage is what a hit deals before armor, and Armor what a block gives.
	Damage model.Points
	Armor  model.Score
	// Effect says all of it in words.
	Effect string
}

// Roll resolves the FEAT with a die from 1 to 100.
func (f Feat) Roll(set *rules.Set, die int) Result {
	total := f.total(die, f.bonus(set))
	result := f.As(set, ColorOf(f.Column(set), total))
	result.Die, result.Total = die, total
	return result
}

// As resolves the FEAT as if a color had come up, for a result that another rule or the judge has changed.
func (f Feat) As(set *rules.Set, color Color) Result {
	r := Result{Column: f.Column(set), Color: color, Needs: f.Needs(set), Spent: f.Spends(set)}
	r.Success = f.meets(color, r.Needs)
	if results := f.Results(set); results != nil {
		r.Outcome = results.Outcomes()[f.counted(set, r)]
		f.settle(set, &r)
	}
	r.Effect = f.effect(set, r)
	return r
}

// counted is the color whose outcome applies. Falling short of an intensity counts as white,
// and an automatic FEAT as no less than a success.
func (f Feat) counted(set *rules.Set, r Result) Color {
	switch {
	case f.Intensity != model.NoRank && !f.meets(r.Color, f.againstIntensity(set)):
		return White
	case r.Needs == rules.Automatic:
		return max(f.worth(r.Color), Green)
	}
	return f.worth(r.Color)
}

func (f Feat) settle(set *rules.Set, r *Result) {
	o := &r.Outcome
	switch {
	case o.Hit && f.Stuns:
		o.Calls = []rules.Check{rules.Stun}
	case o.Hit:
		r.Damage = f.HitDamage(set)
	case o.ArmorShift != nil:
		r.Armor = f.Rank.Shift(*o.ArmorShift).Standard()
	case o.GrandSlam:
		o.Knockback = f.Blow.Strength.Ground().Areas
	}
	o.Dying = f.dies(set, *o)
}

// HitDamage is what a hit deals before armor, with a charge's run-up. It is 0 where that is not known.
func (f Feat) HitDamage(set *rules.Set) model.Points {
	if f.Stuns || f.Damage <= 0 {
		return 0
	}
	return f.Damage.Plus(f.runUpDamage(set))
}

func (f Feat) runUpDamage(set *rules.Set) model.Points {
	if f.Action != model.Charging {
		return 0
	}
	return model.Points(f.Areas) * set.Play.Charge.DamagePerArea
}

func (f Feat) dies(set *rules.Set, o rules.Outcome) bool {
	return o.Dying || (o.DyingIfLethal && f.Blow.Action != "" && set.Play.Action(f.Blow.Action).Lethal)
}

package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Combat is all that a fight needs of a character in one form.
type Combat struct {
	// Attacks are those of powers, then of weapons, then of the body. Checks are Stun, Slam and Kill.
	Attacks, Defenses, Checks []Roll
	Armor                     model.Protection
	Initiative                int
	// Facts are in words, and only those that apply: Armor, Resists, Immune to, Absorbs, Regains, Moves, Lifts, Throws, Attacks, Initiative.
	Facts []Detail
}

// Protections are the first of the Facts: those on armor, resistances and healing.
func (c Combat) Protections() []Detail {
	return c.Facts[:max(0, slices.IndexFunc(c.Facts, func(d Detail) bool { return d.Label == "Moves" }))]
}

// Roll is an attack, a defense or a check as a sheet shows it.
type Roll struct {
	// Maneuver is what the FEAT panel and a fight roll. Its Label is the row's name, and its Source and Index lead to the sheet's entry.
	play.Maneuver
	// Column has every sure shift in it. It is unset where only the target rolls.
	Column model.Rank
	// Shifts are those shifts, and Basis words them with what is rolled: "Agility +1 Guns".
	Shifts []play.Modifier
	Basis  string
	// Damage is what a hit deals, or an effect that is not resisted.
	Damage model.Points
	// PerTurn is how many can be made with no further roll. TurnsPerShot is 2 for a weapon that fires every other turn.
	PerTurn, TurnsPerShot int
	// Figures words the damage and its kind, the range and the number a turn: "10 shooting · 3 areas · 2 a turn".
	Figures string
	// Results says in a word or two what each play.Color does. It is empty where only the target rolls.
	Results [len(play.Colors)]string
	// Minor marks the rows that a short sheet can leave out: throwing an object, grabbing, escaping and catching.
	Minor bool
}

// Combat works out the figures of the unhurt character in the form at an index of Forms.
func (s *Sheet) Combat(form int) Combat { return CombatOf(s.unhurt(s.Forms[form].Name)) }

// CombatOf works out the figures of a character as it now is, with any lost Endurance.
func CombatOf(a play.Actor) Combat {
	a = a.Cached()
	c := Combat{Attacks: AttacksOf(a), Armor: a.Armor(), Initiative: a.Initiative(), Facts: facts(a)}
	for _, action := range model.Defenses {
		c.Defenses = append(c.Defenses, RollOf(a, a.WithAction(action)))
	}
	for _, check := range []rules.Check{rules.Stun, rules.Slam, rules.Kill} {
		m := a.WithCheck(check, play.Blow{})
		m.Name = play.CallName(check) + "?"
		c.Checks = append(c.Checks, RollOf(a, m))
	}
	return c
}

// Attacks is Combat's Attacks alone.
func (s *Sheet) Attacks(form int) []Roll { return AttacksOf(s.unhurt(s.Forms[form].Name)) }

// AttacksOf is CombatOf's Attacks alone.
func AttacksOf(a play.Actor) []Roll {
	const usualAttacks = 10
	rolls := make([]Roll, 0, usualAttacks)
	eachAttack(a, RollOf, func(r Roll) { rolls = append(rolls, r) })
	return rolls
}

// AttackNumbers hands over each of Attacks without its Basis, Figures and Results, which take longest.
func (s *Sheet) AttackNumbers(form int, take func(Roll)) {
	eachAttack(s.unhurt(s.Forms[form].Name), numbersOf, take)
}

func eachAttack(a play.Actor, rollOf func(play.Actor, play.Maneuver) Roll, take func(Roll)) {
	a = a.Cached()
	a.EachAttack(func(m play.Maneuver) {
		if !m.Improvised {
			take(rollOf(a, m))
		}
	})
}

var minorActions = []model.Action{model.ThrowingBlunt, model.Grabbing, model.Escaping, model.Catching}

// rolledFor is what the character rolls for a maneuver: the contest, where there is no roll to hit.
func rolledFor(m *play.Maneuver) *play.Maneuver {
	if m.Feat.Inflicts.UserRolls && m.Unrolled() {
		return new(m.Contest(model.NoRank))
	}
	return m
}

// numbersOf is RollOf without Basis, Figures and Results.
func numbersOf(a play.Actor, m play.Maneuver) (r Roll) {
	rolled := rolledFor(&m)
	r.Maneuver, r.Shifts = m, a.SureShifts(rolled)
	rolled.Feat.Shift = play.Sum(r.Shifts)
	r.Column, r.Damage = rolled.Feat.Column(a.Rules), cmp.Or(m.Feat.HitDamage(a.Rules), m.Feat.Inflicts.Damage)
	r.PerTurn, r.TurnsPerShot = a.PerTurnAt(&m, rolled.Feat.Shift), a.TurnsPerShot(&m)
	r.Minor = m.Source == play.FromBody && slices.Contains(minorActions, m.Feat.Action)
	return r
}

func (r *Roll) basis() string {
	if r.Column == model.NoRank {
		return "the target rolls"
	}
	basis := rolledFor(&r.Maneuver).RolledOn
	for _, shift := range r.Shifts {
		basis += fmt.Sprintf(" %+d %s", shift.Shift, shift.Name)
	}
	return basis
}

// RollOf works out one maneuver.
func RollOf(a play.Actor, m play.Maneuver) Roll {
	r := numbersOf(a, m)
	switch f := m.Feat; {
	case r.Column == model.NoRank:
	case f.Action != "" || f.Check != "":
		for _, color := range play.Colors {
			r.Results[color] = f.Short(a.Rules, color)
		}
	default:
		f = a.Prepare(*rolledFor(&m))
		f.Unworded = true
		for _, color := range play.Colors {
			r.Results[color] = effectResult(a.Rules, f, color)
		}
	}
	r.Basis, r.Figures = r.basis(), r.figures(a.Rules)
	return r
}

// effectResult words a color of a roll that is not to hit: the highest rank that it beats in a contest, or whether a spell is cast.
func effectResult(set *rules.Set, f play.Feat, color play.Color) string {
	if _, byAbility := f.Inflicts.Ability(); !f.Settles.UserRolls && (byAbility || f.Inflicts.Against == "") {
		return cmp.Or(when(f.As(set, color).Success, "Works"), "Fails")
	}
	for f.Intensity = model.Beyond; color != play.White && f.Intensity >= model.Shift0; f.Intensity-- {
		if f.As(set, color).Success {
			return "Beats " + f.Intensity.Abbreviation()
		}
	}
	return "Fails"
}

func (r Roll) figures(set *rules.Set) string {
	if !r.IsAttack() {
		return r.defenseFigures(set)
	}
	f := r.Feat
	rate := when(r.PerTurn > 1 && !r.Minor, fmt.Sprintf("%d a turn", r.PerTurn))
	return spelling.Join(" · ", r.damageFigures(set), effectWords(f), r.Range, r.rangeShift(set),
		cmp.Or(rateFigures(1, r.TurnsPerShot), rate), when(r.WholeArea, "whole area"),
		when(r.Targets > 1 && !r.WholeArea, fmt.Sprintf("%d targets", r.Targets)), when(r.Cost > 0, r.Cost.String(), "Karma"),
		when(r.HealthCost > 0, "costs", r.HealthCost.String(), "Health"), when(f.Demands != "", strings.ToLower(f.NeedsText(set))),
		when(r.Energy != nil && r.Energy.ActsLast, "goes off last"))
}

func (r Roll) damageFigures(set *rules.Set) string {
	switch f, charge := r.Feat, set.Play.Charge; {
	case f.Stuns:
		return "stuns"
	case f.HitDamage(set) == 0 || f.Action == model.Grabbing:
		return ""
	case f.Action == model.Grappling:
		shift := set.Play.ShiftWhen(rules.PartlyHeld)
		return spelling.Join("; ", r.Damage.String()+" in a hold", when(shift != 0, "partial: foe at", play.ShiftText(shift)))
	case f.Action == model.Charging:
		return fmt.Sprintf("%s, +%d and %s an area (to %+d)", r.Damage, charge.DamagePerArea, play.ShiftText(charge.ShiftPerArea), charge.MostShift)
	default:
		return spelling.Join(" ", r.Damage.String(), f.DamageType.Kind, armorNote(f.DamageType))
	}
}

// effectWords says whose FEAT it is, where a reader could take it for their own.
func effectWords(f play.Feat) string {
	_, byAbility := f.Inflicts.Ability()
	return spelling.Join(" ", when(byAbility && !f.Inflicts.UserRolls && f.Rank != model.NoRank, "target's"), f.Inflicts.Words(f.DamageType.Kind))
}

// armorNote says which armor stops some damage, unless that is physical armor or the kind's name says so.
func armorNote(t play.DamageType) string {
	if t.Armor == "" {
		return "through armor"
	}
	return when(t.Armor != model.PhysicalHarm && t.Kind != string(t.Armor), "("+string(t.Armor)+")")
}

// rangeShift is said only of weapons, for which it starts within the range.
func (r Roll) rangeShift(set *rules.Set) string {
	f := r.Feat
	return when(f.CountsRange(set) && f.Reach.Free < f.Reach.Most, play.ShiftText(set.Play.Combat.RangeShift), "each past", fmt.Sprint(f.Reach.Free))
}

func (r Roll) defenseFigures(set *rules.Set) string {
	white := "white: " + strings.ToLower(r.Results[play.White])
	switch r.Feat.Action {
	case model.Dodging:
		shift := set.Play.ShiftWhen(rules.WhileDodging)
		return spelling.Join("; ", "shots and charges", when(shift != 0, "you act at", play.ShiftText(shift)))
	case model.Evading:
		return "one close foe; no attack; " + white
	case model.Blocking:
		return blockFigures(set) + "; " + white
	case model.Catching:
		shift := set.Play.ShiftWhen(rules.CatchingAttack)
		return cmp.Or(when(shift != 0, play.ShiftText(shift), "if it is an attack"), "one thing thrown or shot")
	}
	if r.Feat.As(set, play.White).Outcome.GrandSlam {
		return white + ", by the foe's Strength"
	}
	return when(r.Results[play.White] != "", white)
}

// blockFigures names the attacks that a block does not stop.
func blockFigures(set *rules.Set) string {
	var passing []string
	for _, attack := range model.Attacks {
		if rule := set.Play.Action(attack); rule.Harm != "" && !slices.Contains(rule.Defenses, model.Blocking) {
			passing = append(passing, actionName(attack))
		}
	}
	return spelling.Join("; ", "no attack", when(len(passing) > 0, "not", strings.Join(passing, ", ")))
}

var movementVerbs = map[model.Movement]string{
	model.Flight: "flies", model.Ground: "runs", model.Swim: "swims", model.Dig: "digs", model.Climb: "climbs",
	model.Swing: "swings", model.Leap: "leaps", model.Teleport: "teleports",
}

func facts(a play.Actor) []Detail {
	var resists, immune, absorbs, regains, moves []string
	for p := range a.WorkingPowers() {
		resists = append(resists, when(p.Resists != "", p.Resists, when(!p.Score.IsZero(), p.Score.Shift(p.ResistShift).Number.String())))
		for _, kind := range play.KindNames(p.Immune) {
			if kind = spelling.Join(" ", kind, immunityLimit(&p.Use)); !slices.Contains(immune, kind) {
				immune = append(immune, kind)
			}
		}
		absorbs = append(absorbs, when(p.Absorbs != "", p.Absorbs, p.Score.Number.String()))
	}
	for _, r := range a.Regenerations() {
		regains = append(regains, r.Health.String()+" Health "+r.Often())
	}
	strength := a.Current()[model.Strength].Rank
	jump := a.Rules.Figure(rules.JumpTable, strength)
	for _, m := range a.Movements() {
		speed, _, _ := strings.Cut(m.Speed, " a turn")
		moves = append(moves, spelling.Join(" ", cmp.Or(movementVerbs[m.Mode], m.Source), speed))
		jump = when(m.Mode != model.Leap, jump)
	}
	armor := a.Armor()
	all := []Detail{
		{"Armor", when(armor != model.Protection{}, fmt.Sprintf("%s physical, %s energy", armor.Physical, armor.Energy))},
		{"Resists", spelling.Join("; ", resists...)},
		{"Immune to", spelling.Join(", ", immune...)},
		{"Absorbs", spelling.Join("; ", absorbs...)},
		{"Regains", spelling.Join("; ", regains...)},
		{"Moves", spelling.Join(", ", append(moves, when(jump != "", "leaps", jump))...)},
		{"Lifts", a.Rules.Figure(rules.LiftTable, strength)},
		{"Throws", a.Rules.Figure(rules.ThrowTable, strength)},
		{"Attacks", severalAttacks(a)},
		{"Initiative", fmt.Sprintf("%+d", a.Initiative())},
	}
	return slices.DeleteFunc(all, func(d Detail) bool { return d.Text == "" })
}

// severalAttacks words the FEATs for more attacks in a turn, under rules that have them: "2 on 66+, each at -1CS".
func severalAttacks(a play.Actor) string {
	var ways []string
	safe := false
	for _, count := range play.AttackCounts(a.Rules) {
		var m play.Maneuver
		m, safe = a.WithSeveralAttacks(count)
		switch f := a.Prepare(m); f.Needs(a.Rules) {
		case rules.Automatic:
			ways = append(ways, fmt.Sprintf("%d at will", count))
		case rules.Impossible:
		default:
			ways = append(ways, fmt.Sprintf("%d on %s+", count, model.DieText(rules.Percentile+1-f.Odds(a.Rules).Success)))
		}
	}
	shift := func(occasion rules.Occasion) string { return play.ShiftText(a.Rules.Play.ShiftWhen(occasion)) }
	return when(len(ways) > 0, strings.Join(ways, ", ")+", each at "+shift(rules.SeveralAttacks)+when(!safe, "; if failed, one at", shift(rules.FailedSeveralAttacks)))
}

package sheet

import (
	"cmp"
	"fmt"
	"strings"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// when returns words if they apply, for a list that leaves out the empty ones.
func when(applies bool, words ...string) string {
	if !applies {
		return ""
	}
	return spelling.Join(" ", words...)
}

// PowerFigures words what a power does at a rank: "30 energy damage (fire), 8 areas".
// A figure that needs an ability which the basis lacks is given as its formula.
func PowerFigures(set *rules.Set, use model.Use, basis rules.Basis) string {
	if use.Moves == model.Teleport && use.Attack == "" && use.Against == "" && use.Speed == "" {
		use.Speed, use.Range, use.Ranged = model.Template(play.SpeedOf(set, use, basis)), "", false
	}
	figures := spelling.Join(", ",
		effectFigures(set, &use.Effect, basis), protectionFigures(&use, basis.Score), travel(set, &use, basis), benefitFigures(set, &use, basis),
		when(use.Intangible != "", "while on, untouched by", use.Intangible))
	for _, mode := range use.Modes {
		figures = spelling.Join("; ", figures, spelling.Join(": ", mode.Name+when(mode.Stunt, " (a stunt)"), effectFigures(set, &mode.Effect, basis)))
	}
	return spelling.Join("; ", figures, BonusFigures(use.Bonuses))
}

// amount words a formula, or is empty where it needs a rank that the power does not have.
func amount(set *rules.Set, f model.Formula, basis rules.Basis) string {
	terms, err := f.Terms()
	if err != nil || (terms.Source != "" && terms.Of == nil && basis.Score.IsZero()) {
		return ""
	}
	if terms.Source == model.SourceRank {
		f = model.SourceNumber + model.Formula(strings.TrimSpace(string(f))[len(model.SourceRank):])
	}
	return set.Fill(model.Template("{"+f+"}"), basis)
}

func effectFigures(set *rules.Set, e *model.Effect, basis rules.Basis) string {
	if *e == (model.Effect{}) {
		return ""
	}
	basis = set.BasisFor(*e, basis)
	inflicts, rate := play.EffectOf(set, *e, basis), amount(set, e.PerTurn, basis)
	var hit string
	if e.Attack != "" {
		hit = hitFigures(set, e.Attack, amount(set, cmp.Or(e.Damage, model.SourceNumber), basis), e.Kind, e.Stuns)
	}
	reach := play.RangeOf(set, *e, basis)
	if reach != "" && hit == "" && inflicts.IsZero() {
		reach = "range: " + reach
	}
	kindSaid := e.Attack != "" || inflicts.Damage > 0
	return spelling.Join(", ", hit, when(e.IgnoresArmor, "ignores armor"), when(e.Drains, "heals the user as much"),
		inflicts.Words(e.Kind), when(!kindSaid && e.Kind != "", "counts as", e.Kind),
		reach, when(e.WholeArea, "hits all in an area"), when(rate != "", rate, "a turn"))
}

// hitFigures words an attack's damage, which is empty where it is not known.
func hitFigures(set *rules.Set, attack model.Action, damage, kind string, stuns bool) string {
	name := actionName(attack)
	kind = when(kind != "" && kind != set.KindOf(attack), " ("+kind+")")
	switch {
	case stuns:
		return "a hit calls for a Stun check" + kind
	case damage == "":
		return name + " attack" + kind
	case damage == "0":
		return "on a hit" + kind
	case attack == model.Grappling || attack == model.Grabbing:
		return name + " at " + damage + kind
	}
	return damage + " " + name + " damage" + kind
}

func actionName(attack model.Action) string {
	return strings.Replace(string(attack), "throwing-", "thrown ", 1)
}

func protectionFigures(use *model.Use, score model.Score) string {
	armor := armorFigures(use.Protection(score))
	resists := when(use.Resists != "", "resists", use.Resists, when(!score.IsZero(), "at", score.Shift(use.ResistShift).Number.String()))
	if score.IsZero() {
		armor = ""
	}
	return spelling.Join(", ", armor, resists, when(use.Field && armor+resists != "", "a force field"),
		when(use.Immune != "", "immune to", use.Immune, immunityLimit(use)),
		when(use.Absorbs != "", "absorbs", use.Absorbs, when(!score.IsZero(), "up to", score.Number.String())))
}

func immunityLimit(use *model.Use) string {
	return when(use.ImmuneUpTo > 0, "up to", use.ImmuneUpTo.String())
}

func armorFigures(p model.Protection) string {
	switch {
	case p == model.Protection{}:
		return ""
	case p.Physical == p.Energy:
		return "armor " + p.Physical.String()
	case p.Energy == 0:
		return "physical armor " + p.Physical.String()
	case p.Physical == 0:
		return "energy armor " + p.Energy.String()
	}
	return fmt.Sprintf("armor %s physical, %s energy", p.Physical, p.Energy)
}

func travel(set *rules.Set, use *model.Use, basis rules.Basis) string {
	switch speed := play.SpeedOf(set, *use, basis); {
	case speed != "" && use.Moves == model.Teleport:
		return "range: " + speed
	case speed != "" && use.Moves == model.Leap && use.Speed == "":
		return speed + " a leap"
	default:
		return speed
	}
}

func benefitFigures(set *rules.Set, use *model.Use, basis rules.Basis) string {
	worked := func(f model.Formula, before, after string) string {
		number := amount(set, f, basis)
		return when(number != "", before, number, after)
	}
	rolls := make([]string, len(use.RolledFor))
	for i, roll := range use.RolledFor {
		rolls[i] = string(roll)
	}
	if use.Initiative {
		rolls = append(rolls, "initiative")
	}
	var regains string
	if use.Regenerates != "" {
		regains = worked(use.Regenerates, "regains", "Health "+play.Regeneration{Turns: use.RegenerationTurns, NeedsRest: use.NeedsRest}.Often())
	}
	return spelling.Join(", ",
		worked(use.Heals, "heals", "Health"), regains,
		worked(use.HealingTimes, "heals", "times as fast"), worked(use.MoreAttacks, "attacks a turn: up by", ""),
		when(len(rolls) > 0, "used for", strings.Join(rolls, ", ")),
		when(use.Cost > 0, use.Cost.String(), "Karma a use"), when(use.StuntCost > 0, "stunts cost", use.StuntCost.String(), "Karma"))
}

// GearFigures words what an item does, with its listed damage: "10 shooting damage, 3 areas".
func GearFigures(set *rules.Set, g model.Gear) string { return gearFigures(set, g, nil) }

// gearFigures takes the damage and range of each of the item's own modes from its attacks, where they are given.
func gearFigures(set *rules.Set, g model.Gear, attacks []play.Maneuver) string {
	var all []string
	for _, mode := range play.ModesOf(g) {
		damage, reach := when(!mode.Damage.IsZero(), mode.Damage.Number.String()), when(mode.Range > 0, spelling.Count(mode.Range, "area"))
		for _, m := range attacks {
			if m.Mode == mode.Name && m.Feat.Damage > 0 {
				damage, reach, mode.DamageTimes = m.Feat.Damage.String(), m.Range, 0
			}
		}
		switch {
		case len(all) == 0:
			all = append(all, spelling.Join(", ", weaponFigures(set, mode.Weapon, damage, when(g.Stuns && !mode.Stuns, "or a Stun check"), reach), itemFigures(set, g)))
		case mode.Weapon != g.Weapon:
			all = append(all, mode.Name+": "+weaponFigures(set, mode.Weapon, damage, "", reach))
		}
	}
	return spelling.Join("; ", all...)
}

func weaponFigures(set *rules.Set, w model.Weapon, damage, stunSetting, reach string) string {
	hit := when(damage != "", damage, "damage")
	switch {
	case w.Harmless:
		hit = "no damage"
	case w.Attack == "" && w.Results != "" && damage == "":
		hit = "reads as " + actionName(w.Results)
	case w.Strikes() != "":
		hit = hitFigures(set, w.Strikes(), damage, w.Kind, w.Stuns)
	}
	return spelling.Join(", ", hit, when(w.DamageTimes > 1, fmt.Sprintf("damage times %d", w.DamageTimes)),
		when(w.Harm != "", "against", string(w.Harm), "armor"), when(w.Pierces > 0, "armor counts at", play.ShiftText(-w.Pierces)),
		stunSetting, play.WeaponEffect(w).Words(""), when(w.RolledOn != model.NoRank, "rolled on", w.RolledOn.String()),
		when(w.ToHit != 0, play.ShiftText(w.ToHit), "to hit"), reach, when(w.NoRangePenalty, "no shift for range"),
		rateFigures(w.Shots, w.TurnsPerShot), targetFigures(w.Targets, w.WholeArea))
}

func rateFigures(perTurn, turnsPerShot int) string {
	switch {
	case turnsPerShot == 2:
		return "every other turn"
	case turnsPerShot > 2:
		return fmt.Sprintf("once in %d turns", turnsPerShot)
	}
	return when(perTurn > 1, fmt.Sprintf("%d attacks a turn", perTurn))
}

func targetFigures(targets int, wholeArea bool) string {
	return cmp.Or(when(wholeArea, "hits all in an area"), when(targets > 1, fmt.Sprintf("hits %d adjacent targets", targets)))
}

func itemFigures(set *rules.Set, g model.Gear) string {
	parts := []string{when(g.Load > 0, spelling.Count(g.Load, "shot"), "a load"), when(!g.Armor.IsZero(), "armor", g.Armor.Number.String())}
	for _, grant := range g.Grants {
		parts = append(parts, PowerFigures(set, grant.Use, rules.Basis{Score: grant.Score}))
	}
	return spelling.Join(", ", append(parts,
		when(len(g.AmmunitionFor) > 0, "fits", strings.Join(g.AmmunitionFor, " or ")), when(g.Material != model.NoRank, g.Material.String(), "material"))...)
}

// BonusFigures words a talent's column shifts: "+1CS Agility with firearms".
func BonusFigures(bonuses []model.Bonus) string {
	parts := make([]string, len(bonuses))
	for i, bonus := range bonuses {
		abilities := make([]string, len(bonus.Abilities))
		for j, ability := range bonus.Abilities {
			abilities[j] = ability.String()
		}
		parts[i] = spelling.Join(" ", play.ShiftText(bonus.Shift), strings.Join(abilities, " or "), bonus.When)
	}
	return strings.Join(parts, "; ")
}

package play

import (
	"fmt"
	"strings"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// ShiftText words a column shift: "+1CS".
func ShiftText(columns int) string { return fmt.Sprintf("%+dCS", columns) }

// NeedsText words what it takes to succeed: "Needs yellow or better".
func (f Feat) NeedsText(set *rules.Set) string {
	need := f.Needs(set)
	lowest := lowestColor(need)
	switch {
	case need == rules.Automatic:
		return "Automatic"
	case need == rules.Impossible:
		return "Impossible"
	case lowest == Red:
		return "Needs " + strings.ToLower(f.worth(Red).String())
	case f.Reverse:
		return "Needs " + strings.ToLower(f.worth(lowest).String()) + " or lower"
	}
	return "Needs " + string(need) + " or better"
}

// OddsText words the chance of success. For an action it says what each color does, since a green one can be a miss.
func (f Feat) OddsText(set *rules.Set) string {
	if f.Action == "" || f.Intensity != model.NoRank {
		return fmt.Sprintf("%s: %d%% chance", f.NeedsText(set), f.Odds(set).Success)
	}
	o := f.Results(set)
	return fmt.Sprintf("W %s · G %s\nY %s · R %s", Brief(o.White), Brief(o.Green), Brief(o.Yellow), Brief(o.Red))
}

// Brief words an outcome in short: "Hit, Slam?", "Dodge, foe -4CS".
func Brief(o rules.Outcome) string {
	parts := []string{o.Label}
	for _, call := range o.Calls {
		parts = append(parts, CallName(call)+"?")
	}
	switch {
	case o.AttackerShift != 0:
		parts = append(parts, "foe "+ShiftText(o.AttackerShift))
	case o.Counter != 0:
		parts = append(parts, "you "+ShiftText(o.Counter))
	case o.ArmorShift != nil:
		parts = []string{"Strength " + ShiftText(*o.ArmorShift)}
	case o.OutDice+o.RestDice > 0:
		parts = append(parts, fmt.Sprintf("%dd10 turns", o.OutDice+o.RestDice))
	case o.LostTurns > 0:
		parts = append(parts, spelling.Count(o.LostTurns, "turn"))
	case o.Knockback > 0:
		parts = append(parts, spelling.Count(o.Knockback, "area"))
	case o.ExtraAreas > 0:
		parts = append(parts, "+"+spelling.Count(o.ExtraAreas, "area"))
	}
	return strings.Join(parts, ", ")
}

func (f Feat) effect(set *rules.Set, r Result) string {
	switch {
	case r.Needs == rules.Impossible && f.Type == rules.ResourceFeat:
		return "Impossible. The price is out of reach."
	case r.Needs == rules.Impossible:
		return "Impossible. The intensity is out of reach."
	case f.Results(set) != nil:
		return f.outcomeText(set, r)
	case r.Needs == rules.Automatic:
		return "Automatic success. No roll is needed."
	case r.Success:
		return "Success."
	}
	return "Failure. " + f.NeedsText(set) + "."
}

func (f Feat) outcomeText(set *rules.Set, r Result) string {
	o := r.Outcome
	if o.DyingIfLethal && f.Blow.Action != "" {
		o.Label = "Not dying"
		if o.Dying {
			o.Label = "Dying"
		}
	}
	return spelling.Join(" ", o.Label+f.damageText(set, r)+".", o.Text, defenseText(set, r), checkText(o), callsText(o.Calls))
}

func (f Feat) damageText(set *rules.Set, r Result) string {
	switch {
	case !r.Outcome.Hit || f.Stuns || f.Action == "":
		return ""
	case r.Damage > 0:
		return spelling.Join(" ", " for", r.Damage.String(), string(f.Harm), "damage")
	}
	text := spelling.Join(" ", ", for damage", set.Play.Action(f.Action).Damage)
	if extra := f.runUpDamage(set); extra > 0 {
		return text + ", plus " + extra.String()
	}
	if f.Action == model.Charging {
		return fmt.Sprintf("%s, plus %d for each area", text, set.Play.Charge.DamagePerArea)
	}
	return text
}

func defenseText(set *rules.Set, r Result) string {
	switch o := r.Outcome; {
	case o.AttackerShift != 0:
		return "Attacks against you are at " + ShiftText(o.AttackerShift) + "."
	case o.Counter != 0:
		return "Your first attack back next turn is at " + ShiftText(o.Counter) + "."
	case o.ArmorShift != nil && r.Armor.IsZero():
		return "You have armor of Strength " + ShiftText(*o.ArmorShift) + "."
	case o.ArmorShift != nil:
		return fmt.Sprintf("You have armor of Strength %s: %s.", ShiftText(*o.ArmorShift), r.Armor)
	case o.Hold == rules.PartialHold:
		return "Their FEATs are at " + ShiftText(set.Play.ShiftWhen(rules.PartlyHeld)) + "."
	}
	return ""
}

func checkText(o rules.Outcome) string {
	switch {
	case o.OutDice > 0:
		return fmt.Sprintf("Unconscious for %dd10 turns.", o.OutDice)
	case o.RestDice > 0:
		return fmt.Sprintf("You must rest for %dd10 turns.", o.RestDice)
	case o.LostTurns > 0:
		return "Conscious, but with no action for " + spelling.Count(o.LostTurns, "turn") + "."
	case o.Knockback > 0:
		return "Knocked back " + spelling.Count(o.Knockback, "area") + "."
	case o.GrandSlam:
		return "Knocked back by the attacker's Strength."
	case o.Dying:
		return "An Endurance rank is lost now, and another each turn until help comes."
	case o.ExtraAreas > 0:
		return "You move " + spelling.Count(o.ExtraAreas, "more area") + " this turn."
	}
	return ""
}

func callsText(calls []rules.Check) string {
	if len(calls) == 0 {
		return ""
	}
	names := make([]string, len(calls))
	for i, call := range calls {
		names[i] = CallName(call)
	}
	return "The target checks for " + strings.Join(names, " and ") + "."
}

// CallName is the short name of a check that a hit calls for: "Stun".
func CallName(check rules.Check) string {
	return spelling.Capitalized(string(check))
}

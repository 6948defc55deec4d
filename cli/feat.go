package cli

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/pflag"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

var featCommand = command{
	name:      "feat",
	arguments: "RANK [--shift N] [--intensity RANK] [--karma N] [--action NAME] [--roll N]",
	summary:   "roll a FEAT on the Universal Table",
	details: `
The attacks are blunt, edged, shooting, throwing-edged, throwing-blunt, energy, force,
grappling, grabbing, escaping and charging. The defenses are dodging, evading, blocking
and catching. --action also takes a check: stun, slam, kill, rally, disability,
change-action, burst, exhaustion-1, exhaustion-2 or exhaustion-3.

  faserip feat Incredible --shift 1 --action dodging
  faserip feat Good --intensity Excellent --karma 20 --roll 81
  faserip feat Excellent --action slam --strength Amazing`,
	define: defineFeat,
}

// featOptions holds the flags of the feat command.
type featOptions struct {
	feat                  play.Feat
	karma, damage, die    int
	action, rules, format string
}

func defineFeat(flags *pflag.FlagSet) action {
	const mostShift, mostAreas = 99, 999
	o := &featOptions{feat: play.Feat{Type: rules.AbilityFeat}}
	numberFlag(flags, &o.feat.Shift, "shift", -mostShift, mostShift, "shift the column by `N`, such as 2 or -1")
	textFlag(flags, &o.feat.Intensity, "intensity", "roll against an intensity, or a price, of `RANK`")
	numberFlag(flags, &o.karma, "karma", -int(model.MostPoints), int(model.MostPoints), "spend `N` Karma; below 0, it lowers the roll")
	flags.StringVar(&o.action, "action", "", "read the color as the attack, defense or check `NAME`")
	flags.Func("roll", "use the die `N`, from 01 to 00, in place of rolling", func(text string) (err error) {
		o.die, err = rules.ParseDie(text, rules.Percentile)
		return err
	})
	flags.StringVar(&o.rules, "rules", "", "play by the rule set `ID`, or by a file of house rules")
	flags.Func("format", "print as `FORMAT`: text (the default) or json", func(text string) (err error) {
		o.format, err = spelling.OneOf(text, "a format for a FEAT", "text", "json")
		return err
	})
	textFlag(flags, &o.feat.Type, "type", "the `TYPE` of FEAT: ability (the default), power, talent, popularity or resource")
	flags.BoolVar(&o.feat.Reverse, "reverse", false, "make white the best color and red the worst")
	numberFlag(flags, &o.damage, "damage", 1, int(model.MostPoints), "a hit deals `N` damage")
	numberFlag(flags, &o.feat.Areas, "areas", 0, mostAreas, "a charge has a run-up of `N` areas")
	textFlag(flags, &o.feat.Blow.Strength, "strength", "for a Slam check, the attacker's Strength is `RANK`")
	textFlag(flags, &o.feat.Blow.Action, "after", "for a Kill check, the attack was `NAME`")
	return o.run
}

func (o *featOptions) run(c *call) error {
	if len(c.args) == 0 {
		return usagef("feat needs a rank, as in: faserip feat Remarkable")
	}
	// A rank of two words, such as Shift X, may come without quotes.
	if err := o.feat.Rank.UnmarshalText([]byte(strings.Join(c.args, " "))); err != nil {
		return usageError{err}
	}
	set, err := c.findRules(o.rules)
	if err != nil {
		return err
	}
	feat := o.feat
	feat.Karma, feat.Damage = model.Points(o.karma), model.Points(o.damage)
	if o.action != "" {
		if err := feat.Name(set, o.action); err != nil {
			return usagef("--action: %w", err)
		}
	}
	if err := feat.CheckKarma(set); err != nil {
		return usagef("--karma: %w", err)
	}
	if o.die == 0 {
		o.die = 1 + rand.IntN(rules.Percentile)
	}
	result := feat.Roll(set, o.die)
	if o.format == "json" {
		return json.NewEncoder(c.stdout).Encode(featViewOf(result))
	}
	printFeat(c, set, feat, result)
	return nil
}

// featView is the JSON form of a result.
type featView struct {
	Column  model.Rank    `json:"column"`
	Roll    int           `json:"roll"`
	Total   int           `json:"total"`
	Color   play.Color    `json:"color"`
	Needs   rules.Need    `json:"needs"`
	Success bool          `json:"success"`
	Effect  string        `json:"effect"`
	Karma   model.Points  `json:"karma,omitempty"`
	Damage  model.Points  `json:"damage,omitempty"`
	Checks  []rules.Check `json:"checks,omitempty"`
}

func featViewOf(r play.Result) featView {
	return featView{r.Column, r.Die, r.Total, r.Color, r.Needs, r.Success, r.Effect, r.Spent, r.Damage, r.Outcome.Calls}
}

func printFeat(c *call, set *rules.Set, feat play.Feat, r play.Result) {
	t := r.Column.Thresholds()
	c.printf("%s column: green %s, yellow %s, red %s\n", r.Column, model.DieText(t.Green), model.DieText(t.Yellow), model.DieText(t.Red))
	c.printf("%s\n", feat.OddsText(set))
	roll := model.DieText(r.Die)
	if r.Spent > 0 {
		roll += fmt.Sprintf(", and %d Karma makes it %s", r.Spent, model.DieText(r.Total))
	}
	c.printf("Rolled %s: %s\n%s\n", roll, r.Color, r.Effect)
}

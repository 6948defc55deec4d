package chargen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// changeList collects how a character differs from the one that its record makes, in all that bears on play.
type changeList []string

// Differences lists, a sentence each, how a character has changed in all that bears on play.
func Differences(made, now *model.Character) []string {
	var l changeList
	l.compare("Origin", made.Origin, now.Origin)
	for _, a := range model.AllAbilities {
		l.compare(a.String(), made.Abilities[a].String(), now.Abilities[a].String())
	}
	// A total that only follows a changed ability is not a change of its own.
	if now.Health != nil || now.HealthMultiplier != made.HealthMultiplier {
		l.compare("Health", made.FullHealth().String(), now.FullHealth().String())
	}
	if now.Karma != nil || made.Karma != nil {
		l.compare("Starting Karma", made.StartingKarma().String(), now.StartingKarma().String())
	}
	l.compare("Resources", made.Resources.String(), now.Resources.String())
	l.compare("Popularity", optional(made.Popularity), optional(now.Popularity))
	l.compare("The identity", string(made.Secrecy), string(now.Secrecy))

	set := cmp.Or(rules.BuiltIn(cmp.Or(now.BaseRules, now.Rules)), rules.Default())
	compareLists(&l, "power", made.Powers, now.Powers, func(p model.Power) (string, string) {
		spell := ""
		if p.Spell || p.SpellEnergy != "" {
			spell = "a spell"
		}
		return p.Name, spelling.Join(", ", p.Variant, p.Score.String(), spell, formsText(p.OnlyIn()), strings.Join(p.Limitations, ", "), sheet.PowerFigures(set, p.Use, rules.Basis{Score: p.Score}))
	})
	compareLists(&l, "talent", made.Talents, now.Talents, func(t model.Talent) (string, string) {
		return t.Name, spelling.Join(", ", t.Subject, sheet.BonusFigures(t.Bonuses))
	})
	compareLists(&l, "contact", made.Contacts, now.Contacts, func(c model.Contact) (string, string) { return c.Name, c.Type })
	compareLists(&l, "item", made.Equipment, now.Equipment, func(i model.Item) (string, string) { return i.Name, sheet.GearFigures(set, i.Gear) })
	compareLists(&l, "weakness", made.Weaknesses, now.Weaknesses, func(w model.Weakness) (string, string) { return w.Name, "" })
	compareLists(&l, "feature", made.Features, now.Features, func(f string) (string, string) { return f, "" })
	compareLists(&l, "form", made.Forms, now.Forms, func(f model.Form) (string, string) { return f.Name, formText(f) })
	return l
}

func (l *changeList) compare(what, was, is string) {
	if !strings.EqualFold(was, is) {
		*l = append(*l, fmt.Sprintf("%s was %s, and is now %s.", what, cmp.Or(was, "unset"), cmp.Or(is, "unset")))
	}
}

// compareLists pairs entries by name, in any order. describe gives an entry's name, and the rest of it as text.
func compareLists[T model.Power | model.Talent | model.Contact | model.Item | model.Weakness | model.Form | string](
	l *changeList, noun string, made, now []T, describe func(T) (name, detail string),
) {
	added := slices.Clone(now)
	for _, entry := range made {
		name, was := describe(entry)
		at := slices.IndexFunc(added, func(other T) bool {
			otherName, _ := describe(other)
			return spelling.Same(name, otherName)
		})
		if at < 0 {
			*l = append(*l, fmt.Sprintf("The %s %q was removed.", noun, name))
			continue
		}
		_, is := describe(added[at])
		l.compare(fmt.Sprintf("The %s %q", noun, name), was, is)
		added = slices.Delete(added, at, at+1)
	}
	for _, entry := range added {
		name, detail := describe(entry)
		*l = append(*l, spelling.Join(": ", fmt.Sprintf("The %s %q was added", noun, name), detail)+".")
	}
}

func optional(number *int) string {
	if number == nil {
		return ""
	}
	return strconv.Itoa(*number)
}

func formText(form model.Form) string {
	var parts []string
	for _, a := range model.AllAbilities {
		if !form.Abilities[a].IsZero() {
			parts = append(parts, a.String()+" "+form.Abilities[a].String())
		}
	}
	if form.HealthMultiplier > 1 {
		parts = append(parts, fmt.Sprintf("Health × %d", form.HealthMultiplier))
	}
	return strings.Join(parts, ", ")
}

func formsText(forms []string) string {
	if len(forms) > 0 && forms[0] == "" {
		forms[0] = "own form"
	}
	return strings.Join(forms, ", ")
}

package npc

import (
	"cmp"
	"strings"

	"faserip/chargen"
	"faserip/chargen/names"
	"faserip/model"
)

// suitedTries is how often a name is sought among those that suit best, before others will do.
const suitedTries = 16

// name gives a character its names. A person with powers or a secret to keep gets a code name too.
func (d *draft) name() {
	c := d.c
	var p *profile
	if d.npcType != nil { // Only a type or its concept has names with traits.
		p = d.profile()
	}
	codeName := func(try int) string { return d.codeName(try, p) }
	switch {
	case d.Together:
		c.Name = cmp.Or(d.Numbered, d.used.free(func(int) string { return d.groupName() }))
	case d.Numbered != "":
		c.Name = d.used.numbered(d.Numbered)
	case d.concept != nil && !d.person():
		c.Name = d.used.free(codeName)
	case d.concept == nil && (d.creature() || len(d.ownType().Names) > 0):
		c.Name = d.used.free(func(int) string { return d.ownName(p) })
	case len(c.Powers) > len(d.ownType().Powers.Always) || c.Secrecy == model.Secret:
		if c.Name = d.used.free(codeName); c.Identity == "" {
			c.Identity = d.used.free(d.civilianName)
		}
	default:
		c.Name = d.used.free(d.civilianName)
	}
}

func (d *draft) civilianName(try int) string {
	name := d.sex.Civilian(d.r)
	if try > 1 && d.used.crowded(try) {
		return names.WithInitial(d.r, name)
	}
	return name
}

// anyName tries one of the names that agree, in place of the last that was tried.
func (d *draft) anyName(list []string, p *profile) string {
	d.said[Name] = nil
	return d.sex.Word(d.note(Name, anyOf(d.r, p.agreeing(list)), list))
}

func (d *draft) ownName(p *profile) string {
	return strings.Map(func(letter rune) rune {
		if letter == '#' {
			return '0' + d.r.Int32N(10)
		}
		return letter
	}, cmp.Or(d.anyName(d.npcType.Names, p), d.npcType.Title()))
}

// groupName is for one of several alike: "Dock Thug", or with a theme "Frost Trooper".
func (d *draft) groupName() string {
	name := cmp.Or(anyOf(d.r, d.ownType().GroupNames), d.ownType().Title(), "Extra")
	if d.concept != nil {
		return strings.TrimSpace(anyOf(d.r, d.theme.Prefixes) + " " + name)
	}
	return name
}

// codeName is one try at a name that suits the character's concept or powers. It is empty if the name will not do.
func (d *draft) codeName(try int, p *profile) (name string) {
	switch {
	case d.concept != nil && len(d.nature.Names) > 0 && try < suitedTries/2:
		name = d.anyName(d.nature.Names, p)
	case d.concept != nil:
		name = d.themedName(try, p)
	case try < suitedTries:
		name = chargen.Dice{Rand: d.r}.CodeName(d.c, d.catalog)
	default:
		name = names.CodeName(d.r, nil)
	}
	if !d.sex.Suits(name) || names.Published(name) {
		return ""
	}
	return name
}

// themedName tries the theme's whole names, then a prefix with the role's endings, and then with any role's. A title is the last resort.
func (d *draft) themedName(try int, p *profile) string {
	role, crowded := d.role, d.used.crowded(try)
	if try >= wordTries/3 {
		role = names.Pick(d.r, d.concepts.Roles)
	}
	whole := try < suitedTries && !crowded
	if whole && len(d.npcType.Names) > 0 {
		return d.ownName(p)
	}
	name := ""
	if d.said[Name] = nil; !whole || len(d.theme.Names) == 0 {
		name = compound(anyOf(d.r, d.theme.Prefixes), d.sex.Word(anyOf(d.r, role.Endings)))
	}
	if name == "" {
		name = d.anyName(d.theme.Names, p)
	}
	if crowded && try > 0 {
		return strings.TrimSpace(d.sex.Word(anyOf(d.r, role.Titles)) + " " + name)
	}
	return name
}

// compound joins two words, unless a letter would be doubled between them or they are the same.
func compound(prefix, ending string) string {
	if prefix == "" || ending == "" || strings.EqualFold(prefix, ending) || strings.HasSuffix(prefix, ending[:1]) {
		return ""
	}
	return prefix + ending
}

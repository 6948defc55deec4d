package sheet_test

import (
	"slices"
	"testing"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/sheet"
)

var bookRules = []string{"advanced", "ultimate"}

// carrying is a character who is Good at everything.
func carrying(set string, items ...string) play.Actor {
	c := &model.Character{Name: "Tess Marrow", Rules: set}
	for _, ability := range model.AllAbilities {
		c.Abilities[ability] = model.Good.Standard()
	}
	for _, name := range items {
		c.Equipment = append(c.Equipment, model.Item{Name: name})
	}
	return play.ActorOf(rules.BuiltIn(set), c)
}

func attackNamed(t *testing.T, a play.Actor, label string) sheet.Roll {
	t.Helper()
	attacks := sheet.AttacksOf(a)
	at := slices.IndexFunc(attacks, func(r sheet.Roll) bool { return r.Label() == label })
	if at < 0 {
		t.Fatalf("there is no attack %q", label)
	}
	return attacks[at]
}

func TestWeaponsHaveTheBooksNumbers(t *testing.T) {
	type figures struct {
		damage          model.Points
		areas, load     int
		material, price model.Rank
	}
	book := map[string]figures{
		"Pistol":            {6, 3, 6, model.Excellent, model.Typical},
		"Handgun":           {6, 3, 6, model.Excellent, model.Typical},
		"Concussion Pistol": {10, 4, 5, model.Typical, model.Incredible},
		"Sniper Rifle":      {15, 10, 4, model.Good, model.Good},
		"Laser Rifle":       {20, 4, 20, model.Typical, model.Remarkable},
		"Sub-Machine Gun":   {25, 7, 7, model.Good, model.Remarkable},
		"LAW":               {40, 4, 6, model.Good, model.Amazing},
		"Heavy Artillery":   {50, 40, 30, model.Remarkable, model.Monstrous},
		"Long Bow":          {10, 6, 1, model.Typical, model.Typical},
		"Shuriken":          {10, 3, 0, model.Excellent, model.Feeble},
		"Great Axe":         {15, 0, 0, model.Good, model.Excellent},
		"Knife":             {10, 0, 0, model.Excellent, model.Feeble},
	}
	for _, set := range bookRules {
		for name, want := range book {
			a := carrying(set, name)
			roll, item := attackNamed(t, a, name), a.Rules.Item(name)
			if got := (figures{roll.Damage, roll.Feat.Reach.Most, roll.Load, item.Material, item.Price}); got != want {
				t.Errorf("%s under %s: %v, want %v", name, set, got, want)
			}
		}
	}
}

func TestEveryItemOfTheOtherRulesIsStillListed(t *testing.T) {
	for _, set := range bookRules {
		for _, item := range rules.Default().Equipment {
			listed := rules.BuiltIn(set).Item(item.Name)
			if listed == nil || listed.Name != item.Name || listed.IsZero() != item.IsZero() {
				t.Errorf("%s has %s as %v", set, item.Name, listed)
			}
		}
	}
	if got := attackNamed(t, carrying("origins", "Pistol"), "Pistol").Damage; got != 10 {
		t.Errorf("an Eight Origins pistol deals %s, want 10", got)
	}
}

func TestAmmunitionAndGrenades(t *testing.T) {
	a := carrying("advanced", "Pistol", "Cheap Handgun", "Explosive Shot", "Rubber Shot", "Mercy Shot", "AP Shot",
		"Grenade Launcher", "Fragmentation Grenade", "Concussive Grenade", "Mace Spray")
	for _, want := range []struct {
		label       string
		damage      model.Points
		areas       int
		yellow, red []rules.Check
	}{
		{"Pistol (Explosive Shot)", 12, 3, nil, []rules.Check{rules.Kill}},
		{"Pistol (Rubber Shot)", 6, 3, nil, []rules.Check{rules.Stun}},
		{"Pistol (Mercy Shot)", 0, 3, nil, nil},
		{"Fragmentation Grenade", 30, 2, []rules.Check{rules.Stun}, []rules.Check{rules.Kill}},
		{"Concussive Grenade", 40, 2, []rules.Check{rules.Slam}, []rules.Check{rules.Stun}},
		{"Grenade Launcher (Concussive Grenade)", 40, 4, []rules.Check{rules.Slam}, []rules.Check{rules.Stun}},
	} {
		r := attackNamed(t, a, want.label)
		yellow, red := r.Feat.As(a.Rules, play.Yellow).Outcome.Calls, r.Feat.As(a.Rules, play.Red).Outcome.Calls
		if r.Damage != want.damage || r.Feat.Reach.Most != want.areas || r.RolledOn != "Agility" || !slices.Equal(yellow, want.yellow) || !slices.Equal(red, want.red) {
			t.Errorf("%s: %s on %s, with %v and %v; want %v", want.label, r.Figures, r.RolledOn, yellow, red, want)
		}
	}
	if spray := attackNamed(t, a, "Mace Spray"); !spray.Unrolled() {
		t.Errorf("the spray is rolled on %s, and should need no roll to hit", spray.Basis)
	}
	if got := len(a.ItemAttacks(1)); got != 1 {
		t.Errorf("a cheap handgun has %d attacks, and should take no special ammunition", got)
	}
	vest := carrying("advanced", "Flak Vest")
	if got := vest.DefenseAgainst(attackNamed(t, a, "Pistol (AP Shot)").Feat.DamageType).Stops(); got != 4 {
		t.Errorf("Good armor stops %s of an armor-piercing shot, want Poor's 4", got)
	}
}

func TestProtectiveGear(t *testing.T) {
	for _, want := range []struct {
		item, kind string
		stops      model.Points
	}{
		{"Flak Jacket", "shooting", 10},
		{"Flak Vest", "fire", 0},
		{"Beta Cloth", "edged", 6},
		{"Beta Cloth", "radiation", 20},
		{"Asbestos Suit", "fire", 30},
		{"Radiation Suit", "radiation", 40},
		{"Radiation Suit", "blunt", 0},
	} {
		a := carrying("ultimate", want.item)
		if got := a.DefenseAgainst(play.DamageTypeOf(a.Rules, "", want.kind)).Stops(); got != want.stops {
			t.Errorf("%s stops %s of %s damage, want %s", want.item, got, want.kind, want.stops)
		}
	}
}

func TestWeaponTalentsFitTheBooksItems(t *testing.T) {
	for _, want := range []struct {
		talent, item string
		column       model.Rank
	}{
		{"Guns", "Concussion Rifle", model.Excellent},
		{"Guns", "Stun Rifle", model.Excellent},
		{"Guns", "Machine Pistol", model.Excellent},
		{"Guns", "Bazooka", model.Good},
		{"Guns", "Compound Bow", model.Typical},
		{"Bows", "Compound Bow", model.Excellent},
		{"Oriental Weapons", "Sai", model.Excellent},
		{"Oriental Weapons", "Shuriken", model.Excellent},
		{"Oriental Weapons", "Great Sword", model.Good},
		{"Sharp Weapons", "Great Sword", model.Excellent},
		{"Thrown Weapons", "Boomerang", model.Excellent},
		{"Marksman", "Heavy Artillery", model.Excellent},
	} {
		a := carrying("advanced", want.item)
		a.Talents = []model.Talent{{Name: want.talent}}
		if got := attackNamed(t, a, want.item).Column; got != want.column {
			t.Errorf("%s with %s is rolled on %s, want %s", want.talent, want.item, got, want.column)
		}
	}
}

func TestAnItemsOwnNumbersOutrankANamesake(t *testing.T) {
	a := carrying("advanced", "Whip", "Flak Jacket")
	a.Equipment[0].Attack, a.Equipment[0].Damage, a.Equipment[1].Armor = model.Edged, model.Excellent.Standard(), model.Poor.Standard()
	if r := attackNamed(t, a, "Whip"); r.Damage != 20 || r.RolledOn != "Fighting" {
		t.Errorf("the whip deals %s on %s, want 20 on Fighting", r.Damage, r.RolledOn)
	}
	if got := a.Armor(); got != (model.Protection{Physical: 4, Energy: 4}) {
		t.Errorf("the jacket stops %v, want 4 of each", got)
	}
}

package encounter

import (
	"slices"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// build is all that a fighter's attacks and defenses depend on.
type build struct {
	sheet                      *model.Character
	rules                      *rules.Set
	form, switchedOn           string
	lostEndurance, psycheShift int
	disabled                   [model.Reason]int
	powerless, fieldDown       bool
}

// kit keeps what package play says of a build. Copies of a character share one.
type kit struct {
	build
	// actor is the first fighter who had the build, so its Health, Karma and shots mean nothing.
	actor         play.Actor
	abilities     model.Abilities
	regenerations []play.Regeneration
	initiative    int
	// quickWithSome means that a talent may add to initiative, depending on the action.
	quickWithSome bool
	// shielded means that a force field is up, which many weak blows can bring down.
	shielded bool

	options   []Option
	breakFree *Option
	defenses  map[play.DamageType]play.Defense
	others    map[maneuverKey]*figures
	choices   map[*kit][]choice
}

func (e *Encounter) kit(id ID) *kit {
	if e.quiet && e.cache != nil && int(id) <= len(e.cache.recent) {
		if last, f := e.cache.recent[id-1].kit, e.at(id); last != nil && last.sheet == e.cast[f.Member].character && last.suits(f) {
			return last
		}
	}
	return e.recent(id).kit
}

// suits reports whether a fighter who has the build's sheet and rules has the build.
func (b *build) suits(f *Fighter) bool {
	c := &f.Condition
	return b.form == c.Form && b.switchedOn == c.SwitchedOn && b.lostEndurance == c.LostEndurance && b.fieldDown == f.FieldDown &&
		b.disabled == f.Disabled && b.psycheShift == f.Afflictions.psycheShift() && b.powerless == f.Afflictions.powerless()
}

// breakingFree is the FEAT against bonds of an intensity. The caller must not change it.
func (k *kit) breakingFree(bonds model.Rank) *Option {
	if k.breakFree == nil || k.breakFree.Feat.Intensity != bonds {
		k.breakFree = &Option{Maneuver: k.actor.WithAbility(model.Strength), Kind: BreakFree}
		k.breakFree.Name, k.breakFree.Feat.Intensity = "Break free", bonds
	}
	return k.breakFree
}

// kitFor finds the kit for a fighter's actor. It is usually the last one that they had.
func (e *Encounter) kitFor(f *Fighter, a play.Actor, last *kit) *kit {
	key := build{
		e.cast[f.Member].character, a.Rules, f.Condition.Form, f.Condition.SwitchedOn,
		f.Condition.LostEndurance, f.Afflictions.psycheShift(), f.Disabled, a.Powerless, a.FieldDown,
	}
	if last != nil && last.build == key {
		return last
	}
	kits := e.caches().kits
	if kits[key] == nil {
		a.Character = new(*a.Character)
		kits[key] = &kit{
			build: key, actor: a, abilities: a.Current(), regenerations: a.Regenerations(), initiative: a.Initiative(),
			quickWithSome: a.HasInitiativeTalent(), defenses: map[play.DamageType]play.Defense{}, choices: map[*kit][]choice{},
			others: map[maneuverKey]*figures{}, shielded: a.DefenseAgainst(play.DamageType{Armor: model.PhysicalHarm}).FieldStrength > 0,
		}
	}
	return kits[key]
}

// attacks lists them all, whether or not they are open just now. The caller must not change them.
func (k *kit) attacks() []Option {
	if k.options == nil {
		sweep := k.rules.Play.NamedWhen(rules.SeveralTargets)
		for _, m := range k.actor.Attacks() {
			sweeps := sweep != nil && sweep.Allows(m.Feat.Action) && (m.Weapon == nil || !m.Ranged())
			k.options = append(k.options, Option{Maneuver: m, Kind: Strike, sweeps: sweeps, known: newFigures(k.actor, m)})
		}
	}
	return k.options
}

func (k *kit) defense(t play.DamageType) play.Defense {
	d, known := k.defenses[t]
	if !known {
		d = k.actor.DefenseAgainst(t)
		k.defenses[t] = d
	}
	return d
}

// figures are what a character's talents and powers make of a maneuver.
type figures struct {
	fits      []play.Fit
	modifiers []play.Modifier
	// sure names the fits that are sure to apply, and sureShift is what they give.
	sure      []string
	sureShift int

	// The rest are for actions.
	label                 string
	perTurn, turnsPerShot int
	loadsAtOnce           bool
	reload                *Option
}

func newFigures(a play.Actor, m play.Maneuver) *figures {
	known := &figures{fits: a.Fits(&m), modifiers: a.Modifiers(&m)}
	for _, fit := range known.fits {
		if fit.Sure {
			known.sure = append(known.sure, fit.Name)
		}
	}
	known.sureShift = known.stack(known.sure)
	known.label, known.perTurn, known.turnsPerShot, known.loadsAtOnce = m.Label(), a.PerTurn(m), a.TurnsPerShot(&m), a.LoadsAtOnce(&m)
	return known
}

// noFigures are those of a check, on which no talent or power bears.
var noFigures figures

// maneuverKey tells apart a character's maneuvers that are not among its attacks.
type maneuverKey struct {
	name, mode, rolledOn string
	source               play.Source
	index                int
	rank                 model.Rank
	damage               play.DamageType
	byTarget             bool
}

func (e *Encounter) figuresOf(id ID, o *Option) *figures {
	if o.known != nil {
		return o.known
	}
	if o.Feat.Check != "" {
		return &noFigures
	}
	k, key := e.kit(id), maneuverKey{o.Name, o.Mode, o.RolledOn, o.Source, o.Index, o.Feat.Rank, o.Feat.DamageType, o.Feat.ByTarget()}
	if k.others[key] == nil {
		k.others[key] = newFigures(k.actor, o.Maneuver)
	}
	return k.others[key]
}

// talentShift is what the fits with some names give together.
func (f *figures) talentShift(names []string) int {
	if slices.Equal(names, f.sure) {
		return f.sureShift
	}
	return f.stack(names)
}

func (f *figures) stack(names []string) int {
	return play.Stack(slices.DeleteFunc(slices.Clone(f.fits), func(fit play.Fit) bool { return !slices.Contains(names, fit.Name) }))
}

package rules

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/text/spelling"
)

// Listing is what every catalog entry has beyond its Entry.
type Listing struct {
	Entry `yaml:",inline"`
	Class string `yaml:"class,omitempty"`
	// Aliases are other names by which it is found.
	Aliases []string `yaml:"aliases,omitempty,flow"`
	// Slots is 1 unless stated.
	Slots int `yaml:"slots,omitempty"`
}

// Listed gives generic code the shared part of any catalog entry.
func (l *Listing) Listed() *Listing { return l }

// Power is a power in a catalog.
type Power struct {
	Listing `yaml:",inline"`
	// Like names a power of the default rule set whose summary, use and epithets fill in for those not given.
	Like      string `yaml:"like,omitempty"`
	model.Use `yaml:",inline"`
	// Epithets are words from which a code name that suits the power is made.
	Epithets []string `yaml:"epithets,omitempty,flow"`

	Unranked  bool          `yaml:"unranked,omitempty"`
	FixedRank model.Rank    `yaml:"fixed_rank,omitempty"`
	RankOf    *RelativeRank `yaml:"rank_of,omitempty"`
	MinRank   *RelativeRank `yaml:"min_rank,omitempty"`
	// OriginOnly powers come from an origin, and are never picked by the book.
	OriginOnly bool `yaml:"origin_only,omitempty"`
	// OffworldSlots replaces Slots for an origin that is not from Earth.
	OffworldSlots int `yaml:"offworld_slots,omitempty"`

	// Bonus and BonusClass are powers that may follow this one, each into a free slot, with no roll.
	Bonus      []string `yaml:"bonus,omitempty,flow"`
	BonusClass string   `yaml:"bonus_class,omitempty"`
	// NeedsLimitation and LimitationShift count only under rules that have limitations.
	NeedsLimitation bool `yaml:"needs_limitation,omitempty"`
	LimitationShift *int `yaml:"limitation_shift,omitempty"`
	// Trades is an ability of which one rank may be given for one rank of the power.
	Trades *model.Ability `yaml:"trades,omitempty"`
	// RaisesLowest is the points added to the lowest ability. The next power is then picked freely.
	RaisesLowest model.Points `yaml:"raises_lowest,omitempty"`
	// FormColumn is the Random Ranks column on which the power's second form is rolled.
	FormColumn string `yaml:"form_column,omitempty"`

	Creating `yaml:",inline"`
	// Variants are the entry's own forms, of which creation rolls or picks one. VariantLabel says what they are: "Kind of energy".
	VariantLabel string     `yaml:"variant_label,omitempty"`
	Variants     []*Variant `yaml:"variants,omitempty"`
	// DefaultVariant is the one that a character's power plays as while it names none.
	DefaultVariant string `yaml:"default_variant,omitempty"`

	// ambiguous is set where an earlier power has the same name, so that the name alone does not find this one.
	ambiguous bool
}

// RelativeRank is an ability's rank, shifted.
type RelativeRank struct {
	Ability model.Ability `yaml:"ability"`
	Shift   int           `yaml:"shift,omitempty"`
}

// For works out the rank for a character's abilities.
func (r RelativeRank) For(abilities model.Abilities) model.Rank {
	return abilities[r.Ability].Rank.Shift(r.Shift)
}

// Talent is a talent in a catalog.
type Talent struct {
	Listing    `yaml:",inline"`
	Bonuses    []model.Bonus `yaml:"bonuses,omitempty"`
	Initiative int           `yaml:"initiative,omitempty"`
	// Subject asks what the talent is about, where it needs one: "Which weapon?".
	Subject string `yaml:"subject,omitempty"`
	// Subjects are suggested answers.
	Subjects []string `yaml:"subjects,omitempty,flow"`
	// Includes names talents that come within this one.
	Includes     []string      `yaml:"includes,omitempty,flow"`
	Contacts     *ContactGrant `yaml:"contacts,omitempty"`
	MinResources model.Rank    `yaml:"min_resources,omitempty"`
	// PoolBonus is the Karma that its holder adds to a team's pool while leading it.
	PoolBonus    model.Points `yaml:"pool_bonus,omitempty"`
	CreationOnly bool         `yaml:"creation_only,omitempty"`
	// Alone means that a character starts with no other talent.
	Alone bool `yaml:"alone,omitempty"`
	// Revives means that its holder can aid a dying character who is at Shift 0 Endurance.
	Revives bool `yaml:"revives,omitempty"`
	// RevivesWithin is the turns after a death in which that aid still works, and RestoresRank that it gives an Endurance rank back.
	RevivesWithin int  `yaml:"revives_within,omitempty"`
	RestoresRank  bool `yaml:"restores_rank,omitempty"`

	// HelpsWith limits a bonus that names no ability to the FEATs on these abilities, or on Resources, Popularity or Powers.
	HelpsWith []string `yaml:"helps_with,omitempty,flow"`
	// Powers names those on whose FEATs the bonus is sure, and Resists the kinds of attack against which it is.
	Powers  []string `yaml:"powers,omitempty,flow"`
	Resists []string `yaml:"resists,omitempty,flow"`
	// HoldDamage shifts the Strength with which a hold does damage.
	HoldDamage     int  `yaml:"hold_damage,omitempty"`
	NoRangePenalty bool `yaml:"no_range_penalty,omitempty"`
	// QuickLoading means that its weapons need no turn to reload.
	QuickLoading bool `yaml:"quick_loading,omitempty"`
	// ThroughArmor lets a hit call for Slam and Stun checks though armor stops its damage.
	ThroughArmor *ThroughArmor `yaml:"through_armor,omitempty"`
	// Use is what the talent does as a power would.
	Use *model.Use `yaml:"use,omitempty"`
}

// What a talent can help with, besides an ability.
const (
	HelpsResources  = "resources"
	HelpsPopularity = "popularity"
	HelpsPowers     = "powers"
)

// ThroughArmor says when a talent's hits slam and stun through armor. They never do through a force field.
type ThroughArmor struct {
	Unarmed bool `yaml:"unarmed,omitempty"`
	// AfterTurns is how long the fight must have been watched.
	AfterTurns int `yaml:"after_turns,omitempty"`
}

// ContactGrant is the contacts that come with a talent. With neither Types nor Class they are of any type.
type ContactGrant struct {
	Count int      `yaml:"count"`
	Types []string `yaml:"types,omitempty,flow"`
	Class string   `yaml:"class,omitempty"`
}

// Allows reports whether the granted contacts may be of a type.
func (g *ContactGrant) Allows(contact *Contact) bool {
	if len(g.Types) == 0 {
		return g.Class == "" || spelling.Same(g.Class, contact.Class)
	}
	return slices.Contains(g.Types, contact.Name)
}

// Contact is a type of contact in a catalog.
type Contact struct {
	Listing      `yaml:",inline"`
	MaxResources model.Rank `yaml:"max_resources,omitempty"`
	// Offworld contacts are open only to an origin that is not from Earth.
	Offworld bool `yaml:"offworld,omitempty"`
}

// Item is a weapon or other equipment in a catalog.
type Item struct {
	Listing    `yaml:",inline"`
	model.Gear `yaml:",inline"`
	// Tags are what origins and NPC types select equipment by.
	Tags []string `yaml:"tags,omitempty,flow"`
}

// New returns the power as a character holds it. Its summary tells it from an earlier power of the same name.
func (p *Power) New(score model.Score) model.Power {
	held := model.Power{Name: p.Name, Score: score}
	switch {
	case p.House:
		held.Slots, held.Summary, held.Use = p.Slots, p.Summary, p.Use
	case p.ambiguous:
		held.Slots, held.Summary = p.Slots, p.Summary
	}
	return held
}

// New returns the talent as a character holds it.
func (t *Talent) New() model.Talent {
	if t.House {
		return model.Talent{Name: t.Name, Slots: t.Slots, Summary: t.Summary, Bonuses: t.Bonuses}
	}
	return model.Talent{Name: t.Name}
}

// HasPrices reports whether any of the equipment has a price.
func (s *Set) HasPrices() bool {
	return slices.ContainsFunc(s.Equipment, func(item *Item) bool { return item.Price != model.NoRank })
}

// TagsOf lists the tags that some equipment has, in order.
func TagsOf(items []*Item) []string {
	return slices.Compact(slices.Sorted(slices.Values(lo.FlatMap(items, func(item *Item, _ int) []string { return item.Tags }))))
}

// Description is the summary with the aliases, for a list that is searched.
func (i *Item) Description() string {
	if len(i.Aliases) == 0 {
		return i.Summary
	}
	return spelling.Join(" ", i.Summary, "Also called "+spelling.Join(" or ", i.Aliases...)+".")
}

// New returns the item as a character holds it.
func (i *Item) New() model.Item {
	if i.House {
		return model.Item{Name: i.Name, Summary: i.Summary, Gear: i.Gear}
	}
	return model.Item{Name: i.Name}
}

// ListedPower finds the catalog's entry for a character's power, or returns nil. The summary tells apart two of one name.
func (s *Set) ListedPower(held model.Power) *Power {
	first := s.Power(held.Name)
	if first == nil || held.Summary == "" {
		return first
	}
	for _, other := range s.Powers {
		if other.ambiguous && other.Name == first.Name && (other.Summary == held.Summary || slices.Contains(other.Was, held.Summary)) {
			return other
		}
	}
	return first
}

// FullPower returns a character's power with what its file leaves to the catalog filled in.
func (s *Set) FullPower(held model.Power) model.Power {
	if listed := s.ListedPower(held); listed != nil {
		held.Slots, held.Summary = cmp.Or(held.Slots, listed.Slots), cmp.Or(held.Summary, listed.Summary)
		if slices.Contains(listed.Was, held.Summary) {
			held.Summary = listed.Summary
		}
		held.Use = held.Over(s.UseOf(listed, held.Variant))
	} else if held.Kind == "" {
		held.Kind = borrowedKind(held)
	}
	held.Slots = cmp.Or(held.Slots, 1)
	return held
}

// borrowedKind is the kind of damage of a power that has the name and the attack of one in the default rule set.
// The copies that a Streamlined NPC carries may name none.
func borrowedKind(held model.Power) string {
	if held.Attack == "" && held.Against == "" {
		return ""
	}
	if like := Default().Power(held.Name); like != nil && like.Attack == held.Attack {
		return like.Kind
	}
	return ""
}

// FullTalent returns a character's talent with what its file leaves to the catalog filled in.
func (s *Set) FullTalent(held model.Talent) model.Talent {
	if listed := s.Talent(held.Name); listed != nil {
		held.Slots, held.Summary = cmp.Or(held.Slots, listed.Slots), cmp.Or(held.Summary, listed.Summary)
		if len(held.Bonuses) == 0 {
			held.Bonuses = listed.Bonuses
		}
	}
	held.Slots = cmp.Or(held.Slots, 1)
	return held
}

// FullItem returns a character's item with what its file leaves to the catalog filled in.
func (s *Set) FullItem(held model.Item) model.Item {
	if listed := s.Item(held.Name); listed != nil {
		held.Summary, held.Gear = cmp.Or(held.Summary, listed.Summary), held.Over(listed.Gear)
	}
	return held
}

// Row is a pointer to any kind of entry.
type Row interface{ Row() *Entry }

// Offered returns the entries that house rules have not removed.
func Offered[T Row](entries []T) []T {
	return slices.DeleteFunc(slices.Clone(entries), func(entry T) bool { return entry.Row().Removed })
}

// Names lists the names of the entries that house rules have not removed.
func Names[T Row](entries []T) []string {
	return lo.Map(Offered(entries), func(entry T, _ int) string { return entry.Row().Name })
}

// entryNamed finds an entry of a short list by its name, as people type it, or returns nil.
func entryNamed[T Row](entries []T, name string) T {
	return lo.FindOrElse(entries, lo.Empty[T](), func(entry T) bool { return spelling.Same(entry.Row().Name, name) })
}

// index finds entries by name, as written or as people type it. The first of a name wins.
type index[T Row] map[string]T

func newIndex[T Row](entries []T) index[T] {
	byName := make(index[T], 2*len(entries))
	for i := len(entries) - 1; i >= 0; i-- {
		name := entries[i].Row().Name
		byName[name], byName[spelling.Fold(name)] = entries[i], entries[i]
	}
	delete(byName, "")
	return byName
}

// addAliases lets an entry be found by other names, where no entry has them as its own.
func (x index[T]) addAliases(entry T, aliases []string) {
	for _, alias := range aliases {
		if _, taken := x[spelling.Fold(alias)]; !taken {
			x[spelling.Fold(alias)] = entry
		}
	}
}

func (x index[T]) find(name string) T {
	if entry, found := x[name]; found || name == "" {
		return entry
	}
	return x[spelling.Fold(name)]
}

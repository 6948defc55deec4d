package model

import "slices"

// Power is a power that a character has. Slots, Summary and Use are stored only for an entry that
// the built-in catalogs lack or describe differently, so that the file stands on its own.
type Power struct {
	Name string `yaml:"name"`
	// Variant is which of its catalog entry's variants the power is: the kind of energy, the extra limb.
	Variant string `yaml:"variant,omitempty"`
	// Score is unset for a power that has no rank.
	Score  Score  `yaml:"rank,omitempty"`
	Source string `yaml:"source,omitempty"`
	// Spell means that the power is rolled on Psyche and takes effect at its own rank.
	Spell bool `yaml:"spell,omitempty"`
	// Form names the form, such as a battlesuit, without which the power does not work.
	Form        string   `yaml:"form,omitempty"`
	Limitations []string `yaml:"limitations,omitempty"`
	Stunts      []Stunt  `yaml:"stunts,omitempty"`
	Notes       string   `yaml:"notes,omitempty"`

	Slots   int    `yaml:"slots,omitempty"`
	Summary string `yaml:"summary,omitempty"`
	Use     `yaml:",inline"`
}

func (p Power) clone() Power {
	p.Limitations, p.Stunts = slices.Clone(p.Limitations), slices.Clone(p.Stunts)
	p.Use = p.Use.clone()
	return p
}

// Stunt is a new use of a power, which gets easier each time it is done.
type Stunt struct {
	Name      string `yaml:"name"`
	Attempts  int    `yaml:"attempts,omitempty"`
	Successes int    `yaml:"successes,omitempty"`
}

// Talent is a talent that a character has. Slots, Summary and Bonuses are stored as a Power's are.
type Talent struct {
	Name string `yaml:"name"`
	// Subject is what the talent is about, where it needs one: the weapon of a Weapons Specialist.
	Subject string `yaml:"subject,omitempty"`
	Notes   string `yaml:"notes,omitempty"`

	Slots   int     `yaml:"slots,omitempty"`
	Summary string  `yaml:"summary,omitempty"`
	Bonuses []Bonus `yaml:"bonuses,omitempty"`
}

func (t Talent) clone() Talent {
	t.Bonuses = cloneEach(t.Bonuses, Bonus.clone)
	return t
}

// Contact is a person or group that a character can call on.
type Contact struct {
	Name  string `yaml:"name"`
	Type  string `yaml:"type,omitempty"`
	Notes string `yaml:"notes,omitempty"`
}

// Item is a weapon or other equipment. Summary and Gear are stored as a Power's Summary and Use are.
type Item struct {
	Name  string `yaml:"name"`
	Notes string `yaml:"notes,omitempty"`

	Summary string `yaml:"summary,omitempty"`
	Gear    `yaml:",inline"`
}

// Weakness is a weakness or a drawback.
type Weakness struct {
	Name string `yaml:"name"`
	// Worth is the Karma that a drawback gave toward rerolls at creation.
	Worth int    `yaml:"worth,omitempty"`
	Notes string `yaml:"notes,omitempty"`
}

// Form is another body that a character can take: a battlesuit, an alter ego.
type Form struct {
	Name string `yaml:"name"`
	// Abilities holds those that the form changes. The rest are the character's own.
	Abilities Abilities `yaml:"abilities,omitempty"`
	// HealthMultiplier replaces the character's own in this form.
	HealthMultiplier int    `yaml:"health_multiplier,omitempty"`
	Notes            string `yaml:"notes,omitempty"`
}

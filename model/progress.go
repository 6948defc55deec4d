package model

import "faserip/model/text/spelling"

// Condition is the state that a character carries from play.
type Condition struct {
	// Damage is the Health lost and not yet healed.
	Damage Points `yaml:"damage,omitempty" json:"damage,omitempty"`
	// LostEndurance is the number of Endurance ranks lost while dying.
	LostEndurance int   `yaml:"lost_endurance,omitempty" json:"lost_endurance,omitempty"`
	State         State `yaml:"state,omitempty" json:"state,omitempty"`
	// Recovered means that the day's quick recovery has been used.
	Recovered bool `yaml:"recovered_today,omitempty" json:"recovered_today,omitempty"`
	// RiskChecked means that the disability checks for this fall to Shift 0 Endurance have been made.
	RiskChecked bool `json:"disability_checked,omitempty" yaml:"disability_checked,omitempty"`
	// ChecksMade holds the abilities whose disability check has been made, while others are still due.
	ChecksMade AbilitySet `json:"disability_checks_made,omitempty" yaml:"disability_checks_made,omitempty"`
	// Form names the form that the character is in. It is empty for their own.
	Form string `yaml:"form,omitempty" json:"form,omitempty"`
	// SwitchedOn names the powers whose WhileOn holds: "Growth, Phasing". It is text so that a Condition can be compared.
	SwitchedOn string `yaml:"switched_on,omitempty" json:"switched_on,omitempty"`
}

// State says how far a character is from being able to act. Empty means conscious.
type State string

// The states of a character who cannot act.
const (
	Unconscious State = "unconscious"
	Dying       State = "dying"
	Dead        State = "dead"
)

// UnmarshalText reads a state in any letter case.
func (s *State) UnmarshalText(text []byte) (err error) {
	*s, err = spelling.OneOf(string(text), "a state", Unconscious, Dying, Dead)
	return err
}

// KarmaEntry is one line of the Karma ledger.
type KarmaEntry struct {
	// Date is written 2027-01-31.
	Date   string `yaml:"date,omitempty"`
	Amount Points `yaml:"amount"`
	// Fund is what the line put into the advancement fund, or took from it. The fund is no part of the balance.
	Fund   Points `yaml:"fund,omitempty"`
	Reason string `yaml:"reason,omitempty"`
	Change Change `yaml:"change,omitempty"`
}

// Change is what a line of the ledger did to the sheet, so that it can be taken back.
type Change struct {
	Kind ChangeKind `yaml:"kind"`
	// Name is the ability, power, talent or contact.
	Name string `yaml:"name,omitempty"`
	// Subject is a talent's subject, the name of a stunt, or the new power that changed an ability.
	Subject string `yaml:"subject,omitempty"`
	// From and To are rank numbers, or a stunt's successes.
	From Points `yaml:"from,omitempty"`
	To   Points `yaml:"to,omitempty"`
}

// IsZero reports whether the line changed nothing but Karma.
func (c Change) IsZero() bool { return c == Change{} }

// Ability returns the ability that was raised or lowered, if the change was to one.
func (c Change) Ability() (ability Ability, found bool) {
	if c.Kind != RaisedAbility && c.Kind != Disability {
		return 0, false
	}
	ability, err := ParseAbility(c.Name)
	return ability, err == nil
}

// ChangeKind is a way in which play changes a sheet.
type ChangeKind string

// The kinds of change.
const (
	RaisedAbility    ChangeKind = "ability"
	RaisedPower      ChangeKind = "power"
	RaisedResources  ChangeKind = "resources"
	RaisedPopularity ChangeKind = "popularity"
	GainedPower      ChangeKind = "new power"
	GainedTalent     ChangeKind = "new talent"
	GainedContact    ChangeKind = "new contact"
	TriedStunt       ChangeKind = "stunt"
	Disability       ChangeKind = "disability"
)

// UnmarshalText reads a kind of change in any letter case.
func (k *ChangeKind) UnmarshalText(text []byte) (err error) {
	*k, err = spelling.OneOf(string(text), "a kind of change", RaisedAbility, RaisedPower, RaisedResources,
		RaisedPopularity, GainedPower, GainedTalent, GainedContact, TriedStunt, Disability)
	return err
}

// mentalGrowth is the points that play has added to the abilities from which starting Karma is derived.
func (c *Character) mentalGrowth() (growth Points) {
	for _, entry := range c.Ledger {
		if ability, found := entry.Change.Ability(); found && !ability.Physical() {
			growth += entry.Change.To - entry.Change.From
		}
	}
	return growth
}

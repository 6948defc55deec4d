package chargen

import (
	"slices"

	"faserip/model/text/spelling"
)

// Stage is one page of the wizard.
type Stage string

// The stages. Creation asks nothing in the first and the last two.
const (
	RulesStage  Stage = "Rules"
	OriginStage Stage = "Origin"
	// PointsStage is the one page that a point buy has in place of the next six.
	PointsStage    Stage = "Points"
	AbilitiesStage Stage = "Abilities"
	StandingStage  Stage = "Standing"
	PowersStage    Stage = "Powers"
	TalentsStage   Stage = "Talents"
	ContactsStage  Stage = "Contacts"
	EquipmentStage Stage = "Equipment"
	IdentityStage  Stage = "Identity"
	ReviewStage    Stage = "Review"
)

var allStages = []Stage{
	RulesStage, OriginStage, PointsStage, AbilitiesStage, StandingStage, PowersStage,
	TalentsStage, ContactsStage, EquipmentStage, IdentityStage, ReviewStage,
}

// UnmarshalText reads a stage's name in any letter case.
func (s *Stage) UnmarshalText(text []byte) (err error) {
	*s, err = spelling.OneOf(string(text), "a step of the wizard", allStages...)
	return err
}

func (s Stage) order() int { return slices.Index(allStages, s) }

package chargen

import (
	"fmt"
	"slices"

	"faserip/model"
	"faserip/model/files/yamlio"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// A Player supplies the dice and makes the choices that creation calls for.
// It must not change or keep a Question's options, which may be shared.
type Player interface {
	// Roll answers with a die or, where the question allows a pick, with the name of a row.
	Roll(q *Question) (model.Answer, error)
	// Choose answers with the name of an option or, where the question allows, with text of the player's own.
	Choose(q *Question) (model.Answer, error)
}

// Question is one die or choice that creation asks for.
type Question struct {
	Step model.Step
	// Stage is the page that it is asked on, and Part the part of creation. They differ on a point buy's one page.
	Stage, Part Stage
	Topic       Topic
	// Ability is the one in question, for AboutAbility and AboutFormAbility.
	Ability model.Ability
	// Character is the character so far.
	Character *model.Character

	// Sides is the die to roll. It is 0 for a plain choice.
	Sides   int
	Options []Option
	// MayPick lets a row be picked in place of rolling.
	MayPick bool
	// Writing says what the player may answer with besides the options.
	Writing Writing
	// Bounds, if set, limits AnyNumber.
	Bounds *rules.Span
	// Default is the option that stands if the player says nothing. Without one an answer is needed.
	Default string
	// Varies marks a default that is no better than the other options, so that the dice may pick another.
	Varies bool
	// Settled marks a step whose Default is its only outcome.
	Settled bool
	// FavorsFirst means that the first option is the usual one, which the dice pick at least half the time.
	FavorsFirst bool
	// least is the lowest rank that a point buy may take.
	least model.Rank

	Wording
}

// Wording is how a question is put to a person.
type Wording struct {
	// Group is a heading over several questions: "Power 2".
	Group, Label, Help string
	// Table names what is rolled on or picked from.
	Table string
	// Invitation stands in for the default answer where that answer is to do nothing: "Add a power".
	Invitation string
	// Swaps means that taking an option from another question of the same topic gives it this one's.
	Swaps bool
	// SealedBy is a later die that, once rolled by the book, fixes this choice.
	SealedBy model.Step
}

// Option is a row of a table, or one of a question's choices.
type Option struct {
	Name, Summary string
	// Keywords say what it does, and FullText is all else that a search may look in.
	Keywords, FullText string
	// Class groups the options of a long list.
	Class string
	// Barred says why the option cannot be picked. A die can still land on it.
	Barred string
	Roll   rules.Span
	// Rank is the rank that the option stands for, if any.
	Rank model.Rank
	// Passes marks an option that turns something down, which the dice never do.
	Passes bool
	// Value is a column shift, a number of slots, an ability, or an index into the rule set's list, by topic.
	Value int
}

// Writing is a kind of answer that the player makes up.
type Writing int8

// The kinds of writing.
const (
	NoWriting Writing = iota
	AnyText
	AnyNumber
	// AnyRank is a rank with any of its numbers: "28", "Rm 28".
	AnyRank
)

// Topic says what a question is about, for a Player that steers toward a kind of character.
type Topic int8

// The topics. Anything that no Player needs to tell apart is AboutOther.
const (
	AboutOther Topic = iota
	AboutOrigin
	AboutAbility
	AboutRaise
	AboutResources
	AboutPowerCount
	AboutBattlesuit
	AboutPowerClass
	AboutPower
	AboutOptionalPower
	AboutBonusPower
	AboutGivingUp
	AboutPowerRank
	AboutFormAbility
	AboutTalentCount
	AboutTalentClass
	AboutTalent
	AboutContactCount
	AboutContact
	AboutPersonName
	AboutGroupName
	AboutEquipment
	AboutReroll
	AboutExtras
)

// written is the index of an answer that is none of the options.
const written = -1

// Find returns the index of the option that an answer lands on or names, or -1 for
// the player's own words. The error says why the question does not take the answer.
func (q *Question) Find(answer model.Answer) (int, error) {
	if answer.Die != 0 {
		return q.rowFor(answer.Die)
	}
	if q.Sides > 0 && !q.MayPick {
		return written, fmt.Errorf("%s was picked, but this step must be rolled", spelling.Quote(answer.Result))
	}
	i := slices.IndexFunc(q.Options, func(o Option) bool { return o.Name == answer.Result })
	if i < 0 {
		i = slices.IndexFunc(q.Options, func(o Option) bool { return spelling.Same(o.Name, answer.Result) })
	}
	if i < 0 {
		return written, q.checkWriting(answer.Result)
	}
	if why := q.Options[i].Barred; why != "" {
		return written, fmt.Errorf("%s cannot be picked. %s", q.Options[i].Name, why)
	}
	return i, nil
}

func (q *Question) rowFor(die int) (row int, err error) {
	row = written
	for i := range q.Options {
		// A removed row keeps only the numbers that no other has taken over.
		if option := &q.Options[i]; option.Roll.Holds(die) {
			if row = i; option.Barred != removed {
				break
			}
		}
	}
	if row == written || die > q.Sides {
		return written, fmt.Errorf("%d is not a roll that this step can have", die)
	}
	return row, nil
}

func (q *Question) checkRank(text string) error {
	score, err := model.ParseScore(text)
	if err != nil {
		return err
	}
	for _, option := range q.Options {
		if option.Rank == score.Rank && option.Barred != "" {
			return fmt.Errorf("%s cannot be picked. %s", score, option.Barred)
		}
	}
	return nil
}

func (q *Question) checkWriting(text string) error {
	switch {
	case text == "":
		return fmt.Errorf("an answer is needed")
	case q.Writing == AnyNumber:
		number, err := yamlio.ParseNumber(text)
		if err == nil && q.Bounds != nil && !q.Bounds.Holds(number) {
			return fmt.Errorf("it must be from %d to %d", q.Bounds.Low, q.Bounds.High)
		}
		return err
	case q.Writing == AnyRank:
		return q.checkRank(text)
	case q.Writing == NoWriting:
		return fmt.Errorf("%s is not one of the choices", spelling.Quote(text))
	}
	return nil
}

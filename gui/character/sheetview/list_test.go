package sheetview

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace/workspacetest"
	"faserip/model"
)

func (s *session) powerNames() (names []string) {
	for _, power := range s.Character().Powers {
		names = append(names, power.Name)
	}
	return names
}

func TestEntriesAreReorderedAndRemoved(t *testing.T) {
	s := edit(t, heron())
	widgets.Focus(s.box("True Flight"))
	for range 3 {
		s.focused().(*widgets.TextBox).TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyDown, Modifier: fyne.KeyModifierAlt})
	}
	assert.Equal(t, []string{"Body Armor", "Marsh Call", "True Flight"}, s.powerNames())
	assert.Same(t, s.box("True Flight"), s.focused(), "the keyboard goes with the entry")

	last := workspacetest.All[*dragHandle](s.view)[2]
	last.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(0, -500)}})
	last.DragEnd()
	assert.Equal(t, []string{"True Flight", "Body Armor", "Marsh Call"}, s.powerNames())

	s.rowButton("Body Armor", "Move or remove")
	s.Press(fyne.KeyDown, enter)
	assert.Equal(t, []string{"True Flight", "Marsh Call"}, s.powerNames())
	s.Tap("Undo")
	assert.Equal(t, heron(), s.saved())
}

func TestACustomPowerHasItsOwnNumbers(t *testing.T) {
	s := edit(t, heron())
	s.rowButton("Marsh Call", "Details")
	for _, purpose := range []string{"Attack", "Resisted effect", "Armor", "Resistance", "Movement"} {
		s.tick(purpose)
	}
	for label, text := range map[string]string{
		"Source": "Inborn", "Notes": "Loud.", "Summary": "A booming cry.", "Slots": "2", "Resisted with": "Endurance", "Protects from": "noise",
	} {
		s.fill(label, text)
	}
	widgets.Focus(under[*widgets.TextBox](s, "Limitations"))
	s.keys("At night\n\nNear water")
	for label, letter := range map[string]rune{"Kind of attack": 'f', "Way of moving": 'l'} {
		under[*widgets.Select](s, label).TypedRune(letter)
	}
	s.fill("Added to physical armor", "2")
	s.fill("Added to energy armor", "-1")
	s.tick("Spell, rolled on Psyche")
	s.tick("Range by its rank")
	s.Tap("Add stunt")
	s.keys("Shatter glass\t-1\t \t\t\t3\t1")

	assert.Equal(t, model.Power{
		Name: "Marsh Call", Score: model.Poor.Standard(), Source: "Inborn", Spell: true, Notes: "Loud.", Summary: "A booming cry.", Slots: 2,
		Limitations: []string{"At night", "Near water"}, Stunts: []model.Stunt{{Name: "Shatter glass", Rank: "-1CS", Attempts: 3, Successes: 1}},
		Use: model.Use{
			Effect: model.Effect{Attack: model.Force, Against: "Endurance", Ranged: true}, Armor: model.AllHarm, PhysicalArmor: 2, EnergyArmor: -1,
			Resists: "noise", Moves: model.Leap,
		},
	}, s.saved().Powers[2])
	assert.Contains(t, s.Words(), "4 force damage")
}

func TestAWeaponHasItsOwnNumbers(t *testing.T) {
	s := edit(t, heron())
	s.rowButton("Pistol", "Details")
	s.Tap("Give it numbers of its own")
	s.tick("Armor")
	s.tick("Unusual hits")
	for label, text := range map[string]string{
		"Notes": "Worn.", "Summary": "A relic.", "Damage": "ty", "Rank as armor": "pr", "Range in areas": "5", "Attacks a turn": "2", "Adjacent targets": "3",
	} {
		s.fill(label, text)
	}
	under[*widgets.Select](s, "Kind of attack").TypedRune('b')
	s.Tap("Can stun")
	s.Tap("Hits a whole area")
	assert.Equal(t, model.Item{Name: "Pistol", Notes: "Worn.", Summary: "A relic.", Gear: model.Gear{
		Weapon: model.Weapon{Attack: model.Blunt, Damage: model.ScoreOf(6), Range: 5, Shots: 2, Targets: 3, Stuns: true, WholeArea: true},
		Armor:  model.ScoreOf(4),
	}}, s.saved().Equipment[0])
}

func TestACustomTalentHasItsOwnBonus(t *testing.T) {
	c := heron()
	c.Talents[0].Name = "Wading"
	s := edit(t, c)
	s.rowButton("Wading", "Details")
	s.Tap("Add bonus")
	for label, text := range map[string]string{
		"Subject": "Marshes", "Summary": "At home in mud.", "Shift": "+2", "Abilities": "a, Endurance", "When": "in water", "Attacks and defenses": "Dodging",
	} {
		s.fill(label, text)
	}
	assert.Equal(t, model.Talent{Name: "Wading", Subject: "Marshes", Summary: "At home in mud.", Bonuses: []model.Bonus{
		{Shift: 2, Abilities: []model.Ability{model.Agility, model.Endurance}, When: "in water", Actions: []model.Action{model.Dodging}},
	}}, s.saved().Talents[0])
}

func TestContactsWeaknessesAndFeatures(t *testing.T) {
	s := edit(t, heron())
	s.rowButton("Hates heights", "Details")
	s.fill("Notes", "Since the fall.")
	s.fill("Karma as a drawback", "100")
	s.rowButton("Dr. Okafor", "Details")
	s.fill("Type", "Medicine")
	s.fill("Notes", "Owes a favor.")
	widgets.Focus(under[*widgets.TextBox](s, "Features"))
	s.keys("An outcast\nWebbed feet\n")

	c := s.saved()
	assert.Equal(t, []model.Weakness{{Name: "Hates heights", Worth: 100, Notes: "Since the fall."}}, c.Weaknesses)
	assert.Equal(t, []model.Contact{{Name: "Dr. Okafor", Type: "Medicine", Notes: "Owes a favor."}}, c.Contacts)
	assert.Equal(t, []string{"An outcast", "Webbed feet"}, c.Features)
}

func TestAFormKeepsItsPowersThroughARename(t *testing.T) {
	s := edit(t, heron())
	s.view.Add(Forms)
	s.keys("Suit\t\t\t\t\tin")
	assert.Contains(t, s.Words(), "Health 130")
	s.rowButton("Body Armor", "Details")
	s.tick("Own form")

	s.Type(s.box("Suit"), "Heron Armor")
	c := s.saved()
	assert.Equal(t, []model.Form{{Name: "Heron Armor", Abilities: model.Abilities{model.Strength: model.ScoreOf(40)}}}, c.Forms)
	assert.Equal(t, "Heron Armor", c.Powers[1].Form)

	s.rowButton("Heron Armor", "Move or remove")
	s.Press(fyne.KeyDown, enter)
	assert.Equal(t, heron(), s.saved())
}

func TestARowThatGoesInMidDragMovesNothing(t *testing.T) {
	s := edit(t, heron())
	last := workspacetest.All[*dragHandle](s.view)[2]
	upward := &fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(0, -500)}}
	last.Dragged(upward)
	s.Edit("shorten", func(c *model.Character) { c.Powers = c.Powers[:2] })
	last.Dragged(upward)
	last.DragEnd()
	assert.Equal(t, []string{"True Flight", "Body Armor"}, s.powerNames())
}

func TestTheMenuOfARowThatHasGoneMovesNothing(t *testing.T) {
	s := edit(t, heron())
	s.rowButton("Marsh Call", "Move or remove")
	s.Edit("shorten", func(c *model.Character) { c.Powers = c.Powers[:2] })
	s.Press(fyne.KeyDown, fyne.KeyDown, enter)
	assert.Equal(t, []string{"True Flight", "Body Armor"}, s.powerNames())
}

func TestAVariantIsChosenAndRaisesNothing(t *testing.T) {
	c := heron()
	c.Powers = []model.Power{{Name: "Hyper-Intelligence", Score: model.Good.Standard()}}
	s := edit(t, c)
	lists := workspacetest.All[*widgets.Select](s.Front())
	list := lists[slices.IndexFunc(lists, func(l *widgets.Select) bool { return l.Selected == "Not chosen yet" })]
	list.SetSelectedIndex(1)
	assert.Equal(t, list.Options[1], s.saved().Powers[0].Variant)
	assert.Equal(t, heron().Abilities, s.saved().Abilities)
}

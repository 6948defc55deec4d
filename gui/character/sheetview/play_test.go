package sheetview

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/gui/workspace/workspacetest"
	"faserip/model"
)

// suited has Health 100 in her own form and 140 in the suit, which alone gives her armor and her blast.
func suited() *model.Character {
	c := diver()
	c.Powers = []model.Power{
		{Name: "Body Armor", Score: model.Good.Standard(), Form: "Dive Suit"},
		{Name: "Brine Jet", Score: model.Remarkable.Standard(), Form: "Dive Suit", Use: model.Use{Effect: model.Effect{Attack: model.Force}}},
	}
	return c
}

func TestTheFormDrivesTheWholeSheet(t *testing.T) {
	d, _ := showing(t, suited())
	inTheSuit := []string{"122 / 140", "50 blunt", "Brine Jet\n30 force", "10 physical"}
	for _, text := range inTheSuit {
		assert.NotContains(t, d.Words(), text)
	}
	d.Tap("Dive Suit")
	assert.Equal(t, "Dive Suit", d.Character().Condition.Form)
	for _, text := range inTheSuit {
		assert.Contains(t, d.Words(), text)
	}
}

func TestAChangeOfFormThatLeavesNoHealthAsksFirst(t *testing.T) {
	c := suited()
	c.Condition = model.Condition{Damage: 100, Form: "Dive Suit"}
	d, _ := showing(t, c)
	d.Tap("Own form")
	assert.Contains(t, d.Words(), "only 100 Health in their own form")
	d.Press(fyne.KeyEscape)
	assert.Equal(t, c.Condition, d.Character().Condition)

	d.Tap("Own form")
	d.Tap("Change anyway")
	assert.Equal(t, model.Condition{Damage: 100, State: model.Unconscious}, d.Character().Condition)
	assert.Contains(t, d.Words(), "Unconscious")
}

func TestAPreviewChangesFormAndNothingElse(t *testing.T) {
	d, c := workspacetest.New(t), suited()
	preview := NewPreview(d.Workspace)
	d.Mount(preview)
	preview.Set(c, "Last week")
	d.Tap("Dive Suit")
	assert.Contains(t, d.Words(), "122 / 140")
	assert.Equal(t, suited(), c)
}

func TestAnAttackIsRolledByOnePressUnlessThatIsTurnedOff(t *testing.T) {
	d, _ := showing(t, diver())
	var happened []string
	d.OnFeat(func(feat workspace.Feat) {
		happened = append(happened, ifElse(feat.Roll, "roll ", "load ")+feat.Maneuver.Label())
	})
	d.Tap("Pistol")
	d.Press(fyne.KeyDown, fyne.KeySpace, fyne.KeyUp, fyne.KeyReturn)
	d.Tap("Roll on click")
	d.Tap("Punch")
	d.Press(fyne.KeyReturn)
	d.Tap("Dive Suit")
	d.Tap("Punch")
	d.Tap("More: ")
	d.Tap("Catch")
	assert.Equal(t, []string{"roll Pistol", "load Punch", "roll Pistol", "load Punch", "roll Punch", "load Punch", "load Catch"}, happened)
}

func TestTheArrowsLeadFromTheAbilitiesIntoTheFight(t *testing.T) {
	d, _ := showing(t, diver())
	var loaded workspace.Feat
	d.OnFeat(func(feat workspace.Feat) { loaded = feat })
	d.Tap("Popularity")
	d.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	assert.Equal(t, "Pistol", loaded.Maneuver.Label())
}

func TestAPowerShowsItsStuntsAndAsksForItsVariant(t *testing.T) {
	c := diver()
	c.Powers = []model.Power{{Name: "Hyper-Intelligence", Score: model.Good.Standard(), Stunts: []model.Stunt{{Name: "Speed reading", Learned: true}}}}
	d, _ := showing(t, c)
	var loaded workspace.Feat
	d.OnFeat(func(feat workspace.Feat) { loaded = feat })
	d.Tap("Stunt: Speed reading")
	assert.Equal(t, workspace.Feat{Kind: workspace.PowerFeat, Stunt: "Speed reading"}, loaded)

	list := workspacetest.All[*widgets.Select](d.Front())[0]
	list.SetSelectedIndex(1)
	assert.Equal(t, list.Options[1], d.Character().Powers[0].Variant)
	assert.NotContains(t, d.Words(), "Choose its kind")
}

func TestShotsAreTickedOffAndReloaded(t *testing.T) {
	c := diver()
	c.Equipment[0].Load = 2
	d, _ := showing(t, c)
	d.Tap("2 of 2 shots left")
	d.Press(fyne.KeyReturn, fyne.KeyReturn)
	assert.Equal(t, 2, d.Character().Equipment[0].Fired)
	d.Tap("Reload")
	assert.Equal(t, c, d.Character())
}

func TestAWideWindowGainsColumns(t *testing.T) {
	d, view := showing(t, diver())
	for width, want := range map[float32]int{575: 1, 776: 2, 1416: 3} {
		d.Window.Resize(fyne.NewSize(width, 700))
		lefts := map[float32]bool{}
		for _, heading := range workspacetest.All[*widgets.Text](view) {
			if slices.Contains([]string{"F", "In a fight", "Powers"}, heading.String()) {
				lefts[fyne.CurrentApp().Driver().AbsolutePositionForObject(heading).X] = true
			}
		}
		assert.Len(t, lefts, want, "at %v", width)
	}
}

func TestOneColumnStartsWithTheFight(t *testing.T) {
	d, view := showing(t, diver())
	for width, first := range map[float32]workspace.FeatKind{575: workspace.ManeuverFeat, 900: workspace.AbilityFeat} {
		var loaded workspace.Feat
		d.OnFeat(func(feat workspace.Feat) { loaded = feat })
		d.Window.Resize(fyne.NewSize(width, 570))
		view.Focus()
		d.Press(fyne.KeyReturn)
		assert.Equal(t, first, loaded.Kind, "at %v", width)
		assert.Less(t, fyne.CurrentApp().Driver().AbsolutePositionForObject(d.Window.Canvas().Focused().(*widgets.Row)).Y, float32(280))
	}
}

func TestAnEntryIsAskedOnlyWhatFitsIt(t *testing.T) {
	s := edit(t, heron())
	lines := func() []string { return strings.Split(s.Words(), "\n") }
	s.rowButton("True Flight", "Details")
	assert.Subset(t, lines(), []string{"Source", "Limitations", "Notes"})
	assert.NotContains(t, lines(), "Movement", "a catalog power's numbers are folded away")
	s.rowButton("True Flight", "Details")

	s.rowButton("Marsh Call", "Details")
	assert.NotContains(t, lines(), "Kind of attack")
	s.tick("Attack")
	s.fill("Kind of damage", "sonic")
	assert.NotContains(t, lines(), "Way of moving")
	s.fill("Damage", "lots of it!")
	s.Press(tab)
	assert.Contains(t, s.Words(), "is not a formula")
	assert.Equal(t, model.Effect{Attack: model.Energy, Kind: "sonic"}, s.saved().Powers[2].Effect)

	s.tick("Attack")
	assert.Empty(t, s.saved().Powers[2].Attack)
	assert.NotContains(t, lines(), "Kind of attack")
}

func TestAnItemGetsAQuantityAndASecondAttack(t *testing.T) {
	c := heron()
	c.Equipment[0].Name = "Boat hook"
	s := edit(t, c)
	s.rowButton("Boat hook", "Details")
	s.fill("Quantity", "2")
	under[*widgets.Select](s, "Material").SetSelected("Good")
	s.tick("Weapon")
	s.Tap("Add attack")
	s.keys("thrown")
	further := workspacetest.All[*widgets.Check](s.Front())
	further = slices.DeleteFunc(further, func(box *widgets.Check) bool { return box.Text != "Weapon" })
	further[1].Toggle()
	assert.NotNil(t, s.TextBox("The item's"), "an empty Damage is not none")
	s.Document().Undo()
	assert.Equal(t, model.Item{Name: "Boat hook", Quantity: 2, Gear: model.Gear{
		Weapon: model.Weapon{Attack: model.Blunt}, Modes: []model.WeaponMode{{Name: "thrown"}}, Material: model.Good,
	}}, s.saved().Equipment[0])
}

func TestEnterAfterAFormsNameGoesToFighting(t *testing.T) {
	s := edit(t, heron())
	s.Tap("Add form")
	s.keys("Suit\nam\n")
	assert.Equal(t, []model.Form{{Name: "Suit", Abilities: model.Abilities{model.Fighting: model.Amazing.Standard()}}}, s.saved().Forms)
}

func TestEveryKeyOfAPowerAndOfGearCanBeEdited(t *testing.T) {
	for kind, purposes := range map[reflect.Type][]purpose{reflect.TypeFor[model.Use](): usePurposes, reflect.TypeFor[model.Gear](): gearPurposes} {
		asked := []string{"Material", "Price"}
		for _, p := range purposes {
			for _, k := range p.keys {
				asked = append(asked, k.field)
			}
		}
		for _, field := range reflect.VisibleFields(kind) {
			assert.True(t, field.Anonymous || slices.Contains(asked, field.Name), "%s.%s has no question", kind, field.Name)
		}
	}
	c := heron()
	c.Equipment[0].Name = "Boat hook"
	s := edit(t, c)
	for entry, purposes := range map[string][]purpose{"Marsh Call": usePurposes, "Boat hook": gearPurposes} {
		s.rowButton(entry, "Details")
		for _, p := range purposes {
			if p.follows == 0 {
				s.tick(p.label)
			}
			require.Contains(t, s.Words(), p.keys[0].label)
		}
		s.rowButton(entry, "Details")
	}
}

func TestTheHeaderNeverLiesOverTheTabs(t *testing.T) {
	d, view := showing(t, suited())
	driver := fyne.CurrentApp().Driver()
	for _, width := range []float32{575, 810, 862, 1126} {
		for _, editing := range []bool{true, false} {
			d.Window.Resize(fyne.NewSize(width, 600))
			d.SetEditing(editing)
			for _, control := range widgets.Controls(view.top) {
				assert.LessOrEqual(t, driver.AbsolutePositionForObject(control).Y+control.Size().Height, driver.AbsolutePositionForObject(view.tabs).Y, "at %v", width)
			}
		}
	}
}

package sheetview

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/chargen"
	"faserip/gui/workspace"
	"faserip/gui/workspace/workspacetest"
	"faserip/model"
	"faserip/model/rules"
)

func diver() *model.Character {
	c := workspacetest.Hero("Night Heron")
	c.Powers = []model.Power{{Name: "Knack"}, {Name: "True Flight", Score: model.Amazing.Standard(), Limitations: []string{"Open sky"}}}
	c.Talents, c.Contacts = []model.Talent{{Name: "Acrobatics"}}, []model.Contact{{Name: "Dr. Okafor"}}
	c.Equipment, c.Weaknesses = []model.Item{{Name: "Pistol"}}, []model.Weakness{{Name: "Deep water"}}
	c.Forms = []model.Form{{Name: "Dive Suit", Abilities: model.Abilities{model.Strength: model.Amazing.Standard()}}}
	c.Features, c.Base, c.Notes, c.JudgeNotes = []string{"Outcast"}, "The lighthouse", "**A marsh** <surveyor>", "Her sister did it."
	c.Condition.Damage = 18
	return c
}

func showing(t *testing.T, c *model.Character) (*workspacetest.Workspace, *View) {
	ws := workspacetest.New(t)
	ws.Open(c)
	view := New(ws.Workspace, Parts{})
	ws.Mount(view)
	return ws, view
}

func TestTheSheetShowsEverythingAndKeepsNothingOfTheLastCharacter(t *testing.T) {
	d, _ := showing(t, diver())
	hers := []string{"NH", "82 / 100", "25 areas a turn, 375 mph", "Open sky", "Acrobatics", "Dr. Okafor", "Pistol", "Deep water", "Dive Suit", "Health 140", "Outcast", "The lighthouse"}
	for _, text := range append(hers, "Incredible 40", "G 31", "Y 61", "R 91", "Lifts 400 lb", "Poor 4", "66") {
		assert.Contains(t, d.Words(), text)
	}
	plain := workspacetest.Hero("Plain")
	plain.Resources, plain.Popularity, plain.Origin = model.Score{}, nil, ""
	d.Open(plain)
	for _, text := range append(hers, "Resources", "Popularity", "Powers") {
		assert.NotContains(t, d.Words(), text)
	}
}

func TestRanksLoadTheFeatPanelByMouseAndKeyboard(t *testing.T) {
	d, view := showing(t, diver())
	var loaded []workspace.Feat
	d.OnFeat(func(feat workspace.Feat) { loaded = append(loaded, feat) })
	view.Focus()
	d.Press(fyne.KeyDown, fyne.KeyReturn)
	for _, label := range []string{"True Flight", "Resources", "Popularity", "True Flight"} {
		d.Tap(label)
	}
	d.Press(fyne.KeyDown, fyne.KeySpace)
	assert.Equal(t, []workspace.Feat{
		{Ability: model.Agility},
		{Kind: workspace.PowerFeat, Index: 1},
		{Kind: workspace.ResourcesFeat},
		{Kind: workspace.PopularityFeat},
		{Kind: workspace.PowerFeat, Index: 1},
		{Kind: workspace.ItemFeat},
	}, loaded)
}

func TestJudgeNotesStayFoldedUntilAskedFor(t *testing.T) {
	d, _ := showing(t, diver())
	d.Tap("Story")
	assert.Contains(t, d.Words(), "**A marsh** <surveyor>")
	assert.NotContains(t, d.Words(), "Her sister")
	d.Tap("Show")
	assert.Contains(t, d.Words(), "Her sister")
	d.Open(diver())
	assert.NotContains(t, d.Words(), "Her sister", "the next character's notes are folded again")
}

func TestANemesisIsFoldedAwayWithTheJudgesNotes(t *testing.T) {
	c := workspacetest.Hero("Ember")
	c.Rules, c.Powers = "ultimate", []model.Power{{Name: "Fire Generation", Score: model.Good.Standard()}}
	d, _ := showing(t, c)
	assert.NotContains(t, d.Words(), "Nemesis")
	d.SetEditing(true)
	assert.NotContains(t, d.Words(), "Nemesis")
	d.SetEditing(false)
	d.Tap("Story")
	assert.NotContains(t, d.Words(), "Nemesis")
	d.Tap("Show")
	assert.Contains(t, d.Words(), "Nemesis of Fire Generation")
}

func TestACharacterWhoseFileWasRemovedCanBeKept(t *testing.T) {
	d, _ := showing(t, diver())
	require.NoError(t, os.Remove(d.Document().Path()))
	d.UntilShown("last good version")
	d.Tap("Keep this version")
	assert.FileExists(t, d.Document().Path())
	assert.NotContains(t, d.Words(), "last good version")
}

func TestInitials(t *testing.T) {
	for name, want := range map[string]string{"The Quiet Man": "QM", "Brasswork (copy)": "B", "o'hara-smith": "OS", "夜鷺": "夜", " ?! ": "?"} {
		assert.Equal(t, want, initials(name))
	}
}

func TestOnlyASheetThatFollowsItsDiceIsBadgedRolled(t *testing.T) {
	c, err := chargen.New(rules.Default()).Create(model.ByTheBook, chargen.NewDice(1))
	require.NoError(t, err)
	c.Name = "Lucky"
	ws, _ := showing(t, c)
	assert.Contains(t, ws.Words(), "Rolled by the book")
	ws.Document().Edit("Strength", func(c *model.Character) { c.Abilities[model.Strength] = model.ShiftX.Standard() })
	assert.Contains(t, ws.Words(), "Changed by hand")
	assert.NotContains(t, ws.Words(), "Rolled by the book")
}

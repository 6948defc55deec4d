package gui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/chargen"
	"faserip/gui/character/wizard"
	"faserip/gui/platform/settings"
	"faserip/model"
)

// withRelease1 starts on a copy of a library that release 1.0.0 wrote.
func withRelease1(t *testing.T) *user {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	return sitDown(t, dir, settings.Load(t.TempDir()))
}

func TestEveryCharacterOfRelease1OpensWholeAndIsLeftAsItWas(t *testing.T) {
	u := withRelease1(t)
	require.Len(t, u.Library.Entries(), 43)
	require.Len(t, u.Shelf().House, 1)
	for _, entry := range u.Library.Entries() {
		u.Show(entry.ID)
		require.NoError(t, u.Unopened())
		c := u.Character()
		assert.Contains(t, u.Words(), c.Name)
		assert.Empty(t, u.Document().Warnings(), c.Name)
		assert.Equal(t, c.Rules, u.Rules(c).ID)
		if !c.Creation.IsZero() {
			assert.Equal(t, chargen.Follows, new(chargen.Checker).Check(c, u.Rules(c)).Verdict, c.Name)
		}
	}
	require.NoError(t, u.Close())
	for _, entry := range u.Library.Entries() {
		was, _ := os.ReadFile(filepath.Join("testdata/format-1", entry.Roster, filepath.Base(entry.Path)))
		now, _ := os.ReadFile(entry.Path)
		assert.Equal(t, string(was), string(now))
	}
}

func TestTheDraftOfRelease1Resumes(t *testing.T) {
	u := withRelease1(t)
	require.NotNil(t, wizard.Current(u.w.ws))
	u.choose("Finish for Me")
	u.choose("Next Step")
	assert.Equal(t, "Altered Human", u.Character().Origin)
	dice := map[model.Step]int{}
	for _, answer := range u.Character().Creation.Answers {
		dice[answer.Step] = answer.Die
	}
	assert.Equal(t, []int{3, 93, 6, 93}, []int{dice["origin"], dice["fighting"], dice["agility"], dice["strength"]})
	assert.NoFileExists(t, filepath.Join(u.Library.Dir(), ".faserip", "draft.json"))
}

func TestTheFightOfRelease1ResumesAndWritesBack(t *testing.T) {
	u := withRelease1(t)
	heron := u.Find(u.path("Port Meridian/night-heron"))
	require.NoError(t, u.Library.Move(heron, "Retired"))
	u.choose("Encounter")
	assert.Contains(t, u.Words(), "Slam check")
	u.choose("End the Fight…")
	u.Tap("End the fight")
	u.Show(heron)
	assert.EqualValues(t, 40, u.Character().Condition.Damage, "Slagheap's blow")

	u.choose("Encounter")
	for range 3 {
		u.choose("Undo")
	}
	assert.Zero(t, u.Character().Condition)
	assert.Contains(t, u.Words(), "Undone: Night Heron: Sonic Generation")
}

func TestTheVersionsAndTheTrashOfRelease1Restore(t *testing.T) {
	u := withRelease1(t)
	u.show("Port Meridian/brasswork")
	require.Len(t, u.Character().Ledger, 1)
	u.choose("Earlier Versions…")
	u.Tap("Restore this version")
	assert.Empty(t, u.Character().Ledger)

	u.choose("Trash…")
	u.Press(fyne.KeyReturn)
	assert.Equal(t, "Chewbacca", u.Character().Name)
	assert.Equal(t, "Examples", u.Roster())
}

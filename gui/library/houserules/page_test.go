package houserules

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace/workspacetest"
	"faserip/model/house"
	"faserip/model/library"
)

func TestStartRulesMakeAMistakeAndMendIt(t *testing.T) {
	ws := workspacetest.New(t)
	ws.Mount(New(ws.Workspace, nil))
	ws.Tap("New house rules")
	ws.Type(ws.TextBox("Such as Harbor City"), "Dock/Side")
	ws.Tap("Create")
	ws.UntilShown("Nothing differs from Eight Origins yet.")
	ws.Tap("YAML")

	text := ws.TextBox("The rules, as YAML")
	ws.Type(text, "id: dock\nextends: origins\npowers: [{name: Sonr, remove: true}]")
	ws.UntilShown(`Line 3 "Sonr" is not there to be removed; did you mean Sonar?`)
	ws.Tap("Prices")
	assert.True(t, ws.Shows("The file has mistakes"))
	assert.False(t, ws.Shows("A reroll"))
	ws.Tap("Show the YAML")
	ws.Type(text, "id: dock\nextends: origins\npowers: [{name: Sonar, remove: true}]")
	ws.UntilShown("Banned: Sonar.")
	ws.Until(func() bool { return ws.Shelf().Lookup("dock") != nil })
}

func TestBothVersionsSurviveAnOutsideEdit(t *testing.T) {
	ws, _, path := editing(t, "extends: origins\nname: First\n")
	ws.Tap("YAML")
	release := ws.HoldSaves()
	ws.Type(ws.TextBox("The rules, as YAML"), "extends: origins # mine")
	require.NoError(t, os.WriteFile(path, []byte("extends: origins # theirs"), 0o600))
	release()
	ws.UntilShown("Both versions are kept")
	for path, want := range map[string]string{path: "theirs", filepath.Join(ws.Library.Dir(), "ours-conflict-copy.yaml"): "mine"} {
		got, _ := os.ReadFile(path)
		assert.Equal(t, "extends: origins # "+want, string(got))
	}
}

func editing(t *testing.T, text string) (ws *workspacetest.Workspace, page *Page, path string) {
	path = filepath.Join(t.TempDir(), "ours.yaml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	ws = workspacetest.On(t, filepath.Dir(path))
	page = New(ws.Workspace, nil)
	ws.Mount(page)
	ws.Until(page.IsSound)
	return ws, page, path
}

func TestHouseRulesHaveUndoHistoryAndTheTrash(t *testing.T) {
	const first = "extends: origins\nname: First\n"
	ws, page, path := editing(t, first)
	ws.Tap("YAML")
	text := ws.TextBox("The rules, as YAML")
	ws.Type(text, "extends: advanced")
	versions := ws.Library.Versions(ws.Find(path))
	require.Len(t, versions, 1)
	kept, _ := os.ReadFile(versions[0].Path)
	assert.Equal(t, first, string(kept))
	page.Undo()
	ws.Settle()
	assert.Equal(t, first, text.Text)

	page.Delete()
	ws.Settle()
	assert.NoFileExists(t, path)
	ws.Until(func() bool { return ws.Shelf().Lookup("ours") == nil })
	_, err := ws.Library.Restore(ws.Library.Trash()[0])
	require.NoError(t, err)
	ws.Until(page.IsSound)
	assert.Equal(t, "First", page.rules.Set.Name)
}

func TestTheFormsSetRulesAndEachChangeIsOneStep(t *testing.T) {
	const start = "extends: origins # ours\n"
	ws, page, _ := editing(t, start)
	for _, list := range workspacetest.All[*widgets.Select](page) {
		if list.Selected == "Each origin's own" {
			list.SetSelectedIndex(4)
		}
	}
	ws.UntilShown("Changed. Go back to Eight Origins: Each origin's own.")
	ws.Tap("Powers")
	ws.Type(ws.TextBox("Search by name, class or what it does"), "time travel")
	ws.Press(fyne.KeyReturn, fyne.KeySpace)
	ws.UntilShown("Banned: Time Travel.")
	ws.Tap("+ New power")
	ws.Type(ws.TextBox("Its name"), "Sonar")
	ws.Tap("Movement")
	ws.Tap("Add")
	ws.UntilShown("Sonar is in the list already")
	ws.Type(ws.TextBox("Its name"), "Surf")
	ws.Tap("Add")
	ws.UntilShown("Surf (new): At Good 10")

	set := page.rules.Set
	assert.Equal(t, "4", set.Origin("Mutant").Column)
	assert.Equal(t, "Travel", set.Power("Surf").Class)
	assert.Equal(t, 100, set.Power("Surf").Roll.High)
	ws.Tap("Sample hero")
	assert.True(t, ws.Shows("Health") || ws.Shows("HEALTH"))
	for range 3 {
		require.True(t, page.Undo())
	}
	assert.Equal(t, start, page.current.Content().Text)
}

func TestOpeningAndSavingAnEntryChangesNothing(t *testing.T) {
	const start = "extends: advanced\n"
	ws, page, _ := editing(t, start)
	for _, catalog := range house.Catalogs {
		page.ShowSection(catalog.Title)
		page.ChangeEntry()
		ws.Tap("Save")
		assert.Nil(t, ws.Window.Canvas().Overlays().Top(), catalog.Title)
	}
	assert.Equal(t, start, page.current.Content().Text)
}

func TestAChangeThatWouldBreakTheRulesIsExplained(t *testing.T) {
	const start = "extends: origins\npowers: [{name: True Flight, remove: true}]\n"
	ws, page, _ := editing(t, start)
	page.edit("base rule set", house.Extend("advanced"))
	ws.UntilShown("That change was not made")
	assert.Equal(t, start, page.current.Content().Text)
}

func TestSentRulesUpdateThoseThatAPlayerHas(t *testing.T) {
	judge, page, _ := editing(t, "id: harbor\nname: Harbor\nextends: origins\ncreation: {reroll_cost: 50}\n")
	sent := filepath.Join(t.TempDir(), "sent.yaml")
	page.Send()
	judge.Settle()
	judge.AnswerFileDialog(filepath.Join(judge.Library.Dir(), "copy.yaml"))
	judge.UntilShown("outside your library folder")
	judge.AnswerFileDialog(sent)
	judge.Settle()

	player, _, path := editing(t, "id: harbor\nname: Harbor\nextends: origins\n")
	Offer(player.Workspace, []string{sent}, func(library.ID) {})
	player.UntilShown("A reroll: 50 Karma, not 100.")
	player.Tap("Update")
	player.Until(func() bool { return player.Shelf().Lookup("harbor").Creation.RerollCost == 50 })
	assert.Empty(t, player.Shelf().Broken)
	assert.Len(t, player.Shelf().House, 1)
	assert.NotEmpty(t, player.Library.Versions(player.Find(path)))
}

package houserules

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace/workspacetest"
)

func TestStartRulesMakeAMistakeAndMendIt(t *testing.T) {
	ws := workspacetest.New(t)
	ws.Mount(widgets.Layers())
	Open(ws.Workspace, nil)
	ws.Tap("New house rules")
	ws.Type(ws.TextBox("Harbor City"), "Dock/Side")
	ws.Tap("Create")
	ws.UntilShown("No mistakes. Dock/Side is in the wizard, with 8 origins and 266 powers.")

	text := ws.TextBox("The rules, as YAML")
	ws.Type(text, "id: dock\nextends: origins\npowers: [{name: Sonr, remove: true}]")
	ws.UntilShown(`line 3: "Sonr" is not there to be removed; did you mean Sonar?`)
	ws.Type(text, "id: dock\nextends: origins\npowers: [{name: Sonar, remove: true}]")
	ws.UntilShown("265 powers")
	assert.NotNil(t, ws.Shelf().Lookup("dock"))
}

func TestBothVersionsSurviveAnOutsideEdit(t *testing.T) {
	ws, path := editing(t, "extends: origins\nname: First\n")
	ws.Type(ws.TextBox("The rules, as YAML"), "extends: origins # mine")
	require.NoError(t, os.WriteFile(path, []byte("extends: origins # theirs"), 0o600))
	ws.UntilShown("Both versions are kept")
	for path, want := range map[string]string{path: "theirs", filepath.Join(ws.Library.Dir(), "ours-conflict-copy.yaml"): "mine"} {
		got, _ := os.ReadFile(path)
		assert.Equal(t, "extends: origins # "+want, string(got))
	}
}

func editing(t *testing.T, text string) (ws *workspacetest.Workspace, path string) {
	path = filepath.Join(t.TempDir(), "ours.yaml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	ws = workspacetest.On(t, filepath.Dir(path))
	ws.Mount(widgets.Layers())
	Open(ws.Workspace, nil)
	ws.Settle()
	return ws, path
}

func TestHouseRulesHaveUndoHistoryAndTheTrash(t *testing.T) {
	const first = "extends: origins\nname: First\n"
	ws, path := editing(t, first)
	text := ws.TextBox("The rules, as YAML")
	ws.Type(text, "extends: advanced")
	versions := ws.Library.Versions(ws.Find(path))
	require.Len(t, versions, 1)
	kept, _ := os.ReadFile(versions[0].Path)
	assert.Equal(t, first, string(kept))
	ws.Tap("Undo")
	assert.Equal(t, first, text.Text)

	ws.Tap("Delete")
	assert.NoFileExists(t, path)
	ws.Until(func() bool { return ws.Shelf().Lookup("ours") == nil })
	_, err := ws.Library.Restore(ws.Library.Trash()[0])
	require.NoError(t, err)
	ws.UntilShown("No mistakes. First is in the wizard")
}

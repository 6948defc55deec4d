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
	Open(ws.Workspace)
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
	path := filepath.Join(t.TempDir(), "ours.yaml")
	require.NoError(t, os.WriteFile(path, []byte("first"), 0o600))
	f, err := open(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, []byte("theirs"), 0o600))
	moved, err := f.save("mine")
	require.NoError(t, err)
	assert.True(t, moved)
	for path, want := range map[string]string{path: "theirs", f.path: "mine"} {
		got, _ := os.ReadFile(path)
		assert.Equal(t, want, string(got))
	}
}

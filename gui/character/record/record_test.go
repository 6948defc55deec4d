package record

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/chargen"
	"faserip/gui/workspace/workspacetest"
	"faserip/model"
	"faserip/model/rules"
)

func TestTheTabFollowsEditsAndUndo(t *testing.T) {
	ws := workspacetest.New(t)
	c, err := chargen.New(rules.Default()).Create(model.ByTheBook, chargen.NewDice(1))
	require.NoError(t, err)
	c.Name = "Swift"
	document := ws.Open(c)
	ws.Mount(New(ws.Workspace))
	assert.True(t, ws.Shows("Follows from its record"), ws.Words())
	assert.True(t, ws.Shows(c.Creation.Answers[0].Result))

	ws.Edit("Psyche", func(c *model.Character) { c.Abilities[model.Psyche] = model.ShiftX.Standard() })
	ws.UntilShown("and is now Shift X 150.")
	document.Undo()
	ws.UntilShown("Follows from its record")

	ws.Edit("Die", func(c *model.Character) { c.Creation.Answers[1].Result = "Beyond" })
	ws.UntilShown("not allowed")

	ws.Open(workspacetest.Hero("Typed In"))
	ws.UntilShown("No record")
}

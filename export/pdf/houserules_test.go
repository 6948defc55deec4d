package pdf

import (
	"bytes"
	"fmt"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model/house"
	"faserip/model/rules"
)

func TestTheHandoutHasEveryChangeHoweverMany(t *testing.T) {
	text := "name: Harbor City\nextends: origins\ncreation: {reroll_cost: 50}\npowers:\n"
	for n := range 90 {
		text += fmt.Sprintf("  - {name: Tide %d, class: Travel, summary: Surfs.}\n", n)
	}
	var file bytes.Buffer
	warnings, err := WriteHouseRules(&file, house.Load(&rules.Shelf{}, "harbor.yaml", text), Options{Paper: A4})
	require.NoError(t, err)
	assert.Empty(t, warnings)
	read := exec.CommandContext(t.Context(), "pdftotext", "-", "-")
	read.Stdin = &file
	words, err := read.Output()
	require.NoError(t, err)
	for _, want := range []string{"We play Eight Origins", "A reroll: 50 Karma, not 100.", "Tide 89 (new): Surfs.", "Powers continued"} {
		assert.Contains(t, string(words), want)
	}
}

package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBuiltInSetsLoadAndValidate(t *testing.T) {
	origins := map[string]int{"origins": 8, "streamlined": 7, "advanced": 5, "ultimate": 42}
	for _, id := range BuiltInIDs {
		top, err := builtInSource(id)
		require.NoError(t, err)
		set, err := load(top, nil, Revision)
		require.NoError(t, err)
		assert.Equal(t, id, set.BuiltIn)
		assert.Len(t, set.Origins, origins[id])
	}
}

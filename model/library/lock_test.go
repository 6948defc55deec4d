package library

import (
	"testing"

	"faserip/model"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNothingIsWrittenWithoutTheLockAndReadingNeedsNone(t *testing.T) {
	w := openNew(t)
	d, unopened := w.add("Gang", "Hero"), w.write("other.yaml", typed("Other", ""))
	usual := lockWait
	lockWait = usual / 100
	defer func() { lockWait = usual }()
	held, err := takeLock(w.at(".faserip/lock"))
	require.NoError(t, err)

	setNotes(d, "waiting")
	require.ErrorIs(t, d.Flush(), errBusy)
	_, addErr := w.Add("", hero("New"))
	_, batchErr := w.AddAll(t.Context(), "", []*model.Character{hero("New")}, nil)
	_, deleteErr := w.Delete(w.id(unopened))
	_, renameErr := w.RenameRoster("Gang", "Mob")
	for _, err := range []error{addErr, batchErr, deleteErr, renameErr, w.Move(d.ID(), "")} {
		require.ErrorIs(t, err, errBusy)
	}
	assert.Empty(t, read(t, w.at("Gang/hero.yaml")).Notes)
	assert.Equal(t, "Other", w.document(unopened).Character().Name)

	require.NoError(t, held.Close())
	require.NoError(t, w.Close())
	assert.Equal(t, "waiting", read(t, d.Path()).Notes)
}

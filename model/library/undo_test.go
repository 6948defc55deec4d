package library

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"faserip/model"
)

func tagTogether(documents ...*Character) {
	var parts []Part
	for _, d := range documents {
		parts = append(parts, d.Part(func(c *model.Character) { c.Team = "Watch" }, func(c *model.Character) { c.Team = "" }))
	}
	Together("Join", parts...)
}

func TestAnEditOfSeveralDocumentsIsOneStepInEach(t *testing.T) {
	w := openNew(t)
	first, second := w.add("", "First"), w.add("", "Second")
	teams := func() [2]string { return [2]string{first.Character().Team, second.Character().Team} }
	tagTogether(first, second)
	assert.True(t, second.Undo())
	assert.Equal(t, [2]string{"", ""}, teams())
	assert.False(t, first.Undo())
	assert.True(t, first.Redo())
	assert.Equal(t, [2]string{"Watch", "Watch"}, teams())

	first.Undo()
	setNotes(second, "its own way")
	assert.False(t, first.Redo(), "Redo moves all or none")
}

func TestUndoOfASharedStepKeepsWhatCameAfterIt(t *testing.T) {
	w := openNew(t)
	first, second, deleted := w.add("", "First"), w.add("", "Second"), w.add("", "Deleted")
	tagTogether(first, second, deleted)
	setNotes(second, "later")
	_, err := w.Delete(deleted.ID())
	assert.NoError(t, err)
	assert.True(t, first.Undo())
	assert.Empty(t, first.Character().Team+second.Character().Team)
	assert.Equal(t, "later", second.Character().Notes)
	assert.False(t, first.Redo())
	assert.NoError(t, w.Flush())
	assert.Len(t, w.Entries(), 2)
}

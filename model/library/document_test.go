package library

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
)

func TestOpeningNeverRewrites(t *testing.T) {
	w := openNew(t)
	path := w.write("hero.yaml", typed("Hero", "TALENTS:    Law\r\n"))
	d := w.document(path)
	d.Edit("Nothing", func(*model.Character) {})
	setNotes(d, "undone")
	d.Undo()
	require.NoError(t, w.Close())
	assert.Equal(t, typed("Hero", "TALENTS:    Law\r\n"), text(t, path))
}

func TestEditsSaveThemselvesAndOnClose(t *testing.T) {
	w := openNew(t)
	d := w.add("", "Hero")
	setNotes(d, "by itself")
	assert.True(t, d.Dirty())
	w.await(Saved)
	assert.Equal(t, "by itself", read(t, d.Path()).Notes)
	assert.Len(t, w.Search(Query{Text: "itself"}), 1)
	setNotes(d, "on close")
	require.NoError(t, w.Close())
	assert.Equal(t, "on close", read(t, d.Path()).Notes)
}

func TestKeystrokesInOneFieldAreOneStep(t *testing.T) {
	w := openNew(t)
	d, told := w.add("", "Hero"), 0
	w.OnEdit(func(*File) { told++ })
	for _, notes := range []string{"a", "ab", "abc"} {
		setNotes(d, notes)
	}
	d.Edit("Notes", func(c *model.Character) { c.JudgeNotes = "another field" })
	for range 2 {
		d.Edit("Add power", func(c *model.Character) { c.Powers = append(c.Powers, model.Power{Name: "Claws"}) })
	}
	for _, popularity := range []int{1, 12} {
		d.Type("Popularity", func(c *model.Character) { c.Popularity = &popularity })
	}
	last := d.Character()
	var labels []string
	for d.UndoLabel() != "" {
		labels = append(labels, d.UndoLabel())
		d.Undo()
	}
	assert.Equal(t, []string{"Popularity", "Add power", "Add power", "Notes", "Notes"}, labels)
	assert.Equal(t, hero("Hero"), d.Character())
	for range labels {
		assert.True(t, d.Redo())
	}
	assert.Equal(t, last, d.Character())
	assert.Equal(t, 8+5+5, told)

	d.Undo()
	setNotes(d, "a new branch")
	assert.False(t, d.Redo())
}

func TestUndoBringsBackWhatWasTypedInARemovedEntry(t *testing.T) {
	w := openNew(t)
	power := "powers:\n  - name: Claws # sharp\n    color: red\n"
	d := w.document(w.write("hero.yaml", typed("Hero", power)))
	d.Edit("Remove", func(c *model.Character) { c.Powers = nil })
	require.NoError(t, d.Flush())
	assert.Empty(t, d.Warnings())
	d.Undo()
	require.NoError(t, d.Flush())
	assert.Contains(t, text(t, d.Path()), power)
	assert.ErrorContains(t, d.Warnings(), `line 7: "color"`, "the format and the rules come before it now")
}

func TestAFileFollowsItsCharactersNameUnlessAPersonNamedIt(t *testing.T) {
	w := openNew(t)
	w.add("", "Night Heron")
	ours, theirs := w.add("", "Heron"), w.document(w.write("Sams hero.yaml", typed("Heron", "")))
	for _, name := range []string{"", "Night", "Night Heron"} {
		for _, d := range []*Character{ours, theirs} {
			d.Edit("Name", func(c *model.Character) { c.Name = name })
			require.NoError(t, d.Flush())
		}
	}
	assert.Equal(t, w.at("night-heron-2.yaml"), ours.Path())
	assert.Equal(t, w.at("Sams hero.yaml"), theirs.Path())
	assert.Equal(t, ours.Path(), w.Entry(ours.ID()).Path)
	assert.Len(t, w.Versions(ours.ID()), 1)
	w.Refresh()
	assert.Len(t, w.Entries(), 3)
}

func TestWhenSavingFailsTheEditsStayAndCanGoElsewhere(t *testing.T) {
	w := openNew(t)
	d := w.add("", "Hero")
	former := d.Path()
	require.NoError(t, os.Chmod(former, 0o444))
	setNotes(d, "precious")
	require.ErrorContains(t, w.await(SaveFailed).Err, "Hero is not saved: cannot write "+former+": the file or its folder is read-only")
	require.Error(t, w.Flush())
	assert.Equal(t, []*File{&d.File}, w.Unsaved())

	elsewhere := filepath.Join(t.TempDir(), "rescued.yaml")
	require.NoError(t, d.SaveAs(elsewhere))
	require.NoError(t, d.Err())
	assert.Empty(t, w.Unsaved())
	assert.Equal(t, "precious", read(t, d.Path()).Notes)
	assert.Equal(t, elsewhere, d.Path())
	assert.Empty(t, read(t, former).Notes)
}

func TestASavePastTheLimitIsRefusedUntilItIsUndone(t *testing.T) {
	d := openNew(t).add("", "Hero")
	setNotes(d, strings.Repeat("long ", 1<<20))
	require.ErrorContains(t, d.Flush(), "larger than the limit of 4 MB")
	assert.Len(t, d.Character().Notes, 5<<20)
	assert.Equal(t, hero("Hero"), read(t, d.Path()))
	d.Undo()
	require.NoError(t, d.Flush())
}

func TestDocumentsThatNobodyUsesAreLetGo(t *testing.T) {
	w := openNew(t)
	held := w.add("", "Held")
	for i := range 3 * mostRecent {
		w.document(w.write(strings.Repeat("x", i+1)+".yaml", typed("Passer-by", "")))
	}
	w.Refresh()
	runtime.GC()
	assert.Len(t, w.allOpened(), mostRecent+1)
	assert.Same(t, held, w.document(held.Path()))
}

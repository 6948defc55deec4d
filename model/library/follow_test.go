package library

import (
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
)

func TestFilesThatOtherProgramsAddAndRemoveShowUp(t *testing.T) {
	w := openNew(t)
	w.write("New/Deep/hero.yaml", typed("Hero", ""))
	w.until(func() bool { return len(w.Entries()) == 1 })
	require.NoError(t, os.RemoveAll(w.at("New")))
	w.until(func() bool { return len(w.Entries())+len(w.Rosters()) == 0 })
}

func TestAnOpenCharacterFollowsItsFileAndTheChangeCanBeUndone(t *testing.T) {
	w := openNew(t)
	d := w.add("", "Hero")
	w.write("hero.yaml", typed("Hero", "notes: theirs\n"))
	w.await(Reloaded)
	assert.Equal(t, "theirs", d.Character().Notes)
	assert.Len(t, w.Versions(d.ID()), 1)

	d.Undo()
	require.NoError(t, d.Flush())
	assert.Empty(t, read(t, w.at("hero.yaml")).Notes)
	assert.Equal(t, "theirs", read(t, w.Versions(d.ID())[0].Path).Notes)
}

func TestWhenBothSidesChangeAFileBothVersionsSurvive(t *testing.T) {
	for name, theirs := range map[string]string{"edited": typed("Hero", "notes: theirs\n"), "broken": "name: [", "newer": "format: 2\n"} {
		t.Run(name, func(t *testing.T) {
			w := openNew(t)
			d := w.add("", "Hero")
			setNotes(d, "ours")
			path := w.write("hero.yaml", theirs)
			w.Refresh()
			require.NoError(t, d.Flush())
			conflict := w.await(Conflict)
			assert.Equal(t, path, w.Entry(conflict.Former).Path)
			assert.Equal(t, theirs, text(t, path))
			assert.Equal(t, "ours", read(t, conflict.File.Path()).Notes)
			assert.Equal(t, "Hero (conflict copy)", w.Entry(d.ID()).Name)
		})
	}
}

func TestAConflictCopyThatIsKeptTakesTheNameAndHasTheHistory(t *testing.T) {
	w := openNew(t)
	d := w.add("", "Hero")
	setNotes(d, "ours")
	theirs := w.write("hero.yaml", typed("Hero", "notes: theirs\n"))
	require.NoError(t, d.Flush())
	_, err := w.Delete(w.id(theirs))
	require.NoError(t, err)
	assert.Equal(t, []string{"Hero"}, w.names(Query{}))
	assert.Equal(t, theirs, d.Path())
	assert.Equal(t, "ours", read(t, theirs).Notes)
	assert.Len(t, w.Versions(d.ID()), 1)
}

func TestAChangeThatKeepsTheFilesTimeAndSizeIsStillAConflict(t *testing.T) {
	w := openNew(t)
	d := w.document(w.write("hero.yaml", typed("Hero", "team: A\n")))
	before := w.Entry(d.ID()).Modified
	setNotes(d, "ours")
	require.NoError(t, os.Chtimes(w.write("hero.yaml", typed("Hero", "team: B\n")), before, before))
	require.NoError(t, d.Flush())
	assert.Equal(t, "B", read(t, w.at("hero.yaml")).Team)
	assert.Equal(t, "ours", read(t, d.Path()).Notes)
}

func TestAFileThatIsBrokenAndMendedKeepsItsCharacterMeanwhile(t *testing.T) {
	w := openNew(t)
	d := w.add("", "Hero")
	good := text(t, d.Path())
	w.write("hero.yaml", "name: [")
	require.ErrorContains(t, w.await(FaultChanged).Err, "line 1")
	require.Error(t, d.Fault())
	assert.Equal(t, hero("Hero"), d.Character())
	assert.Equal(t, good, text(t, w.Versions(d.ID())[0].Path))
	w.write("hero.yaml", good)
	w.await(FaultChanged)
	assert.NoError(t, d.Fault())
}

func TestAnEditPutsBackAFileThatWasRemoved(t *testing.T) {
	w := openNew(t)
	d := w.add("Gang", "Hero")
	require.NoError(t, os.RemoveAll(w.at("Gang")))
	w.await(FaultChanged)
	setNotes(d, "still here")
	require.NoError(t, d.Flush())
	assert.Equal(t, "still here", read(t, w.at("Gang/hero.yaml")).Notes)
}

func TestASecondCopyFollowsARename(t *testing.T) {
	first := openNew(t)
	d := first.add("", "Heron")
	second := openAt(t, first.dir)
	other := second.document(d.Path())
	d.Edit("Name", func(c *model.Character) { c.Name = "Egret" })
	require.NoError(t, d.Flush())
	second.await(Reloaded)
	assert.Equal(t, "Egret", other.Character().Name)
	assert.Equal(t, first.at("egret.yaml"), other.Path())
}

func TestTwoCopiesSavingAtOnceLoseNothing(t *testing.T) {
	first := openNew(t)
	copies := []*watched{first, openAt(t, first.dir)}
	var want []string
	for round := range 10 {
		path := first.add("", fmt.Sprint("Hero ", round)).Path()
		var saving sync.WaitGroup
		documents := []*Character{copies[0].document(path), copies[1].document(path)}
		for side, d := range documents {
			want = append(want, fmt.Sprint(round, " by ", side))
			setNotes(d, want[len(want)-1])
		}
		for _, d := range documents {
			saving.Go(func() { assert.NoError(t, d.Flush()) })
		}
		saving.Wait()
	}
	first.Refresh()
	var got []string
	for _, e := range first.Entries() {
		got = append(got, read(t, e.Path).Notes)
	}
	assert.ElementsMatch(t, want, got)
}

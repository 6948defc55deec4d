package library

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
)

func (w *watched) move(from, to string) {
	w.t.Helper()
	require.NoError(w.t, os.MkdirAll(filepath.Dir(w.at(to)), 0o777))
	require.NoError(w.t, os.Rename(w.at(from), w.at(to)))
}

// withHistory returns a closed library whose Spy has one earlier version.
func withHistory(t *testing.T) (*watched, ID) {
	w := openNew(t)
	d := w.document(w.write("spy.yaml", typed("Spy", "")))
	setNotes(d, "edited")
	require.NoError(t, w.Close())
	return w, d.ID()
}

func TestVersionsFollowAFileThatIsMovedWhileTheProgramIsClosed(t *testing.T) {
	w, id := withHistory(t)
	w.move("spy.yaml", "Retired/agent.yaml")
	w.write("spy.yaml", typed("Spy", ""))
	w = openAt(t, w.dir)
	assert.Equal(t, w.at("Retired/agent.yaml"), w.Entry(id).Path)
	assert.Len(t, w.Versions(id), 1)
	assert.Empty(t, w.Versions(w.id(w.at("spy.yaml"))), "the next file of that name has none")
}

func TestAFileThatLeavesTheLibraryTakesItsVersionsFromTheNextOfItsName(t *testing.T) {
	w, id := withHistory(t)
	elsewhere := filepath.Join(t.TempDir(), "spy.yaml")
	require.NoError(t, os.Rename(w.at("spy.yaml"), elsewhere))
	w.write("spy.yaml", "name: Spy\nabilities: [Rm, Rm, Ty, Ty, Ex, Ex, Gd]\n")
	w = openAt(t, w.dir)
	assert.Empty(t, w.Versions(w.id(w.at("spy.yaml"))))
	assert.Equal(t, id, w.id(elsewhere))
	assert.Len(t, w.Versions(id), 1)
}

func TestTheVersionsOfRelease1FollowAFileThatWasMovedSince(t *testing.T) {
	w := openNew(t)
	require.NoError(t, w.Close())
	w.write(".faserip/history/Gang/spy.yaml/2027-01-02T10-17-51.762919Z.yaml", typed("Spy", "notes: earlier\n"))
	w.write("Retired/spy.yaml", typed("Spy", ""))
	w.write("Gang/spy.yaml", typed("Another", ""))
	for range 2 {
		w = openAt(t, w.dir)
		assert.Len(t, w.Versions(w.id(w.at("Retired/spy.yaml"))), 1)
		assert.Empty(t, w.Versions(w.id(w.at("Gang/spy.yaml"))))
		require.NoError(t, w.Close())
	}
	assert.NoDirExists(t, w.at(".faserip/history/Gang"))
}

func TestTheTrashOfRelease1RestoresWithItsVersions(t *testing.T) {
	w := openNew(t)
	w.write(".faserip/trash/old/deleted.yaml", "format: 1\nname: Gang\ncharacters: 1\ndeleted: \"2027-01-02T10:22:51Z\"\n")
	w.write(".faserip/trash/old/content/Gang/spy.yaml", typed("Spy", ""))
	w.write(".faserip/trash/old/history/spy.yaml/2027-01-02T10-17-51.762919Z.yaml", typed("Spy", "notes: earlier\n"))
	restored, err := w.Restore(w.Trash()[0])
	require.NoError(t, err)
	assert.Equal(t, Restored{Roster: "Gang"}, restored)
	assert.Len(t, w.Versions(w.id(w.at("Gang/spy.yaml"))), 1)
}

func TestACopiedFileIsADocumentOfItsOwn(t *testing.T) {
	w, id := withHistory(t)
	w.write("a copy.yaml", text(t, w.at("spy.yaml")))
	w = openAt(t, w.dir)
	assert.Equal(t, w.at("spy.yaml"), w.Entry(id).Path)
	copied := w.document(w.at("a copy.yaml"))
	assert.Empty(t, copied.Warnings())
	assert.Empty(t, w.Versions(copied.ID()))

	_, err := w.Delete(id)
	require.NoError(t, err)
	setNotes(copied, "its own")
	require.NoError(t, w.Close())
	assert.NotContains(t, text(t, copied.Path()), id)
	w = openAt(t, w.dir)
	assert.Equal(t, copied.ID(), w.id(copied.Path()))
}

func TestAnIDThatIsNoneOfOursIsReplaced(t *testing.T) {
	w := openNew(t)
	d := w.document(w.write("spy.yaml", typed("Spy", "document_id: ../../escape\nid: 12\nkind: villain\n")))
	setNotes(d, "edited")
	require.NoError(t, d.Flush())
	assert.True(t, d.ID().Valid())
	assert.Contains(t, text(t, d.Path()), "document_id: "+d.ID())
	assert.Contains(t, text(t, d.Path()), "id: 12\nkind: villain\n", "keys of the user's own stay")
}

// Whatever a file manager does to typed and saved files, with the program running or not, each keeps its ID.
func TestIDsSurviveAnyMovesAndCopies(t *testing.T) {
	for seed := range uint64(15) {
		random := rand.New(rand.NewPCG(seed, 0))
		w, places, made := openNew(t), map[string]ID{}, 0
		for _, name := range []string{"a.yaml", "b.yaml", "c.yaml"} {
			d := w.document(w.write(name, typed("Spy "+name, "")))
			if random.IntN(2) == 0 {
				setNotes(d, "edited")
			}
			places[name] = d.ID()
		}
		require.NoError(t, w.Flush())
		w.Refresh()
		for range 3 {
			closed := random.IntN(2) == 0
			if closed {
				require.NoError(t, w.Close())
			}
			made++
			from, to := slices.Sorted(maps.Keys(places))[random.IntN(len(places))], fmt.Sprintf("Roster %d/spy.yaml", made)
			if random.IntN(2) == 0 {
				w.write(to, text(t, w.at(from)))
			} else {
				w.move(from, to)
				places[to] = places[from]
				delete(places, from)
				w.write(from, typed(fmt.Sprint("Newcomer ", made), ""))
			}
			if closed {
				w = openAt(t, w.dir)
			}
			w.Refresh()
			require.Len(t, w.OfKind(model.CharacterKind), 3+made)
			for name, id := range places {
				require.Equal(t, id, w.id(w.at(name)), name)
			}
		}
	}
}

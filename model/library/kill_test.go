package library

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/library/charfile"
)

var (
	kills  = flag.Int("kills", 30, "how many times to kill a process while it saves")
	saveIn = flag.String("save-in", "", "save in this library until killed")
)

func storyOf(save int) string { return strings.Repeat(fmt.Sprintf("Save %d.\n", save), 500) }

// saveUntilKilled prints the number of each save once it is done. Every third one renames the file.
func saveUntilKilled(t *testing.T) {
	w := openAt(t, *saveIn)
	d := w.document(w.Entries()[0].Path)
	for save := *d.Character().Popularity + 1; ; save++ {
		d.Edit("Save", func(c *model.Character) {
			c.Name, c.Notes, c.Popularity = fmt.Sprint("Hero ", save/3), storyOf(save), new(save)
		})
		require.NoError(t, d.Flush())
		fmt.Println(save)
	}
}

func TestKillingTheProgramWhileItSavesNeverDamagesACharacter(t *testing.T) {
	if *saveIn != "" {
		saveUntilKilled(t)
	}
	w, start := openNew(t), hero("Hero 0")
	start.Popularity = new(0)
	_, err := w.Add("", start)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	delays := rand.New(rand.NewPCG(1, 2))
	for range *kills {
		saver := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-save-in="+w.dir)
		pipe, err := saver.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, saver.Start())
		lines, confirmed := bufio.NewScanner(pipe), 0
		for first := true; lines.Scan(); first = false {
			_, err = fmt.Sscan(lines.Text(), &confirmed)
			require.NoError(t, err, lines.Text())
			if first {
				time.AfterFunc(time.Duration(delays.IntN(10_000))*time.Microsecond, func() { _ = saver.Process.Kill() })
			}
		}
		require.Error(t, saver.Wait())

		files, errs := charfile.Find([]string{w.dir}).Read()
		require.Empty(t, errs)
		require.Len(t, files, 1)
		c := files[0].Character
		require.GreaterOrEqual(t, *c.Popularity, confirmed)
		require.Equal(t, storyOf(*c.Popularity), c.Notes)
	}
}

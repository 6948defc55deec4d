//go:build unix

package viewer

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPDFsArePrivateAndLeaveNothingBehind(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	first, err := Store("../Night/Heron", writing("one"))
	require.NoError(t, err)
	second, err := Store("../Night/Heron", writing("two"))
	require.NoError(t, err)
	assert.NotEqual(t, first, second, "the first may still be open")

	folder, err := os.Stat(filepath.Dir(first))
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o700), folder.Mode().Perm())

	Remove(first)
	Remove(second)
	left, err := os.ReadDir(os.TempDir())
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestOnlyWhatACrashLeftIsSwept(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	lastWeek := time.Now().AddDate(0, 0, -7)
	for name, changed := range map[string]time.Time{"faserip-print-old": lastWeek, "faserip-print-new": time.Now(), "other": lastWeek} {
		require.NoError(t, os.Mkdir(filepath.Join(temp, name), 0o700))
		require.NoError(t, os.Chtimes(filepath.Join(temp, name), changed, changed))
	}
	_, err := Store("Night Heron", writing("one"))
	require.NoError(t, err)
	assert.NoDirExists(t, filepath.Join(temp, "faserip-print-old"))
	assert.DirExists(t, filepath.Join(temp, "faserip-print-new"))
	assert.DirExists(t, filepath.Join(temp, "other"))
}

func TestOpenReportsAMissingOrFailingViewer(t *testing.T) {
	programs := t.TempDir()
	t.Setenv("PATH", programs)
	require.Error(t, Open("/sheet.pdf"))

	script := "#!/bin/sh\n[ \"$1\" = '/a sheet.pdf' ]\n"
	require.NoError(t, os.WriteFile(filepath.Join(programs, opener("").Args[0]), []byte(script), 0o700))
	require.NoError(t, Open("/a sheet.pdf"))
	require.Error(t, Open("/another.pdf"))
}

func writing(text string) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := io.WriteString(out, text)
		return err
	}
}

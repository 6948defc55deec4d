package crashlog

import (
	"os"
	"os/exec"
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACrashIsReportedOnceAtTheNextStart(t *testing.T) {
	if dir := os.Getenv("CRASH_INTO"); dir != "" {
		_, _ = Start(dir, "1.0")
		panic("out of spandex")
	}
	dir := t.TempDir()
	crash := exec.Command(os.Args[0], "-test.run", t.Name())
	crash.Env = append(os.Environ(), "CRASH_INTO="+dir)
	require.Error(t, crash.Run())
	t.Cleanup(func() { _ = debug.SetCrashOutput(nil, debug.CrashOptions{}) })

	report, err := Start(dir, "1.0")
	require.NoError(t, err)
	text, err := os.ReadFile(report)
	require.NoError(t, err)
	assert.Contains(t, string(text), "out of spandex")

	report, err = Start(dir, "1.0")
	require.NoError(t, err)
	assert.Empty(t, report)
}

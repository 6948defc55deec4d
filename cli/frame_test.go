package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inFolder writes files in a new folder, and makes it the working one.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

func TestTheWindowGetsItsArguments(t *testing.T) {
	inFolder(t, map[string]string{"hero.yaml": ""})
	assert.Equal(t, &Window{File: "hero.yaml", Library: "books"}, run(t, "hero.yaml", "--library", "books").window)
	assert.Equal(t, &Window{Library: "books"}, run(t, "--library=books").window)
}

func TestAMistakeGetsOneLineAndNoWindow(t *testing.T) {
	inFolder(t, map[string]string{"team/hero.yaml": ""})
	for args, want := range map[string]outcome{
		"shwo x":                  {status: 2, stderr: `"shwo" is not a command; did you mean show?`},
		"help imprt":              {status: 2, stderr: `"imprt" is not a command; did you mean import?`},
		"show x --fromat json":    {status: 2, stderr: `there is no flag "--fromat"; did you mean --format?`},
		"show x -format json":     {status: 2, stderr: `there is no flag "-format"; did you mean --format?`},
		"show x --format jsn":     {status: 2, stderr: `--format: "jsn" is not a format; did you mean json?`},
		"show x --format":         {status: 2, stderr: "--format needs a value"},
		"show --judge-notes=eh x": {status: 2, stderr: "--judge-notes: must be true or false"},
		"show":                    {status: 2, stderr: "show needs a character file or a folder of them"},
		"import x":                {status: 2, stderr: "import needs --out DIR, the folder for the character files"},
		"--zzz":                   {status: 2, stderr: `there is no flag "--zzz"; see faserip --help`},
		"team":                    {status: 2, stderr: "team is a folder; to open it as the library, use --library team"},
		"show team/hero.yaml":     {status: 1, stderr: "team/hero.yaml: the file is empty"},
	} {
		want.stderr = "faserip: " + want.stderr + "\n"
		assert.Equal(t, want, run(t, strings.Fields(args)...), args)
	}
	missing := run(t, "gone.yaml")
	assert.Equal(t, 1, missing.status)
	assert.Nil(t, missing.window)
}

func TestHelpAndVersion(t *testing.T) {
	assert.Equal(t, outcome{stdout: "faserip 1.2.3\n"}, run(t, "--version"))
	overview := run(t, "--help")
	assert.Equal(t, overview, run(t, "help"))
	for _, cmd := range commands {
		assert.Contains(t, overview.stdout, cmd.summary)
		help := run(t, cmd.name, "-h")
		assert.Equal(t, outcome{stdout: help.stdout}, run(t, "help", cmd.name))
		assert.Contains(t, help.stdout, "Usage: faserip "+cmd.name)
		assert.Contains(t, help.stdout, "--library DIR")
	}
}

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const printedHero = `name: Night Heron
abilities: {fighting: Ex, agility: In, strength: Gd, endurance: Rm, reason: Ty, intuition: Am, psyche: Gd}
judge_notes: Her sister runs the gang.
`

// inFolderToPrint moves to a folder that holds "Harbor Watch/heron.yaml" and any other files given as name and content.
func inFolderToPrint(t *testing.T, files ...string) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("Harbor Watch", 0o700))
	files = append(files, filepath.Join("Harbor Watch", "heron.yaml"), printedHero)
	for i := 0; i < len(files); i += 2 {
		require.NoError(t, os.WriteFile(files[i], []byte(files[i+1]), 0o600))
	}
}

func pdfText(t *testing.T) string {
	text, err := exec.Command("pdftotext", "-raw", "out.pdf", "-").Output()
	require.NoError(t, err)
	return strings.Join(strings.Fields(string(text)), " ")
}

func TestPDFPrintsEachLayout(t *testing.T) {
	inFolderToPrint(t, "Harbor Watch/twin.yaml", printedHero)
	for want, args := range map[string][]string{
		"Night Heron":                {"Harbor Watch/heron.yaml"},
		"Harbor Watch · page 1 of 1": {"--layout", "Roster", "Harbor Watch", "--paper", "A4"},
		"lowest d100 rolls":          {"Harbor Watch", "--layout=cards"},
		"Kind of being":              {"--layout", "blank", "--rules", "streamlined"},
		"Judge's screen":             {"--layout", "screen"},
	} {
		require.Equal(t, outcome{}, run(t, append([]string{"pdf", "-o", "out.pdf"}, args...)...), args)
		text := pdfText(t)
		assert.Contains(t, text, want)
		assert.NotContains(t, text, "sister")
	}
	require.Equal(t, outcome{}, run(t, "pdf", "Harbor Watch", "-o", "out.pdf", "--judge-notes"))
	assert.Contains(t, pdfText(t), "Her sister runs the gang.")
	assert.True(t, strings.HasPrefix(run(t, "pdf", "Harbor Watch", "-o", "-").stdout, "%PDF-"))
}

func TestPDFPrintsThePartsAskedFor(t *testing.T) {
	inFolderToPrint(t, "old.yaml", printedHero+"notes: Born at sea.\ncontacts: [Dr. Okafor]\nledger: [{amount: 25, reason: Saved the ferry}]\n")
	require.Equal(t, outcome{}, run(t, "pdf", "old.yaml", "-o", "out.pdf"))
	assert.Regexp(t, "Okafor .* Born at sea", pdfText(t))
	assert.NotContains(t, pdfText(t), "ferry")

	require.Equal(t, outcome{}, run(t, "pdf", "old.yaml", "-o", "out.pdf", "--with", "ledger", "--without", "Story, contacts", "--black-and-white"))
	assert.Regexp(t, `G41 Y71 R95 .* Starting Karma 66 Saved the ferry \+25 91`, pdfText(t))
	assert.NotRegexp(t, "Okafor|Born at sea|Contacts", pdfText(t))
}

func TestPDFPrintsTheGoodFilesAmongBadOnes(t *testing.T) {
	inFolderToPrint(t, "Harbor Watch/broken.yaml", "name: Broken\nabilities: {fighting: Remarkible}\n")
	o := run(t, "pdf", "Harbor Watch", "-o", "out.pdf")
	assert.Equal(t, 1, o.status)
	assert.Contains(t, o.stderr, "broken.yaml")
	assert.Contains(t, pdfText(t), "Night Heron")

	assert.Equal(t, 1, run(t, "pdf", "Harbor Watch/broken.yaml", "-o", "none.pdf").status)
	assert.NoFileExists(t, "none.pdf")
}

func TestPDFNamesWhatItCannotPrint(t *testing.T) {
	inFolderToPrint(t, "blaze.yaml", printedHero+"notes: On 🔥\n")
	o := run(t, "pdf", "blaze.yaml", "-o", "out.pdf")
	assert.Equal(t, 0, o.status)
	assert.Contains(t, o.stderr, "🔥 (U+1F525)")
}

func TestPDFNeverReplacesSomeonesWork(t *testing.T) {
	files := []string{"other.yaml", printedHero, "broken.YML", "name: [", "renamed.pdf", printedHero, "notes.txt", "Session 12"}
	inFolderToPrint(t, files...)
	for i := 0; i < len(files); i += 2 {
		o := run(t, "pdf", "Harbor Watch", "-o", files[i])
		assert.Equal(t, 1, o.status)
		assert.Contains(t, o.stderr, files[i])
		kept, err := os.ReadFile(files[i])
		require.NoError(t, err)
		assert.Equal(t, files[i+1], string(kept))
	}
}

func TestPDFMistakesGetOneLine(t *testing.T) {
	inFolderToPrint(t)
	for want, each := range map[string]struct {
		status int
		args   []string
	}{
		"needs a file to write":  {2, []string{"Harbor Watch"}},
		"needs a character file": {2, []string{"-o", "out.pdf"}},
		"did you mean roster?":   {2, []string{"Harbor Watch", "-o", "out.pdf", "--layout", "rooster"}},
		"did you mean story?":    {2, []string{"Harbor Watch", "-o", "out.pdf", "--without", "storyy"}},
		"letter, a4":             {2, []string{"Harbor Watch", "-o", "out.pdf", "--paper", "foolscap"}},
		"under its own rules":    {2, []string{"Harbor Watch", "-o", "out.pdf", "--rules", "advanced"}},
		"nowhere":                {1, []string{"Harbor Watch", "-o", "nowhere/out.pdf"}},
		"Harbor Watch":           {1, []string{"Harbor Watch", "-o", "Harbor Watch"}},
	} {
		o := run(t, append([]string{"pdf"}, each.args...)...)
		assert.Equal(t, each.status, o.status, want)
		assert.Contains(t, o.stderr, want)
		assert.Equal(t, 1, strings.Count(o.stderr, "\n"), o.stderr)
	}
}

package settings

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSettingsComeBackWithThoseOfALaterRelease(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "settings.yaml")
	require.NoError(t, os.WriteFile(path, []byte("format: 2\ntext_size: 9000\nwindow_width: wide\ntheme: dark\nsparkles: [a, b]\n"), 0o666))
	s := Load(dir)
	assert.Equal(t, []int{LargestText, 1280}, []int{s.TextSize, s.Width})
	s.Folded = []string{"Gang"}
	require.NoError(t, s.Save())

	again := Load(dir)
	assert.Equal(t, []string{"Gang"}, again.Folded)
	assert.Equal(t, "dark", again.Theme)
	assert.Equal(t, 2, again.Format)
	assert.Len(t, again.Unknown["sparkles"].Content, 2)
}

func TestADamagedFileGivesTheDefaults(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.yaml"), []byte("\x00{[: "), 0o666))
	assert.Equal(t, UsualText, Load(dir).TextSize)
}

package textfile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"faserip/model/files/textfile"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16 LE":         unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":         unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"Windows-1252":      charmap.Windows1252,
	} {
		for _, linesBefore := range []int{0, 2000} {
			for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
				text := strings.Repeat("plain\n", linesBefore) + "Renée O’Voss\n“hi” – café"
				data, err := saved.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", lineEnd)))
				require.NoError(t, err)
				assert.Equal(t, text, textfile.Decode(data), "%s after %d lines", name, linesBefore)
			}
		}
	}
}

func TestReadingStopsJustPastTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "long.txt")
	_, err := textfile.Read(path)
	require.ErrorIs(t, err, fs.ErrNotExist)
	require.NoError(t, os.WriteFile(path, []byte("0123456789"), 0o600))
	data, err := textfile.ReadUpTo(path, 3)
	require.NoError(t, err)
	assert.Equal(t, "0123", string(data))
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"caf\xe9\r\n", "\xef\xbb\xbfcaf\xe9", "\xff\xfea\x00\x00\xd8", "\xfe\xff\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text := textfile.Decode(data)
		assert.True(t, utf8.ValidString(text))
		assert.NotContains(t, text, "\r")
	})
}

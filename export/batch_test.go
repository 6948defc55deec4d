package export

import (
	"bytes"
	"errors"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/sheet"
)

func writeNumbered(w *Writer, count int) error {
	for i := range count {
		if err := w.Write(&model.Character{Name: "Thug " + strconv.Itoa(i)}, rules.Default()); err != nil {
			return err
		}
	}
	return w.Close()
}

func TestBatchesKeepTheirOrderAndTheirText(t *testing.T) {
	for _, count := range []int{1, batchSize, 2 * batchSize, 3*batchSize + 1} {
		var files [][]byte
		save := func(_ string, data []byte) error {
			files = append(files, data)
			return nil
		}
		require.NoError(t, writeNumbered(NewFileWriter(save, JSON, sheet.Players), count))
		require.Len(t, files, count)
		for i, file := range files {
			assert.Contains(t, string(file), `{"name":"Thug `+strconv.Itoa(i)+`",`)
		}

		var all bytes.Buffer
		require.NoError(t, writeNumbered(NewWriter(&all, JSON, sheet.Players), count))
		assert.Equal(t, string(bytes.Join(files, nil)), all.String())
	}
}

func TestAFailedSaveEndsTheWriting(t *testing.T) {
	full := errors.New("the disk is full")
	for _, count := range []int{1, batchSize + 1, 3 * batchSize} {
		saves := 0
		save := func(string, []byte) error {
			saves++
			return full
		}
		require.ErrorIs(t, writeNumbered(NewFileWriter(save, CSV, sheet.Players), count), full)
		assert.Equal(t, 1, saves)
	}
}

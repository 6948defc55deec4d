package yamlio

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// ReadFile reads a file, but no more of it than Parse needs to see that it is too large.
func ReadFile(path string) ([]byte, error) { return ReadUpTo(path, MostBytes) }

// ReadUpTo reads a file, but at most one byte more of it than a limit.
func ReadUpTo(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileProblem(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, fileProblem(path, err)
	}
	return data, nil
}

func fileProblem(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

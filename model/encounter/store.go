package encounter

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"faserip/model"
	"faserip/model/files/safefile"
	"faserip/model/rules"
)

// FileName is the name under which a library keeps its encounter.
const FileName = "encounter.json"

// mostBytes is far above the file of the largest fight with a full history.
const mostBytes = 256 << 20

// Store keeps an encounter in a file. It saves in the background, and only the newest of the steps that wait.
type Store struct {
	path   string
	failed func(error)

	mutex   sync.Mutex
	waiting func() ([]byte, error)
	// writing is held through each save. It guards the fields below.
	writing sync.Mutex
	// blocked is why the file must not be replaced: it could be neither read nor set aside.
	blocked error
	err     error
	// seen is the file as it was last read or written here, or nil if there was none.
	seen fs.FileInfo
}

// NewStore returns the store at a path. failed is called, on another goroutine, when saves begin to fail.
func NewStore(path string, failed func(error)) *Store { return &Store{path: path, failed: failed} }

// Load returns the saved encounter, or a new one. A file that cannot be read is kept under
// another name, and the error then tells the user so; the encounter is usable all the same.
func (s *Store) Load(rulesFor func(*model.Character) *rules.Set) (*Encounter, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.take()
	s.seen, _ = os.Stat(s.path) // Reading meets the same error.
	e, err := s.read(rulesFor)
	switch {
	case err == nil:
		return e, nil
	case errors.Is(err, fs.ErrNotExist):
		return New(rulesFor), nil
	}
	ext := filepath.Ext(s.path)
	aside, moveErr := safefile.Move(s.path, filepath.Dir(s.path), strings.TrimSuffix(filepath.Base(s.path), ext)+"-set-aside", ext)
	if moveErr != nil {
		s.blocked = fmt.Errorf("the saved fight in %s cannot be opened (%w) or set aside, so no other fight is saved in its place", s.path, err)
		return New(rulesFor), s.blocked
	}
	return New(rulesFor), fmt.Errorf("the saved fight cannot be opened, and has been kept as %s: %w", aside, err)
}

func (s *Store) read(rulesFor func(*model.Character) *rules.Set) (*Encounter, error) {
	opened, err := os.Open(s.path)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	data, err := io.ReadAll(io.LimitReader(opened, mostBytes))
	if err != nil {
		return nil, err
	}
	return Decode(data, rulesFor)
}

// Overtaken reports whether another running copy of the program has saved the fight since this one last read
// or wrote it. Nothing is saved over that until it has been loaded.
func (s *Store) Overtaken() bool {
	// A save under way has made this check itself.
	if !s.writing.TryLock() {
		return false
	}
	defer s.writing.Unlock()
	return s.overtaken()
}

func (s *Store) overtaken() bool {
	now, err := os.Stat(s.path)
	return err == nil && (s.seen == nil || !now.ModTime().Equal(s.seen.ModTime()) || now.Size() != s.seen.Size())
}

// Save starts saving the encounter as it stands, and returns at once.
func (s *Store) Save(e *Encounter) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waiting = e.Snapshot()
	go func() {
		if began, err := s.write(); began {
			s.failed(err)
		}
	}()
}

// Flush waits until the last Save is on the disk, and tries it again if it failed.
func (s *Store) Flush() error {
	_, err := s.write()
	return err
}

// write saves what is waiting, and reports whether this is the first failure since a success.
func (s *Store) write() (beganFailing bool, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	encode := s.take()
	if encode == nil {
		return false, nil
	}
	if err = s.put(encode); err != nil {
		s.mutex.Lock()
		if s.waiting == nil {
			s.waiting = encode
		}
		s.mutex.Unlock()
	}
	beganFailing, s.err = err != nil && s.err == nil, err
	return beganFailing, err
}

// take empties the place of the save that waits.
func (s *Store) take() (encode func() ([]byte, error)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	encode, s.waiting = s.waiting, nil
	return encode
}

func (s *Store) put(encode func() ([]byte, error)) error {
	if s.blocked != nil {
		return s.blocked
	}
	if s.overtaken() {
		return nil
	}
	data, err := encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o777); err != nil {
		return err
	}
	if err := safefile.Write(s.path, data); err != nil {
		return err
	}
	s.seen, err = os.Stat(s.path)
	return err
}

package charfile

import (
	"bytes"
	"errors"
	"fmt"

	"gopkg.in/yaml.v3"

	"faserip/model"
	"faserip/model/files/yamlio"
	"faserip/model/text/problem"
)

// Editable is a File that remembers how it was typed, so that an edit keeps comments, key order and unknown keys.
// It never changes, and so is safe to share and to keep for undo.
type Editable struct {
	File
	document *yaml.Node
	// held is what the document decodes to, which lacks the format until the first edit if the file did.
	held *stored
}

// DecodeEditable is Decode for a file that will be edited.
func DecodeEditable(file string, data []byte) (*Editable, error) {
	document, err := yamlio.ParseTyped(file, data)
	if err != nil {
		return nil, whyUnparsed(file, data, err)
	}
	decoded, err := DecodeRoot(file, document.Content[0])
	if err != nil {
		return nil, err
	}
	held := &stored{Character: *decoded.Character}
	if node := yamlio.Value(document.Content[0], "rules"); node == nil || node.Value == "" {
		held.Rules = ""
	}
	return &Editable{*decoded, document, held}, nil
}

// New returns a character as a file that nobody has typed.
func New(c *model.Character) *Editable { return &Editable{File: File{Character: c}} }

// With returns the file as it is with another state of the character, which must not be changed afterward.
func (e *Editable) With(c *model.Character) *Editable {
	next := &Editable{File: e.File, held: store(c)}
	next.Character = c
	if e.document != nil {
		next.document = yamlio.Update(e.document, e.held, next.held)
	}
	return next
}

// Title is the character's name.
func (e *Editable) Title() string { return e.Character.Name }

// Problems are the file's Warnings.
func (e *Editable) Problems() problem.Problems { return e.Warnings }

// Encode returns the file's contents with an ID, which may be empty, once it has read them back and found the same character.
func (e *Editable) Encode(id model.DocumentID) ([]byte, error) {
	want, err := Encode(e.Character)
	if err != nil {
		return nil, err
	}
	now := store(e.Character)
	now.ID = id
	checked := func(data []byte, err error) ([]byte, error) {
		if err != nil {
			return nil, err
		}
		return data, readsBack(data, want)
	}
	if e.document == nil {
		return checked(yamlio.Marshal(now))
	}
	if data, err := checked(yamlio.Emit(yamlio.Update(e.document, e.held, now))); err == nil {
		return data, nil
	}
	return checked(yamlio.Emit(yamlio.Rewrite(e.document, now)))
}

func readsBack(data, want []byte) error {
	file, err := Decode("", data)
	if err != nil {
		return fmt.Errorf("the file would not open again: %w", err)
	}
	if got, err := Encode(file.Character); err != nil || !bytes.Equal(got, want) {
		return errors.New("the file would not open again as the same character")
	}
	return nil
}

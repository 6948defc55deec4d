package charfile

import (
	"bytes"
	"errors"
	"fmt"

	"gopkg.in/yaml.v3"

	"faserip/model"
	"faserip/model/files/yamlio"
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

// With returns the file as it is with another state of the character, which must not be changed afterward.
func (e *Editable) With(c *model.Character) *Editable {
	next := &Editable{File: e.File, held: store(c)}
	next.Character, next.document = c, yamlio.Update(e.document, e.held, next.held)
	return next
}

// Encode returns the file's contents, once it has read them back and found the same character.
func (e *Editable) Encode() ([]byte, error) {
	want, err := Encode(e.Character)
	if err != nil {
		return nil, err
	}
	if data, err := emitChecked(e.document, want); err == nil {
		return data, nil
	}
	return emitChecked(yamlio.Rewrite(e.document, store(e.Character)), want)
}

func emitChecked(document *yaml.Node, want []byte) ([]byte, error) {
	data, err := yamlio.Emit(document)
	if err != nil {
		return nil, err
	}
	return data, readsBack(data, want)
}

// EncodeChecked is Encode, with the result read back before it is returned.
func EncodeChecked(c *model.Character) ([]byte, error) {
	data, err := Encode(c)
	if err != nil {
		return nil, err
	}
	return data, readsBack(data, data)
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

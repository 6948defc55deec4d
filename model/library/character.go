package library

import (
	"fmt"
	"reflect"

	"faserip/model"
	"faserip/model/library/charfile"
)

// Characters is the codec of character files.
var Characters = Codec[*charfile.Editable]{Kind: model.CharacterKind, Decode: charfile.DecodeEditable}

// Character is a character's Document.
type Character Document[*charfile.Editable]

// OpenCharacter opens a character for viewing and editing.
func (l *Library) OpenCharacter(id ID) (*Character, error) {
	d, err := Characters.Open(l, id)
	return (*Character)(d), err
}

// OpenedCharacter returns a character if it is open already, and otherwise nil.
func (l *Library) OpenedCharacter(id ID) *Character { return (*Character)(Characters.Opened(l, id)) }

// ReadCharacter reads a character without opening it, with any edits that are not yet saved. It must not be changed.
func (l *Library) ReadCharacter(id ID) (*model.Character, error) {
	if d := l.OpenedCharacter(id); d != nil {
		return d.Character(), nil
	}
	path, data, err := l.readListed(id)
	if err != nil {
		return nil, err
	}
	file, err := charfile.Decode(path, data)
	if err != nil {
		return nil, err
	}
	return file.Character, nil
}

// Character is the character as it stands. It must not be changed, and never changes: an edit makes a new one.
func (d *Character) Character() *model.Character { return characterIn(d.Content()) }

func characterIn(content Content) *model.Character { return content.(*charfile.Editable).Character }

// Edit lets change alter a copy of the character, which then takes its place. The label names the step for Undo.
// Edits in quick succession that change only the same text are one step. One that changes nothing is none.
func (d *Character) Edit(label string, change func(*model.Character)) {
	d.change(label, func(was Content) (Content, string) {
		now := edited(was, change)
		return now, changedText(characterIn(was), characterIn(now))
	})
}

// Type is Edit for a keystroke that changes more than one text, or a number: all in quick succession
// that have the same label are one step.
func (d *Character) Type(label string, change func(*model.Character)) {
	d.change(label, func(was Content) (Content, string) { return edited(was, change), label })
}

// Part returns the character's share of an edit that spans documents. takeBack reverses it after later edits.
func (d *Character) Part(change, takeBack func(*model.Character)) Part {
	return Part{&d.File, func(c Content) Content { return edited(c, change) }, func(c Content) Content { return edited(c, takeBack) }}
}

func edited(was Content, change func(*model.Character)) Content {
	c := characterIn(was).Clone()
	change(c)
	if reflect.DeepEqual(c, characterIn(was)) {
		return was
	}
	return was.(*charfile.Editable).With(c)
}

// changedText names the one piece of free text in which two characters differ. It is "" if they differ otherwise.
func changedText(was, now *model.Character) string {
	return textPath(reflect.ValueOf(was).Elem(), reflect.ValueOf(now).Elem())
}

func textPath(was, now reflect.Value) (path string) {
	count, part := 0, reflect.Value.Field
	switch {
	case was.Type() == reflect.TypeFor[string]():
		return "text"
	case was.Kind() == reflect.Struct:
		count = was.NumField()
	case was.Kind() == reflect.Slice && was.Len() == now.Len():
		count, part = was.Len(), reflect.Value.Index
	}
	for i := range count {
		if reflect.DeepEqual(part(was, i).Interface(), part(now, i).Interface()) {
			continue
		}
		inner := textPath(part(was, i), part(now, i))
		if inner == "" || path != "" {
			return ""
		}
		path = fmt.Sprint(i, ".", inner)
	}
	return path
}

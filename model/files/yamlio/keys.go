package yamlio

import (
	"reflect"
	"strings"

	"gopkg.in/yaml.v3"
)

// Key is one key of a value that is written as a mapping.
type Key struct {
	Name  string
	Value reflect.Value
	// Omitted means that the key is left out of a file, because it is empty.
	Omitted bool
}

// KeysOf lists the keys of a struct, or of one that is pointed to, so that other formats follow the file. Any other value has none.
func KeysOf(value any) (keys []Key) {
	holder := reflect.Indirect(reflect.ValueOf(value))
	for _, f := range FieldsOf(holder.Type()) {
		held, omitted := f.In(holder)
		keys = append(keys, Key{f.Name, held, omitted})
	}
	return keys
}

// Field is one key of a type that is written as a mapping.
type Field struct {
	Name  string
	Type  reflect.Type
	field *field
}

// FieldsOf is KeysOf for a type, for a format that writes many values of it.
func FieldsOf(t reflect.Type) []Field {
	l := layoutOf(t)
	if l == nil {
		return nil
	}
	fields, zero := make([]Field, len(l.fields)), reflect.Zero(t)
	for i, f := range l.fields {
		fields[i] = Field{f.key, f.of(zero).Type(), f}
	}
	return fields
}

// In returns the field's value in a holder, and whether a file leaves it out.
func (f *Field) In(holder reflect.Value) (value reflect.Value, omitted bool) {
	value = f.field.of(holder)
	return value, f.field.omits(value)
}

// InWords makes "force_field: true" read "force field: yes", which a Decoder takes for the same.
func InWords(node *yaml.Node) {
	for i, child := range node.Content {
		if InWords(child); node.Kind == yaml.MappingNode && i%2 == 0 {
			child.Value = strings.ReplaceAll(child.Value, "_", " ")
		} else if child.Tag == "!!bool" && child.Value == "true" {
			child.Tag, child.Value = "", "yes"
		}
	}
}

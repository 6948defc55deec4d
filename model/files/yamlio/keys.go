package yamlio

import (
	"reflect"
	"slices"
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
	if l := layoutOf(holder.Type()); l != nil {
		for _, f := range l.fields {
			keys = append(keys, Key{f.key, f.of(holder), f.omits(f.of(holder))})
		}
	}
	return keys
}

// Field is one key of a type that is written as a mapping, or else a struct that it embeds.
type Field struct {
	Name string
	Type reflect.Type
	// Inline holds the fields of an embedded struct, which has no Name.
	Inline []Field
	field  field
}

// FieldsOf is KeysOf for a type, for a format that writes many values of it.
func FieldsOf(t reflect.Type) (fields []Field) {
	l := layoutOf(t)
	for i := 0; l != nil && i < len(l.fields); i++ {
		f := *l.fields[i]
		embedded := len(f.index) > 1
		f.index = f.index[:1]
		held := f.of(reflect.Zero(t)).Type()
		switch {
		case !embedded:
			fields = append(fields, Field{Name: f.key, Type: held, field: f})
		case i == 0 || l.fields[i-1].index[0] != f.index[0]:
			inline := FieldsOf(held)
			f.omitEmpty = !slices.ContainsFunc(inline, func(inner Field) bool { return !inner.field.omitEmpty })
			fields = append(fields, Field{Type: held, Inline: inline, field: f})
		}
	}
	return fields
}

// In returns the field's value in a holder, and whether a file leaves it out.
func (f *Field) In(holder reflect.Value) (value reflect.Value, omitted bool) {
	value = f.field.of(holder)
	if f.Inline != nil {
		return value, f.field.omitEmpty && value.IsZero()
	}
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

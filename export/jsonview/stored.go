package jsonview

import (
	"reflect"
	"slices"
	"strconv"
	"sync"

	"faserip/model"
	"faserip/model/files/yamlio"
)

// storedKey is a key of a file. The view follows these, so that a key added there is in the view too.
type storedKey struct {
	yamlio.Field
	// write writes the key with its value, or all the keys of an embedded struct.
	write valueWriter
}

// valueWriter writes the values of one type.
type valueWriter func(*encoder, reflect.Value)

// keysOf lists the keys of a type, less those that the view writes in a place of its own.
func keysOf(t reflect.Type, except ...string) (keys []storedKey) {
	for _, field := range yamlio.FieldsOf(t) {
		switch {
		case field.Inline != nil:
			inline := keysOf(field.Type, except...)
			keys = append(keys, storedKey{field, func(e *encoder, value reflect.Value) { e.stored(value, inline) }})
		case !slices.Contains(except, field.Name):
			write := writerOf(field.Type)
			keys = append(keys, storedKey{field, func(e *encoder, value reflect.Value) { write(e.key(field.Name), value) }})
		}
	}
	return keys
}

// keysFor works out keysOf once, when they are first needed.
func keysFor[T any](except ...string) func() []storedKey {
	return sync.OnceValue(func() []storedKey { return keysOf(reflect.TypeFor[T](), except...) })
}

// stored writes those of some keys that the holder's file would have.
func (e *encoder) stored(holder reflect.Value, keys []storedKey) {
	for i := range keys {
		if value, omitted := keys[i].In(holder); !omitted {
			keys[i].write(e, value)
		}
	}
}

func (e *encoder) evenIfEmpty(holder reflect.Value, key *storedKey) {
	value, _ := key.In(holder)
	key.write(e, value)
}

func writerOf(t reflect.Type) valueWriter {
	switch t {
	case reflect.TypeFor[int]():
		return func(e *encoder, value reflect.Value) { e.number(int(value.Int())) }
	case reflect.TypeFor[model.Points]():
		return func(e *encoder, value reflect.Value) { e.points(model.Points(value.Int())) }
	case reflect.TypeFor[model.Rank]():
		return func(e *encoder, value reflect.Value) { e.text(model.Rank(value.Int()).String()) }
	case reflect.TypeFor[model.Ability]():
		return func(e *encoder, value reflect.Value) { e.text(model.Ability(value.Int()).Key()) }
	case reflect.TypeFor[model.Score]():
		return typed(func(e *encoder, score model.Score) {
			e.mark('{')
			e.scoreKeys(score)
			e.mark('}')
		})
	case reflect.TypeFor[[]model.Answer]():
		return typed((*encoder).steps)
	}
	return writerByKind(t)
}

func typed[T any](write func(*encoder, T)) valueWriter {
	return func(e *encoder, value reflect.Value) {
		held, _ := reflect.TypeAssert[T](value)
		write(e, held)
	}
}

func writerByKind(t reflect.Type) valueWriter {
	switch keys := keysOf(t); {
	case t.Kind() == reflect.String:
		return func(e *encoder, value reflect.Value) { e.text(value.String()) }
	case t.Kind() == reflect.Bool:
		return func(e *encoder, value reflect.Value) { e.raw(strconv.FormatBool(value.Bool())) }
	case t.Kind() == reflect.Pointer: // A file has no key for one that is nil.
		write := writerOf(t.Elem())
		return func(e *encoder, value reflect.Value) { write(e, value.Elem()) }
	case t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8:
		write := writerOf(t.Elem())
		return func(e *encoder, value reflect.Value) { e.list(value.Len(), func(i int) { write(e, value.Index(i)) }) }
	case len(keys) > 0:
		return func(e *encoder, value reflect.Value) {
			e.mark('{')
			e.stored(value, keys)
			e.mark('}')
		}
	}
	return func(e *encoder, value reflect.Value) { e.standard(value.Interface()) }
}

package jsonview

import (
	"bytes"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"faserip/model"
)

// object is a JSON object that keeps the order of its keys. A member with no value is not written.
type object []member

type member struct {
	key   string
	value json.RawMessage
}

// objectOf gives a struct the keys of its yaml tags, so that a key added to the file is in the view too.
// The keys that are named come first.
func objectOf[T any](value T, first ...string) object {
	o := make(object, len(first))
	for i, key := range first {
		o[i].key = key
	}
	o.setFields(reflect.ValueOf(value))
	return o
}

func (o *object) set(key string, value json.RawMessage) {
	if i := slices.IndexFunc(*o, func(m member) bool { return m.key == key }); i >= 0 {
		(*o)[i].value = value
		return
	}
	*o = append(*o, member{key, value})
}

func (o *object) setFields(value reflect.Value) {
	for field, held := range value.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case strings.Contains(options, "inline"):
			o.setFields(held)
		case key == "" || key == "-":
		case strings.Contains(options, "omitempty") && isEmpty(held):
			o.set(key, nil)
		default:
			o.set(key, encodeValue(held))
		}
	}
}

func isEmpty(value reflect.Value) bool {
	return value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0
}

func (o object) encode() json.RawMessage {
	var members [][]byte
	for _, m := range o {
		if m.value != nil {
			members = append(members, slices.Concat([]byte(`"`+m.key+`":`), m.value))
		}
	}
	return enclose("{", members, "}")
}

func enclose(opener string, members [][]byte, closer string) json.RawMessage {
	return slices.Concat([]byte(opener), bytes.Join(members, []byte(",")), []byte(closer))
}

// listOf writes an empty list as [].
func listOf[T any](list []T, view func(T) object) json.RawMessage {
	members := make([][]byte, len(list))
	for i, entry := range list {
		members[i] = view(entry).encode()
	}
	return enclose("[", members, "]")
}

func encode[T any](value T) json.RawMessage { return encodeValue(reflect.ValueOf(value)) }

// unlessZero is encode for a value that is left out when it is empty.
func unlessZero[T any](value T) json.RawMessage {
	if isEmpty(reflect.ValueOf(value)) {
		return nil
	}
	return encode(value)
}

func encodeValue(value reflect.Value) json.RawMessage {
	if value = reflect.Indirect(value); !value.IsValid() {
		return nil
	}
	switch held := value.Interface().(type) {
	case model.Score:
		return scoreOf(held).encode()
	case model.Abilities:
		return abilitiesOf(held).encode()
	case model.Points:
		if held == model.Infinite { // JSON has no number for it.
			return encode(held.String())
		}
	case encoding.TextMarshaler, []byte:
	default:
		if nested := encodeNested(value); nested != nil {
			return nested
		}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value.Interface()) // Text, numbers and bytes can always be written.
	return bytes.TrimSpace(text.Bytes())
}

// encodeNested writes a struct or a list, and returns nil for a single value.
func encodeNested(value reflect.Value) json.RawMessage {
	switch value.Kind() {
	case reflect.Struct:
		var o object
		o.setFields(value)
		return o.encode()
	case reflect.Slice:
		members := make([][]byte, value.Len())
		for i := range members {
			members[i] = encodeValue(value.Index(i))
		}
		return enclose("[", members, "]")
	default:
		return nil
	}
}

func scoreOf(score model.Score) object {
	if score.IsZero() {
		return object{{key: "rank"}}
	}
	return object{{"rank", encode(score.Rank)}, {"number", encode(score.Number)}}
}

func abilitiesOf(abilities model.Abilities) (o object) {
	for _, ability := range model.AllAbilities {
		o.set(ability.Key(), unlessZero(abilities[ability]))
	}
	return o
}

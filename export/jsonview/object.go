package jsonview

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"faserip/model"
	"faserip/model/files/yamlio"
)

// object is a JSON object that keeps the order of its keys. A member whose value is nil is not written.
type object []member

type member struct {
	key   string
	value any
}

// objectOf gives a struct the keys of its file, so that a key added there is in the view too.
// The keys that are named come first.
func objectOf(value any, first ...string) (o object) {
	for _, key := range first {
		o.set(key, nil)
	}
	for _, key := range yamlio.KeysOf(value) {
		if key.Omitted {
			o.set(key.Name, nil)
		} else {
			o.set(key.Name, reflect.Indirect(key.Value).Interface())
		}
	}
	return o
}

func (o *object) set(key string, value any) {
	if i := slices.IndexFunc(*o, func(m member) bool { return m.key == key }); i >= 0 {
		(*o)[i].value = value
		return
	}
	*o = append(*o, member{key, value})
}

// unlessEmpty leaves out a text or a list that is empty.
func unlessEmpty[T string | []string](value T) any {
	if len(value) == 0 {
		return nil
	}
	return value
}

func scoreOf(score model.Score) object {
	if score.IsZero() {
		return object{{key: "rank"}}
	}
	return object{{"rank", score.Rank}, {"number", score.Number}}
}

// encode writes an empty list as [].
func encode(value any) []byte {
	var parts [][]byte
	switch value := value.(type) {
	case object:
		for _, m := range value {
			if m.value != nil {
				parts = append(parts, append([]byte(`"`+m.key+`":`), encode(m.value)...))
			}
		}
		return enclose("{", parts, "}")
	case model.Score:
		return encode(scoreOf(value))
	case model.Points:
		if value == model.Infinite { // JSON has no number for it.
			return encode(value.String())
		}
	}
	if o := objectOf(value); o != nil {
		return encode(o)
	}
	if list := reflect.ValueOf(value); list.Kind() == reflect.Slice && list.Type().Elem().Kind() != reflect.Uint8 {
		for _, entry := range list.Seq2() {
			parts = append(parts, encode(entry.Interface()))
		}
		return enclose("[", parts, "]")
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // Text, numbers and bytes can always be written.
	return bytes.TrimSpace(text.Bytes())
}

func enclose(opener string, parts [][]byte, closer string) []byte {
	return slices.Concat([]byte(opener), bytes.Join(parts, []byte(",")), []byte(closer))
}

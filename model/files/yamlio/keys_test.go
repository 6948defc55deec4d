package yamlio

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFieldsOfAgreeWithKeysOf(t *testing.T) {
	type Reach struct {
		Areas int      `yaml:"areas,omitempty"`
		Modes []string `yaml:"modes,omitempty"`
	}
	type Label struct {
		Name  string `yaml:"name"`
		Reach `yaml:",inline"`
	}
	type entry struct {
		Slots int `yaml:"slots,omitempty"`
		Label `yaml:",inline"`
		Notes string `yaml:"notes,omitempty"`
	}
	var written func(fields []Field, holder reflect.Value) []string
	written = func(fields []Field, holder reflect.Value) (names []string) {
		for _, field := range fields {
			switch value, omitted := field.In(holder); {
			case omitted:
			case field.Inline != nil:
				names = append(names, written(field.Inline, value)...)
			default:
				names = append(names, field.Name)
			}
		}
		return names
	}
	for _, e := range []entry{{}, {Slots: 2, Notes: "a"}, {Label: Label{Reach: Reach{Areas: 3, Modes: []string{}}}}} {
		var want []string
		for _, key := range KeysOf(e) {
			if !key.Omitted {
				want = append(want, key.Name)
			}
		}
		assert.Equal(t, want, written(FieldsOf(reflect.TypeOf(e)), reflect.ValueOf(e)))
	}
	assert.Empty(t, FieldsOf(reflect.TypeFor[int]()))
}

package jsonview

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"faserip/model"
	"faserip/model/files/yamlio"
)

func TestTextIsEscapedWhereverItNeedsToBe(t *testing.T) {
	for _, odd := range []string{`"`, `\`, "\n", "\x00", "\u2028", "\xff", "é", "~"} {
		for before := range 10 {
			text := strings.Repeat("a", before) + odd + strings.Repeat("b", 9-before)
			want, err := json.Marshal(text)
			require.NoError(t, err)
			e := &encoder{data: make([]byte, 0, before)}
			e.text(text)
			assert.Equal(t, string(want), string(e.data))
		}
	}
}

func TestAnswersHaveTheKeysOfTheFile(t *testing.T) {
	var answer model.Answer
	agree := func() {
		byHand, byKeys := &encoder{}, &encoder{}
		byHand.answer(&answer, false)
		writerOf(reflect.TypeFor[model.Answer]())(byKeys, reflect.ValueOf(answer))
		assert.Equal(t, string(byKeys.data), string(byHand.data))
	}
	agree()
	for i, key := range yamlio.KeysOf(&answer) {
		switch key.Value.Kind() {
		case reflect.String:
			key.Value.SetString(key.Name)
		case reflect.Int:
			key.Value.SetInt(int64(i))
		case reflect.Bool:
			key.Value.SetBool(true)
		default:
			t.Fatalf("the test has no value for %s", key.Name)
		}
		agree()
	}
}

func TestRollsAreTheDiceAlone(t *testing.T) {
	e := &encoder{}
	e.rolls([]model.Answer{{Step: "identity", Result: "Secret"}, {Step: "origin", Die: 7, Typed: true, CorrectedFrom: 70}})
	assert.Equal(t, `[{"step":"origin","die":7,"result":"","corrected_from":70}]`, string(e.data))
}

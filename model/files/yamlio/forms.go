package yamlio

import (
	"encoding"
	"fmt"
	"reflect"
)

// KeyedArray is an array that is written as a mapping. It can also be typed as a list of all its elements.
type KeyedArray interface {
	// YAMLKeys returns, for each element, the key that is written and then any others that are read.
	YAMLKeys() [][]string
}

// NamedNumber is a whole number, some of whose values are written as a word.
type NamedNumber interface {
	fmt.Stringer
	NumberNamed(word string) (number int, found bool)
}

// NameSuffix is the type of an entry's rank, if that can be typed after the entry's name, as in "Flight (Amazing)".
type NameSuffix interface {
	CutFromName(text string) (name, suffix string, found bool)
}

// zeroAs returns the zero value of a type as an interface, if the type implements it.
func zeroAs[I any](t reflect.Type) (I, bool) { return reflect.TypeAssert[I](reflect.Zero(t)) }

func parsesText(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// isProse reports whether a type holds any text, as opposed to a number, a rank or one of a few words.
func isProse(t reflect.Type) bool { return t.Kind() == reflect.String && !parsesText(t) }

package editor

import (
	"encoding"
	"errors"
	"fmt"
	"strings"

	"faserip/model"
	"faserip/model/files/yamlio"
)

// parsed binds a value to the text that format writes and parse reads.
func parsed[T any](at accessor[T], format func(T) string, parse func(string) (T, error)) binding {
	return binding{
		get: func(c *model.Character) string { return format(*at(c)) },
		set: func(c *model.Character, text string) error {
			value, err := parse(text)
			if err == nil {
				*at(c) = value
			}
			return err
		},
	}
}

func verbatim(text string) string { return text }

func trimmed(text string) (string, error) { return strings.TrimSpace(text), nil }

// words binds one line of text.
func words(at accessor[string]) binding { return parsed(at, verbatim, trimmed) }

// prose binds text whose spacing is the writer's own. Pasted Windows line ends become plain ones.
func prose(at accessor[string]) binding {
	return parsed(at, verbatim, func(text string) (string, error) { return strings.ReplaceAll(text, "\r\n", "\n"), nil })
}

// naming binds a name, which cannot be blank. rename makes the change.
func naming(at accessor[string], rename func(c *model.Character, name string) error) binding {
	return binding{
		get: func(c *model.Character) string { return *at(c) },
		set: func(c *model.Character, text string) error {
			if text = strings.TrimSpace(text); text == "" {
				return errors.New("a name is needed")
			}
			return rename(c, text)
		},
	}
}

// name binds a name on which nothing else depends.
func name(at accessor[string]) binding {
	return naming(at, func(c *model.Character, name string) error {
		*at(c) = name
		return nil
	})
}

// anyNumber is the lowest bound of a number that may be negative.
const anyNumber = -int(model.MostPoints)

type integer interface{ int | model.Points }

// optional binds a number that may be left out.
func optional[T integer](at accessor[*T], lowest int) binding {
	return parsed(at, func(number *T) string {
		if number == nil {
			return ""
		}
		return fmt.Sprint(*number)
	}, func(text string) (*T, error) {
		if strings.TrimSpace(text) == "" {
			return nil, nil
		}
		number, err := parseNumber[T](text, lowest)
		return &number, err
	})
}

// count binds a number for which 0 and nothing are the same.
func count[T integer](at accessor[T], lowest int) binding {
	return parsed(at, countText[T], func(text string) (T, error) { return parseNumber[T](text, lowest) })
}

func countText[T integer](number T) string {
	if number == 0 {
		return ""
	}
	return fmt.Sprint(number)
}

func parseNumber[T integer](text string, lowest int) (T, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	if _, isPoints := any(T(0)).(model.Points); isPoints && strings.EqualFold(text, model.Infinite.String()) {
		return T(model.Infinite), nil
	}
	number, err := yamlio.ParseNumber(text)
	if err == nil && number < lowest {
		err = fmt.Errorf("the least is %d", lowest)
	}
	return T(number), err
}

// split binds a list of texts, which joiner stands between and any of separators parts. Blank ones are dropped.
func split(at accessor[[]string], joiner, separators string) binding {
	return parsed(at,
		func(list []string) string { return strings.Join(list, joiner) },
		func(text string) ([]string, error) { return parts(text, separators), nil })
}

func parts(text, separators string) (list []string) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if part = strings.TrimSpace(part); part != "" {
			list = append(list, part)
		}
	}
	return list
}

// terms binds a list of the game's own words, such as abilities, between commas.
func terms[T any, Reader interface {
	*T
	encoding.TextUnmarshaler
}](at accessor[[]T]) binding {
	return parsed(at, func(list []T) string {
		names := make([]string, len(list))
		for i, term := range list {
			names[i] = fmt.Sprint(term)
		}
		return strings.Join(names, ", ")
	}, func(text string) (list []T, err error) {
		for _, part := range parts(text, ",;") {
			var term T
			if err := Reader(&term).UnmarshalText([]byte(part)); err != nil {
				return nil, err
			}
			list = append(list, term)
		}
		return list, nil
	})
}

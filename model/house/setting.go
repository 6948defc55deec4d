package house

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/files/yamlio"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Kind says what control a setting takes.
type Kind int

// The kinds of setting.
const (
	Number Kind = iota
	Switch
	OneOf
)

// Setting is a single value of a rule set that has a place in the forms. Its values are text, as in the file.
type Setting struct {
	Kind  Kind
	Label string
	// Help may be empty. Unit follows a Number in a sentence.
	Help, Unit string
	// Least, Most and Step are for a Number.
	Least, Most, Step int
	// On and Off are a Switch's values.
	On, Off string

	// path is nil for a rule set that has no such value.
	path    func(*rules.Set) yamlio.Path
	applies func(*rules.Set) bool
	options func(*rules.Set) []Option
	// also is a further change that a new value may need.
	also func(d *draft, value string)
	// words, where it is set, replaces the usual wording of the value.
	words func(*rules.Set) string
}

// Option is one of the values of a OneOf.
type Option struct{ Value, Label string }

// Group is some settings under a heading.
type Group struct {
	Title    string
	Settings []*Setting
}

// AppliesTo reports whether the setting does anything under a rule set.
func (s *Setting) AppliesTo(set *rules.Set) bool {
	path := s.path(set)
	return path != nil && path.In(set).IsValid() && (s.applies == nil || s.applies(set))
}

// In returns the setting's value in a rule set.
func (s *Setting) In(set *rules.Set) string {
	if path := s.path(set); path != nil {
		return yamlio.Words(path.In(set))
	}
	return ""
}

// Options lists the values of a OneOf, the present one among them.
func (s *Setting) Options(set *rules.Set) []Option {
	options, value := s.options(set), s.In(set)
	if !slices.ContainsFunc(options, func(o Option) bool { return o.Value == value }) {
		options = append(options, Option{value, value})
	}
	return options
}

// Words is the setting's value in a rule set, as a player would say it.
func (s *Setting) Words(set *rules.Set) string {
	if s.words != nil {
		return s.words(set)
	}
	value := s.In(set)
	switch s.Kind {
	case Switch:
		return map[bool]string{true: "Yes", false: "No"}[s.IsOn(set)]
	case OneOf:
		options := s.Options(set)
		return options[slices.IndexFunc(options, func(o Option) bool { return o.Value == value })].Label
	}
	if first, rest, _ := strings.Cut(s.Unit, " "); value == "1" {
		return spelling.Join(" ", value, strings.TrimSuffix(first, "s"), rest)
	}
	return spelling.Join(" ", cmp.Or(value, "0"), s.Unit)
}

// IsOn reports whether a Switch is on. Any value but Off counts as on.
func (s *Setting) IsOn(set *rules.Set) bool { return !slices.Contains([]string{"", s.Off}, s.In(set)) }

// To is the edit that gives the setting a value.
func (s *Setting) To(value string) Edit {
	return func(d *draft) {
		if !s.AppliesTo(d.Set) {
			d.err = errors.New("that does not apply under these rules")
			return
		}
		d.set(s.path(d.Set), value)
		if s.also != nil {
			s.also(d, value)
		}
	}
}

// Reset is the edit that leaves the setting to the base again.
func (s *Setting) Reset() Edit {
	return func(d *draft) {
		if path := s.path(d.Set); path != nil {
			d.put(path, nil)
		}
	}
}

// Allow is the edit that lets heroes be made by a method, or stops it.
func Allow(method model.Method, allowed bool) Edit {
	return func(d *draft) {
		methods := slices.DeleteFunc(slices.Clone(model.AllMethods), func(other model.Method) bool {
			return other == method && !allowed || other != method && !d.Set.Allows(other)
		})
		switch path := yamlio.Keys("creation.methods"); {
		case len(methods) == 0:
			d.err = errors.New("one way to make a hero has to stay")
		case d.Base != nil && slices.Equal(methods, d.Base.Methods()):
			d.put(path, nil)
		default:
			d.put(path, methods)
		}
	}
}

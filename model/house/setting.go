package house

import (
	"cmp"
	"errors"
	"slices"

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
	also func(*draft)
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
	value := s.In(set)
	switch s.Kind {
	case Switch:
		return map[bool]string{true: "Yes", false: "No"}[s.IsOn(set)]
	case OneOf:
		options := s.Options(set)
		return options[slices.IndexFunc(options, func(o Option) bool { return o.Value == value })].Label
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
			s.also(d)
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
		case slices.Equal(methods, methodsOf(cmp.Or(d.Base, &rules.Set{}))):
			d.put(path, nil)
		default:
			d.put(path, methods)
		}
	}
}

func methodsOf(set *rules.Set) []model.Method {
	return slices.DeleteFunc(slices.Clone(model.AllMethods), func(method model.Method) bool { return !set.Allows(method) })
}

package yamlio

import (
	"reflect"
	"slices"

	"gopkg.in/yaml.v3"
)

// LongForm returns a copy of a node that will be decoded as a T, with each short form written out, so that
// files can be merged key by key and name by name. The word none, for a whole list or group, becomes null.
func LongForm[T any](node *yaml.Node) *yaml.Node {
	return longForm(node, reflect.Zero(reflect.TypeFor[T]()), false)
}

func longForm(node *yaml.Node, like reflect.Value, flow bool) *yaml.Node {
	if like.Kind() == reflect.Pointer {
		like = reflect.Zero(like.Type().Elem())
	}
	fields := layoutOf(like.Type())
	switch node = Follow(node); {
	case isAbsent(node) || isEmptyText(node) || !isCollection(like.Type()):
		return node
	case isNone(node):
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Value: "null", Line: node.Line}
	case fields == nil:
		return longList(asList(node, like.Type(), flow), like.Type())
	}
	mapping := *asMapping(node, fields)
	mapping.Content = slices.Clone(mapping.Content)
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if f := fields.find(mapping.Content[i].Value); f != nil {
			mapping.Content[i+1] = longForm(mapping.Content[i+1], f.of(like), f.flow)
		}
	}
	return &mapping
}

func longList(typed *yaml.Node, t reflect.Type) *yaml.Node {
	list, fields := *typed, entryLayout(t)
	list.Content, _ = entriesOf(typed)
	for i := 0; fields != nil && i < len(list.Content); i++ {
		list.Content[i] = longForm(asEntry(Follow(list.Content[i]), fields), reflect.Zero(t.Elem()), false)
	}
	return &list
}

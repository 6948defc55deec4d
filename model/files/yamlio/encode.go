package yamlio

import (
	"encoding"
	"encoding/base64"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

const (
	binaryTag = "!!binary"
	// longestLine is the most bytes of text that stay on the line of their key, and the width of base64.
	longestLine = 100
)

// Marshal writes a struct by its yaml tags, as a file that Parse and Decode read back whatever text it holds.
func Marshal(value any) ([]byte, error) {
	return Emit(&yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{build(reflect.ValueOf(value), false)}})
}

// build returns the node for a value.
func build(value reflect.Value, flow bool) *yaml.Node {
	value = reflect.Indirect(value)
	if fields := layoutOf(value.Type()); fields != nil {
		return buildMapping(value, fields)
	}
	if !isList(value.Type()) {
		return buildScalar(value)
	}
	list := &yaml.Node{Kind: yaml.SequenceNode, Content: make([]*yaml.Node, value.Len())}
	if flow {
		list.Style = yaml.FlowStyle
	}
	for i := range list.Content {
		list.Content[i] = buildEntry(value.Index(i))
	}
	return list
}

func buildMapping(value reflect.Value, fields *layout) *yaml.Node {
	mapping := &yaml.Node{Kind: yaml.MappingNode}
	for _, f := range fields.fields {
		if v := f.of(value); !f.omits(v) {
			mapping.Content = append(mapping.Content, plain(f.key), build(v, f.flow))
		}
	}
	return mapping
}

func (f *field) omits(value reflect.Value) bool {
	return (f.omitEmpty || value.Kind() == reflect.Pointer) && isEmpty(value)
}

func isEmpty(value reflect.Value) bool {
	if value.Kind() == reflect.Slice {
		return value.Len() == 0
	}
	if value.IsZero() {
		return true
	}
	fields := layoutOf(value.Type())
	return fields != nil && !slices.ContainsFunc(fields.fields, func(f *field) bool { return !isEmpty(f.of(value)) })
}

// buildEntry writes an entry that is only a name as that name, and one that has no name on a single line.
func buildEntry(value reflect.Value) *yaml.Node {
	node := build(value, false)
	switch fields := layoutOf(reflect.Indirect(value).Type()); {
	case fields == nil, fields.hasParagraphs:
	case fields.name == nil:
		node.Style = yaml.FlowStyle
	case len(node.Content) == 2 && node.Content[0].Value == fields.name.key && node.Content[1].Value != "":
		if _, _, found := fields.cutSuffix(node.Content[1].Value); !found && fields.doubtAbout(node.Content[1].Value) == "" {
			return node.Content[1]
		}
	}
	return node
}

func buildScalar(value reflect.Value) *yaml.Node {
	switch {
	case value.Type().Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		text, _ := value.Interface().(encoding.TextMarshaler).MarshalText()
		return buildText(string(text))
	case value.Kind() == reflect.Slice:
		return buildBytes(value.Bytes())
	case value.Kind() == reflect.Bool:
		return plain(strconv.FormatBool(value.Bool()))
	case value.Type().Implements(reflect.TypeFor[NamedNumber]()):
		return plain(value.Interface().(NamedNumber).String())
	case value.CanInt():
		return plain(strconv.FormatInt(value.Int(), 10))
	}
	return buildText(value.String())
}

func plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func buildText(text string) *yaml.Node {
	node := plain(text)
	switch {
	case !utf8.ValidString(text):
		node.Tag, node.Style, node.Value = binaryTag, yaml.TaggedStyle, base64.StdEncoding.EncodeToString([]byte(text))
	case looksLikeValue(text):
		node.Style = yaml.DoubleQuotedStyle
	case len(text) > longestLine:
		node.Style = yaml.LiteralStyle
	}
	return node
}

var valueWords = []string{"", "~", "null", "true", "false", "yes", "no", "on", "off", "y", "n", "=", "<<"}

// looksLikeValue reports whether some YAML reader could take text for a number, a date, a yes or nothing.
func looksLikeValue(text string) bool {
	if len(text) <= len("false") && slices.ContainsFunc(valueWords, func(word string) bool { return strings.EqualFold(word, text) }) {
		return true
	}
	return strings.IndexByte("0123456789+-.", text[0]) >= 0 && (!strings.Contains(text, " ") || strings.Contains(text, ":"))
}

func buildBytes(data []byte) *yaml.Node {
	lines := make([]byte, 0, len(data)*7/5+8)
	for chunk := range slices.Chunk(data, longestLine/4*3) {
		lines = append(base64.StdEncoding.AppendEncode(lines, chunk), '\n')
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.LiteralStyle, Value: string(lines)}
}

package yamlio

import (
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"faserip/model/text/spelling"
)

// Path leads to a value in a file, or in the struct that the file is decoded to.
type Path []Step

// Step is a key of a mapping, or else the entry of a list that has a name. Class tells apart entries of one name.
type Step struct{ Key, Name, Class string }

// Keys returns the path for keys with dots between them: "play.karma.deficit".
func Keys(dotted string) (path Path) {
	for key := range strings.SplitSeq(dotted, ".") {
		path = path.Key(key)
	}
	return path
}

// Key returns the path to a key within p.
func (p Path) Key(key string) Path { return append(slices.Clip(p), Step{Key: key}) }

// Entry returns the path to an entry of the list at p. class may be empty.
func (p Path) Entry(name, class string) Path {
	return append(slices.Clip(p), Step{Name: name, Class: class})
}

func (s Step) picks(name, class string) bool {
	return spelling.Same(name, s.Name) && (s.Class == "" || spelling.Same(class, s.Class))
}

// In returns the value at the path in a struct. It is not valid if the struct lacks it.
func (p Path) In(holder any) reflect.Value {
	value := reflect.ValueOf(holder)
	for _, step := range p {
		if value = reflect.Indirect(value); !value.IsValid() {
			break
		}
		value = step.in(value)
	}
	return value
}

func (s Step) in(value reflect.Value) reflect.Value {
	if fields := layoutOf(value.Type()); fields != nil && fields.find(s.Key) != nil {
		return fields.find(s.Key).of(value)
	}
	for i := 0; s.Key == "" && isList(value.Type()) && i < value.Len(); i++ {
		entry := value.Index(i)
		if name := nameOf(entry); spelling.Same(name, s.Name) && s.picks(name, Words(Keys("class").In(entry.Interface()))) {
			return entry
		}
	}
	return reflect.Value{}
}

// Words returns a value as one line of text: a single one as its file has it, and a list or a group with commas.
func Words(value reflect.Value) string {
	if !reflect.Indirect(value).IsValid() {
		return ""
	}
	return wordsOf(build(value, false), false)
}

func wordsOf(node *yaml.Node, nested bool) string {
	var parts []string
	switch node.Kind {
	case yaml.MappingNode:
		for pair := range slices.Chunk(node.Content, 2) {
			parts = append(parts, strings.ReplaceAll(pair[0].Value, "_", " ")+" "+wordsOf(pair[1], true))
		}
	case yaml.SequenceNode:
		for _, item := range node.Content {
			parts = append(parts, wordsOf(item, true))
		}
	default:
		return node.Value
	}
	if nested && len(parts) > 1 {
		return "(" + strings.Join(parts, ", ") + ")"
	}
	return strings.Join(parts, ", ")
}

package yamlio

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Emit writes a document with its comments, and refuses one that is too large for Parse. It stands in for
// yaml.v3's writer, which cannot keep a story readable: it never wraps, and escapes a whole text for one emoji.
func Emit(document *yaml.Node) ([]byte, error) {
	e := &emitter{out: make([]byte, 0, 4096)}
	root := document.Content[0]
	e.comment(joinComments(document.HeadComment, root.HeadComment, root.LineComment), 0)
	e.mapping(root, 0, false)
	e.comment(joinComments(root.FootComment, document.FootComment), 0)
	if err := checkSize(e.out); err != nil {
		return nil, err
	}
	return e.out, nil
}

const indentStep = 2

type emitter struct{ out []byte }

func (e *emitter) write(text string) { e.out = append(e.out, text...) }

// line writes a line at an indentation, or a bare line end for no text.
func (e *emitter) line(text string, indent int) {
	if text != "" {
		e.indent(indent)
	}
	e.write(text)
	e.write("\n")
}

func (e *emitter) indent(columns int) {
	for range columns {
		e.out = append(e.out, ' ')
	}
}

func (e *emitter) comment(text string, indent int) {
	for line := range strings.Lines(text) {
		e.line(strings.TrimSpace(line), indent)
	}
}

func (e *emitter) endLine(comment string) {
	if startsWithNumberSign(comment) {
		comment = "# " + comment[1:]
	}
	if comment != "" {
		e.write(" " + strings.ReplaceAll(comment, "\n", " "))
	}
	e.write("\n")
}

// mapping writes a block of keys. afterDash means that the first goes on the line of a list's dash.
func (e *emitter) mapping(node *yaml.Node, indent int, afterDash bool) {
	for i := 0; i < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		if i > 0 || !afterDash {
			e.comment(joinComments(key.HeadComment, value.HeadComment), indent)
			e.indent(indent)
		}
		e.key(Follow(key))
		e.value(Follow(value), joinComments(key.LineComment, value.LineComment), indent)
		e.comment(joinComments(value.FootComment, key.FootComment), indent)
	}
}

func (e *emitter) key(key *yaml.Node) {
	e.flow(key)
	e.write(":")
}

func (e *emitter) sequence(node *yaml.Node, indent int) {
	for _, item := range node.Content {
		e.comment(item.HeadComment, indent)
		if entry := Follow(item); entry.Kind == yaml.MappingNode && isBlock(entry) {
			first := withComments(new(*entry.Content[1]), &yaml.Node{LineComment: item.LineComment})
			e.comment(joinComments(entry.Content[0].HeadComment, first.HeadComment), indent)
			e.indent(indent)
			e.write("- ")
			e.mapping(&yaml.Node{Content: append([]*yaml.Node{entry.Content[0], first}, entry.Content[2:]...)}, indent+indentStep, true)
		} else {
			e.indent(indent)
			e.write("-")
			e.value(entry, item.LineComment, indent)
		}
		e.comment(item.FootComment, indent)
	}
}

// value writes what follows a key's colon or a dash.
func (e *emitter) value(node *yaml.Node, comment string, indent int) {
	switch {
	case node.Kind == yaml.MappingNode && isBlock(node):
		e.endLine(comment)
		e.mapping(node, indent+indentStep, false)
	case node.Kind == yaml.SequenceNode && isBlock(node):
		e.endLine(comment)
		e.sequence(node, indent+indentStep)
	case node.Kind != yaml.ScalarNode:
		e.write(" ")
		e.flow(node)
		e.endLine(comment)
	case IsBlank(node) && node.Value == "":
		e.endLine(comment)
	case len(node.Content) > 1 && comment == "" && !strings.Contains(node.Value, "\n"):
		e.endLine("")
		for _, typed := range node.Content {
			e.line(typed.Value, indent+indentStep)
		}
	case suitsBlock(node):
		e.blockText(node.Value, comment, indent+indentStep)
	default:
		e.write(" ")
		e.scalar(node, false)
		e.endLine(comment)
	}
}

// isBlock reports whether a collection takes a line for each member, as it must if any has a comment.
func isBlock(node *yaml.Node) bool {
	return len(node.Content) > 0 && (node.Style&yaml.FlowStyle == 0 || slices.ContainsFunc(node.Content, hasComments))
}

func (e *emitter) flow(node *yaml.Node) {
	if node = Follow(node); node.Kind == yaml.ScalarNode {
		e.scalar(node, true)
		return
	}
	brackets := "[]"
	if node.Kind == yaml.MappingNode {
		brackets = "{}"
	}
	e.write(brackets[:1])
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 1 {
			e.write(": ")
		} else if i > 0 {
			e.write(", ")
		}
		e.flow(child)
	}
	e.write(brackets[1:])
}

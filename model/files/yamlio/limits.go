package yamlio

import (
	"cmp"
	"fmt"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"faserip/model/files/textfile"
	"faserip/model/text/problem"
	"faserip/model/text/spelling"
)

const (
	// MostBytes is the largest file that is read.
	MostBytes = textfile.MostBytes
	// mostMarks bounds the punctuation that can start a value. The parser spends 200 bytes on each value,
	// so it has to be counted beforehand.
	mostMarks = 300_000
	// mostNodes bounds the values in a file, counting each use of an alias in full.
	mostNodes = mostMarks * 3 / 2
	// mostText bounds the text in a file in the same way.
	mostText = 2 * MostBytes
	// mostEntries bounds the list entries in a file, which short forms can pack more tightly than values.
	mostEntries = 50_000
	deepest     = 50
)

func checkSize(data []byte) error {
	if len(data) > MostBytes {
		return fmt.Errorf("the file is larger than the limit of %d MB", MostBytes>>20)
	}
	if len(data) > mostMarks && countMarks(data) > mostMarks {
		return fmt.Errorf("the file holds too many values: the limit is %d commas, colons, dashes and brackets", mostMarks)
	}
	return nil
}

func countMarks(data []byte) (marks int) {
	for i, b := range data {
		switch b {
		case ',', ':', '?', '[', '{', '#', '%':
			marks++
		case '-': // The dash of a list is followed by a space or a line end, and that of a date or a word is not.
			if i+1 < len(data) && (data[i+1] <= ' ' || data[i+1] >= utf8.RuneSelf) {
				marks++
			}
		}
	}
	return marks
}

// guard walks a document as decoding will, and stops at the first sign of a bomb.
type guard struct {
	file        string
	nodes, text int
}

func (g *guard) check(node *yaml.Node, depth int) error {
	g.nodes++
	g.text += len(node.Value)
	if g.nodes > mostNodes || g.text > mostText || depth > deepest {
		return problem.Place{File: g.file, Line: node.Line}.Problemf("the file holds too many values, or nests or repeats them too deeply")
	}
	if node.Kind == yaml.AliasNode {
		return g.check(node.Alias, depth+1)
	}
	for _, child := range node.Content {
		if err := g.check(child, depth+1); err != nil {
			return err
		}
	}
	if node.Kind == yaml.MappingNode {
		return g.checkKeys(node)
	}
	return nil
}

func (g *guard) checkKeys(mapping *yaml.Node) error {
	lines := make(map[string]int, 8)
	for i := 0; i < len(mapping.Content); i += 2 {
		key := mapping.Content[i]
		if key.Kind != yaml.ScalarNode {
			return problem.Place{File: g.file, Line: key.Line}.Problemf("a key must be plain text; put text that starts with a symbol in quotes")
		}
		folded := foldKey(key.Value)
		if first, seen := lines[folded]; seen {
			return problem.Place{File: g.file, Line: key.Line}.Problemf("the key %s is given twice; the first is on line %d", spelling.Quote(key.Value), first)
		}
		lines[folded] = key.Line
	}
	return nil
}

func foldKey(key string) string { return cmp.Or(spelling.Fold(key), key) }

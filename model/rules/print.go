package rules

import (
	"fmt"
	"io"
	"slices"

	"gopkg.in/yaml.v3"

	"faserip/model/files/yamlio"
	"faserip/model/text/spelling"
	"faserip/resources"
)

const printHeader = `# %s, in full, as a starting point for house rules.
# Keep only what you change: the rest comes from the rule set that this file extends.
# To take an entry away, keep its name and add "remove: true".
`

// Print writes the whole rule set, with all that it extends and includes, as a file of house rules.
func (s *Set) Print(w io.Writer) error {
	root, err := newLoader(s.siblings, s.Revision).stack(s.source)
	if err != nil {
		return err
	}
	own := []string{"format", fmt.Sprint(format), "id", "my-" + s.ID, "name", s.Name + " (house rules)"}
	if s.BuiltIn != "" {
		own = append(own, "extends", s.BuiltIn)
	}
	printed := &yaml.Node{Kind: yaml.MappingNode}
	for _, text := range own {
		printed.Content = append(printed.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: text})
	}
	for pair := range slices.Chunk(root.Content, 2) {
		if key := spelling.Fold(pair[0].Value); key != "format" && !slices.Contains(ownKeys, key) {
			printed.Content = append(printed.Content, bare(pair[0]), bare(pair[1]))
		}
	}
	if _, err := fmt.Fprintf(w, printHeader, fmt.Sprintf("%q", s.Name)); err != nil {
		return err
	}
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	if err := encoder.Encode(printed); err != nil {
		return err
	}
	return encoder.Close()
}

// bare copies a node without its comments and anchors, which belong to the file that it came from.
func bare(node *yaml.Node) *yaml.Node {
	node = yamlio.Follow(node)
	copied := &yaml.Node{Kind: node.Kind, Style: node.Style, Tag: node.Tag, Value: node.Value}
	for _, child := range node.Content {
		copied.Content = append(copied.Content, bare(child))
	}
	return copied
}

// Template returns a commented file of house rules that changes nothing in a rule set yet.
func Template(id, name string, extends *Set) []byte {
	return fmt.Appendf(nil, resources.HouseRulesTemplate, id, name, extends.ID)
}

// Package export is how characters leave and arrive as text: it writes each format, and tells which one an import is in.
package export

import "faserip/model/text/spelling"

// Format is a way to write characters.
type Format string

// The formats.
const (
	Text     Format = "text"
	Markdown Format = "markdown"
	YAML     Format = "yaml"
	JSON     Format = "json"
	CSV      Format = "csv"
	Foundry  Format = "foundry"
)

// Formats lists the formats, the default first.
var Formats = []Format{Text, Markdown, CSV, Foundry, JSON, YAML}

var formatFacts = map[Format]struct{ title, purpose, extension string }{
	Text:     {"Plain text", "A stat block for email, or for any forum.", ".txt"},
	Markdown: {"Markdown", "A stat block with headings, for chat and wikis.", ".md"},
	CSV:      {"Spreadsheet (CSV)", "One row a character, to sort and compare.", ".csv"},
	Foundry:  {"Foundry VTT", "Actors for its msh-faserip system. Not yet tried in Foundry.", ".json"},
	JSON:     {"JSON", "Every figure worked out, for scripts.", ".json"},
	YAML:     {"Character file (YAML)", "The whole character, for someone who has this program.", ".yaml"},
}

// Title is the format's name in the window.
func (f Format) Title() string { return formatFacts[f].title }

// Purpose says in a sentence what the format is for.
func (f Format) Purpose() string { return formatFacts[f].purpose }

// Extension is how the name of a file in the format ends, with its dot.
func (f Format) Extension() string { return formatFacts[f].extension }

// UnmarshalText reads a format's name in any letter case.
func (f *Format) UnmarshalText(text []byte) (err error) {
	short := map[string]Format{"txt": Text, "md": Markdown, "yml": YAML}
	if format, found := short[spelling.Fold(string(text))]; found {
		*f = format
		return nil
	}
	*f, err = spelling.OneOf(string(text), "a format", Formats...)
	return err
}

package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"regexp"

	"faserip/export/foundry"
	"faserip/export/jsonview"
	"faserip/export/spreadsheet"
	"faserip/export/statblock"
	"faserip/model"
	"faserip/model/library/charfile"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// Writer writes any number of characters in one format, holding at most one of them back.
// Nothing that it writes can steer a terminal.
type Writer struct {
	out      io.Writer
	format   Format
	audience sheet.Audience
	count    int
	// firstActor waits for the next, because Foundry holds one actor and several in different shapes.
	firstActor []byte
}

// NewWriter returns a writer that leaves out the judge's notes unless the audience is sheet.Judge.
func NewWriter(out io.Writer, format Format, audience sheet.Audience) *Writer {
	return &Writer{out: out, format: format, audience: audience}
}

// Write adds a character, as it is under a rule set.
func (w *Writer) Write(c *model.Character, set *rules.Set) error {
	data, err := w.encode(sheet.Of(c, set, w.audience))
	if err != nil {
		return fmt.Errorf("%s: %w", c.Name, err)
	}
	w.count++
	_, err = w.out.Write(w.framed(data))
	return err
}

// Close writes whatever ends the format. It does not close the underlying writer.
func (w *Writer) Close() error {
	var end []byte
	switch {
	case w.format == CSV && w.count == 0:
		end = csvRow(spreadsheet.Header(w.audience))
	case w.format != Foundry:
	case w.count == 0:
		end = []byte("{}\n")
	case w.count == 1:
		end = w.firstActor
	default:
		end = []byte("}\n")
	}
	_, err := w.out.Write(end)
	return err
}

func (w *Writer) encode(s *sheet.Sheet) ([]byte, error) {
	switch w.format {
	case Markdown:
		return []byte(statblock.Markdown(s)), nil
	case YAML:
		return charfile.Encode(s.Character)
	case JSON:
		return jsonLine(jsonview.Of(s))
	case CSV:
		return csvRow(spreadsheet.Row(s, w.audience)), nil
	case Foundry:
		return jsonLine(foundry.ActorOf(s))
	}
	return []byte(statblock.Text(s)), nil
}

// framed puts before a character whatever separates it from the last, or opens the format.
func (w *Writer) framed(data []byte) []byte {
	first := w.count == 1
	switch {
	case w.format == CSV && first:
		return append(csvRow(spreadsheet.Header(w.audience)), data...)
	case w.format == Foundry && first:
		w.firstActor = data
		return nil
	case w.format == Foundry && w.count == 2:
		return fmt.Appendf(nil, "{%q:%s,%q:%s", foundry.ID(1), w.firstActor, foundry.ID(2), data)
	case w.format == Foundry:
		return fmt.Appendf(nil, ",%q:%s", foundry.ID(w.count), data)
	case first || w.format == JSON || w.format == CSV:
		return data
	case w.format == YAML:
		return append([]byte("---\n"), data...)
	}
	return append([]byte("\n----------------------------------------\n\n"), data...)
}

func csvRow(cells []string) []byte {
	var row bytes.Buffer
	_ = csv.NewWriter(&row).WriteAll([][]string{cells}) // A buffer does not fail.
	return row.Bytes()
}

// unescaped matches the control characters that JSON lets stand in a string.
var unescaped = regexp.MustCompile(`[\x{7f}-\x{9f}]`)

func jsonLine[T json.RawMessage | foundry.Actor](value T) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	return unescaped.ReplaceAllFunc(line.Bytes(), func(control []byte) []byte {
		return fmt.Appendf(nil, `\u%04x`, control[len(control)-1])
	}), nil
}

package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"

	"faserip/export/foundry"
	"faserip/export/jsonview"
	"faserip/export/spreadsheet"
	"faserip/export/statblock"
	"faserip/model"
	"faserip/model/library/docfile"
	"faserip/model/rules"
	"faserip/model/sheet"
)

// divider stands between stat blocks.
const divider = "----------------------------------------"

// Writer writes any number of characters in one format, in order. Nothing that it writes can steer a terminal.
type Writer struct {
	format   Format
	audience sheet.Audience
	// One batch fills while the other is worded, so that no core waits for the end of a batch.
	filling, wording *batch

	// Either out or save is set.
	out  io.Writer
	save func(name string, data []byte) error

	count int
	// firstActor waits for the next, because one actor and several have different shapes.
	firstActor []byte
}

// NewWriter returns a writer that leaves out the judge's notes unless the audience is sheet.Judge.
func NewWriter(out io.Writer, format Format, audience sheet.Audience) *Writer {
	return &Writer{out: out, format: format, audience: audience, filling: &batch{}, wording: &batch{}}
}

// NewFileWriter is NewWriter for a file each. It hands save each character's name, and the whole of its file.
func NewFileWriter(save func(name string, data []byte) error, format Format, audience sheet.Audience) *Writer {
	return &Writer{save: save, format: format, audience: audience, filling: &batch{}, wording: &batch{}}
}

// Write adds a character, as it is under a rule set. It may be held until Close, and must not change before that.
func (w *Writer) Write(c *model.Character, set *rules.Set) error {
	return w.WriteLinked(c, set, sheet.Links{})
}

// WriteLinked is Write for any kind of document, with those that it is linked with. One that the format does not hold is passed over.
func (w *Writer) WriteLinked(d model.Document, set *rules.Set, links sheet.Links) error {
	if !w.format.Holds(d.Kind()) {
		return nil
	}
	b := w.filling
	if b.waiting = append(b.waiting, worded{document: d, links: links, set: set}); len(b.waiting) < batchSize {
		return nil
	}
	return w.flush()
}

// flush starts wording the batch that has been filled, and writes the one before it.
func (w *Writer) flush() error {
	full := w.filling
	full.start(w.encode)
	w.filling, w.wording = w.wording, full
	err := w.putAll(w.filling)
	if err != nil {
		full.done.Wait() // The caller may now change the characters.
	}
	return err
}

// putAll waits until a batch is worded, writes it and empties it.
func (w *Writer) putAll(b *batch) error {
	b.done.Wait()
	waiting := b.waiting
	b.waiting = waiting[:0]
	for i, one := range waiting {
		if one.err != nil {
			return fmt.Errorf("%s: %w", model.NameOf(one.document), one.err)
		}
		if err := w.put(model.NameOf(one.document), b.buffers[i].Bytes()); err != nil {
			return err
		}
	}
	return nil
}

func (w *Writer) put(name string, data []byte) error {
	if w.format == CSV && (w.count == 0 || w.save != nil) {
		data = append(w.header(), data...)
	}
	w.count++
	if w.save != nil {
		return w.save(name, bytes.Clone(data))
	}
	_, err := w.out.Write(w.framed(data))
	return err
}

// Close writes the characters that are held, and whatever ends the format. It does not close the underlying writer.
func (w *Writer) Close() error {
	if err := w.flush(); err != nil {
		return err
	}
	if err := w.putAll(w.wording); err != nil || w.save != nil {
		return err
	}
	var end []byte
	switch {
	case w.format == CSV && w.count == 0:
		end = w.header()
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

func (w *Writer) header() []byte {
	var row buffer
	row.writeRow(spreadsheet.Header(w.audience))
	return row.Bytes()
}

func (w *Writer) encode(out *buffer, one *worded) error {
	if w.format == YAML {
		data, err := docfile.Encode(sheet.ShownTo(w.audience, one.document))
		out.Write(data)
		return err
	}
	switch s := w.sheetOf(one); w.format {
	case Markdown:
		out.WriteString(statblock.Markdown(s))
	case JSON:
		out.Write(jsonLine(jsonview.Append(out.AvailableBuffer(), s)))
	case CSV:
		out.writeRow(spreadsheet.Row(s, w.audience))
	case Foundry:
		var actor bytes.Buffer
		encoder := json.NewEncoder(&actor)
		encoder.SetEscapeHTML(false)
		err := encoder.Encode(foundry.ActorOf(s))
		out.Write(jsonLine(bytes.TrimSpace(actor.Bytes())))
		return err
	default:
		out.WriteString(statblock.Text(s))
	}
	return nil
}

// sheetOf works out no more than the format prints.
func (w *Writer) sheetOf(one *worded) *sheet.Sheet {
	switch c, is := one.document.(*model.Character); {
	case is && w.format == JSON:
		return sheet.FiguresOf(c, one.set, w.audience)
	case is && w.format == CSV:
		return sheet.FiguresOf(c, one.set, w.audience).WithToHit()
	}
	return sheet.OfDocument(one.document, one.set, w.audience, one.links)
}

// framed puts before a character whatever separates it from the last, or opens the format.
func (w *Writer) framed(data []byte) []byte {
	first := w.count == 1
	switch {
	case w.format == Foundry && first:
		w.firstActor = bytes.Clone(data)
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
	return append([]byte("\n"+divider+"\n\n"), data...)
}

// unescaped matches the control characters that JSON lets stand in a string.
var unescaped = regexp.MustCompile(`[\x{7f}-\x{9f}]`)

func jsonLine(value []byte) []byte {
	if bytes.IndexByte(value, 0x7f) >= 0 || bytes.IndexByte(value, 0xc2) >= 0 { // Each of them starts with one of these bytes.
		value = unescaped.ReplaceAllFunc(value, func(control []byte) []byte { return fmt.Appendf(nil, `\u%04x`, control[len(control)-1]) })
	}
	return append(value, '\n')
}

package jsonview

import (
	"bytes"
	"encoding/json"
	"strconv"

	"faserip/model"
)

// encoder appends JSON to its data. A key and its value are chained: e.key("name").text(name).
type encoder struct {
	data []byte
	// power and talent are those that are being written. Reflection would move a variable of their own to the heap.
	power  model.Power
	talent model.Talent
}

func (e *encoder) raw(text string) { e.data = append(e.data, text...) }

// mark writes one sign of punctuation.
func (e *encoder) mark(b byte) { e.data = append(e.data, b) }

// next writes a comma, unless the list or object has only just opened.
func (e *encoder) next() *encoder {
	if last := e.data[len(e.data)-1]; last != '[' && last != '{' {
		e.mark(',')
	}
	return e
}

func (e *encoder) key(name string) *encoder {
	e.next().mark('"')
	e.raw(name)
	e.mark('"')
	e.mark(':')
	return e
}

// list writes a list whose entries write writes.
func (e *encoder) list(length int, write func(i int)) {
	e.mark('[')
	for i := range length {
		e.next()
		write(i)
	}
	e.mark(']')
}

func (e *encoder) number(number int) { e.raw(strconv.Itoa(number)) }

func (e *encoder) points(points model.Points) {
	if points == model.Infinite { // JSON has no number for it.
		e.text(points.String())
	} else {
		e.number(int(points))
	}
}

// scoreKeys writes a score's rank and number, if it is set.
func (e *encoder) scoreKeys(score model.Score) {
	if !score.IsZero() {
		e.key("rank").text(score.Rank.String())
		e.key("number").points(score.Number)
	}
}

func (e *encoder) textIfAny(key, text string) {
	if text != "" {
		e.key(key).text(text)
	}
}

func (e *encoder) textsIfAny(key string, texts []string) {
	if len(texts) > 0 {
		e.key(key).list(len(texts), func(i int) { e.text(texts[i]) })
	}
}

// text leaves to encoding/json only what may need an escape.
func (e *encoder) text(text string) {
	if !isPlain(text) {
		e.standard(text)
		return
	}
	e.mark('"')
	e.raw(text)
	e.mark('"')
}

// isPlain reports whether a JSON string may hold a text as it is.
func isPlain(text string) bool {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b > '~' || b == '"' || b == '\\' {
			return false
		}
	}
	return true
}

func (e *encoder) standard(value any) {
	buffer := bytes.NewBuffer(e.data)
	standard := json.NewEncoder(buffer)
	standard.SetEscapeHTML(false)
	_ = standard.Encode(value) // Text, numbers and bytes can always be written.
	e.data = bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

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

// next writes a comma, unless the list or object has only just opened.
func (e *encoder) next() *encoder {
	if last := e.data[len(e.data)-1]; last != '[' && last != '{' {
		e.raw(",")
	}
	return e
}

func (e *encoder) key(name string) *encoder {
	e.data = append(append(append(e.next().data, '"'), name...), `":`...)
	return e
}

// list writes a list whose entries write writes.
func (e *encoder) list(length int, write func(i int)) {
	e.raw("[")
	for i := range length {
		e.next()
		write(i)
	}
	e.raw("]")
}

func (e *encoder) number(number int) { e.data = strconv.AppendInt(e.data, int64(number), 10) }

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

// isPlain marks the bytes that a JSON string holds as they are.
var isPlain = func() (plain [256]bool) {
	for b := ' '; b <= '~'; b++ {
		plain[b] = b != '"' && b != '\\'
	}
	return plain
}()

// text leaves to encoding/json only what may need an escape.
func (e *encoder) text(text string) {
	for i := range len(text) {
		if !isPlain[text[i]] {
			e.standard(text)
			return
		}
	}
	e.data = append(append(append(e.data, '"'), text...), '"')
}

func (e *encoder) standard(value any) {
	buffer := bytes.NewBuffer(e.data)
	standard := json.NewEncoder(buffer)
	standard.SetEscapeHTML(false)
	_ = standard.Encode(value) // Text, numbers and bytes can always be written.
	e.data = bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

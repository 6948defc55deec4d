package widgets

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"faserip/gui/ui/theme"
)

// textBuffer is a text with a cursor, a selection and undo. Its offsets are in bytes.
type textBuffer struct {
	// Text is for reading. SetText changes it.
	Text string
	// The selection lies between anchor and cursor.
	anchor, cursor int
	// atRowEnd puts a cursor that is where a line wraps at the end of the upper row, and not the start of the lower.
	atRowEnd     bool
	done, undone []textEdit
}

type textEdit struct {
	at                int
	removed, inserted string
}

// load replaces the text and forgets its edits. The cursor goes after what differs, unless all was selected.
func (t *textBuffer) load(text string) {
	same, most := 0, min(len(text), len(t.Text))-commonPrefix(text, t.Text)
	for same < most && text[len(text)-1-same] == t.Text[len(t.Text)-1-same] {
		same++
	}
	for same > 0 && !utf8.RuneStart(text[len(text)-same]) {
		same--
	}
	all := t.Text != "" && t.SelectedText() == t.Text
	*t = textBuffer{Text: text, anchor: len(text) - same, cursor: len(text) - same}
	if all {
		t.selectRange(0, len(text))
	}
}

func commonPrefix(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

func (t *textBuffer) selection() (start, end int) {
	return min(t.anchor, t.cursor), max(t.anchor, t.cursor)
}

// SelectedText is the text that is selected.
func (t *textBuffer) SelectedText() string {
	start, end := t.selection()
	return t.Text[start:end]
}

func (t *textBuffer) selectRange(anchor, cursor int) {
	t.anchor, t.cursor, t.atRowEnd = anchor, cursor, false
}

func (t *textBuffer) moveTo(offset int, selecting bool) {
	if !selecting {
		t.anchor = offset
	}
	t.selectRange(t.anchor, offset)
}

// insert replaces the selection. A word and the spaces after it are one step of undo.
func (t *textBuffer) insert(text string) {
	start, _ := t.selection()
	edit := textEdit{start, strings.Clone(t.SelectedText()), text}
	if edit.removed+text == "" {
		return
	}
	theme.Cover(text)
	t.apply(edit)
	t.undone = nil
	if last := len(t.done) - 1; last >= 0 && t.done[last].runsInto(edit) {
		t.done[last].inserted += text
	} else {
		t.done = append(t.done, edit)
	}
}

func (e textEdit) runsInto(next textEdit) bool {
	last, _ := utf8.DecodeLastRuneInString(e.inserted)
	typed, size := utf8.DecodeRuneInString(next.inserted)
	return next.removed == "" && size == len(next.inserted) && next.at == e.at+len(e.inserted) && (inWord(last) || !inWord(typed))
}

// erase deletes the selection, or else the text between the cursor and an offset.
func (t *textBuffer) erase(to int) {
	if t.anchor == t.cursor {
		t.anchor = to
	}
	t.insert("")
}

func (t *textBuffer) apply(edit textEdit) {
	t.Text = t.Text[:edit.at] + edit.inserted + t.Text[edit.at+len(edit.removed):]
	t.moveTo(edit.at+len(edit.inserted), false)
}

// revert takes back the last edit of one list, and adds that to the other.
func (t *textBuffer) revert(from, to *[]textEdit) {
	if last := len(*from) - 1; last >= 0 {
		edit := (*from)[last]
		edit.removed, edit.inserted = edit.inserted, edit.removed
		t.apply(edit)
		*from, *to = (*from)[:last], append(*to, edit)
	}
}

func inWord(r rune) bool    { return unicode.In(r, unicode.L, unicode.N, unicode.M, unicode.Pc) }
func notInWord(r rune) bool { return !inWord(r) }

// runAround is the stretch of characters of a kind that touches the cursor.
func (t *textBuffer) runAround(kind func(rune) bool) (start, end int) {
	return len(strings.TrimRightFunc(t.Text[:t.cursor], kind)), len(t.Text) - len(strings.TrimLeftFunc(t.Text[t.cursor:], kind))
}

func (t *textBuffer) previousWord() int {
	start, _ := t.runAround(notInWord)
	return len(strings.TrimRightFunc(t.Text[:start], inWord))
}

func (t *textBuffer) nextWord() int {
	_, end := t.runAround(notInWord)
	return len(t.Text) - len(strings.TrimLeftFunc(t.Text[end:], inWord))
}

package library

import (
	"reflect"
	"slices"
	"sync"
	"time"

	"faserip/model"
	"faserip/model/library/charfile"
	"faserip/model/text/problem"
)

const (
	mostUndos = 1000
	// typingPause is the rest that ends a run of keystrokes, and so an undo step.
	typingPause = 2 * time.Second
)

// Document is a character that is open. Its edits can be undone, and save themselves within a second.
type Document struct {
	library *Library

	mu           sync.Mutex
	path         string
	now, saved   *charfile.Editable
	warnings     problem.Problems
	undos, redos []step
	// typing names the field that the last edit typed into, if it did, and typedAt is when.
	typing  string
	typedAt time.Time
	timer   *time.Timer
	// failure is why the last save failed. closed means that the file went to the trash.
	failure, fault error
	closed         bool

	onDisk // Guarded by Library.disk.
}

type step struct {
	label string
	file  *charfile.Editable
}

// Path is where the file is now. It follows moves and renames.
func (d *Document) Path() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.path
}

func (d *Document) current() *charfile.Editable {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.now
}

// Character is the character as it stands. It must not be changed, and never changes: an edit makes a new one.
func (d *Document) Character() *model.Character { return d.current().Character }

// Warnings point out what was not understood in the file, such as a misspelled key.
func (d *Document) Warnings() problem.Problems {
	d.mu.Lock()
	defer d.mu.Unlock()
	warnings := slices.Clone(d.warnings)
	for i := range warnings {
		warnings[i].File = d.path
	}
	return warnings
}

// Dirty reports whether there are edits that are not yet on the disk.
func (d *Document) Dirty() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.now != d.saved
}

// Err is why the edits could not be saved, or nil.
func (d *Document) Err() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.failure
}

// Edit lets change alter a copy of the character, which then takes its place. The label names the step for Undo.
// Edits in quick succession that change only the same text are one step. One that changes nothing is none.
func (d *Document) Edit(label string, change func(*model.Character)) {
	d.edit(label, change, changedText)
}

// Type is Edit for a keystroke that changes more than one text, or a number: all in quick succession
// that have the same label are one step.
func (d *Document) Type(label string, change func(*model.Character)) {
	d.edit(label, change, func(_, _ *model.Character) string { return "typing" })
}

func (d *Document) edit(label string, change func(*model.Character), field func(was, now *model.Character) string) {
	for done := false; !done; { // Another program's change can arrive meanwhile; then the edit is made on that.
		base := d.current()
		c := base.Character.Clone()
		if change(c); reflect.DeepEqual(c, base.Character) {
			return
		}
		done = d.commit(step{label, base}, base.With(c), field(base.Character, c))
	}
	d.library.events.editors.call(d)
}

func (d *Document) commit(from step, to *charfile.Editable, typing string) (done bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed || d.now != from.file {
		return d.closed
	}
	if typing == "" || typing != d.typing || time.Since(d.typedAt) > typingPause || d.undos[len(d.undos)-1].label != from.label {
		d.pushUndo(from)
	}
	d.now, d.typing, d.typedAt = to, typing, time.Now()
	d.saveSoon(saveDelay)
	return true
}

func (d *Document) pushUndo(s step) {
	d.undos = append(slices.Delete(d.undos, 0, max(0, len(d.undos)+1-mostUndos)), s)
	d.redos, d.typing = nil, ""
}

// Undo takes back the last step, and reports whether there was one.
func (d *Document) Undo() bool { return d.travel(&d.undos, &d.redos) }

// Redo makes the last step that was undone again, and reports whether there was one.
func (d *Document) Redo() bool { return d.travel(&d.redos, &d.undos) }

func (d *Document) travel(from, to *[]step) bool {
	d.mu.Lock()
	possible := len(*from) > 0 && !d.closed
	if possible {
		last := (*from)[len(*from)-1]
		*from, *to = (*from)[:len(*from)-1], append(*to, step{last.label, d.now})
		d.now, d.typing = last.file, ""
		d.saveSoon(saveDelay)
	}
	d.mu.Unlock()
	if possible {
		d.library.events.editors.call(d)
	}
	return possible
}

// UndoLabel is the label of the step that Undo would take back, or "" if there is none.
func (d *Document) UndoLabel() string { return d.lastLabel(&d.undos) }

// RedoLabel is the label of the step that Redo would make, or "" if there is none.
func (d *Document) RedoLabel() string { return d.lastLabel(&d.redos) }

func (d *Document) lastLabel(steps *[]step) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(*steps) == 0 {
		return ""
	}
	return (*steps)[len(*steps)-1].label
}

package wizard

import "faserip/chargen"

// remember makes what has been answered since a checkpoint one step of Undo.
func (w *Wizard) remember(before chargen.Checkpoint) { w.past, w.future = append(w.past, before), nil }

// Undo takes back the last answer, unless that is a die that stands.
func (w *Wizard) Undo() bool { return w.travel(&w.past, &w.future) }

// Redo gives it again.
func (w *Wizard) Redo() bool { return w.travel(&w.future, &w.past) }

func (w *Wizard) travel(from, to *[]chargen.Checkpoint) bool {
	last, now := len(*from)-1, w.draft.Checkpoint()
	if last < 0 {
		return false
	}
	if err := w.draft.Restore((*from)[last]); err != nil {
		w.questions.refuse(err)
		return false
	}
	*from, *to = (*from)[:last], append(*to, now)
	clear(w.questions.typing)
	w.progress = w.draft.Progress()
	w.goTo(w.draft.Stage)
	return true
}

package library

import (
	"slices"
	"sync"
)

// EventKind says what happened.
type EventKind int

const (
	// Listed means that entries, rosters or the trash have changed, or that loading has advanced or ended.
	Listed EventKind = iota
	// RulesChanged means that Shelf has new house rules.
	RulesChanged
	// Saved means that a File's edits are on the disk.
	Saved
	// SaveFailed means that they are not, for the reason in Err. They are kept, and saving is tried again.
	SaveFailed
	// Reloaded means that another program changed a File, which has followed.
	Reloaded
	// FaultChanged means that a File's Fault is now Err.
	FaultChanged
	// Closed means that a File has left the library.
	Closed
	// Conflict means that both sides changed a file. The other side's version keeps the Former ID, and the File is a new document.
	Conflict
	// SavedElsewhere means that the File is a new document, after SaveAs.
	SavedElsewhere
)

// Event is a change in a library.
type Event struct {
	Kind   EventKind
	File   *File
	Former ID
	Err    error
}

// Listen calls a function with each event from now on, until stop is called. Events arrive in order on one
// goroutine of the library's own, never the UI's, with no lock held. A File's own edits are not events: see OnEdit.
func (l *Library) Listen(listener func(Event)) (stop func()) { return l.events.listeners.add(listener) }

// OnEdit calls a function after each edit, Undo and Redo of any File, on the goroutine that made it.
func (l *Library) OnEdit(listener func(*File)) (stop func()) { return l.events.editors.add(listener) }

// WaitForEvents returns once the listeners have been told of all that has happened.
func (l *Library) WaitForEvents() {
	l.events.mu.Lock()
	delivered := l.events.delivered
	l.events.mu.Unlock()
	if delivered != nil {
		<-delivered
	}
}

type listeners[T any] struct {
	mu  sync.Mutex
	all []*func(T)
}

func (ls *listeners[T]) add(listener func(T)) (remove func()) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	ls.all = append(ls.all, &listener)
	return func() {
		ls.mu.Lock()
		defer ls.mu.Unlock()
		ls.all = slices.DeleteFunc(ls.all, func(other *func(T)) bool { return other == &listener })
	}
}

func (ls *listeners[T]) call(value T) {
	ls.mu.Lock()
	all := slices.Clone(ls.all)
	ls.mu.Unlock()
	for _, listener := range all {
		(*listener)(value)
	}
}

// eventQueue holds events, so that a slow listener never holds up a save.
type eventQueue struct {
	listeners listeners[Event]
	editors   listeners[*File]

	mu      sync.Mutex
	waiting []Event
	// delivered is closed when the queue runs empty. It is nil while nothing is being delivered.
	delivered chan struct{}
}

func (q *eventQueue) post(event Event) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if event.Kind == Listed && len(q.waiting) > 0 && q.waiting[len(q.waiting)-1].Kind == Listed {
		return
	}
	q.waiting = append(q.waiting, event)
	if q.delivered == nil {
		q.delivered = make(chan struct{})
		go q.deliver()
	}
}

func (q *eventQueue) deliver() {
	for event, more := q.next(); more; event, more = q.next() {
		q.listeners.call(event)
	}
}

func (q *eventQueue) next() (event Event, more bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		close(q.delivered)
		q.waiting, q.delivered = nil, nil
		return event, false
	}
	event, q.waiting = q.waiting[0], q.waiting[1:]
	return event, true
}

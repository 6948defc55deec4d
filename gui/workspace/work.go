package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
)

// Work is a long job. It should stop when ctx ends, and may report its progress as often as it likes.
type Work func(ctx context.Context, progress func(done, total int)) error

// Run does work off the UI thread. If it takes more than a moment, a dialog shows its progress with Cancel.
// done is then called on the UI thread with work's error; if done is nil, the error goes to Fail.
func (ws *Workspace) Run(title string, work Work, done func(error)) {
	ctx, cancel := context.WithCancel(context.Background())
	ws.jobs++
	t := &task{ws: ws, title: title, cancel: cancel}
	go func() {
		finished := make(chan error, 1)
		go func() { finished <- work(ctx, t.report) }()
		ticker := time.NewTicker(150 * time.Millisecond)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				ws.Do(t.show)
			case err := <-finished:
				cancel()
				ws.Do(func() { t.end(err, done) })
				return
			}
		}
	}()
}

// Compute is Run for short work that cannot fail. It shows no dialog, so typing goes on meanwhile.
func Compute[T any](ws *Workspace, work func() T, done func(T)) {
	ws.jobs++
	go func() {
		result := work()
		ws.Do(func() {
			ws.jobs--
			done(result)
		})
	}()
}

// Busy reports whether any Run is under way.
func (ws *Workspace) Busy() bool { return ws.jobs > 0 }

// Load is Run for work that waits on the disk and gives a result. done follows only if it worked.
func Load[T any](ws *Workspace, title string, work func() (T, error), done func(T)) {
	var result T
	ws.Run(title, func(ctx context.Context, _ func(int, int)) (err error) {
		result, err = work()
		return cmp.Or(err, ctx.Err())
	}, func(err error) {
		if !ws.Fail(err) {
			done(result)
		}
	})
}

// Submit is Load for a dialog's main button, which is disabled meanwhile. The dialog closes if the work succeeds, and otherwise shows why not.
func Submit[T any](ws *Workspace, dialog *widgets.Dialog, title string, work func() (T, error), done func(T)) {
	if dialog.Main.Disabled() {
		return
	}
	dialog.Main.Disable()
	var result T
	run := func(context.Context, func(int, int)) (err error) {
		result, err = work()
		return err
	}
	widgets.AfterNextFrame(func() {
		ws.RunAlone(title, run, func(err error) {
			dialog.Main.Enable()
			if dialog.ShowError(err); err == nil {
				dialog.Close()
				done(result)
			}
		})
	})
}

// Flush saves every edit now, and then calls done with the error of each document that is still unsaved.
func (ws *Workspace) Flush(done func(error)) {
	ws.RunAlone("Saving your edits", func(context.Context, func(int, int)) error { return ws.Library.Flush() }, done)
}

// RunAlone is Run, unless work of that title is under way: a second press comes before the dialog is there to stop it.
func (ws *Workspace) RunAlone(title string, work Work, done func(error)) {
	if ws.running[title] {
		return
	}
	ws.running[title] = true
	ws.Run(title, work, func(err error) {
		delete(ws.running, title)
		done(err)
	})
}

// RunEach is RunAlone for a number of like jobs. One that fails does not stop the rest. done comes first, then the errors are shown.
func (ws *Workspace) RunEach(title string, count int, do func(i int) error, done func()) {
	ws.RunAlone(title, func(ctx context.Context, progress func(done, total int)) error {
		var errs []error
		for i := 0; i < count && ctx.Err() == nil; i++ {
			errs = append(errs, do(i))
			progress(i+1, count)
		}
		return errors.Join(errs...)
	}, func(err error) {
		done()
		ws.Fail(err)
	})
}

type task struct {
	ws          *Workspace
	title       string
	cancel      func()
	done, total atomic.Int64

	dialog *widgets.Dialog
	bar    *widgets.Bar
	count  *widgets.Text
}

func (t *task) report(done, total int) {
	t.done.Store(int64(done))
	t.total.Store(int64(total))
}

func (t *task) show() {
	if t.dialog == nil {
		t.bar, t.count = widgets.NewBar(0), widgets.NewLine("Working…", theme.Dim)
		t.dialog = widgets.NewDialog(t.ws.Window, t.title, widgets.Column(8, t.bar, t.count))
		t.dialog.Cancel.SetLabel("Cancel")
		t.dialog.Cancel.OnTapped = func() {
			t.cancel()
			t.dialog.Cancel.Disable()
		}
		t.dialog.Open()
	}
	if done, total := t.done.Load(), t.total.Load(); total > 0 {
		t.bar.SetFraction(float32(done) / float32(total))
		t.count.SetText(fmt.Sprintf("%d of %d", done, total))
	}
}

func (t *task) end(err error, done func(error)) {
	t.ws.jobs--
	if t.dialog != nil {
		t.dialog.Close()
	}
	if done != nil {
		done(err)
	} else {
		t.ws.Fail(err)
	}
}

// Package workspacetest makes a Workspace for tests, and works its window as a user would.
package workspacetest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/gofrs/flock"
	"github.com/stretchr/testify/require"

	"faserip/gui/platform/settings"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/library"
)

// Workspace is a workspace.Workspace on a temporary library. The test's goroutine is its UI thread:
// what other goroutines send there waits until Until or Settle runs it.
type Workspace struct {
	*workspace.Workspace
	t     testing.TB
	queue chan func()
}

// New returns a workspace with an empty library and a window of 1280 by 720.
func New(t testing.TB) *Workspace {
	return On(t, t.TempDir())
}

// On is New with the library in a folder of the test's.
func On(t testing.TB, dir string) *Workspace {
	ws := Bare(t)
	lib, err := library.Open(dir)
	require.NoError(t, err)
	lib.Wait()
	ws.Workspace = workspace.New(NewWindow(), lib, settings.Load(t.TempDir()), ws.Post)
	t.Cleanup(func() { _ = ws.Close() }) // A test may have made saving fail.
	return ws
}

// Bare returns the UI thread of a workspace that the test will make itself, with Post.
func Bare(t testing.TB) *Workspace { return &Workspace{t: t, queue: make(chan func(), 1<<16)} }

// NewWindow starts a test app with the program's theme, and returns its window.
func NewWindow() fyne.Window {
	app := test.NewApp()
	theme.Apply(theme.Light, settings.UsualText)
	window := app.NewWindow("Test")
	window.SetPadded(false)
	window.Resize(fyne.NewSize(1280, 720))
	return window
}

// Post queues a function for the test's goroutine.
func (ws *Workspace) Post(do func()) { ws.queue <- do }

// Mount makes a screen the window's content, under the toasts.
func (ws *Workspace) Mount(screen fyne.CanvasObject) {
	ws.Window.SetContent(widgets.Layers(screen, ws.Toaster))
	ws.Window.Resize(fyne.NewSize(1280, 720))
}

// Close leaves the workspace and closes its library.
func (ws *Workspace) Close() error {
	ws.Leave()
	return ws.Library.Close()
}

// Add saves a character in a roster.
func (ws *Workspace) Add(roster string, c *model.Character) library.ID {
	ws.t.Helper()
	id, err := ws.Library.Add(roster, c)
	require.NoError(ws.t, err)
	return id
}

// HoldSaves keeps every save waiting until release is called, as another running copy would.
func (ws *Workspace) HoldSaves() (release func()) {
	ws.t.Helper()
	lock := flock.New(filepath.Join(ws.Library.Dir(), ".faserip", "lock"))
	require.NoError(ws.t, os.MkdirAll(filepath.Dir(lock.Path()), 0o777))
	require.NoError(ws.t, lock.Lock())
	return func() { require.NoError(ws.t, lock.Close()) }
}

// Find returns the ID of the file at a path.
func (ws *Workspace) Find(path string) library.ID {
	entry, _ := ws.Library.Find(path) // A broken file has an ID too.
	return entry.ID
}

// Select picks something, and waits until it is shown.
func (ws *Workspace) Select(selection workspace.Selection) {
	ws.Workspace.Select(selection)
	ws.Settle()
}

// Show picks characters, and waits until the first is shown.
func (ws *Workspace) Show(ids ...library.ID) {
	ws.Workspace.Show(ids...)
	ws.Settle()
}

// Open saves a character, shows it, and returns its document.
func (ws *Workspace) Open(c *model.Character) *library.Character {
	ws.t.Helper()
	ws.Show(ws.Add("", c))
	require.NoError(ws.t, ws.Unopened())
	return ws.Document()
}

// Until runs what is sent to the UI thread until a condition holds, and fails the test if it never does.
func (ws *Workspace) Until(holds func() bool) {
	ws.t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for !holds() {
		if time.Now().After(deadline) {
			require.FailNow(ws.t, "the condition never held", "the window shows:\n%s", ws.Words())
		}
		ws.runOne(5 * time.Millisecond)
	}
}

// Settle runs what is sent to the UI thread until all work has finished and the library has told of all that happened.
func (ws *Workspace) Settle() {
	ws.t.Helper()
	if ws.Workspace == nil {
		return
	}
	ws.Until(func() bool {
		ws.Library.WaitForEvents()
		return !ws.Busy() && len(ws.queue) == 0
	})
}

func (ws *Workspace) runOne(within time.Duration) {
	select {
	case do := <-ws.queue:
		do()
	case <-time.After(within):
	}
}

// Hero returns a plain character: Fighting Excellent, Agility Incredible, Health 100, Karma 66.
func Hero(name string) *model.Character {
	c := &model.Character{Name: name, Rules: model.DefaultRules, Origin: "Mutant", Resources: model.Poor.Standard(), Popularity: new(0)}
	for ability, number := range []model.Points{20, 40, 10, 30, 6, 50, 10} {
		c.Abilities[ability] = model.ScoreOf(number)
	}
	return c
}

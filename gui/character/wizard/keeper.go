package wizard

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"faserip/chargen"
	"faserip/gui/workspace"
	"faserip/model/files/safefile"
	"faserip/model/rules"
)

const (
	draftFile = "draft.json"
	saveDelay = 200 * time.Millisecond
)

// keeper keeps the draft on the disk, off the UI thread. A blank draft has no file.
type keeper struct {
	ws   *workspace.Workspace
	path string

	// writing orders the writes, and mu guards the fields below it without waiting for the disk.
	writing, mu sync.Mutex
	data        []byte
	due, warned bool
}

func newKeeper(ws *workspace.Workspace) *keeper {
	k := &keeper{ws: ws, path: ws.Library.StatePath(draftFile)}
	ws.OnClose(k.flush)
	return k
}

// HasDraft reports whether a half-made character is waiting.
func HasDraft(ws *workspace.Workspace) bool {
	_, err := os.Stat(ws.Library.StatePath(draftFile))
	return err == nil
}

// load returns the draft that was kept, or a new one. One that cannot be read is set aside, not written over.
func (k *keeper) load() *chargen.Draft {
	data, err := os.ReadFile(k.path)
	if err != nil {
		return chargen.NewDraft(rules.Default())
	}
	draft, err := chargen.DecodeDraft(data, k.ws.Shelf())
	if err != nil {
		k.ws.Library.Wait() // Its house rules may still be loading.
		draft, err = chargen.DecodeDraft(data, k.ws.Shelf())
	}
	if err == nil {
		return draft
	}
	aside, keepErr := safefile.Create(filepath.Dir(k.path), "draft set aside", ".json", data)
	k.ws.Fail(errors.Join(fmt.Errorf("your half-made character cannot be opened, because %w. It is kept as %s; rename it to %s to try again", err, aside, draftFile), keepErr))
	return chargen.NewDraft(rules.Default())
}

func (k *keeper) save(draft *chargen.Draft) {
	var data []byte
	if !draft.IsBlank() {
		data = draft.Encode()
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.data = data; !k.due {
		k.due = true
		time.AfterFunc(saveDelay, k.flush)
	}
}

func (k *keeper) flush() {
	k.writing.Lock()
	defer k.writing.Unlock()
	k.mu.Lock()
	data, due := k.data, k.due
	k.due = false
	k.mu.Unlock()
	if !due {
		return
	}
	err := k.write(data)
	if err != nil && !k.warned {
		k.ws.Do(func() { k.ws.Toast("This half-made character cannot be kept if the program closes: " + err.Error()) })
	}
	k.warned = err != nil
}

func (k *keeper) write(data []byte) error {
	if data != nil {
		return safefile.Write(k.path, data)
	}
	if err := os.Remove(k.path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

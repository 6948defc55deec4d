package sheetview

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"faserip/gui/workspace/workspacetest"
)

// Fyne loads the fonts again, for good, each time that it draws new text in a theme override that was refreshed.
func TestEditingOneCharacterAfterAnotherKeepsNoMemory(t *testing.T) {
	s := edit(t, heron())
	s.Window.Resize(s.view.MinSize()) // Frames are drawn without a graphics card.
	count := 0
	heapAfter := func(characters int) int64 {
		for range characters {
			count++
			s.Open(workspacetest.Hero(fmt.Sprint("Hero ", count)))
			s.SetEditing(true)
			s.view.Refresh()
			s.Window.Canvas().Capture()
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heapAfter(2)
	assert.Less(t, heapAfter(4)-before, int64(4<<20))
}

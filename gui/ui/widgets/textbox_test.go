package widgets

import (
	"strings"
	"testing"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"faserip/gui/ui/theme"
)

// areaWith returns a focused box of five rows, each with room for "one two".
func areaWith(text string) *TextBox {
	b := NewTextArea("", 5, nil)
	b.SetText(text)
	b.Resize(fyne.NewSize(80, b.MinSize().Height))
	b.FocusGained()
	return b
}

// press takes Fyne's names for keys, with "+" before those pressed with Shift and "^" before those that move by words.
func press(b *TextBox, keys string) {
	for _, key := range strings.Fields(keys) {
		key, b.shift = strings.CutPrefix(key, "+")
		chord := &desktop.CustomShortcut{KeyName: fyne.KeyName(strings.TrimPrefix(key, "^")), Modifier: wordModifier()}
		if b.shift {
			chord.Modifier |= fyne.KeyModifierShift
		}
		switch {
		case key[0] == '^':
			b.TypedShortcut(chord)
		case key == "Undo":
			b.TypedShortcut(&fyne.ShortcutUndo{})
		case key == "Redo":
			b.TypedShortcut(&fyne.ShortcutRedo{})
		case len(key) == 1:
			b.TypedRune(rune(strings.ReplaceAll(key, "_", " ")[0]))
		default:
			b.TypedKey(&fyne.KeyEvent{Name: chord.KeyName})
		}
	}
}

func marked(b *TextBox) string {
	start, end := b.selection()
	return b.Text[:start] + "[" + b.Text[start:end] + "]" + b.Text[end:]
}

func TestKeysInATextArea(t *testing.T) {
	test.NewApp()
	for _, each := range [][3]string{
		{"one two three", "End", "one two []three"},
		{"one two three", "End Home", "[]one two three"},
		{"one two three", "Down End Home", "one two []three"},
		{"one two three", "^Right +^Right", "one[ two] three"},
		{"one two three", "^End ^Left ^BackSpace", "one []three"},
		{"one two three", "^Delete", "[] two three"},
		{"one two three", "+Down x", "x[]three"},
		{"one two three", "Right +Right +Right Left", "o[]ne two three"},
		{"one two three", "+^End Return", "\n[]"},
		{"1234\n1\n1234", "Right Right Right Down Down", "1234\n1\n123[]4"},
		{"12\n34", "Right Down Down", "12\n34[]"},
		{"12\n34", "Down Right Up Up", "[]12\n34"},
		{"1\n2\n3\n4\n5\n6\n7", "+Next", "[1\n2\n3\n4\n]5\n6\n7"},
		{"1\n2\n3\n4\n5\n6\n7", "^End Prior", "1\n2\n3[]\n4\n5\n6\n7"},
		{"a\r\nb", "Down BackSpace", "a[]b"},
		{"e\u0301🇯🇵夜", "Right Delete Right Left BackSpace", "[]夜"},
		{"", "BackSpace Delete Left Right Up Down Undo", "[]"},
		{"", "a b _ c d Undo", "ab []"},
		{"", "a b _ c d BackSpace Undo Undo Undo Redo", "ab []"},
	} {
		b := areaWith(each[0])
		press(b, each[1])
		assert.Equal(t, each[2], marked(b), each[1])
	}
}

func TestTheMouseSelects(t *testing.T) {
	test.NewApp()
	b := areaWith("one two three\nfour")
	at := func(row, offset int) fyne.PointEvent {
		within := b.view.positionOf(row, offset).AddXY(1, 5)
		return fyne.PointEvent{Position: within, AbsolutePosition: within.AddXY(300, 200)}
	}
	for _, want := range []string{"one t[]wo three\nfour", "one [two] three\nfour", "[one two three]\nfour"} {
		b.MouseDown(&desktop.MouseEvent{PointEvent: at(0, 5)})
		assert.Equal(t, want, marked(b))
	}
	b.MouseDown(&desktop.MouseEvent{PointEvent: at(0, 1)})
	b.view.scroller.Content.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: at(1, 10)})
	assert.Equal(t, "o[ne two th]ree\nfour", marked(b))
	b.MouseDown(&desktop.MouseEvent{PointEvent: at(2, 16), Modifier: fyne.KeyModifierShift})
	b.MouseDown(&desktop.MouseEvent{PointEvent: at(0, 3), Button: desktop.MouseButtonSecondary})
	assert.Equal(t, "o[ne two three\nfo]ur", marked(b))
}

func TestCutAndPaste(t *testing.T) {
	clipboard := test.NewApp().Clipboard()
	area, line := areaWith("a\r\nb"), NewTextBox("", nil)
	area.SelectAll()
	area.TypedShortcut(&fyne.ShortcutCut{Clipboard: clipboard})
	area.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	line.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	assert.Equal(t, []string{"a\nb", "a b"}, []string{area.Text, line.Text})
}

func TestAKeyInALongStoryWrapsOnlyWhatIsInSight(t *testing.T) {
	test.NewApp()
	b := areaWith(strings.Repeat("Some words of story. ", 10_000))
	press(b, "x Return y")
	assert.Less(t, len(b.view.wrapped.starts), 10)
	press(b, "^End z")
	assert.Less(t, len(b.view.letters.Objects), 10)
	assert.InDelta(t, b.Size().Height, b.view.caret.Position().Y-b.view.scroller.Offset.Y, 30, "the cursor is in the last row in sight")
}

func TestEditsKeepTheRowsRightAndCanAllBeUndone(t *testing.T) {
	test.NewApp()
	keys := strings.Fields("a m m _ - Return BackSpace Delete Left +Right Up +Down End Home Next ^Left +^Right ^BackSpace ^End Undo Redo")
	rapid.Check(t, func(t *rapid.T) {
		first := rapid.StringOfN(rapid.RuneFrom([]rune("mmma -\n\t夜。\u0301")), 0, 60, -1).Draw(t, "text")
		b := areaWith(first)
		for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 1, 25).Draw(t, "keys") {
			press(b, key)
			kept, fresh := b.view.rows(), textRows{}
			fresh.update(b.Text, kept.width, kept.style)
			require.Equal(t, fresh.rowOf(len(b.Text)), kept.rowOf(len(b.Text)))
			require.Equal(t, fresh.starts, kept.starts)
			require.True(t, utf8.ValidString(b.Text))
		}
		press(b, strings.Repeat("Undo ", 25))
		require.Equal(t, first, b.Text)
	})
}

func TestTheBoxFollowsTheTextSize(t *testing.T) {
	test.NewApp()
	b := areaWith("one two")
	theme.Apply(theme.Light, 150)
	b.Refresh()
	assert.Len(t, b.view.letters.Objects, 2)
}

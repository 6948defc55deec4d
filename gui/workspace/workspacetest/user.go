package workspacetest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/require"

	"faserip/gui/ui/filedialog"
	"faserip/gui/ui/widgets"
)

// All lists the visible objects of a type in root, in the order of the screen.
func All[T fyne.CanvasObject](root fyne.CanvasObject) (found []T) {
	if root == nil || !root.Visible() {
		return nil
	}
	if match, is := root.(T); is {
		found = append(found, match)
	}
	var children []fyne.CanvasObject
	switch root := root.(type) {
	case *fyne.Container:
		children = root.Objects
	case *widgets.Text, *widgets.Box:
	case fyne.Widget:
		children = test.WidgetRenderer(root).Objects()
	}
	for _, child := range children {
		found = append(found, All[T](child)...)
	}
	return found
}

// Texts lists the visible texts and labels in root.
func Texts(root fyne.CanvasObject) (texts []string) {
	for _, object := range All[fyne.CanvasObject](root) {
		switch object := object.(type) {
		case *widgets.Text:
			texts = append(texts, object.String())
		case *widget.RichText:
			texts = append(texts, object.String())
		case *widgets.TextBox:
			texts = append(texts, object.Text)
		}
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// Front is what the user can reach: the top dialog, or else the window's content.
func (ws *Workspace) Front() fyne.CanvasObject {
	if top := ws.Window.Canvas().Overlays().Top(); top != nil {
		return top
	}
	return ws.Window.Content()
}

// Words is all the text in Front, a line each.
func (ws *Workspace) Words() string { return strings.Join(Texts(ws.Front()), "\n") }

// Shows reports whether Words holds a text.
func (ws *Workspace) Shows(text string) bool { return strings.Contains(ws.Words(), text) }

// UntilShown waits for a text to be shown.
func (ws *Workspace) UntilShown(text string) {
	ws.t.Helper()
	ws.Until(func() bool { return ws.Shows(text) })
}

type tappable interface {
	fyne.CanvasObject
	fyne.Tappable
}

// Tap clicks the first enabled button, check box or row in Front that has a label, or else one that begins with it.
func (ws *Workspace) Tap(label string) {
	ws.t.Helper()
	exactly := func(text string) bool { return text == label }
	begins := func(text string) bool { return strings.HasPrefix(text, label) }
	for _, matches := range []func(string) bool{exactly, begins} {
		for _, control := range All[tappable](ws.Front()) {
			if off, can := control.(fyne.Disableable); can && !off.Disabled() && slices.ContainsFunc(labels(control), matches) {
				test.TapAt(control, fyne.NewPos(8, control.Size().Height/2))
				ws.Settle()
				return
			}
		}
	}
	require.FailNow(ws.t, "nothing to tap", "no enabled control is labeled %q in:\n%s", label, ws.Words())
}

func labels(control tappable) []string {
	if button, is := control.(*widgets.Button); is {
		return []string{button.Text, button.Name}
	}
	return Texts(control)
}

// TextBox returns the text box in Front that has a placeholder.
func (ws *Workspace) TextBox(placeholder string) *widgets.TextBox {
	ws.t.Helper()
	entries := All[*widgets.TextBox](ws.Front())
	at := slices.IndexFunc(entries, func(e *widgets.TextBox) bool { return e.PlaceHolder == placeholder })
	require.GreaterOrEqual(ws.t, at, 0, "no box says %q in:\n%s", placeholder, ws.Words())
	return entries[at]
}

// Type replaces the text of a box, key by key.
func (ws *Workspace) Type(entry *widgets.TextBox, text string) {
	widgets.Focus(entry)
	if entry.Text != "" {
		entry.SelectAll()
		entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
	for _, r := range text {
		entry.TypedRune(r)
	}
	ws.Settle()
}

// Press presses keys in quick succession, which go where the window would send them.
func (ws *Workspace) Press(keys ...fyne.KeyName) {
	c := ws.Window.Canvas()
	for _, name := range keys {
		switch key := (&fyne.KeyEvent{Name: name}); {
		case name == fyne.KeyTab:
			c.FocusNext()
		case c.Focused() != nil:
			c.Focused().TypedKey(key)
		case c.OnTypedKey() != nil:
			c.OnTypedKey()(key)
		}
	}
	ws.Settle()
}

// AnswerFileDialog types a path into the open file dialog, and presses Enter.
func (ws *Workspace) AnswerFileDialog(path string) {
	ws.t.Helper()
	ws.Type(ws.TextBox("A name, or a whole path"), path)
	ws.Press(fyne.KeyReturn)
	ws.UntilFolderRead()
}

// UntilFolderRead waits for the open file dialog to hear from the disk.
func (ws *Workspace) UntilFolderRead() {
	ws.t.Helper()
	ws.Until(func() bool { return !ws.Shows(filedialog.Waiting) })
}

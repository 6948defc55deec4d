package workspace

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/adrg/xdg"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/files/safefile"
)

// browser is a file dialog. Fyne's own cannot be worked by keyboard, and empties a file before saving it.
type browser struct {
	ws          *Workspace
	extensions  []string
	foldersOnly bool
	accept      func(path string) error

	dialog *widgets.Dialog
	name   *widgets.TextBox
	place  *widgets.Text
	list   *widgets.List
	dir    string
	items  []browserItem
	// fileName is the name to keep in the box while the user goes from folder to folder.
	fileName string
}

type browserItem struct {
	name   string
	folder bool
}

type browserRow struct {
	widgets.Composite
	icon *widget.Icon
	name *widgets.Text
}

func newBrowserRow() *browserRow {
	r := &browserRow{icon: widget.NewIcon(nil), name: widgets.NewLine("", theme.Body)}
	r.Compose(r, widgets.Inset(8, 4, widgets.Across(8, r.icon, widgets.Grow(r.name))))
	return r
}

func (ws *Workspace) newBrowser(title, verb, start string) *browser {
	b := &browser{ws: ws, place: widgets.NewLine("", theme.Strong), name: widgets.NewTextBox("A name, or a whole path", nil)}
	b.dir = filepath.Dir(ws.Library.Dir())
	if isFolder(start) {
		b.dir = start
	}
	b.list = widgets.NewList(newBrowserRow, b.fillRow)
	b.list.OnCursor = func(index int, _ fyne.KeyModifier) { b.setName(b.items[index].name) }
	b.list.OnActivated = func(index int) { b.take(b.items[index].name, true) }
	b.name.OnKey = b.list.Navigate
	b.name.OnSubmitted = func(text string) { b.take(text, b.list.Current() >= 0 && b.items[b.list.Current()].name == text) }
	b.name.OnChanged = func(string) { b.list.SetCurrent(-1) }
	up := widgets.NewIconButton("Up", fynetheme.MoveUpIcon(), func() { b.enter(filepath.Dir(b.dir)) })
	places := widgets.Across(6, b.placeButton("Home", xdg.Home), b.placeButton("Desktop", xdg.UserDirs.Desktop),
		b.placeButton("Downloads", xdg.UserDirs.Download))
	b.dialog = widgets.NewDialog(ws.Window, title, widgets.Column(8,
		widgets.Field("Name", b.name),
		widgets.Across(8, up, widgets.Grow(b.place)),
		widgets.Grow(widgets.ListCard(b.list)),
	)).Sized(640, 520).Extra(places).Action(verb, func() { b.take(b.name.Text, false) })
	return b
}

func (b *browser) placeButton(label, dir string) *widgets.Button {
	button := widgets.NewButton(label, func() { b.enter(dir) }).Quiet()
	button.Hidden = !isFolder(dir)
	return button
}

func (b *browser) fillRow(index int, row *browserRow) {
	icon := fynetheme.FileIcon()
	if b.items[index].folder {
		icon = fynetheme.FolderIcon()
	}
	row.icon.SetResource(icon)
	row.name.SetText(b.items[index].name)
}

func (b *browser) open(name string) {
	b.fileName = name
	b.dialog.Open()
	b.enter(b.dir)
}

func (b *browser) setName(name string) {
	b.name.SetText(name)
	b.name.SelectAll()
}

func (b *browser) finish() {
	b.ws.Settings.Folder = b.dir
	b.dialog.Close()
}

// take enters the folder that a name or path means, or accepts the file.
func (b *browser) take(text string, browsing bool) {
	path := strings.Trim(text, ` "`)
	if rest, fromHome := strings.CutPrefix(path, "~/"); fromHome {
		path = filepath.Join(xdg.Home, rest)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.dir, path)
	}
	if isFolder(path) && (browsing || !b.foldersOnly) {
		b.enter(path)
		return
	}
	if parent := filepath.Dir(path); parent != b.dir && isFolder(parent) {
		b.enter(parent)
		b.setName(filepath.Base(path))
	}
	if err := b.accept(path); err != nil {
		b.dialog.ShowError(err)
	}
}

func (b *browser) enter(dir string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		b.dialog.ShowError(fmt.Errorf("cannot open %s: %s", dir, safefile.Cause(err)))
		return
	}
	var folders, files []browserItem
	if filepath.Dir(dir) != dir {
		folders = append(folders, browserItem{"..", true})
	}
	slices.SortFunc(entries, func(x, y os.DirEntry) int { return cmp.Compare(strings.ToLower(x.Name()), strings.ToLower(y.Name())) })
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || (!entry.Type().IsRegular() && isFolder(filepath.Join(dir, name))):
			folders = append(folders, browserItem{name, true})
		case b.lists(name):
			files = append(files, browserItem{name, false})
		}
	}
	b.dir, b.items = dir, slices.Concat(folders, files)
	b.place.SetText(dir)
	b.list.SetLen(len(b.items))
	b.list.Rewind()
	b.dialog.SetProblem("")
	widgets.Focus(b.name)
	b.setName(b.fileName)
}

func (b *browser) lists(name string) bool {
	return !b.foldersOnly && (len(b.extensions) == 0 || slices.Contains(b.extensions, strings.ToLower(filepath.Ext(name))))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

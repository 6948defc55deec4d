package filedialog

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"github.com/adrg/xdg"

	"faserip/gui/platform/native"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/files/safefile"
)

// Waiting is shown in place of the folder's name until the disk answers.
const Waiting = "Opening…"

type browser struct {
	Options
	extensions  []string
	foldersOnly bool
	// fileName is the name to keep in the box while the user goes from folder to folder.
	fileName string
	// check looks at the chosen path off the UI thread, and returns what to do then on it.
	check func(path string) func()

	dialog   *widgets.Dialog
	name     *widgets.TextBox
	location *widgets.Text
	list     *widgets.List
	listing
	// requests counts the reads of the disk, so that only the latest one's answer is used.
	requests int
}

type listing struct {
	dir   string
	items []item
	err   error
}

type item struct {
	name   string
	folder bool
}

type row struct {
	widgets.Composite
	icon *widgets.Icon
	name *widgets.Text
}

func newRow() *row {
	r := &row{icon: widgets.NewIcon(nil), name: widgets.NewLine("", theme.Body)}
	r.Compose(r, widgets.Inset(8, 4, widgets.Across(8, r.icon, widgets.Grow(r.name))))
	return r
}

func (b *browser) open(title, verb string) {
	start := cmp.Or(*b.Folder, b.Fallback)
	b.dir, b.location, b.name = start, widgets.NewLine("", theme.Strong), widgets.NewTextBox("A name, or a whole path", nil)
	b.list = widgets.NewList(newRow, b.fillRow)
	b.list.OnCursor = func(index int, _ fyne.KeyModifier) { b.setName(b.items[index].name) }
	b.list.OnActivated = func(index int) { b.take(b.items[index].name, true) }
	b.name.OnKey = b.list.Navigate
	b.name.OnSubmitted = func(text string) { b.take(text, b.list.Current() >= 0 && b.items[b.list.Current()].name == text) }
	b.name.OnChanged = func(string) { b.list.SetCurrent(-1) }
	up := widgets.NewIconButton("Up", fynetheme.MoveUpIcon(), func() { b.take(filepath.Dir(b.dir), true) })
	places := widgets.Across(6, b.placeButton("Home", xdg.Home), b.placeButton("Desktop", xdg.UserDirs.Desktop),
		b.placeButton("Downloads", xdg.UserDirs.Download))
	if len(native.Drives()) > 1 {
		places.Objects = append(places.Objects, b.placeButton("Drives", filepath.VolumeName(xdg.Home)+`\`))
	}
	b.dialog = widgets.NewDialog(b.Window, title, widgets.Column(8,
		widgets.Field("Name", b.name),
		widgets.Across(8, up, widgets.Grow(b.location)),
		widgets.Grow(widgets.ListCard(b.list)),
	)).Sized(640, 520).Extra(places).Action(verb, func() { b.take(b.name.Text, false) }).Open()
	b.setName(b.fileName)
	b.inBackground(func() func() {
		found := b.read(start)
		if found.err != nil {
			found = b.read(b.Fallback)
		}
		return func() { b.show(found) }
	})
}

// inBackground runs work off the UI thread, since a network drive can take long, and then what it returns on it.
func (b *browser) inBackground(work func() func()) {
	b.requests++
	request := b.requests
	b.location.SetText(Waiting)
	go func() {
		then := work()
		b.OnUI(func() {
			if request == b.requests && b.dialog.IsOpen() {
				b.location.SetText(b.dir)
				then()
			}
		})
	}()
}

func (b *browser) placeButton(label, dir string) *widgets.Button {
	button := widgets.NewButton(label, func() { b.take(dir, true) }).Quiet()
	go func() {
		if !isFolder(dir) {
			b.OnUI(button.Hide)
		}
	}()
	return button
}

func (b *browser) fillRow(index int, r *row) {
	icon := fynetheme.FileIcon()
	if b.items[index].folder {
		icon = fynetheme.FolderIcon()
	}
	r.icon.SetIcon(icon)
	r.name.SetText(b.items[index].name)
}

func (b *browser) setName(name string) {
	b.name.SetText(name)
	widgets.FocusAll(b.name)
}

func (b *browser) finish() {
	*b.Folder = b.dir
	b.dialog.Close()
}

// take enters the folder that a name or path means, or accepts the file.
func (b *browser) take(text string, browsing bool) {
	path := strings.Trim(text, ` "`)
	if path == "" && !b.foldersOnly {
		b.dialog.SetProblem("Pick a file, or type a name.")
		return
	}
	if rest, fromHome := strings.CutPrefix(filepath.ToSlash(path), "~/"); fromHome {
		path = filepath.Join(xdg.Home, rest)
	}
	if path != "" && path == filepath.VolumeName(path) {
		path += string(filepath.Separator)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.dir, path)
	}
	b.inBackground(func() func() {
		if isFolder(path) && (browsing || !b.foldersOnly) {
			found := b.read(path)
			return func() {
				b.show(found)
				b.setName(b.fileName)
			}
		}
		parent, accept := b.read(filepath.Dir(path)), b.check(path)
		return func() {
			if parent.err == nil && parent.dir != b.dir {
				b.show(parent)
				b.setName(filepath.Base(path))
			}
			accept()
		}
	})
}

func (b *browser) show(found listing) {
	b.dialog.ShowError(found.err)
	if found.err == nil {
		b.listing = found
		b.location.SetText(b.dir)
		b.list.SetLen(len(b.items))
		b.list.Rewind()
	}
}

func (b *browser) read(dir string) listing {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return listing{err: fmt.Errorf("cannot open %s: %s", dir, safefile.Cause(err))}
	}
	var folders, files []item
	if filepath.Dir(dir) != dir {
		folders = append(folders, item{"..", true})
	} else { // The drives of Windows have no parent, so each lists the others.
		for _, root := range native.Drives() {
			if !strings.EqualFold(root, dir) {
				folders = append(folders, item{root, true})
			}
		}
	}
	slices.SortFunc(entries, func(x, y os.DirEntry) int { return cmp.Compare(strings.ToLower(x.Name()), strings.ToLower(y.Name())) })
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || (!entry.Type().IsRegular() && isFolder(filepath.Join(dir, name))):
			folders = append(folders, item{name, true})
		case b.lists(name):
			files = append(files, item{name, false})
		}
	}
	return listing{dir: dir, items: slices.Concat(folders, files)}
}

func (b *browser) lists(name string) bool {
	return !b.foldersOnly && (len(b.extensions) == 0 || slices.Contains(b.extensions, strings.ToLower(filepath.Ext(name))))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

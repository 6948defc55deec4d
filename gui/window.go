package gui

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"faserip/gui/character/sheetview"
	"faserip/gui/character/wizard"
	"faserip/gui/help"
	"faserip/gui/library/houserules"
	"faserip/gui/library/sidebar"
	"faserip/gui/platform/settings"
	"faserip/gui/play/feat"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

// window outlasts its workspace and screens, which are made anew for each library.
type window struct {
	frame fyne.Window
	onUI  func(func())

	ws         *workspace.Workspace
	sidebar    *sidebar.Sidebar
	characters *charactersPage
	feat       *feat.Panel
	judging    *judging
	manual     *help.Viewer
	// houseRules is nil until its page is first shown.
	houseRules *houserules.Page
	pages      []page
	topTabs    *widgets.TabBar
	deck       *fyne.Container
	menu       *mainMenu
}

type page struct {
	id    workspace.Page
	title string
	build func() fyne.CanvasObject
}

func newWindow(frame fyne.Window, lib *library.Library, remembered *settings.Settings, onUI func(func())) *window {
	w := &window{frame: frame, onUI: onUI}
	frame.SetPadded(false)
	frame.SetMaster()
	frame.SetCloseIntercept(w.quit)
	frame.SetOnDropped(func(_ fyne.Position, files []fyne.URI) { w.onDropped(files) })
	w.useLibrary(lib, remembered)
	return w
}

func (w *window) useLibrary(lib *library.Library, remembered *settings.Settings) {
	d := workspace.New(w.frame, lib, remembered, w.onUI)
	w.ws, w.deck, w.feat, w.manual = d, widgets.Layers(), nil, help.New(d)
	w.sidebar = sidebar.New(d, w.sidebarButtons(), w.contextItems)
	w.sidebar.OnOpened = w.focusSheet
	w.characters = newCharactersPage(w)
	w.pages = append(w.allPages(), w.judgingPages()...)
	w.pages = append(w.pages, w.houseRulesPage())
	w.menu = newMainMenu(w)
	content := widgets.Layers(widgets.Column(0, w.topBar(), sheetview.NewSaveWarning(d), widgets.Grow(w.deck)), d.Toaster)
	w.frame.SetContent(widgets.NewRoot(w.frame.Canvas(), content))
	d.Listen(workspace.Navigated, w.showPage)
	d.Listen(workspace.Navigated, w.focusPage)
	d.Listen(workspace.Selected|workspace.Edited|workspace.Navigated, w.showTitle)
	w.showPage()
	w.showTitle()
}

// start opens the file that the program was started with, or else the character that was last on screen.
// It calls scan when the rest of the library may be read, which takes every core.
func (w *window) start(file string, scan func()) {
	if file != "" {
		scan()
		w.characters.show()
		w.openFiles([]string{file})
		w.showRescued()
		return
	}
	lib, last := w.ws.Library, w.ws.Settings.LastCharacter
	workspace.Compute(w.ws, func() library.ID { return openLast(lib, last) }, func(id library.ID) {
		scan()
		if id != "" && len(w.ws.Selection().IDs) == 0 {
			w.ws.Select(workspace.Selection{IDs: []library.ID{id}})
		}
		w.characters.show()
		if len(w.ws.Settings.Rescued) > 0 {
			w.showRescued()
		} else {
			wizard.Resume(w.ws)
		}
	})
}

// openLast reads all that the sheet of a file needs, if the file is in the library.
// A broken file is shown with its reason, and a missing one has no ID.
func openLast(lib *library.Library, path string) library.ID {
	if relative, err := filepath.Rel(lib.Dir(), path); err != nil || !filepath.IsLocal(relative) {
		return ""
	}
	entry, _ := lib.Find(path)
	if d, err := lib.OpenEditable(entry.ID); err == nil {
		lib.Shelf().For(d.Document())
	}
	return entry.ID
}

func (w *window) topBar() fyne.CanvasObject {
	titles := make([]string, len(w.pages))
	for i, p := range w.pages {
		titles[i] = p.title
	}
	w.topTabs = widgets.NewTopTabBar(titles, func(index int) { w.ws.ShowPage(w.pages[index].id) })
	logo := widgets.NewText("FASERIP", theme.Heading.Sized(26).In(theme.Brand))
	return widgets.AtLeast(0, 44, widgets.NewBox(theme.BarFill, "", 0), widgets.Inset(16, 2, widgets.Beside(16, logo, w.topTabs)))
}

func (w *window) showPage() {
	for i, p := range w.pages {
		if p.id != w.ws.Page() {
			continue
		}
		screen := p.build()
		if takeover := w.ws.Takeover(); p.id == workspace.Characters && takeover != nil {
			screen = takeover
		}
		w.topTabs.SetSelected(i)
		w.characters.dropOldTakeover(w.deck)
		widgets.ShowOnly(w.deck, screen)
	}
}

func (w *window) showTitle() {
	const longestName = 60
	title := productName
	if shown := w.ws.Shown(); shown != nil && w.ws.Takeover() == nil {
		name := []rune(shown.Content().Title())
		title = spelling.Join(" – ", string(name[:min(len(name), longestName)]), productName)
	}
	if title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
}

func (w *window) dialogIsOpen() bool { return w.frame.Canvas().Overlays().Top() != nil }

// once builds a screen on first use. Unlike sync.OnceValue, it lets the screen navigate while it is being built.
func once(build func() fyne.CanvasObject) func() fyne.CanvasObject {
	var holder *fyne.Container
	return func() fyne.CanvasObject {
		if holder == nil {
			holder = widgets.Layers()
			widgets.Fill(holder, build())
		}
		return holder
	}
}

// lazy is once for a screen's constructor.
func lazy[Screen fyne.CanvasObject](ws *workspace.Workspace, build func(*workspace.Workspace) Screen) func() fyne.CanvasObject {
	return once(func() fyne.CanvasObject { return build(ws) })
}

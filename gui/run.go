// Package gui is the window: its top bar, its menus, and the places where the screens go.
// Each screen is a subpackage. parts.go and menus.go are where they are plugged in.
package gui

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"fyne.io/fyne/v2"

	"faserip/chargen/names"
	"faserip/gui/platform/crashlog"
	"faserip/gui/platform/monitor"
	"faserip/gui/platform/native"
	"faserip/gui/platform/settings"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/house"
	"faserip/model/library"
	"faserip/model/reference"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

const productName = "FASERIP Builder"

var errNoOpenGL = errors.New("the window cannot open, because it needs OpenGL 2.1; install the driver from the maker of your graphics card, " +
	"or turn on 3D graphics if this is a virtual machine or a remote desktop")

// Run shows the window until the user quits. file is one to open and dir is the library folder; either may be empty.
func Run(app fyne.App, display monitor.Screen, file, dir string) (err error) {
	crashReport, _ := crashlog.Start(settings.Dir(), app.Metadata().Version) // The program is of use without a log.
	remembered := settings.Load(settings.Dir())
	lib, passedOver, err := openLibrary(dir, remembered.Library, library.DefaultDir(), filepath.Join(settings.Dir(), "library"))
	if err != nil {
		return err
	}
	theme.Apply(theme.Mode(remembered.Theme), remembered.TextSize)
	theme.AskSystem()
	frame := app.NewWindow(productName)
	// A core is idle while OpenGL starts, so the window is shown empty while that core reads what will fill it.
	// More than one thing at a time would hold OpenGL up.
	fontsLoaded := theme.LoadFonts()
	if file == "" {
		go func() {
			<-fontsLoaded
			openLast(lib, remembered.LastCharacter)
		}()
	}
	frame.Resize(display.Fit(fyne.NewSize(float32(remembered.Width), float32(remembered.Height))))
	if display.Centered {
		frame.CenterOnScreen()
	}
	frame.Show()
	if !native.Exists(frame) {
		return errNoOpenGL
	}
	var w *window
	// This runs too when a signal ends the program, and when it panics.
	defer func() {
		if w != nil {
			err = w.close(settings.Dir())
		}
	}()
	fill := func() {
		<-fontsLoaded
		w = newWindow(frame, lib, remembered, fyne.Do)
		native.OnSessionEnd(frame, func() { _ = w.close(settings.Dir()) }) // The next start tells of anything that had to be rescued.
		w.start(file, func() { widgets.AfterNextFrame(func() { loadTheRest(lib) }) })
		if passedOver != nil {
			widgets.Tell(frame, "Your library is out of reach", fmt.Sprintf(
				"%s\n\nFor now, new characters go to %s. Nothing in your own library has been touched.",
				spelling.Sentence(passedOver.Error()), lib.Dir()))
		}
		if crashReport != "" {
			w.tellOfCrash(crashReport)
		}
	}
	// Until it has started, Fyne would keep its fonts when the theme changes, as it does for a Japanese name.
	// It then waits a sixtieth of a second before its first frame, which is time enough to fill the window.
	app.Lifecycle().SetOnStarted(func() { fyne.Do(fill) })
	go quitOnHangup(app)
	app.Run()
	return nil
}

// loadTheRest reads the library, and then the built-in data that would each hold up the first click that needs them.
func loadTheRest(lib *library.Library) {
	lib.Start()
	go func() {
		lib.Wait()
		lib.Shelf().Titles()
		for _, id := range rules.BuiltInIDs {
			reference.For(rules.BuiltIn(id))
		}
		rules.Default().NPCTypes()
		rules.Default().Villains()
		names.Motives()
		house.Forms()
	}()
}

// quitOnHangup saves when the terminal closes. Fyne does the same for SIGINT and SIGTERM.
func quitOnHangup(app fyne.App) {
	if signal.Ignored(syscall.SIGHUP) {
		return
	}
	hangup := make(chan os.Signal, 1)
	signal.Notify(hangup, syscall.SIGHUP)
	<-hangup
	fyne.Do(app.Quit)
}

// openLibrary opens the folder that was asked for, or else the first that works. A remembered
// folder that is missing may be on an unplugged drive, so it is not made anew.
func openLibrary(asked, remembered string, usual ...string) (lib *library.Library, passedOver, err error) {
	if asked != "" {
		lib, err = library.New(asked)
		return lib, nil, err
	}
	var candidates []string
	if _, err := os.Stat(remembered); err == nil {
		candidates = []string{remembered}
	} else if remembered != "" {
		passedOver = fmt.Errorf("the folder %s cannot be found", remembered)
	}
	for _, dir := range append(candidates, usual...) {
		if lib, err = library.New(dir); err == nil {
			break
		}
		passedOver = cmp.Or(passedOver, err)
	}
	return lib, passedOver, err
}

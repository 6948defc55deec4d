// Package theme is the program's theme: its colors, fonts and sizes.
package theme

import (
	"image/color"
	"sync/atomic"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	_ "faserip/gui/platform/locale" // Every screen imports this package, so their tests are quiet too.
)

// Mode says whether the window is light or dark.
type Mode string

// The modes. Any other value follows the system.
const (
	System Mode = "system"
	Light  Mode = "light"
	Dark   Mode = "dark"
)

// Theme is a fyne.Theme.
type Theme struct {
	mode  Mode
	scale float32
	// eastAsian is set once Chinese or Japanese has been shown. See Cover.
	eastAsian atomic.Bool
	// systemHasMode is set once the system is known to say whether it is light or dark. Until then it counts as light.
	systemHasMode atomic.Bool
}

// Apply gives the running app the theme. textPercent is 100 for the usual size.
func Apply(mode Mode, textPercent int) {
	next := &Theme{mode: mode, scale: float32(textPercent) / 100}
	if last, ours := current(); ours {
		next.eastAsian.Store(last.eastAsian.Load())
		next.systemHasMode.Store(last.systemHasMode.Load())
	}
	fyne.CurrentApp().Settings().SetTheme(next)
}

// AskSystem finds out, in the background, whether there is a system setting for the System mode to follow.
func AskSystem() {
	settings := fyne.CurrentApp().Settings()
	go func() {
		if !systemStatesMode() {
			return
		}
		fyne.Do(func() {
			t, _ := current()
			if t.systemHasMode.Store(true); settings.ThemeVariant() == fynetheme.VariantDark {
				settings.SetTheme(t)
			}
		})
	}()
}

var plain = &Theme{mode: System, scale: 1}

// current returns the app's theme, or the plain one where the app has a theme that is not ours.
func current() (t *Theme, ours bool) {
	if t, ours = fyne.CurrentApp().Settings().Theme().(*Theme); ours {
		return t, true
	}
	return plain, false
}

// Color looks up a color of the current theme. The empty name is transparent.
func Color(name fyne.ThemeColorName) color.Color {
	if name == "" {
		return color.Transparent
	}
	t, _ := current()
	return t.Color(name, fyne.CurrentApp().Settings().ThemeVariant())
}

// Scaled turns a length at the usual text size into one at the size that the user chose.
func Scaled(length float32) float32 {
	t, _ := current()
	return length * t.scale
}

// Color implements fyne.Theme.
func (t *Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch {
	case t.mode == Dark:
		variant = fynetheme.VariantDark
	case t.mode == Light || !t.systemHasMode.Load():
		variant = fynetheme.VariantLight
	}
	pair, found := palette[name]
	switch {
	case !found:
		return fynetheme.DefaultTheme().Color(name, variant)
	case variant == fynetheme.VariantDark:
		return pair.dark
	}
	return pair.light
}

// Font implements fyne.Theme. Fyne's own text font is Noto Sans, and it stays the fallback for
// whatever the returned font lacks, which for the East Asian one is every alphabet.
func (t *Theme) Font(style fyne.TextStyle) fyne.Resource {
	if t.eastAsian.Load() && !style.Symbol && !style.Monospace {
		return eastAsianFont
	}
	return fynetheme.DefaultTheme().Font(style)
}

// Icon implements fyne.Theme.
func (t *Theme) Icon(name fyne.ThemeIconName) fyne.Resource {
	return fynetheme.DefaultTheme().Icon(name)
}

var sizes = map[fyne.ThemeSizeName]float32{
	fynetheme.SizeNameCaptionText:     12,
	fynetheme.SizeNameInlineIcon:      18,
	fynetheme.SizeNameInnerPadding:    7,
	fynetheme.SizeNameInputRadius:     6,
	fynetheme.SizeNameSelectionRadius: 6,
	fynetheme.SizeNameScrollBar:       10,
	fynetheme.SizeNameScrollBarSmall:  4,
}

// Size implements fyne.Theme.
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	size, found := sizes[name]
	if !found {
		size = fynetheme.DefaultTheme().Size(name)
	}
	if name == fynetheme.SizeNameInputBorder || name == fynetheme.SizeNameSeparatorThickness {
		return size
	}
	return size * t.scale
}

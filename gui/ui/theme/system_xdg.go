//go:build linux || freebsd || openbsd || netbsd

package theme

import (
	"os"

	"github.com/rymdport/portal/settings/appearance"
)

// systemStatesMode reports whether the desktop says if it is light or dark. Where it does not, Fyne assumes dark.
// On some desktops asking takes a long time.
func systemStatesMode() bool {
	if os.Getenv("FYNE_THEME") != "" {
		return true
	}
	_, err := appearance.GetColorScheme()
	return err == nil
}

// Package locale keeps Fyne from logging an error under LANG=C.UTF-8, which names no language.
// Fyne logs it while its packages initialize. This one imports only the standard library and
// sorts before them, so Go initializes it first.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(locale, "C.") && os.Getenv("LANGUAGE") == "" {
		os.Setenv("LANGUAGE", "en")
	}
}

//go:build !linux && !freebsd && !openbsd && !netbsd

package theme

func systemStatesMode() bool { return true }

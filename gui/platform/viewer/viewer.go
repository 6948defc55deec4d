// Package viewer hands files and folders to the system's programs, and keeps PDFs for them in private temporary folders.
package viewer

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"faserip/model/files/safefile"
)

const (
	folderPrefix = "faserip-print-"
	// staleAfter is the age at which a folder is taken to have been left by a crash.
	staleAfter = 24 * time.Hour
	// failureWait is how long the opener has to fail. Some stay running for as long as the viewer does.
	failureWait = 5 * time.Second
)

// Store writes a PDF in a new folder that only this user can read. The name is for the viewer's title bar.
func Store(name string, produce func(io.Writer) error) (path string, err error) {
	sweep()
	folder, err := os.MkdirTemp("", folderPrefix)
	if err != nil {
		return "", fmt.Errorf("there is nowhere to put the PDF: %s", safefile.Cause(err))
	}
	path = filepath.Join(folder, safefile.Stem(name)+".pdf")
	if err = safefile.Stream(path, produce); err != nil {
		_ = os.RemoveAll(folder)
	}
	return path, err
}

// Remove deletes a stored PDF with its folder. One that a viewer has locked is left for a later run to remove.
func Remove(path string) {
	_ = os.Remove(path)
	_ = os.Remove(filepath.Dir(path))
}

func sweep() {
	entries, _ := os.ReadDir(os.TempDir())
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), folderPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleAfter {
			_ = os.RemoveAll(filepath.Join(os.TempDir(), entry.Name()))
		}
	}
}

// Open shows a file, and waits a few seconds to hear whether that failed. Fyne's OpenURL does not wait, and so cannot tell.
func Open(path string) error {
	cmd := opener(path)
	if err := cmd.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	select {
	case err := <-ended:
		return err
	case <-time.After(failureWait):
		return nil
	}
}

func opener(path string) *exec.Cmd {
	switch runtime.GOOS {
	case "windows":
		return exec.Command("rundll32", "url.dll,FileProtocolHandler", path)
	case "darwin":
		return exec.Command("open", path)
	}
	return exec.Command("xdg-open", path)
}

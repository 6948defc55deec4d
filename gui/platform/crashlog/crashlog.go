// Package crashlog keeps Go's report of a crash, which a program started by a double click would otherwise lose.
package crashlog

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"faserip/model/files/safefile"
)

// Start sends any crash of this run to a file in dir. If an earlier run crashed, it returns the path of that report, once.
func Start(dir, version string) (report string, err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	pending := filepath.Join(dir, "crash.pending")
	if trace, _ := os.ReadFile(pending); len(trace) > 0 {
		report = filepath.Join(dir, "crash.log")
		heading := fmt.Appendf(nil, "FASERIP Builder %s on %s/%s\n\n", version, runtime.GOOS, runtime.GOARCH)
		if err := safefile.Write(report, append(heading, trace...)); err != nil {
			return pending, err
		}
	}
	file, err := os.OpenFile(pending, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666)
	if err != nil {
		return report, err
	}
	defer file.Close()
	return report, debug.SetCrashOutput(file, debug.CrashOptions{})
}

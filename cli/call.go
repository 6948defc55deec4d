package cli

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"faserip/model/rules"
	"faserip/model/text/plain"
)

// call is one run of a command.
type call struct {
	// args are the arguments that are not flags.
	args  []string
	stdin io.Reader
	// stdout passes bytes unchanged, and Run reports a failed write. Users' text goes through printf or an export.Writer.
	stdout *bufio.Writer
	stderr io.Writer

	library       string
	chosenLibrary func() string
	wantsHelp     bool
	failed        bool
	// shelves holds the house rules of each folder that has been looked in.
	shelves map[string]*rules.Shelf
}

// printf writes to stdout, with nothing that could steer a terminal.
func (c *call) printf(format string, args ...any) {
	_, _ = c.stdout.WriteString(plain.Text(fmt.Sprintf(format, args...)))
}

// warn points something out on stderr, and leaves the exit status alone.
func (c *call) warn(message string) {
	_ = c.stdout.Flush() // Keeps the two streams in order on a terminal.
	for line := range strings.Lines(plain.Text(message)) {
		fmt.Fprintln(c.stderr, "faserip:", strings.TrimSuffix(line, "\n"))
	}
}

// fail names a bad input on stderr and makes the exit status 1. The command can go on with the other inputs.
func (c *call) fail(err error) {
	c.failed = true
	c.warn(err.Error())
}

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

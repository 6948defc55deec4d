package cli

import (
	"encoding"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"faserip/model/text/spelling"
)

const (
	libraryFlag = "library"
	helpFlag    = "help"
)

// textFlag declares a flag for a value that reads itself, such as a model.Rank or an export.Format.
// As in any usage text, a word in `backquotes` names the value in the help.
func textFlag(flags *pflag.FlagSet, target encoding.TextUnmarshaler, name, usage string) {
	flags.Func(name, usage, func(text string) error { return target.UnmarshalText([]byte(text)) })
}

// numberFlag declares a flag for a whole number from least to most. Unlike pflag's own, it reads 08 as 8.
func numberFlag(flags *pflag.FlagSet, target *int, name string, least, most int, usage string) {
	flags.Func(name, usage, func(text string) error {
		number, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || number < least || number > most {
			return fmt.Errorf("%s is not a whole number from %d to %d", spelling.Quote(text), least, most)
		}
		*target = number
		return nil
	})
}

// parseFlags parses the flags of a command, or of the window if commandName is empty, and rewords pflag's errors.
func parseFlags(flags *pflag.FlagSet, args []string, commandName string) error {
	err := flags.Parse(args)
	if err == nil {
		return nil
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(flags, unknown, commandName)
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usagef("--%s needs a value", missing.GetFlag().Name)
	}
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return usageError{err}
	}
	return usagef("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
}

func unknownFlag(flags *pflag.FlagSet, err *pflag.NotExistError, commandName string) error {
	typed := "--" + err.GetSpecifiedName()
	if letters := err.GetSpecifiedShortnames(); letters != "" {
		typed = "-" + letters
	}
	var known []string
	flags.VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
	name, _, _ := strings.Cut(typed, "=")
	program := spelling.Join(" ", "faserip", commandName)
	if meant, found := spelling.Closest(name, known); found {
		return usagef("there is no flag %s; did you mean %s?", spelling.Quote(name), meant)
	}
	return usagef("there is no flag %s; see %s --help", spelling.Quote(name), program)
}

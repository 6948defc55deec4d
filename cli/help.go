package cli

import (
	"strings"

	"faserip/model/text/spelling"

	"github.com/spf13/pflag"
)

const (
	helpWidth = 100
	// switchValues is what pflag puts after a flag that needs no value.
	switchValues = "[=true|false]"
)

func (c *call) printOverview() {
	c.printf("FASERIP Builder makes, keeps and prints characters for the FASERIP superhero game.\n\n")
	c.printf("Usage:\n  faserip [FILE] [--library DIR]   open the window\n  faserip COMMAND [ARGUMENTS]\n\nCommands:\n")
	for _, cmd := range commands {
		c.printf("  %-8s %s\n", cmd.name, cmd.summary)
	}
	c.printf("\nRun \"faserip help COMMAND\" for a command's flags, or \"faserip --version\" for the version.\n")
	c.printf("Exit status: 0 done, 1 bad input, 2 bad usage.\n")
}

func (c *call) helpOn(name string) error {
	cmd, found := commandNamed(name)
	if !found {
		return unknownCommand(name)
	}
	return c.run(cmd, []string{"--" + helpFlag})
}

// printHelp lists a command's own flags before those that all commands share.
func (c *call) printHelp(cmd command, flags *pflag.FlagSet) {
	listed := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	listed.SortFlags = false
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Name != libraryFlag && flag.Name != helpFlag {
			listed.AddFlag(flag)
		}
	})
	listed.AddFlagSet(new(call).newFlags())
	c.printf("Usage: faserip %s %s\n\n%s\n\n%s\n", cmd.name, cmd.arguments, spelling.Sentence(cmd.summary), strings.TrimSpace(cmd.details))
	c.printf("\nFlags:\n%s", strings.ReplaceAll(listed.FlagUsagesWrapped(helpWidth), switchValues, strings.Repeat(" ", len(switchValues))))
}

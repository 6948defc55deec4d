package cli

import (
	"github.com/spf13/pflag"

	"faserip/export"
)

var showCommand = command{
	name:      "show",
	arguments: "PATH... [--format FORMAT] [--judge-notes]",
	summary:   "print characters as stat blocks, or in another format",
	details: `
A PATH is a character file or a folder of them. The judge's notes are left out of every
format unless you ask for them.

  faserip show night-heron.yaml
  faserip show "Dockside Gang" --format csv > gang.csv`,
	define: defineShow,
}

func defineShow(flags *pflag.FlagSet) action {
	format, audience := formatFlag(flags), judgeNotesFlag(flags)
	return func(c *call) error {
		if len(c.args) == 0 {
			return usagef("show needs a character file or a folder of them")
		}
		files := c.readCharacters(c.args)
		if len(files) == 0 {
			return nil
		}
		out := export.NewWriter(c.stdout, *format, audience())
		for _, file := range files {
			if err := out.Write(file.Character, c.rulesOf(file)); err != nil {
				return err
			}
		}
		return out.Close()
	}
}

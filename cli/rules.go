package cli

import (
	"strings"

	"github.com/spf13/pflag"
)

var rulesCommand = command{
	name:      "rules",
	arguments: "[ID]",
	summary:   "list the rule sets, or print one as a starting point for house rules",
	details: `
The list has the built-in rule sets and the house rules in the library. A rule set is printed in
full, as a file of house rules that changes nothing yet.

  faserip rules
  faserip rules advanced > our-rules.yaml`,
	define: func(*pflag.FlagSet) action { return runRules },
}

func runRules(c *call) error {
	switch len(c.args) {
	case 0:
		c.listRules()
		return nil
	case 1:
		set, err := c.findRules(c.args[0])
		if err != nil {
			return err
		}
		return set.Print(c.stdout)
	}
	return usagef("rules prints one rule set at a time")
}

func (c *call) listRules() {
	shelf := c.libraryShelf()
	titles, width := shelf.Titles(), 0
	for _, title := range titles {
		width = max(width, len(title.ID))
	}
	for _, title := range titles {
		c.printf("%-*s  %s\n", width, title.ID, strings.Join(strings.Fields(title.Name+". "+title.Summary), " "))
	}
	for _, broken := range shelf.Broken {
		c.fail(broken.Err)
	}
}

package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"faserip/export/pdf"
	"faserip/model/files/safefile"
	"faserip/model/library/charfile"
	"faserip/model/rules"
	"faserip/model/sheet"
)

func pdfCommand() command {
	return command{
		name:      "pdf",
		arguments: "[PATH...] -o FILE [--layout LAYOUT] [--paper letter|a4] [--judge-notes] [--rules ID|FILE]",
		summary:   "make a PDF of sheets, a roster, cards, a blank sheet or the judge's screen",
		details: `
A PATH is a character file or a folder of them. The layouts are:

  sheet    a full sheet for each character, with a bookmark each
  roster   compact stat blocks, about twelve to a page
  cards    cards to cut out, four to a page
  blank    an empty sheet for a rule set
  screen   the tables most used in play, on two pages

  faserip pdf night-heron.yaml -o heron.pdf
  faserip pdf "Dockside Gang" -o gang.pdf --layout roster --judge-notes
  faserip pdf -o blank.pdf --layout blank --rules streamlined`,
		define: definePDF,
	}
}

// standardOutput is the file name that stands for stdout.
const standardOutput = "-"

func definePDF(flags *pflag.FlagSet) action {
	options := pdf.Options{Layout: pdf.Sheet}
	output := flags.StringP("output", "o", "", "write the PDF to `FILE`, or to standard output for -")
	textFlag(flags, &options.Layout, "layout", "use `LAYOUT`: sheet (the default), roster, cards, blank or screen")
	textFlag(flags, &options.Paper, "paper", "print on `PAPER`: letter or a4; the default follows your locale")
	audience := judgeNotesFlag(flags)
	rulesName := flags.String("rules", "", "make a blank sheet or screen for the rule set with this `ID`, or in this file")
	return func(c *call) (err error) {
		if err := checkPDFUsage(c.args, *output, options.Layout, *rulesName); err != nil {
			return err
		}
		if err := checkPDFOutput(*output); err != nil {
			return err
		}
		var sheets []*sheet.Sheet
		for _, file := range c.readCharacters(c.args) {
			sheets = append(sheets, sheet.Of(file.Character, c.rulesOf(file), audience()))
		}
		switch {
		case len(sheets) > 0:
			options.Title, options.Rules = folderName(c.args), sheets[0].Rules
		case len(c.args) > 0:
			return nil // Each path has been named on stderr.
		}
		if *rulesName != "" {
			if options.Rules, err = c.findRules(*rulesName); err != nil {
				return err
			}
		}
		return c.writePDF(*output, sheets, options)
	}
}

func checkPDFUsage(paths []string, output string, layout pdf.Layout, rulesName string) error {
	switch {
	case output == "":
		return usagef("pdf needs a file to write, as in: -o sheet.pdf")
	case layout.ShowsCharacters() && len(paths) == 0:
		return usagef("pdf needs a character file or a folder of them, unless --layout is blank or screen")
	case layout.ShowsCharacters() && rulesName != "":
		return usagef("--rules is for the layouts blank and screen; a character is printed under its own rules")
	}
	return nil
}

// checkPDFOutput keeps a slip such as "-o *.yaml" from putting a PDF in the place of someone's work.
func checkPDFOutput(path string) error {
	if rules.IsYAML(path) {
		return fmt.Errorf("%s is named as a character file is, so no PDF is written there; give -o a name that ends in .pdf", path)
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 || isPDF(path) {
		return nil //nolint:nilerr // A path that cannot be used is reported when it is written.
	}
	if _, err := charfile.Read(path); err == nil {
		return fmt.Errorf("%s is a character file, and is left as it is; give -o another name", path)
	}
	if !strings.EqualFold(filepath.Ext(path), ".pdf") {
		return fmt.Errorf("%s is not a PDF, and is left as it is; give -o another name", path)
	}
	return nil
}

func isPDF(path string) bool {
	const signature = "%PDF-"
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(signature))))
	return string(start) == signature
}

// folderName names the roster that is being printed, if the paths are one folder.
func folderName(paths []string) string {
	folder, err := filepath.Abs(paths[0])
	if info, statErr := os.Stat(folder); len(paths) > 1 || err != nil || statErr != nil || !info.IsDir() {
		return ""
	}
	return filepath.Base(folder)
}

func (c *call) writePDF(path string, sheets []*sheet.Sheet, options pdf.Options) error {
	file, warnings, err := pdf.Make(sheets, options)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		c.warn(warning)
	}
	if path == standardOutput {
		_, _ = c.stdout.Write(file)
		return nil
	}
	return safefile.Write(path, file)
}

// Package pdf prints characters as sheets, rosters and cards, and a rule set as a blank sheet or a judge's screen.
//
// Each layout first cuts its content into strips, then deals the strips out to pages, and only then draws.
// So it can try several sizes of type, and knows how many pages there are before it starts the first.
package pdf

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"faserip/export/pdf/typeset"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// MostCharacters is how many one PDF can hold, since all of it is made in memory.
const MostCharacters = 10_000

// CheckCount says why a number of characters cannot be printed in the layout, or returns nil.
func (l Layout) CheckCount(count int) error {
	switch {
	case !l.ShowsCharacters():
	case count == 0:
		return errors.New("there are no characters to print")
	case count > MostCharacters:
		return fmt.Errorf("one PDF holds at most %d characters, and there are %d; print them in smaller groups", MostCharacters, count)
	}
	return nil
}

// Make prints sheets, which the Blank and Screen layouts ignore. Judge's notes print only from a sheet that was
// worked out for sheet.Judge. Each warning is a sentence on something that could not be printed as it is.
func Make(sheets []*sheet.Sheet, options Options) (file []byte, warnings []string, err error) {
	if err := options.Layout.CheckCount(len(sheets)); err != nil {
		return nil, nil, err
	}
	j := newJob(options)
	switch cmp.Or(options.Layout, Sheet) {
	case Sheet:
		err = j.each(sheets, j.printSheet)
	case Roster:
		err = j.printRoster(sheets)
	case Cards:
		err = j.printCards(sheets)
	case Blank:
		j.printBlank(j.rules())
	case Screen:
		j.printScreen(j.rules())
	default:
		err = fmt.Errorf("%q is not a layout", options.Layout)
	}
	if err != nil {
		return nil, nil, err
	}
	title := options.TitleFor(sheets)
	j.reportMissing(title)
	j.SetTitle(title)
	file, err = j.Finish()
	return file, j.warnings, err
}

// TitleFor names the PDF that these options make of some sheets.
func (o Options) TitleFor(sheets []*sheet.Sheet) string {
	switch {
	case o.Layout == Blank:
		return "Blank sheet (" + o.rules().Name + ")"
	case o.Layout == Screen:
		return "Judge's screen (" + o.rules().Name + ")"
	case len(sheets) == 1:
		return sheets[0].Character.Name
	}
	return cmp.Or(o.Title, spelling.Count(len(sheets), "character"))
}

func (o Options) rules() *rules.Set {
	if o.Rules == nil {
		return rules.Default()
	}
	return o.Rules
}

// job is one PDF in the making.
type job struct {
	*typeset.Document
	Options
	// paper is the whole page, and body the part of it inside the margins and above the footer.
	paper, body typeset.Box
	warnings    []string
}

const (
	margin       = 30
	footerHeight = 14
)

func newJob(options Options) *job {
	if options.Paper == "" {
		options.Paper = LocalPaper()
	}
	j := &job{Options: options}
	j.paper.Width, j.paper.Height = options.Paper.size()
	j.body = j.paper.Inset(margin)
	j.body.Height -= footerHeight
	j.Document = typeset.New(j.paper.Width, j.paper.Height)
	return j
}

func (j *job) each(sheets []*sheet.Sheet, do func(*sheet.Sheet)) error {
	for i, s := range sheets {
		do(s)
		j.reportMissing(s.Character.Name)
		if j.Progress != nil {
			if err := j.Progress(i+1, len(sheets)); err != nil {
				return err
			}
		}
	}
	return nil
}

// portraitOf returns nil for a character who has no portrait that can be printed.
func (j *job) portraitOf(s *sheet.Sheet) *typeset.Picture {
	if len(s.Character.Portrait) == 0 {
		return nil
	}
	picture, err := j.AddPicture(s.Character.Portrait)
	if err != nil {
		j.warn(s.Character.Name, "the portrait is left out, because "+err.Error())
	}
	return picture
}

func (j *job) warn(name, problem string) {
	j.warnings = append(j.warnings, fmt.Sprintf("In %s, %s.", spelling.Quote(name), problem))
}

func (j *job) reportMissing(name string) {
	const mostNamed = 12
	missing := j.TakeMissing()
	if len(missing) == 0 {
		return
	}
	var names []string
	for _, character := range missing[:min(len(missing), mostNamed)] {
		names = append(names, describe(character))
	}
	list := strings.Join(names, ", ")
	if more := len(missing) - mostNamed; more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	j.warn(name, fmt.Sprintf("%s stands in for what cannot be printed: %s", typeset.StandIn, list))
}

// describe gives a character with its code, since a screen may be no more able to show it than the page: "🔥 (U+1F525)".
func describe(character string) string {
	const mostCodes = 8
	var shown []rune
	var codes []string
	for _, r := range fmt.Sprintf("%.*s", mostCodes, character) {
		codes = append(codes, fmt.Sprintf("%U", r))
		if !unicode.IsControl(r) {
			shown = append(shown, r)
		}
	}
	return spelling.Join(" ", string(shown), "("+spelling.Join(", ", scriptOf(character), strings.Join(codes, " "))+")")
}

// scriptOf names the writing system of a letter, and is empty for anything else.
func scriptOf(character string) string {
	first, _ := utf8.DecodeRuneInString(character)
	for name, script := range unicode.Scripts {
		if unicode.IsLetter(first) && unicode.Is(script, first) && script != unicode.Common {
			return name
		}
	}
	return ""
}

package statblock

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"faserip/export/markup"
	"faserip/model"
	"faserip/model/sheet"
	"faserip/model/text/memo"
	"faserip/model/text/plain"
	"faserip/model/text/spelling"
)

// Text words a sheet as a plain stat block, ending with a line break.
func Text(s *sheet.Sheet) string { return (&writer{}).block(s) }

// Markdown words a sheet as a stat block in Markdown. It uses no table, because chat programs show none.
func Markdown(s *sheet.Sheet) string { return (&writer{markdown: true}).block(s) }

type writer struct {
	strings.Builder
	markdown bool
}

func (w *writer) block(s *sheet.Sheet) string {
	if s.Character == nil {
		return w.document(s)
	}
	w.Grow(2048)
	w.title(value(s, Name))
	identity := value(s, Identity)
	secrecy := value(s, Secrecy)
	written := quoteIf(quoteFact(identity) != identity || words().SecrecyMark.MatchString(identity), identity)
	if written == identity && secrecy != "" { // "Ada Voss (secret)" reads back.
		written = identity + " (" + secrecy + ")"
		secrecy = ""
	}
	w.labeled(Identity.String(), unless(identity == "", written))
	w.labeled(Secrecy.String(), secrecy)
	for _, field := range Fields()[slices.Index(Fields(), Secrecy)+1:] {
		switch {
		case field == Fighting && w.markdown:
			w.heading(Abilities.String())
		case field == Fighting, field == Health && !w.markdown:
			w.line()
		case field == Notes:
			w.sections(s.Sections, LinkedMark)
		}
		w.field(s, field)
	}
	return w.String()
}

func (w *writer) title(name string) {
	if !isSimple(name) || !isTitle(name) || words().FormTitle.MatchString(name) {
		name = Name.String() + ": " + quoteFact(name)
	}
	w.line(lo.Ternary(w.markdown, "## "+w.escaped(name)+"\n", name))
}

func (w *writer) field(s *sheet.Sheet, field Field) {
	switch label := field.String(); {
	case field.IsList(): // It has the rule set's word for talents, if the reader knows that.
		label = lo.Ternary(field == Talents && labelOf(s.TalentsHeading) == Talents, s.TalentsHeading, label)
		w.list(label, EntryTexts(s, field))
	case field.isProse():
		w.prose(label, value(s, field))
	case field.IsAbility() && !w.markdown:
		w.line(fmt.Sprintf("%-11s", label+":"), value(s, field))
	case field.IsStat():
		w.labeled(label, value(s, field))
	default:
		for line := range strings.Lines(value(s, field)) {
			w.labeled(label, quoteFact(strings.TrimSuffix(line, "\n")))
		}
	}
}

// quoteFact quotes a value in which the reader could find another label, or nothing.
var quoteFact = memo.Of(func(value string) string {
	_, _, splits := cutAtNextLabel(part{field: Name, value: value})
	isTrimmed := strings.Trim(value, factEdges+"#") != value
	return quoteIf(splits || isTrimmed || strings.Contains(value, ":") || isNothing(value) || quoteIfMarked(value) != value, value)
})

func (w *writer) labeled(label, value string) {
	if value != "" {
		w.line(unless(!w.markdown, "- "), w.bold(label+":"), " ", w.escaped(value))
	}
}

func (w *writer) heading(label string) {
	w.line(lo.Ternary(w.markdown, "\n### "+label+"\n", "\n"+label+":"))
}

func (w *writer) list(label string, entries []EntryText) {
	if len(entries) > 0 {
		w.heading(label)
	}
	for _, e := range entries {
		w.write("- ")
		w.entry(e)
		w.line()
	}
}

func (w *writer) section(label string, lines []string) {
	if len(lines) > 0 {
		w.heading(label)
		w.line(strings.Join(lines, "\n"))
	}
}

// prose marks each line as a quotation, so that no words in it can be taken for part of a stat block.
func (w *writer) prose(label, text string) {
	lines := slices.Collect(strings.Lines(text))
	w.section(label, lo.Map(lines, func(line string, i int) string {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if !w.markdown {
			return spelling.Join(" ", ">", line)
		}
		// Discord shows the sign itself, unless a space follows it. Two spaces keep the line break.
		return "> " + markup.EscapeLine(line) + unless(line == "" || strings.TrimSpace(lo.NthOrEmpty(lines, i+1)) == "", "  ")
	}))
}

func (w *writer) bold(text string) string {
	if w.markdown {
		return "**" + w.escaped(text) + "**"
	}
	return text
}

func (w *writer) escaped(text string) string {
	if w.markdown {
		return markup.Escape(text)
	}
	return text
}

func (w *writer) write(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
}

func (w *writer) line(parts ...string) {
	w.write(parts...)
	w.WriteByte('\n')
}

const (
	// KindLabel starts the line under the name of any document but a character.
	KindLabel = "Kind"
	// LinkedMark ends the heading of a character's list of other documents, which are not part of it.
	LinkedMark = " (linked)"
)

// document words a team, a vehicle, a headquarters or an encounter.
func (w *writer) document(s *sheet.Sheet) string {
	d := s.Other
	w.title(plain.Line(s.Name()))
	w.labeled(KindLabel, plain.Line(s.Subtitle))
	for _, stat := range s.Stats {
		w.labeled(stat.Label, plain.Line(spelling.Join("; ", stat.Text, stat.Note)))
	}
	for _, fact := range slices.Concat(s.Details, []sheet.Detail{{Label: Rules.String(), Text: s.RulesName}}) {
		w.labeled(fact.Label, plain.Line(fact.Text))
	}
	w.sections(s.Sections, "")
	w.sections([]sheet.Section{{Title: "Equipment", Lines: s.Equipment}, {Title: "Contacts", Lines: s.Contacts}}, "")
	for _, field := range d.Fields().Shown(model.AsSection) {
		w.prose(field.Label, plain.Text(*field.At(d)))
	}
	_, entries := s.Ledger()
	ledger := lo.Map(entries, func(e sheet.LedgerLine, _ int) sheet.Line {
		return sheet.Line{Name: spelling.Join(" ", e.Date, fmt.Sprintf("%+d", e.Amount)), Summary: e.Reason}
	})
	journal := lo.Map(*d.Common().Journal, func(e model.JournalEntry, _ int) sheet.Line {
		return sheet.Line{Name: spelling.Join(" ", e.Date, e.Title), Summary: e.Text}
	})
	w.sections([]sheet.Section{{Title: "Karma ledger", Lines: ledger}, {Title: "Journal", Lines: journal}}, "")
	return w.String()
}

func (w *writer) sections(sections []sheet.Section, mark string) {
	for _, section := range sections {
		w.section(section.Title+mark, lo.Map(section.Lines, func(line sheet.Line, _ int) string {
			opening := []string{line.Figures, line.ToHit, strings.TrimSuffix(line.Summary, ".")}
			about := spelling.Join("; ", slices.Concat(opening, line.Rules, line.Remarks)...)
			return "- " + spelling.Join(": ", unless(line.Name == "", w.bold(plain.Line(line.Name))), w.escaped(plain.Line(about)))
		}))
	}
}

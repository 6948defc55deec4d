package statblock

import (
	"strings"
	"unicode"

	"faserip/export/importer"
)

// line is a line of a stat block that is not blank.
type line struct {
	number int
	// text is the line without its markup, its bullet, and anything that is marked as the judge's.
	text, bullet, secret string
	// parts are its labeled values, if it starts with a label.
	parts []part
	// mistake says why a row of a table could not be read.
	mistake string
	indent  int
	// gap means that a blank line or a rule stands above it.
	gap bool
	// heading means that it is set as one, and marked that it had markup of any kind.
	heading, marked bool
	// quoted means that it starts with ">". Its text is then as it was written.
	quoted bool
}

// field is the field of the line's first label, or NoField.
func (l *line) field() Field {
	if len(l.parts) == 0 {
		return NoField
	}
	return l.parts[0].field
}

// whole is the line as it is kept in the notes.
func (l *line) whole() string {
	if l.bullet == "" {
		return l.text
	}
	return l.bullet + " " + l.text
}

var (
	// verbatim matches a line whose value or name the writer put in quotes.
	verbatim    = importer.Pattern(`^(?:[-•] )?(?:[A-Z][A-Za-z' ]{2,16}: )?"`)
	headingMark = importer.Pattern(`^(?:#{1,6}\s*|={2,}\s*|h[1-6]\.\s)`)
	allBold     = importer.Pattern(`(?i)^(?:\*\*[^*]+\*\*|(?:\[(?:center|size|color)[^\]]*\])*\[b\][^\[]+(?:\[/\w+\])+|<(?:b|strong|h\d)>[^<]+</\w+>)$`)
	bulletMark  = importer.Pattern(`^(?:[-*+•·▪◦‣–—●○■□►→»\x{f0b7}]+|\d{1,2}[.)]\s|o\t)`)
	// columnHeadings matches "Power | Rank | Notes", of which the first word says all that matters.
	columnHeadings = importer.Pattern(`(?i)^\s*(abilit(?:y|ies)|stats?|attributes?|powers?|talents?)(?:[\s|]+(?:rank|number|value|score|roll|notes|description|effect))+\s*$`)
	lineBreaks     = importer.Pattern(`(?i)<br\s*/?>\n?`)
)

// scan splits text into lines, and finds the labels in each.
func scan(text string) []line {
	var lines []line
	number, gap := 0, true
	for raw := range strings.SplitSeq(text, "\n") {
		number++
		for _, piece := range splitAtBreaks(raw) {
			l := scanLine(piece)
			if l.text == "" && l.secret == "" && !l.quoted {
				gap = true
				continue
			}
			l.number, l.gap, gap = number, gap, false
			lines = append(lines, l)
		}
	}
	return lines
}

// splitAtBreaks splits a line of HTML at each <br>.
func splitAtBreaks(raw string) []string {
	trimmed := strings.TrimSpace(raw)
	if !strings.Contains(raw, "<") || strings.HasPrefix(trimmed, ">") || verbatim().MatchString(trimmed) {
		return []string{raw}
	}
	pieces := lineBreaks().Split(raw, -1)
	if last := len(pieces) - 1; last > 0 && strings.TrimSpace(pieces[last]) == "" {
		return pieces[:last]
	}
	return pieces
}

func scanLine(raw string) (l line) {
	text := strings.TrimLeftFunc(raw, unicode.IsSpace)
	l.indent = len(raw) - len(text)
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	if rest, quoted := strings.CutPrefix(text, ">"); quoted {
		l.text, l.quoted = strings.TrimPrefix(rest, " "), true
		return l
	}
	if !verbatim().MatchString(text) {
		text = strings.ReplaceAll(l.withoutMarkup(text), "\u00a0", " ")
	}
	if strings.TrimFunc(text, isRuling) == "" {
		return l
	}
	isVerbatim := verbatim().MatchString(text)
	bullet := bulletMark().FindString(text)
	if _, isNumber := readAmounts(text); isNumber {
		bullet = "" // It is a minus sign.
	}
	l.bullet, l.text = strings.TrimSpace(bullet), strings.TrimSpace(text[len(bullet):])
	if judge, found := judgePart(l.text); found {
		l.parts = []part{judge}
		return l
	}
	if !isVerbatim {
		l.text, l.secret = importer.CutSecrets(l.text)
	}
	l.parts = partsOf(l.text)
	return l
}

func (l *line) withoutMarkup(text string) string {
	mark := headingMark().FindString(text)
	l.heading = mark != "" || allBold().MatchString(text)
	shown := strings.TrimSpace(stripMarkup(text[len(mark):]))
	l.marked = shown != text
	if mark != "" {
		shown = strings.TrimRight(shown, mark[:1]+" ")
	}
	if strings.HasPrefix(shown, "|") {
		shown = strings.TrimSuffix(shown[1:], "|")
	}
	if heading := columnHeadings().FindStringSubmatch(shown); heading != nil {
		return heading[1]
	}
	return shown
}

// isRuling reports whether a character is one that people draw lines with.
func isRuling(r rune) bool {
	return strings.ContainsRune("-=_*~#|+:.•·–—", r) || unicode.IsSpace(r) || r >= '─' && r <= '╿'
}

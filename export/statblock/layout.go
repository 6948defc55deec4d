package statblock

import (
	"regexp"
	"strings"

	"faserip/export/markup"
	"faserip/model"
)

// normalizeLayout rewrites the layouts that spread a value over lines, or put a character on one, as plain labeled lines.
func normalizeLayout(lines []line) []line {
	out := make([]line, 0, len(lines))
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if rows, used := readTable(lines[i:]); used > 0 {
			out, i = append(out, rows...), i+used-1
		} else if title, rest, found := cutOneLiner(l); found {
			out = append(out, title, rest)
		} else {
			for i+1 < len(lines) && takeValueBelow(&l, &lines[i+1]) {
				i++
			}
			out = append(out, spreadRanks(l))
		}
	}
	return closeDoubleSpacing(out)
}

// takeValueBelow gives a label that ends its line the next line as its value. Without one, a bare word is no label.
func takeValueBelow(l, below *line) bool {
	if !endsWithLabel(l) {
		return false
	}
	p := l.parts[len(l.parts)-1]
	fits := (len(below.parts) == 0 || secrecyMark.FindString(below.text) == below.text) && !below.quoted && below.secret == "" && below.level == 0
	if p.field.IsStat() {
		fits = fits && model.StartsWithScore(below.text)
	} else {
		fits = fits && (p.punctuated && !below.gap || l.level > 0)
	}
	if fits {
		l.text += " " + below.text
		l.parts = append(l.parts[:len(l.parts)-1], partsOf(p.label+": "+below.text)...)
	} else if !p.punctuated {
		l.parts = nil
	}
	return fits
}

func endsWithLabel(l *line) bool {
	const longestJoined = 400
	if len(l.parts) == 0 || len(l.text) > longestJoined {
		return false
	}
	last := l.parts[len(l.parts)-1]
	return last.value == "" && (last.field.IsStat() || last.field.isFact())
}

// spreadRanks reads "FASERIP: Ex/Ty/Am/In/Gd/Pr/Rm".
func spreadRanks(l line) line {
	if l.field() != abilitiesHeading || !model.StartsWithScore(l.parts[0].value) {
		return l
	}
	columns := between(Fighting, Psyche)
	row := rowOf(l, columns, splitRow(l.parts[0].value, columns))
	row.parts = append(row.parts, l.parts[1:]...)
	return row
}

var firstAbility = regexp.MustCompile(`^(.{1,60}?)[\s:,;–—-]*[\s(\[]((?:F|Fighting|FASERIP)\b.*)$`)

// cutOneLiner reads "Dock Thug: F Gd, A Ty, S Gd, ...".
func cutOneLiner(l line) (title, rest line, found bool) {
	if l.quoted || len(l.parts) > 0 || !strings.Contains(l.text, "F") || strings.HasPrefix(l.text, `"`) {
		return title, rest, false
	}
	pieces := firstAbility.FindStringSubmatch(l.text)
	if pieces == nil || isSublineLabel(pieces[1]) {
		return title, rest, false
	}
	rest = spreadRanks(line{number: l.number, text: pieces[2], parts: partsOf(pieces[2]), secret: l.secret, folded: l.folded})
	title = line{number: l.number, text: pieces[1], level: markup.BoldLevel, gap: l.gap}
	return title, rest, abilitiesOf(&rest).count() >= fewestToBeSure
}

// closeDoubleSpacing undoes the blank line that some web pages put after every line.
func closeDoubleSpacing(lines []line) []line {
	spaced := 0
	for i := range lines {
		if !lines[i].gap {
			return lines
		}
		spaced += abilitiesOf(&lines[i]).count()
	}
	for i := 1; i < len(lines) && spaced > 0; i++ {
		lines[i].gap = lines[i].number-lines[i-1].number > 2 || lines[i].level > 0
	}
	return lines
}

package statblock

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/text/secrets"
	"faserip/model/text/spelling"
)

// factEdges are the characters that the reader trims from around a value.
const factEdges = " \t|,;=·•"

// part is a label with its value.
type part struct {
	field        Field
	label, value string
	// punctuated means that punctuation follows the label, so that it is hardly the first word of a sentence.
	punctuated bool
	// dashed means that this is a dash, which could be a minus sign.
	dashed bool
}

// text is the part as it is kept in the notes.
func (p part) text() string { return strings.TrimSpace(p.label + ": " + p.value) }

// judgePart reads a line that opens the judge's notes. A label that says more than "notes" is kept with them.
func judgePart(text string) (part, bool) {
	label, value, _ := strings.Cut(text, ":")
	if at := words().SpacedDash.FindStringIndex(label); at != nil && labelOf(label[:at[0]]) == JudgeNotes {
		label, value = text[:at[0]], text[at[1]:]
	}
	if !isJudgeLabel(label, text) {
		return part{}, false
	}
	value = strings.TrimSpace(value)
	hasText := value != "" && !secrets.IsFormula(text)
	if !strings.Contains(spelling.Fold(label), "note") || len(strings.Fields(label)) > 2 || value != "" && !hasText {
		value = text
	}
	return part{field: JudgeNotes, label: label, value: value, punctuated: hasText}, true
}

// isJudgeLabel takes a label that is only likely where it holds a mark, so that the mark does not cut it in two.
func isJudgeLabel(label, line string) bool {
	isInBrackets := strings.Count(label, "(")+strings.Count(label, "[") > strings.Count(label, ")")+strings.Count(label, "]")
	if strings.HasPrefix(label, `"`) || isInBrackets {
		return false
	}
	if secrets.Rate(label) == secrets.Likely && secrets.RateLine(line) == secrets.Likely {
		_, secret := secrets.Cut(line)
		return secret != ""
	}
	return labelOf(label) == JudgeNotes
}

// labelWindow bounds how far a label is looked for, so that a long line takes linear time.
const labelWindow = 64

// cutLabel reads the label at the start of text, and returns it with all the rest as its value.
func cutLabel(text string) (part, bool) {
	start := words().LabelWords.FindString(text[:min(len(text), labelWindow)])
	for label := upToLastLetter(start); label != ""; label = upToLastLetter(strings.TrimRightFunc(label, unicode.IsLetter)) {
		rest := text[len(label):]
		if field := listedLabel(label); field != NoField && field != JudgeNotes {
			if p, found := afterLabel(part{field: field, label: label}, rest); found {
				return p, true
			}
		}
	}
	return part{}, false
}

func upToLastLetter(text string) string {
	return strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

func afterLabel(p part, rest string) (part, bool) {
	if end := words().LabelEnd.FindStringSubmatch(rest[:min(len(rest), labelWindow)]); end != nil && p.takesMark(end[1], end[2]) {
		p.value = rest[len(end[0]):]
		p.punctuated = true
		p.dashed = words().Minus.MatchString(end[2])
		return p, true
	}
	if words().OnlyLabel.MatchString(rest) {
		return p, true
	}
	p.punctuated = strings.HasPrefix(rest, "\t") && (len(p.label) > 1 || model.StartsWithScore(rest))
	if p.punctuated || words().RunsIn.MatchString(rest) && words().RunIn.Is(p.label) && unicode.IsUpper(rune(p.label[0])) {
		p.value = rest
		return p, true
	}
	if p.field <= Health || p.field == Resources {
		rest = strings.TrimPrefix(rest, "-") // "F-20" has no minus sign.
	}
	p.value = strings.TrimPrefix(rest, ".")
	return p, p.field.IsStat() && model.StartsWithScore(p.value) || p.field.IsAbility() && model.IsMisspelledRank(p.value)
}

// takesMark reports whether punctuation, and what is in brackets before it, set the label off. A stat's number in brackets is its value.
func (p part) takesMark(bracketed, mark string) bool {
	if p.field.IsStat() {
		return bracketed == "" || labelOf(bracketed) == p.field
	}
	return !strings.ContainsFunc(bracketed, unicode.IsLetter) && !strings.ContainsAny(mark, ")]")
}

// partsOf splits a line that starts with a label at each further label: "Health: 116 Karma: 44".
func partsOf(text string) (parts []part) {
	if isColumnHeading(text) {
		first := strings.FieldsFunc(text, isRuling)[0]
		return []part{{field: lo.Ternary(labelOf(first).IsList(), labelOf(first), Abilities), label: text}}
	}
	p, found := cutLabel(text)
	for found {
		var next part
		p.value, next, found = cutAtNextLabel(p)
		p.value = strings.TrimSpace(p.value)
		if !p.field.isProse() && !p.field.IsList() {
			p.value = strings.Trim(p.value, factEdges)
		}
		parts, p = append(parts, p), next
	}
	if len(parts) > 0 && !parts[0].punctuated && parts[0].field.IsStat() && isSentenceStart(parts[0]) {
		return nil
	}
	return parts
}

// isColumnHeading reports whether a line is such as "Power | Rank | Notes".
func isColumnHeading(text string) bool {
	if len(text) >= 3*labelWindow || strings.Contains(text, ":") {
		return false
	}
	cells := strings.FieldsFunc(text, isRuling)
	isHeading := func(cell string) bool { return words().ValueColumns.Is(cell) || words().OtherColumns.Is(cell) }
	return len(cells) > 1 && lo.EveryBy(cells, isHeading) && words().ValueColumns.In(text)
}

// isSentenceStart tells "A good man" and "Strength in numbers" from a rank.
func isSentenceStart(p part) bool {
	reading, err := model.ReadScore(p.value[:min(len(p.value), labelWindow)])
	return err == nil && reading.Rest != "" && !strings.HasPrefix(reading.Rest, "(") && !strings.ContainsFunc(p.value, unicode.IsDigit)
}

func cutAtNextLabel(p part) (value string, next part, found bool) {
	if p.field.isProse() || strings.HasPrefix(strings.TrimSpace(p.value), `"`) {
		return p.value, next, false
	}
	previous := ' '
	started := p.field == Abilities
	for i, r := range p.value {
		if started && (unicode.IsLetter(r) || r == '(') && (unicode.IsSpace(previous) || strings.ContainsRune(",;|/·•", previous)) {
			next, found = cutLabel(p.value[i:])
			if found && canFollow(p, next) {
				return strings.TrimRight(p.value[:i], factEdges+"/"), next, true
			}
		}
		previous = r
		started = started || unicode.IsLetter(r) || unicode.IsDigit(r)
	}
	return p.value, part{}, false
}

// canFollow reports whether a label in the middle of a line is one, and not a word of the value before it.
func canFollow(p, next part) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(next.label, "("))
	amongStats := p.field.IsStat() || p.field == Abilities
	switch {
	case !unicode.IsUpper(first) && !amongStats:
		return false
	case p.field.IsList():
		// "Blunt Weapon:" opens no list.
		return next.punctuated && (next.field.IsList() || next.field == Notes) && len(next.label) > len("Weapon")
	case len(next.label) == 1 && next.field.IsAbility():
		return amongStats && (next.punctuated || next.field == p.field+1 || p.field == Abilities)
	}
	return next.punctuated || amongStats && next.value != ""
}

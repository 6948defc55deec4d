package statblock

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"faserip/model"
)

// takeInline reads entries that commas or semicolons divide.
func (r *listReader) takeInline(number int, text string) {
	if isNothing(text) {
		r.inline = text != ""
		return
	}
	if r.takeParagraph(number, text) {
		r.inline = true
		return
	}
	r.inline, r.wraps = true, strings.HasSuffix(text, ",") || strings.HasSuffix(text, ";")
	for _, piece := range r.pieces(text) {
		if entry, found := r.builder.parseEntry(r.list, number, piece); found {
			r.builder.addEntry(entry)
		} else {
			r.builder.Keep(number, r.list.String()+": "+piece)
		}
	}
}

var lettered = regexp.MustCompile(`^(.+ )[A-Z]$`)

// pieces splits a line into entries. It rejoins what only continues the one before, and spells out "Martial Arts A, B".
func (r *listReader) pieces(text string) []string {
	var pieces [][]string
	for _, piece := range r.splitAtAnd(r.split(text)) {
		if len(pieces) == 0 {
			pieces = append(pieces, []string{piece})
			continue
		}
		last := &pieces[len(pieces)-1]
		previous := (*last)[0][:min(len((*last)[0]), 2*labelWindow)]
		letter := strings.TrimSuffix(piece, ".")
		if stem := lettered.FindStringSubmatch(previous); stem != nil && len(letter) == 1 && unicode.IsUpper(rune(letter[0])) {
			pieces = append(pieces, []string{stem[1] + letter})
		} else if r.continues(previous, piece) {
			*last = append(*last, piece)
		} else {
			pieces = append(pieces, []string{piece})
		}
	}
	joined := make([]string, len(pieces))
	for i, piece := range pieces {
		joined[i] = strings.Join(piece, ", ")
	}
	return joined
}

// split divides a line at its semicolons, and also at the commas between them where a catalog knows what follows one.
func (r *listReader) split(text string) (pieces []string) {
	for _, piece := range splitList(text) {
		inner := splitOutside(piece, ',')
		if len(inner) > 1 && !r.builder.own && !nameEnd.MatchString(inner[0]) && r.builder.listed(r.list, inner[0]) != "" && (len(inner[1]) == 1 || r.builder.listed(r.list, inner[1]) != "") {
			pieces = append(pieces, inner...)
		} else {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

func (r *listReader) continues(previous, piece string) bool {
	if r.builder.own || strings.HasPrefix(piece, `"`) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(piece)
	described := nameEnd.MatchString(previous) && !strings.HasSuffix(previous, ")") || len(strings.Fields(previous)) > mostNameWords/2
	_, rest, ranked := model.LeadingScore(piece)
	return r.list == Powers && ranked && rest == "" || described && !unicode.IsUpper(first) && r.builder.listed(r.list, piece) == ""
}

var conjunction = regexp.MustCompile(`^(?:(.+?) )?(?:and|&) (.+)$`)

// splitAtAnd splits "Medicine and Guns", where the catalog shows that "and" is no part of a name.
func (r *listReader) splitAtAnd(pieces []string) (split []string) {
	for i, piece := range pieces {
		switch halves := conjunction.FindStringSubmatch(piece); {
		case halves == nil || r.builder.own || r.builder.listed(r.list, piece) != "":
			split = append(split, piece)
		case halves[1] == "" && (i == len(pieces)-1 || len(halves[2]) == 1):
			split = append(split, halves[2])
		case r.builder.listed(r.list, halves[1]) != "" || len(halves[1]) == 1 || r.endsWithRank(halves[1]) && r.endsWithRank(halves[2]):
			split = append(split, halves[1], halves[2])
		default:
			split = append(split, piece)
		}
	}
	return split
}

// endsWithRank reports whether text is a power's name and its rank, and no more.
func (r *listReader) endsWithRank(text string) bool {
	entry, found := r.builder.parseEntry(r.list, 0, text)
	_, rest, leads := model.LeadingScore(entry.rest)
	return r.list == Powers && found && leads && rest == ""
}

// splitList splits at semicolons if there are any, or else at commas, outside brackets and quoted names.
func splitList(text string) []string {
	if pieces := splitOutside(text, ';'); len(pieces) > 1 {
		return pieces
	}
	return splitOutside(text, ',')
}

func splitOutside(text string, separator byte) (pieces []string) {
	start, depth, afterBreak := 0, 0, true
	for i := 0; i <= len(text); i++ {
		if i == len(text) || text[i] == separator && depth <= 0 {
			if piece := strings.TrimSpace(text[start:i]); piece != "" {
				pieces = append(pieces, piece)
			}
			start, depth, afterBreak = i+1, 0, true
			continue
		}
		if afterBreak && text[i] == '"' {
			_, rest, _ := cutQuoted(text[i:])
			i = max(i, len(text)-len(rest)-1)
		}
		depth += strings.Count("([", text[i:i+1]) - strings.Count(")]", text[i:i+1])
		afterBreak = text[i] == ',' || afterBreak && text[i] == ' '
	}
	return pieces
}

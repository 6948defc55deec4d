package statblock

import (
	"strings"
	"unicode"

	"faserip/model"
	"faserip/model/text/spelling"
)

// listReader goes down the lines under a heading such as "Powers".
type listReader struct {
	builder *Builder
	list    Field
	// first is the line of the first entry. Lines with another bullet, or further in, are about the entry above them.
	first *line
	// inline means that entries followed the heading on its own line, and wraps that a comma ended them.
	inline, wraps bool
	// awaitsText means that the last entry's line ended with its name and a colon.
	awaitsText bool
	// label is the subline that a line such as "Stunts:" opened.
	label string
}

// setList reads a spreadsheet's cell: entries on one line, or on a line each.
func (b *Builder) setList(number int, list Field, text string) {
	r := listReader{builder: b, list: list}
	if text = b.openEntries(text); !strings.Contains(text, "\n") && !strings.HasPrefix(text, "• ") {
		r.takeInline(number, text)
		return
	}
	lines := scan(text, nil)
	hideSecrets(lines, block{end: len(lines), title: -1}, true)
	for _, l := range lines {
		l.number, l.gap, l.parts = number, false, nil
		if l.hidden {
			b.addSecret(l.whole())
		} else if !r.take(&l) {
			b.Keep(number, l.whole())
		}
		if l.secret != "" {
			b.addSecret(l.secret)
		}
	}
}

// take reads a line that belongs to the list, and reports whether it does.
func (r *listReader) take(l *line) bool {
	switch {
	case l.text == "", r.takeSubline(l):
		return true
	case l.quoted, len(l.parts) > 0 && !r.isEntryLike(l):
		return false
	case r.awaitsText && l.bullet == "" && !strings.Contains(l.text, ":"), r.isRankBelowName(l):
		r.builder.entries[len(r.builder.entries)-1].rest, r.awaitsText = l.text, false
		return true
	case r.wraps:
		r.takeInline(l.number, l.text)
		return true
	case r.first != nil && r.isUnder(l):
		r.takeRemark(l)
		return true
	}
	return r.takeEntry(l)
}

// isRankBelowName reports whether a line is only a rank, under a power that is only a name so far.
func (r *listReader) isRankBelowName(l *line) bool {
	if r.list != Powers || r.first == nil || r.builder.own {
		return false
	}
	last := r.builder.entries[len(r.builder.entries)-1]
	_, rest, leads := model.LeadingScore(l.text)
	return leads && rest == "" && last.rest == "" && len(last.sublines) == 0
}

// isEntryLike reports whether a labeled line is an entry all the same: "* Base: a flying fortress".
func (r *listReader) isEntryLike(l *line) bool {
	return l.bullet != "" && r.first != nil && !r.inline && abilitiesOf(l) == 0 && !l.field().IsList() && !l.gap
}

func (r *listReader) isUnder(l *line) bool {
	return l.bullet != r.first.bullet && !unicode.IsDigit(rune((l.bullet + " ")[0])) && (l.bullet != "" || !l.gap) || l.indent > r.first.indent+1
}

func (r *listReader) takeSubline(l *line) bool {
	name, text, found := strings.Cut(l.text, ":")
	if !found || r.first == nil || len(name) > labelWindow || strings.HasPrefix(name, `"`) {
		return false
	}
	label := sublineLabels[spelling.Fold(name)]
	isHeading := l.bullet == "" && l.indent <= r.first.indent && (l.gap || label == noteLabel) && len(l.parts) > 0
	if label == "" || isHeading {
		return false
	}
	if text, _ = unquote(strings.TrimSpace(text)); text == "" {
		r.label = label
	} else {
		r.builder.addSubline(label, text)
	}
	return true
}

// takeRemark reads a line under an entry. One that has a name and a rank is a power in its own right.
func (r *listReader) takeRemark(l *line) {
	if r.label != "" {
		r.builder.addSubline(r.label, l.text)
		return
	}
	if entry, found := r.builder.parseEntry(r.list, l.number, l.text); found && r.list == Powers && entry.isRanked() {
		r.builder.addEntry(entry)
		return
	}
	r.builder.addSubline(noteLabel, l.text)
}

func (r *listReader) takeEntry(l *line) bool {
	entry, found := r.builder.parseEntry(r.list, l.number, l.text)
	switch {
	case isNothing(l.text):
		return true
	case l.bullet == "" && r.first == nil && !r.inline && r.takeParagraph(l.number, l.text):
		r.inline = true
		return true
	case l.bullet == "" && r.isInlineList(l):
		r.takeInline(l.number, l.text)
		r.inline = false
		return true
	case found && r.isEntry(l, entry):
		r.builder.addEntry(entry)
		r.awaitsText = entry.rest == "" && strings.HasSuffix(l.text, ":")
	case r.first != nil && !l.gap:
		r.builder.addSubline(noteLabel, l.text)
		return true
	case l.bullet != "":
		r.builder.Keep(l.number, l.whole())
		return true
	default:
		return false
	}
	if r.label = ""; r.first == nil {
		r.first = l
	}
	return true
}

// isEntry tells an entry from the prose or the heading that follows a list.
func (r *listReader) isEntry(l *line, entry rawEntry) bool {
	switch {
	case l.bullet != "", r.list == Powers && entry.isRanked(), r.builder.listed(r.list, entry.name) != "":
		return true
	case r.inline || !isTitle(entry.name):
		return false
	}
	return entry.rest != "" || (!l.gap || r.first == nil) && (l.level == 0 || r.list == Powers)
}

// isInlineList reports whether a line under a heading holds several short entries.
func (r *listReader) isInlineList(l *line) bool {
	pieces := splitList(l.text)
	for _, piece := range pieces {
		if name, _, _ := strings.Cut(piece, " ("); nameEnd.MatchString(name) || !isTitle(strings.TrimPrefix(name, "and ")) {
			return false
		}
	}
	return len(pieces) > 1 && !r.inline && (r.first == nil || !l.gap)
}

package statblock

import (
	"slices"
	"strings"

	"faserip/export/markup"
	"faserip/model"
	"faserip/model/text/secrets"
	"faserip/model/text/spelling"
)

// hider goes down the lines of one character, and marks those that are the judge's before any is read.
type hider struct {
	lines []line
	own   bool
	// opener began the judge's section that is open, and is nil outside one.
	opener *line
	reach  reach
	// filled means that the section has had text, and divided that it has had a label of its own.
	filled, divided bool
	// list is the heading of the list that the lines belong to, or nil, and firstEntry the index of the line under it.
	list       *line
	firstEntry int
	seen       []Field
}

// reach is how far a section of the judge's goes.
type reach int

const (
	// overEntry takes the lines that are further in.
	overEntry reach = iota
	// toNextLabel follows a label that has its text beside it.
	toNextLabel
	// overSubsections follows a heading.
	overSubsections
)

func hideSecrets(lines []line, b block, own bool) {
	h := hider{lines: lines[:b.end], own: own}
	for i := b.start; i < b.end; i++ {
		l := &lines[i]
		if h.opener != nil && (b.isTitle(i) || h.endsAt(l)) {
			h.opener = nil
		}
		switch {
		case b.isTitle(i):
		case h.opener != nil:
			l.hidden, h.filled, h.divided = true, true, h.divided || l.field() != NoField && l.field() != JudgeNotes && l.gap
			if !l.quoted && l.bullet == "" && secrets.Closes(l.text) {
				h.opener = nil
			}
		default:
			h.look(i)
		}
	}
}

// look opens a section at a line that starts one.
func (h *hider) look(i int) {
	l := &h.lines[i]
	if l.hidden = h.isHeading(i); l.quoted && !l.hidden && !h.own {
		open, secret := secrets.Cut(l.text)
		l.text, l.secret = open, spelling.Join(" ", secret, l.secret)
	}
	if !l.hidden && len(l.parts) > 0 && (l.bullet == "" || l.field().IsList()) {
		h.list, h.seen = nil, append(h.seen, l.field())
		if l.field().IsList() && l.parts[0].value == "" {
			h.list, h.firstEntry = l, i+1
		}
	}
	if reach, opens := h.reachOf(i); opens {
		h.opener, h.reach, h.filled, h.divided = l, reach, false, false
	}
}

func (h *hider) reachOf(i int) (r reach, opens bool) {
	l := &h.lines[i]
	switch {
	case l.hidden:
		return h.reachOfHeading(i), true
	case l.folded:
		return r, false
	case l.bullet != "":
		return overEntry, l.text == ""
	}
	return toNextLabel, secrets.RunsOn(l.secret) && h.list == nil
}

func (h *hider) reachOfHeading(i int) reach {
	l := &h.lines[i]
	hasText := strings.Contains(strings.TrimSuffix(l.text, ":"), ":")
	if l.field() == JudgeNotes {
		hasText = l.parts[0].punctuated
	}
	switch {
	case l.bullet != "" && (hasText || h.list != nil || i+1 < len(h.lines) && h.lines[i+1].indent > l.indent):
		return overEntry
	case hasText && !l.isOutlined() || l.quoted:
		return toNextLabel
	}
	return overSubsections
}

// isHeading reports whether a line names the judge or a secret, and is no entry such as a power called "Secret Passage".
func (h *hider) isHeading(i int) bool {
	l := &h.lines[i]
	if h.own || len(l.parts) > 0 || strings.HasPrefix(l.text, `"`) && !l.quoted {
		return l.field() == JudgeNotes
	}
	certainty := secrets.RateLine(l.text)
	if l.level > 0 {
		certainty = max(certainty, secrets.Rate(l.text))
	}
	if certainty == secrets.Possible {
		return !h.isEntry(i) && (l.level > 0 || l.gap || strings.Contains(l.text, ":") || isCapitals(l.text))
	}
	return certainty != secrets.Open
}

// isEntry reports whether a line is set as the entries of the list above it are.
func (h *hider) isEntry(i int) bool {
	if h.list == nil {
		return false
	}
	l, above := &h.lines[i], &h.lines[i-1]
	switch {
	case l.isOutlined() && h.list.isOutlined():
		return l.level > h.list.level && l.level == h.lines[h.firstEntry].level
	case l.bullet != "" || i == h.firstEntry || l.indent > h.list.indent:
		return true
	case h.list.field() == Powers && h.isRanked(i):
		return true
	}
	return above.bullet == "" && !l.isOutlined() && !strings.HasSuffix(l.text, ":") && (!l.gap || above.gap)
}

// isRanked reports whether a line gives a rank, or the next one starts with it.
func (h *hider) isRanked(i int) bool {
	if len(model.ScoresIn(h.lines[i].text)) > 0 {
		return true
	}
	if i+1 == len(h.lines) {
		return false
	}
	_, _, leads := model.LeadingScore(h.lines[i+1].text)
	return leads
}

// endsAt reports whether a line is past the open section.
func (h *hider) endsAt(l *line) bool {
	o := h.opener
	switch {
	case abilitiesOf(l) != 0:
		return true
	case h.reach == overEntry:
		return h.endsEntry(l)
	case h.reach == toNextLabel:
		return l.isOutlined() || len(l.parts) > 0 && l.indent <= o.indent && l.bullet == o.bullet
	case o.isOutlined():
		return l.isOutlined() && l.level <= o.level
	}
	return l.isOutlined() || h.resumesSheet(l)
}

func (h *hider) endsEntry(l *line) bool {
	return l.indent <= h.opener.indent && (l.bullet == h.opener.bullet || l.bullet == "" && (l.gap || len(l.parts) > 0 || h.list != nil))
}

// resumesSheet tells, where headings have no levels, the rest of the character from a subsection of the judge's.
// It takes numbers that the character has not had yet, under a heading that is no smaller than the judge's.
func (h *hider) resumesSheet(l *line) bool {
	field := l.field()
	if !field.IsStat() && field != Powers && field != Talents && field != Equipment || slices.Contains(h.seen, field) {
		return false
	}
	isSmaller := h.opener.level > l.level || isCapitals(h.opener.text) && !isCapitals(l.parts[0].label) || l.indent > h.opener.indent
	return l.gap && h.filled && !h.divided && !isSmaller
}

// isOutlined reports whether a line is a heading with a level of its own, not just bold.
func (l *line) isOutlined() bool { return l.level > 0 && l.level < markup.BoldLevel }

// underSecret follows the outline down some lines. It returns the level of the judge's heading that is open after them, or 0.
func underSecret(lines []line, level int) int {
	for i := range lines {
		if l := &lines[i]; l.isOutlined() && (level == 0 || l.level <= level) {
			if level = 0; (l.field() == NoField || l.field() == JudgeNotes) && secrets.Rate(l.text) >= secrets.Likely {
				level = l.level
			}
		}
	}
	return level
}

// unfolds reports whether a spoiler holds a stat block or a part of one, as forums fold those away to save room.
func unfolds(title, text string) bool {
	if field := labelOf(title); field != NoField && field != JudgeNotes {
		return true
	}
	return !secrets.NamesJudge(title) && holdsAbilities(title, text)
}

func holdsAbilities(_, text string) bool {
	var lines []line
	for raw := range strings.SplitSeq(text, "\n") {
		lines = append(lines, scanLine(raw, ""))
	}
	return slices.ContainsFunc(findGroups(normalizeLayout(lines)), func(g group) bool { return g.seen.count() >= mostOfSeven })
}

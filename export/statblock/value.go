package statblock

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"faserip/export/markup"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/sheet"
	"faserip/model/text/memo"
	"faserip/model/text/plain"
	"faserip/model/text/secrets"
	"faserip/model/text/spelling"
)

// Value words a field of a sheet as a spreadsheet's cell holds it, or gives "" if it is not set. Builder.Set reads it back.
func Value(s *sheet.Sheet, field Field) string {
	text := value(s, field)
	if text == "" || !field.isFact() && !field.isProse() || field == JudgeNotes {
		return text
	}
	// A line that only looks like the judge's is quoted, so that openPart leaves it open.
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		inner, quoted := unquote(line)
		lines[i] = quoteIf(line != "" && isMarked(field, line) || quoted && looksSecret(inner), line)
	}
	return strings.Join(lines, "\n")
}

func value(s *sheet.Sheet, field Field) string {
	switch c := s.Character; {
	case field.IsList():
		return listCell(EntryTexts(s, field), field == Features)
	case field.IsStat():
		return statValue(s, field)
	case field == Secrecy:
		return string(c.Secrecy)
	case field == Tags:
		return strings.Join(lo.Map(c.Tags, func(tag string, _ int) string { return quoteIfSplit(plain.Line(tag)) }), ", ")
	case field == Rules:
		return plain.Line(rulesValue(s))
	case field.text().IsLong():
		return strings.TrimSpace(plain.Text(*field.text().At(s.Character)))
	}
	return plain.Line(*field.text().At(s.Character))
}

func statValue(s *sheet.Sheet, field Field) string {
	switch c := s.Character; {
	case field.IsAbility():
		return scoreText(c.Abilities[field.ability()])
	case field == Health:
		return s.Forms[0].Health.String()
	case field == HealthMultiplier && c.HealthMultiplier > 1:
		return strconv.Itoa(c.HealthMultiplier)
	case field == Count && c.Count > 1:
		return strconv.Itoa(c.Count)
	case field == Karma:
		return s.Karma.String()
	case field == Fund:
		fund := play.ActorOf(s.Rules, c).Fund()
		return unless(fund == 0, fund.String())
	case field == Resources:
		return scoreText(c.Resources)
	case field == Popularity && c.Popularity != nil:
		return strconv.Itoa(*c.Popularity)
	case field == SecretPopularity && c.SecretPopularity != nil:
		return strconv.Itoa(*c.SecretPopularity)
	}
	return ""
}

// scoreText is a score as stat blocks give it: "Good (12)". A number that only repeats the name is left out.
func scoreText(score model.Score) string {
	if !score.ShowsNumber() {
		return score.Rank.String()
	}
	return score.Rank.String() + " (" + score.Number.String() + ")"
}

// quoteIfSplit quotes text that would not stay one member of a list on one line.
func quoteIfSplit(text string) string { return quoteIf(strings.ContainsAny(text, `,;"()[]`), text) }

const houseMark, basedOnMark = " (house rules", " based on "

// rulesValue is a built-in rule set's name, or the ID of house rules with the set that stands in for them.
func rulesValue(s *sheet.Sheet) string {
	c := s.Character
	if c.Rules == "" || rules.BuiltIn(c.Rules) != nil {
		return s.RulesName
	}
	base := lo.FromPtr(rules.BuiltIn(c.BaseRules)).Name
	return c.Rules + houseMark + unless(base == "", basedOnMark+base) + ")"
}

// listCell puts entries on one line, or on a line each if they are sentences or any has figures or sublines.
func listCell(entries []EntryText, sentences bool) string {
	onLines := sentences || slices.ContainsFunc(entries, func(e EntryText) bool { return e.hasFigures || len(e.Sublines) > 0 })
	bullet, separator := "", "; "
	if onLines {
		bullet, separator = "• ", "\n"
	}
	var w writer
	w.Grow(lo.SumBy(entries, EntryText.length))
	for i, e := range entries {
		e.Description = unless(!e.hasFigures, e.Description)
		e.bare = e.bare && (sentences || quoteIfSplit(e.Name) == e.Name)
		w.write(unless(i == 0, separator), bullet)
		w.entry(e)
	}
	return w.String()
}

// Text that the reader could take for a label, a rank or markup is written in quotes, with its own quotes doubled.

// mostNameWords is the length past which the reader takes unquoted words for prose.
const mostNameWords = 8

// cutQuoted splits off the quoted text at the start, if there is any.
func cutQuoted(text string) (quoted, rest string, found bool) {
	if !strings.HasPrefix(text, `"`) {
		return "", text, false
	}
	if parts := words().QuotedStart.FindStringSubmatch(text); parts != nil {
		return strings.ReplaceAll(parts[1], `""`, `"`), parts[2], true
	}
	return "", text, false
}

// unquote returns the text between quotes that enclose all of it.
func unquote(text string) (inner string, found bool) {
	quoted, rest, found := cutQuoted(text)
	return lo.Ternary(found && rest == "", quoted, text), found && rest == ""
}

func unquoted(text string) string {
	inner, _ := unquote(strings.TrimSpace(text))
	return inner
}

func quoteIf(needed bool, text string) string {
	if needed {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// isSimple reports whether a name is a few ordinary words that make no label.
var isSimple = memo.Of(func(name string) bool {
	isShort := len(name) > 1 && strings.Count(name, " ") < mostNameWords
	return isShort && isOrdinary(name) && readsAsText(name)
})

// isOrdinary reports whether a name is only words, with no mark that could be a bullet, a dash or the end of a sentence.
func isOrdinary(name string) bool {
	for word := range strings.SplitSeq(name, " ") {
		if !isOrdinaryWord(word) {
			return false
		}
	}
	doubled := strings.Contains(name, "--") || strings.Contains(name, "..") || strings.Contains(name, "''")
	return !doubled && !strings.HasSuffix(name, ".") && (name[0] < '0' || name[0] > '9')
}

// isOrdinaryWord starts with a letter or a digit, and has no punctuation that the reader splits at.
func isOrdinaryWord(word string) bool {
	for at, r := range word {
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r):
		case at == 0, !unicode.IsMark(r) && !strings.ContainsRune("'’./-", r):
			return false
		}
	}
	return word != "" && !strings.HasSuffix(word, "-")
}

// readsAsText reports whether a line that holds only this text has no label or ranks for the reader.
func readsAsText(text string) bool {
	label, _, _ := strings.Cut(text, ":")
	first, _, _ := strings.Cut(text, " ")
	_, labeled := cutLabel(text)
	_, opensSecret := judgePart(text)
	opensSecret = opensSecret || labelOf(label) == JudgeNotes
	isSecret := opensSecret || secrets.Mentions(text) && (secrets.Rate(text) >= secrets.Likely || looksSecret(text) || looksSecret(text+": -"))
	isLabel := labeled || sublineLabel(label) != "" || isColumnHeading(text)
	// The pattern is slow, and matches nothing without an F.
	hasAbility := labelOf(first).IsAbility() || strings.Contains(text, "F") && words().FirstAbility.MatchString(text)
	return !isLabel && !isSecret && !hasAbility && !isNothing(text)
}

// isRankWord reports whether a word could be the start of a rank or its number. Small words such as "in" are so only in capitals.
func isRankWord(word string) bool {
	letters, _, _ := strings.Cut(spelling.Fold(word), "shift")
	isSmall := model.IsEverydayWord(word) && word == strings.ToLower(word)
	return !isSmall && (model.StartsWithScore(word) || letters == "" || slices.Contains([]string{"class", "cl", "sh"}, letters))
}

// isNothing reports whether a value only says that there is none.
func isNothing(text string) bool {
	text = strings.Trim(text, "-–—.() ")
	return text == "" || len(text) < labelWindow && words().Nothing.Is(text)
}

// isSentence reports whether a feature reads back without quotes.
var isSentence = memo.Of(func(text string) bool {
	return strings.IndexFunc(text, unicode.IsLetter) == 0 && quoteIfMarked(text) == text && !strings.Contains(text, `"`) && readsAsText(text)
})

// quoteIfMarked quotes free text that the reader would otherwise change.
var quoteIfMarked = memo.Of(func(text string) string {
	return quoteIf(looksSecret(text) || strings.HasPrefix(text, `"`) || markup.Strip(text) != text, text)
})

package statblock

import (
	"strings"

	"faserip/export/importer"
)

// openPart moves what is marked as the judge's to the judge's notes, and returns the rest.
// A mark that no bracket closes takes the lines below it too.
func (d *Draft) openPart(text string) string {
	var open []string
	secretBelow := false
	for line := range strings.SplitSeq(text, "\n") {
		if inner, quoted := unquote(line); quoted && d.own && !secretBelow && looksSecret(inner) {
			open = append(open, inner)
			continue
		}
		if secretBelow = secretBelow || labelOf(line) == JudgeNotes; secretBelow {
			d.addSecret(line)
			continue
		}
		shown, secret := importer.CutSecrets(line)
		if secret != "" {
			d.addSecret(secret)
			secretBelow = runsOn(secret)
		}
		open = append(open, shown)
	}
	return strings.Join(open, "\n")
}

// openEntries is openPart for entries. Those that this program wrote have their look-alikes in quotes.
func (d *Draft) openEntries(text string) string {
	if d.own && strings.Contains(text, `"`) {
		return text
	}
	return d.openPart(text)
}

// shield quotes each line of a players' text that only looks like the judge's, so that openPart leaves it open.
func shield(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if looksSecret(line) {
			lines[i] = quote(line)
		}
	}
	return strings.Join(lines, "\n")
}

func looksSecret(line string) bool {
	if _, secret := importer.CutSecrets(line); secret != "" || labelOf(line) == JudgeNotes {
		return true
	}
	inner, quoted := unquote(line)
	return quoted && looksSecret(inner)
}

func (d *Draft) addSecret(line string) { d.addProse(JudgeNotes, line) }

// runsOn reports whether a secret may go on in the next line.
func runsOn(secret string) bool {
	return secret != "" && !strings.HasSuffix(secret, ")") && !strings.HasSuffix(secret, "]")
}

package history

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"

	"faserip/chargen"
	"faserip/model"
	"faserip/model/library/charfile"
	"faserip/model/text/spelling"
)

// changes lists, a sentence each, what has become of a character since an earlier version.
func changes(was, now *model.Character) (all []string) {
	for _, text := range []struct{ label, was, now string }{
		{"name", was.Name, now.Name},
		{"civilian name", was.Identity, now.Identity},
		{"player", was.Player, now.Player},
		{"team", was.Team, now.Team},
		{"base", was.Base, now.Base},
		{"rule set", was.Rules, now.Rules},
		{"tag list", strings.Join(was.Tags, ", "), strings.Join(now.Tags, ", ")},
	} {
		if text.was != text.now {
			all = append(all, fmt.Sprintf("The %s was %s, and is now %s.", text.label, quoted(text.was), quoted(text.now)))
		}
	}
	all = append(all, chargen.Differences(was, now)...)
	if !reflect.DeepEqual(was.Ledger, now.Ledger) && len(was.Ledger)+len(now.Ledger) > 0 {
		all = append(all, fmt.Sprintf("The ledger changed: Karma was %s, and is now %s.", was.CurrentKarma(), now.CurrentKarma()))
	}
	for _, part := range []struct {
		label string
		same  bool
	}{
		{"The damage or condition", was.Condition == now.Condition},
		{"The looks or motive", was.Looks == now.Looks && was.Motive == now.Motive},
		{"The story", was.Notes == now.Notes},
		{"The judge's notes", was.JudgeNotes == now.JudgeNotes},
		{"The portrait", bytes.Equal(was.Portrait, now.Portrait)},
	} {
		if !part.same {
			all = append(all, part.label+" changed.")
		}
	}
	if len(all) == 0 && !charfile.Same(was, now) {
		return []string{"Smaller things changed, such as the notes on an entry or the order of a list."}
	}
	return all
}

func quoted(text string) string {
	if text == "" {
		return "blank"
	}
	return spelling.Quote(text)
}

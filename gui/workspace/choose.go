package workspace

import (
	"slices"

	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/library"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// Readable returns the entries whose files can be opened.
func Readable(entries []*library.Entry) []*library.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *library.Entry) bool { return e.Err != nil })
}

// ChoiceOf describes a character for a picker.
func ChoiceOf(e *library.Entry) widgets.Choice {
	var ranks string
	for ability, score := range e.Abilities {
		ranks += model.Ability(ability).Letter() + " " + score.Rank.Abbreviation() + "  "
	}
	summary := spelling.Join(" · ", e.Identity, e.Origin, e.Team, "Health "+e.HealthText(), string(e.Condition.State))
	return widgets.Choice{Name: e.Name, Detail: e.Roster, Summary: summary, Figures: ranks}
}

// PickCharacter asks for one of the library's characters.
func (ws *Workspace) PickCharacter(title string, picked func(*library.Entry)) {
	entries := Readable(ws.Library.Entries())
	choices := make([]widgets.Choice, len(entries))
	for i, entry := range entries {
		choices[i] = ChoiceOf(entry)
	}
	picker := widgets.NewPicker("Search characters", choices, func(index int) { picked(entries[index]) })
	picker.Dialog(ws.Window, title, "Choose").Sized(640, 460).Open()
}

// RuleSetNames words rule sets for a drop-down list. One whose name is taken gets its ID too.
func RuleSetNames(sets []*rules.Set) (names []string) {
	for _, set := range sets {
		name := set.Name
		if slices.Contains(names, name) {
			name += " (" + set.ID + ")"
		}
		names = append(names, name)
	}
	return names
}

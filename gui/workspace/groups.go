package workspace

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"faserip/model/library"
	"faserip/model/text/spelling"
)

// Group is some characters that can be printed or exported together.
type Group struct {
	// Label is shown in a dialog. Title is the name of the roster, if the group is all of one.
	Label, Title string
	IDs          []library.ID
}

// Groups offers some characters, then the whole of their roster if that is more.
func (ws *Workspace) Groups(ids []library.ID) (groups []Group) {
	if len(ids) == 0 {
		return nil
	}
	picked := Group{Label: fmt.Sprintf("The %d selected characters", len(ids)), IDs: ids}
	roster := ws.Selection().Roster
	if entry := ws.Library.Entry(ids[0]); entry != nil {
		roster = cmp.Or(roster, entry.Roster)
		if len(ids) == 1 {
			picked.Label = entry.Name
		}
	}
	if roster == "" {
		return []Group{picked}
	}
	whole := Group{Title: path.Base(roster), IDs: ws.RosterIDs(roster)}
	whole.Label = fmt.Sprintf("All of %s (%s)", whole.Title, spelling.Count(len(whole.IDs), "character"))
	if len(ids) > 1 && slices.Equal(slices.Sorted(slices.Values(ids)), slices.Sorted(slices.Values(whole.IDs))) {
		whole.IDs = ids
		return []Group{whole}
	}
	if len(whole.IDs) < 2 {
		return []Group{picked}
	}
	return []Group{picked, whole}
}

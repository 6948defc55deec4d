package workspace

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"faserip/model/text/spelling"
)

// Group is some characters that can be printed or exported together.
type Group struct {
	// Label is shown in a dialog. Title is the name of the roster, if the group is all of one.
	Label, Title string
	Paths        []string
}

// Groups offers some characters, then the whole of their roster if that is more.
func (ws *Workspace) Groups(paths []string) (groups []Group) {
	if len(paths) == 0 {
		return nil
	}
	picked := Group{Label: fmt.Sprintf("The %d selected characters", len(paths)), Paths: paths}
	roster := ws.Selection().Roster
	if entry := ws.Library.Entry(paths[0]); entry != nil {
		roster = cmp.Or(roster, entry.Roster)
		if len(paths) == 1 {
			picked.Label = entry.Name
		}
	}
	if roster == "" {
		return []Group{picked}
	}
	whole := Group{Title: path.Base(roster), Paths: ws.RosterPaths(roster)}
	whole.Label = fmt.Sprintf("All of %s (%s)", whole.Title, spelling.Count(len(whole.Paths), "character"))
	if len(paths) > 1 && slices.Equal(slices.Sorted(slices.Values(paths)), slices.Sorted(slices.Values(whole.Paths))) {
		whole.Paths = paths
		return []Group{whole}
	}
	if len(whole.Paths) < 2 {
		return []Group{picked}
	}
	return []Group{picked, whole}
}

package houserules

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/files/textfile"
	"faserip/model/house"
	"faserip/model/library"
)

// incoming is a file of house rules that has been opened or dropped.
type incoming struct {
	path, text string
	// own is the library's version of the same rules, or nil.
	own *document
	// was and now are set with own.
	was, now *house.Rules
	changes  []house.Section
}

func readIncoming(lib *library.Library, path string) (in incoming, err error) {
	data, err := textfile.Read(path)
	if err != nil {
		return in, err
	}
	lib.Wait()
	shelf := lib.Shelf()
	in.path, in.text = path, textfile.Decode(data)
	ownPath, entries := shelf.FileWithSameID(path, data), lib.OfKind(model.HouseRulesKind)
	at := slices.IndexFunc(entries, func(e *library.Entry) bool { return e.Path == ownPath })
	if at < 0 {
		return in, nil
	}
	if in.own, err = library.HouseRules.Open(lib, entries[at].ID); err != nil {
		return in, err
	}
	in.was = house.Load(shelf, ownPath, in.own.Content().Text)
	if in.now = house.Load(shelf, ownPath, in.text); in.was.Set != nil && in.now.Set != nil {
		in.changes = house.Compare(in.was.Set, in.now.Set)
	}
	return in, nil
}

// Offer asks whether to copy files of house rules into the library, which is the only place where they take effect.
// Another version of rules that the library has is offered as an update. show is given the rules that result.
func Offer(ws *workspace.Workspace, paths []string, show func(library.ID)) {
	if len(paths) == 0 {
		return
	}
	workspace.Load(ws, "Reading house rules", func() (incoming, error) { return readIncoming(ws.Library, paths[0]) }, func(in incoming) {
		next := func() { Offer(ws, paths[1:], show) }
		switch {
		case in.own == nil:
			in.askToAdd(ws, show).OnClosed = next
		case in.isSame():
			ws.Toast("You have these house rules already.")
			show(in.own.ID())
			next()
		case in.now.Set == nil:
			widgets.Tell(ws.Window, "These house rules have mistakes", "Your own copy stays as it is. In "+filepath.Base(in.path)+":\n"+mistakeLines(in.now.Mistakes)).OnClosed = next
		default:
			in.askToUpdate(ws, show).OnClosed = next
		}
	})
}

// isSame also holds for a judge's own rules as they were sent, without their comments and NPC types.
func (in incoming) isSame() bool {
	if in.text == in.was.Text {
		return true
	}
	was, now := in.was.Set, in.now.Set
	return was != nil && now != nil && len(in.changes) == 0 && was.Name == now.Name && was.Summary == now.Summary && !in.now.HasNPCTypes()
}

func (in incoming) askToAdd(ws *workspace.Workspace, added func(library.ID)) *widgets.Dialog {
	name := filepath.Base(in.path)
	return widgets.Ask(ws.Window, "Add these house rules?", "There are house rules in "+name+
		". With a copy in your library, they appear in the wizard and the NPC roller.", "Add to the library", func() {
		workspace.Load(ws, "Adding house rules", func() (library.ID, error) {
			return ws.Library.AddRules(strings.TrimSuffix(name, filepath.Ext(name)), []byte(in.text))
		}, added)
	})
}

func (in incoming) askToUpdate(ws *workspace.Workspace, updated func(library.ID)) *widgets.Dialog {
	lead := "You have another version of these rules. " + filepath.Base(in.path) + " takes its place, and yours stays under Earlier Versions."
	if len(in.changes) > 0 {
		lead += " This is what changes."
	}
	content := widgets.Column(widgets.Gap, widgets.NewWrapped(lead, theme.Body), widgets.Grow(widgets.NewScroll(widgets.NewRich(summarySpans(in.changes)...))))
	return widgets.NewDialog(ws.Window, "Update "+in.now.Set.Name+"?", content).Sized(560, 400).Confirm("Update", func() error {
		ws.Run("Updating house rules", func(context.Context, func(int, int)) error { return in.own.KeepVersion() }, func(err error) {
			if !ws.Fail(err) {
				in.own.Set("update from "+filepath.Base(in.path), &library.RulesText{FileName: in.own.Content().FileName, Text: in.text})
				updated(in.own.ID())
			}
		})
		return nil
	}).Open()
}

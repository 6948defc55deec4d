package houserules

import (
	"errors"
	"path/filepath"
	"strings"

	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/files/safefile"
	"faserip/model/files/textfile"
	"faserip/model/library"
	"faserip/model/rules"
)

// Offer asks whether to copy files of house rules into the library, which is the only place where they take effect.
func Offer(ws *workspace.Workspace, paths []string, added func()) {
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = filepath.Base(path)
	}
	widgets.Ask(ws.Window, "Add these house rules?", "There are house rules in "+strings.Join(names, ", ")+
		". With a copy in your library, they appear in the wizard and the NPC roller.", "Add to the library", func() {
		ws.RunEach("Adding house rules", len(paths), func(i int) error {
			data, err := textfile.Read(paths[i])
			if err == nil {
				_, err = ws.Library.AddRules(strings.TrimSuffix(names[i], filepath.Ext(names[i])), data)
			}
			return err
		}, added)
	})
}

// askNew starts house rules from the template, with an ID that the shelf does not have.
func (h *dialog) askNew() {
	shelf := h.ws.Shelf()
	titles := shelf.Titles()
	names := make([]string, len(titles))
	for i, title := range titles {
		names[i] = title.Name
	}
	nameBox, base := widgets.NewTextBox("Harbor City", nil), widgets.NewSelect(names, nil)
	asking := widgets.NewDialog(h.ws.Window, "New house rules", widgets.Column(widgets.Gap, widgets.Field("Name", nameBox), widgets.Field("Start from", base)))
	asking.Action("Create", func() {
		name, extends := strings.TrimSpace(nameBox.Text), titles[base.SelectedIndex()].ID
		id := strings.ToLower(strings.Join(strings.Fields(safefile.Name(name)), "-"))
		workspace.Submit(h.ws, asking, "Creating", func() (library.ID, error) {
			switch {
			case name == "":
				return "", errors.New("give the rules a name")
			case shelf.Lookup(id) != nil:
				return "", errors.New("there is a rule set with that name already")
			}
			return h.ws.Library.AddRules(name+" rules", rules.Template(id, name, shelf.Lookup(extends)))
		}, func(id library.ID) { h.edit(id, func() { widgets.Focus(h.text) }) })
	}).Open()
}

package karma

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/play"
	"faserip/model/text/spelling"
)

// mostSuggested bounds the teammates that are offered unasked.
const mostSuggested = 7

// team is the characters over whom an award can be split, each with a tick box.
type team struct {
	widgets.Composite
	ws      *workspace.Workspace
	changed func()
	members []*member
	boxes   *fyne.Container
}

type member struct {
	doc *library.Character
	box *widgets.Check
}

// teammates lists the selected characters, who are ticked, and then suggests those of the same team or roster.
func teammates(ws *workspace.Workspace) (ids []library.ID, ticked int) {
	ids = []library.ID{ws.Document().ID()}
	ids = append(ids, slices.DeleteFunc(ws.SelectedIDs(), func(id library.ID) bool { return id == ids[0] })...)
	ticked = len(ids)
	if own := ws.Library.Entry(ids[0]); own != nil {
		for _, entry := range workspace.Readable(ws.Library.Entries()) {
			together := spelling.Same(entry.Team, own.Team) && (own.Team != "" || entry.Roster == own.Roster)
			if together && len(ids) < mostSuggested && !slices.Contains(ids, entry.ID) {
				ids = append(ids, entry.ID)
			}
		}
	}
	return ids, ticked
}

func newTeam(ws *workspace.Workspace, docs []*library.Character, ticked int, changed func()) *team {
	t := &team{ws: ws, changed: changed, boxes: widgets.Flow(2)}
	for i, doc := range docs {
		t.add(doc, i < ticked)
	}
	t.Compose(t, widgets.Column(0,
		widgets.Across(8, widgets.NewText("Split between", theme.Label), widgets.NewRow(widgets.NewText("Add someone…", theme.Figure), t.pickOther)),
		widgets.AtLeast(0, 70, widgets.NewScroll(t.boxes))))
	return t
}

func (t *team) add(doc *library.Character, ticked bool) {
	at := slices.IndexFunc(t.members, func(m *member) bool { return m.doc == doc })
	if at < 0 {
		at = len(t.members)
		t.members = append(t.members, &member{doc, widgets.NewCheck("", func(bool) { t.changed() })})
		t.boxes.Objects = append(t.boxes.Objects, t.members[at].box)
	}
	t.members[at].box.Checked = t.members[at].box.Checked || ticked
}

func (t *team) pickOther() {
	t.ws.PickCharacter("Share with", func(entry *library.Entry) {
		t.ws.OpenAll([]library.ID{entry.ID}, func(docs []*library.Character) {
			t.add(docs[0], true)
			t.changed()
		})
	})
}

func (t *team) chosen() (docs []*library.Character) {
	for _, m := range t.members {
		if m.box.Checked {
			docs = append(docs, m.doc)
		}
	}
	return docs
}

// show puts each chosen member's part after their name.
func (t *team) show(part func(play.Actor) string) {
	const longestName = 28
	for _, m := range t.members {
		text := spelling.Shorten(m.doc.Character().Name, longestName)
		if theme.Cover(text); m.box.Checked {
			text += "  " + part(t.ws.Actor(m.doc))
		}
		m.box.Text = text
		m.box.Refresh()
	}
	widgets.Relayout(t.boxes)
}

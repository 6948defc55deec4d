package karma

import (
	"slices"

	"fyne.io/fyne/v2"
	"github.com/samber/lo"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

// mostSuggested bounds the teammates that are offered unasked.
const mostSuggested = 7

// recipients are the characters over whom an award can be split, each with a tick box.
type recipients struct {
	widgets.Composite
	ws      *workspace.Workspace
	changed func()
	members []*recipient
	boxes   *fyne.Container
}

type recipient struct {
	workspace.Player
	box *widgets.Check
}

// teammates lists the selected characters or the shown team's members, who are ticked, and then suggests those of the same team or roster.
func teammates(ws *workspace.Workspace) (ids []library.ID, ticked int) {
	shown := ws.Shown()
	if team, is := shown.Document().(*model.Team); is {
		ids = library.IDsOf(ws.Library.Members(shown.ID(), team))
		return ids, len(ids)
	}
	ids = append([]library.ID{shown.ID()}, slices.DeleteFunc(ws.SelectedIDs(), func(id library.ID) bool { return id == shown.ID() })...)
	ticked = len(ids)
	for _, entry := range ws.Library.Naming(shown.ID()) {
		if team, is := ws.Library.Current(entry).(*model.Team); is {
			ids = lo.Union(ids, library.IDsOf(ws.Library.Members(entry.ID, team)))
		}
	}
	if len(ids) > ticked {
		return ids, ticked
	}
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

func newRecipients(ws *workspace.Workspace, players []workspace.Player, ticked int, changed func()) *recipients {
	t := &recipients{ws: ws, changed: changed, boxes: widgets.Flow(2)}
	for i, player := range players {
		t.add(player, i < ticked)
	}
	t.Compose(t, widgets.Column(0,
		widgets.Across(8, widgets.NewText("Split between", theme.Label), widgets.NewRow(widgets.NewText("Add someone…", theme.Figure), t.pickOther)),
		widgets.AtLeast(0, 70, widgets.NewScroll(t.boxes))))
	return t
}

func (t *recipients) add(player workspace.Player, ticked bool) {
	at := slices.IndexFunc(t.members, func(m *recipient) bool { return m.Character == player.Character })
	if at < 0 {
		at = len(t.members)
		t.members = append(t.members, &recipient{player, widgets.NewCheck("", func(bool) { t.changed() })})
		t.boxes.Objects = append(t.boxes.Objects, t.members[at].box)
	}
	t.members[at].box.SetChecked(t.members[at].box.Checked || ticked)
}

func (t *recipients) pickOther() {
	t.ws.PickCharacter("Share with", func(entry *library.Entry) {
		t.ws.OpenPlayers([]library.ID{entry.ID}, func(players []workspace.Player) {
			t.add(players[0], true)
			t.changed()
		})
	})
}

func (t *recipients) chosen() (players []workspace.Player) {
	for _, m := range t.members {
		if m.box.Checked {
			players = append(players, m.Player)
		}
	}
	return players
}

// show puts the part of each who is chosen after their name.
func (t *recipients) show(parts []string) {
	const longestName = 28
	for _, m := range t.members {
		text := spelling.Shorten(m.Character.Character().Name, longestName)
		if m.box.Checked {
			text, parts = text+"  "+parts[0], parts[1:]
		}
		m.box.SetText(text)
	}
	widgets.Relayout(t.boxes)
}

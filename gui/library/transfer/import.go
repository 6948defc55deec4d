package transfer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/export/importer"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

// importDialog is the Import dialog: the source on the left, and what was found in it on the right.
type importDialog struct {
	ws     *workspace.Workspace
	dialog *widgets.Dialog
	source *source
	roster *workspace.RosterBox

	candidates []candidate

	summary       *widgets.Text
	list          *widgets.List
	card          *card
	pane          *fyne.Container
	advice, found fyne.CanvasObject
	listFrame     *fyne.Container
}

// candidate is a character that was found, or the reason that a file gave none.
type candidate struct {
	importer.Found
	leftOut bool
}

func (a candidate) wanted() bool { return a.Character != nil && !a.leftOut }

// Import opens the dialog, ready for a paste.
func Import(ws *workspace.Workspace) { newImporter(ws) }

// ImportFiles opens the dialog on some files.
func ImportFiles(ws *workspace.Workspace, paths []string) { newImporter(ws).source.load(paths) }

func newImporter(ws *workspace.Workspace) *importDialog {
	m := &importDialog{ws: ws, summary: widgets.NewLine("", theme.Label), roster: ws.NewRosterBox(ws.Roster(), "")}
	m.source = newSource(ws, m.show)
	m.card = newCard(m.source, m.include)
	m.list = widgets.NewList(newStatusRow, func(i int, row *statusRow) { row.set(m.candidates[i]) })
	m.list.OnCursor = func(int, fyne.KeyModifier) { m.showCurrent() }
	m.listFrame = widgets.AtLeast(0, 108, framed(m.list))
	m.advice = framed(widgets.Empty("Nothing to preview yet",
		"Paste one stat block or many, or choose or drop a file. Plain text, Markdown, CSV, Foundry actors, JSON and YAML all work."))
	m.found = widgets.Column(8, m.listFrame, widgets.Grow(framed(m.card.scroll)))
	m.pane = widgets.Layers()
	m.dialog = widgets.NewDialog(ws.Window, "Import characters", widgets.Beside(16,
		widgets.Width(380, m.source.view),
		widgets.Grow(widgets.Column(4, m.summary, widgets.Grow(m.pane))),
	)).Sized(1080, 660).Extra(widgets.NewText("Save to roster", theme.Body), widgets.Width(270, m.roster)).Action("Import", m.save)
	m.dialog.OnClosed, m.dialog.OnDropped = m.source.stop, m.source.load
	m.show(nil)
	m.dialog.Open()
	return m
}

func titleOf(found importer.Found) string {
	switch {
	case found.Name != "":
		return found.Name
	case found.Place.Line > 0:
		return fmt.Sprintf("The character on line %d", found.Place.Line)
	}
	return "Not read"
}

// show replaces what was found. Those that the user left out stay so, as far as their names and order tell.
// One that is found alone is always wanted, since it has no box to tick.
func (m *importDialog) show(all []importer.Found) {
	leftOut := map[string][]bool{}
	for _, a := range m.candidates {
		leftOut[a.Name] = append(leftOut[a.Name], a.leftOut)
	}
	m.candidates = make([]candidate, len(all))
	for i, found := range all {
		m.candidates[i].Found = found
		if namesakes := leftOut[found.Name]; len(namesakes) > 0 && len(all) > 1 {
			m.candidates[i].leftOut, leftOut[found.Name] = namesakes[0], namesakes[1:]
		}
	}
	current := m.list.Current()
	if current < 0 || len(all) != m.list.Len() { // Start where the user has work to do.
		current = min(max(0, slices.IndexFunc(all, func(f importer.Found) bool { return f.Character == nil })), len(all)-1)
	}
	m.list.SetLen(len(all))
	m.list.SetCurrent(current)
	widgets.SetVisible(m.listFrame, len(all) > 1)
	if len(all) == 0 {
		widgets.ShowOnly(m.pane, m.advice)
	} else {
		widgets.ShowOnly(m.pane, m.found)
		m.showCurrent()
	}
	m.showCounts()
}

func (m *importDialog) showCurrent() {
	a := m.candidates[m.list.Current()]
	m.card.show(a, m.ws, len(m.candidates) > 1)
}

func (m *importDialog) include(wanted bool) {
	m.candidates[m.list.Current()].leftOut = !wanted
	m.list.SetLen(len(m.candidates))
	m.showCounts()
}

func (m *importDialog) wanted() (characters []*model.Character) {
	for _, a := range m.candidates {
		if a.wanted() {
			characters = append(characters, a.Character)
		}
	}
	return characters
}

func (m *importDialog) showCounts() {
	var toCheck, bad int
	for _, a := range m.candidates {
		if a.Character == nil {
			bad++
		} else if len(a.Notices) > 0 {
			toCheck++
		}
	}
	parts := []string{"Preview"}
	if good := len(m.candidates) - bad; good > 0 {
		parts = append(parts, spelling.Count(good, "character")+" found")
	}
	if toCheck > 0 {
		parts = append(parts, fmt.Sprintf("%d to check", toCheck))
	}
	if bad > 0 {
		parts = append(parts, fmt.Sprintf("%d that cannot be imported", bad))
	}
	m.summary.SetText(strings.Join(parts, " · "))
	count, label := len(m.wanted()), "Import"
	if count > 0 {
		label += " " + spelling.Count(count, "character")
	}
	m.dialog.Main.SetText(label)
	widgets.SetEnabled(m.dialog.Main, count > 0)
	m.dialog.SetProblem("")
}

func (m *importDialog) save() {
	if m.source.pending {
		m.dialog.SetProblem("The text has just changed. Look at the new preview, then import.")
		return
	}
	characters, roster := m.wanted(), m.roster.Roster()
	var ids []library.ID
	m.ws.RunAlone("Importing", func(ctx context.Context, progress func(done, total int)) (err error) {
		ids, err = m.ws.Library.AddAll(ctx, roster, characters, progress)
		return err
	}, func(err error) {
		if len(ids) > 0 {
			m.finish(ids)
		}
		m.ws.Fail(err)
	})
}

// finish closes the dialog even if only some were saved, since importing again would double those.
func (m *importDialog) finish(ids []library.ID) {
	m.dialog.Close()
	m.ws.Show(ids[0])
	message := "Imported " + spelling.Count(len(ids), "character")
	if len(ids) < len(m.candidates) {
		message = fmt.Sprintf("Imported %d of %d characters", len(ids), len(m.candidates))
	}
	if roster := m.ws.Roster(); roster != "" {
		message += " to " + roster
		if len(ids) > 1 {
			m.ws.ShowRoster(roster)
		}
	}
	m.ws.Toast(message + ".")
}

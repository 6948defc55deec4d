package printing

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/library"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// known is the tick boxes for what the players know of one character at a time. A tick is an edit of that character.
type known struct {
	*fyne.Container
	ws       *workspace.Workspace
	ids      []library.ID
	who      *widgets.Select
	boxes    *fyne.Container
	document *library.Character
	// shown is the character as the boxes have it.
	shown *model.Character
	// onShown follows a change of the boxes, and onTicked a tick.
	onShown, onTicked func()
}

func newKnown(ws *workspace.Workspace, onShown, onTicked func()) *known {
	k := &known{ws: ws, boxes: widgets.Column(0), onShown: onShown, onTicked: onTicked}
	k.who = widgets.NewSelect(nil, k.open)
	k.Container = widgets.Column(2, widgets.NewLine("What the players know", theme.Label), k.who, k.boxes)
	return k
}

// offer lists some characters, and turns to the first.
func (k *known) offer(ids []library.ID) {
	names := make([]string, len(ids))
	for i, id := range ids {
		if entry := k.ws.Library.Entry(id); entry != nil {
			names[i] = "About " + entry.Name
		}
	}
	k.ids = ids
	k.who.SetOptions(names, 0)
	widgets.SetVisible(k.who, len(ids) > 1)
	if k.document, k.shown = nil, nil; len(ids) > 0 {
		k.open(0)
	} else {
		widgets.Fill(k.boxes)
	}
}

func (k *known) open(index int) {
	k.document, k.shown = nil, nil
	widgets.Fill(k.boxes)
	id := k.ids[index]
	k.ws.OpenAll([]library.ID{id}, func(documents []*library.Character) {
		if len(k.ids) > 0 && id == k.ids[k.who.SelectedIndex()] {
			k.document = documents[0]
			k.show()
		}
	})
}

// show builds the boxes again if the character has changed by anything but a tick.
func (k *known) show() {
	if k.document == nil || k.document.Character() == k.shown {
		return
	}
	k.shown = k.document.Character()
	var facts, rows []fyne.CanvasObject
	var heading string
	for _, choice := range sheet.Of(k.shown, k.ws.Rules(k.shown), sheet.Players).HandoutChoices() {
		if choice.Heading != heading {
			heading = choice.Heading
			rows = append(rows, widgets.Inset(0, 2, widgets.NewLine(heading, theme.Label)))
		}
		if heading == "" {
			facts = append(facts, k.newBox(choice))
		} else {
			rows = append(rows, k.newBox(choice))
		}
	}
	var pairs []fyne.CanvasObject
	for pair := range slices.Chunk(facts, 2) {
		pairs = append(pairs, widgets.Columns(0, pair...))
	}
	widgets.Fill(k.boxes, append(pairs, rows...)...)
	k.onShown()
}

func (k *known) newBox(choice sheet.HandoutChoice) *widgets.Check {
	const longestLabel = 32
	label := spelling.Shorten(choice.Label, longestLabel)
	box := widgets.NewCheck(label, func(ticked bool) {
		// The boxes are right already, and building them again would take the keyboard away.
		document := k.document
		k.document = nil
		document.Edit("Handout: "+label, func(c *model.Character) { choice.Set(&c.Handout, ticked) })
		k.document, k.shown = document, document.Character()
		k.onTicked()
	})
	box.SetChecked(choice.Ticked)
	return box
}

// name is that on the handout of the character whose ticks are shown. It is empty until that has been read.
func (k *known) name() string {
	if k.shown == nil {
		return ""
	}
	return sheet.Of(k.shown, k.ws.Rules(k.shown), sheet.Players).Handout().Name
}

package workspace

import (
	"faserip/model"
	"faserip/model/library"
	"faserip/model/play"
)

// Actor is a document's character under its rule set. It must not be changed: see Play.
func (ws *Workspace) Actor(document *library.Character) play.Actor {
	c := document.Character()
	return play.ActorOf(ws.Rules(c), c)
}

// Play changes a character as one step that can be undone. If change fails, none of it is kept.
func (ws *Workspace) Play(document *library.Character, label string, change func(play.Actor) error) error {
	a := ws.Actor(document)
	a.Character = a.Clone()
	err := change(a)
	if err == nil {
		document.Edit(label, func(c *model.Character) { *c = *a.Character })
	}
	return err
}

package gui

import (
	"faserip/gui/character/editor"
	"faserip/gui/character/sheetview"
	"faserip/model/sheet"
)

func (w *window) newEditor() sheetview.Editor {
	w.editor = editor.New(w.ws)
	return w.editor
}

func (w *window) addActions() []action {
	adding := func(label string, section editor.Section) action {
		return action{label: label, needs: w.hasCharacter, do: func() {
			w.ws.SetEditing(true)
			w.editor.Add(section)
		}}
	}
	contacts := adding("Contacts…", editor.Contacts)
	contacts.needs = func() bool {
		return w.hasCharacter() && sheet.Of(w.ws.Character(), w.ws.Rules(w.ws.Character()), sheet.Players).HasContacts
	}
	return []action{
		adding("Powers…", editor.Powers), adding("Talents or Traits…", editor.Talents), contacts,
		adding("Equipment…", editor.Equipment), adding("Weaknesses…", editor.Weaknesses), adding("Another Form", editor.Forms),
	}
}

package gui

import (
	"fyne.io/fyne/v2"

	"faserip/gui/character/wizard"
	"faserip/gui/workspace"
)

func (w *window) newCharacter() { wizard.Open(w.ws) }

func (w *window) wizardActions() []action {
	open := func() bool { return w.ws.Page() == workspace.Characters && wizard.Current(w.ws) != nil }
	in := func(do func(*wizard.Wizard)) func() { return func() { do(wizard.Current(w.ws)) } }
	return []action{
		{label: "Next Step", keys: ctrl(fyne.KeyReturn), needs: open, do: in((*wizard.Wizard).Next)},
		{label: "Step Back", keys: ctrlShift(fyne.KeyB), needs: open, do: in((*wizard.Wizard).Back)},
		{label: "Roll the Rest", keys: ctrlShift(fyne.KeyR), needs: open, do: in((*wizard.Wizard).RollTheRest)},
		{label: "Finish for Me", keys: ctrlShift(fyne.KeyF), needs: open, do: in((*wizard.Wizard).FinishForMe)},
		{label: "Half-Made Characters…", do: w.with(wizard.Choose)},
		{label: "Start Over…", needs: open, do: in((*wizard.Wizard).StartOver)},
		{label: "Close the Wizard", keys: ctrl(fyne.KeyW), needs: open, do: in((*wizard.Wizard).Close)},
	}
}

package editor

import (
	"fyne.io/fyne/v2"

	"faserip/gui/character/cropper"
	"faserip/gui/character/sheetview"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/sheet"
)

// portraitButton shows the portrait, and offers to change or remove it.
func portraitButton(f *form) fyne.CanvasObject {
	picture, caption := sheetview.NewAvatar(f.ws), widgets.NewText("", theme.Figure).Aligned(fyne.TextAlignCenter)
	f.follow(func(s *sheet.Sheet) {
		picture.SetCharacter(s.Character)
		if len(s.Character.Portrait) == 0 {
			caption.SetText("Add portrait")
		} else {
			caption.SetText("Change")
		}
	})
	return widgets.NewBareRow(widgets.Inset(2, 2, widgets.Column(1, picture, caption)), func() { cropper.Open(f.ws) })
}

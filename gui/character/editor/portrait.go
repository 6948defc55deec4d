package editor

import (
	"context"

	"fyne.io/fyne/v2"

	"faserip/gui/character/sheetview"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/files/portrait"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

// PickPortrait asks for a picture of the workspace's character.
func PickPortrait(ws *workspace.Workspace) {
	ws.PickFile("Choose a portrait", portrait.Extensions, func(path string) { SetPortrait(ws, path) })
}

// SetPortrait makes a picture file the portrait of the workspace's character, off the UI thread.
func SetPortrait(ws *workspace.Workspace, path string) {
	document := ws.Document()
	var picture portrait.Picture
	ws.Run("Reading the picture", func(ctx context.Context, _ func(done, total int)) (err error) {
		picture, err = portrait.Read(ctx, path)
		return err
	}, func(err error) {
		if !ws.Fail(err) {
			document.Edit("portrait", func(c *model.Character) { c.Portrait = picture.Data })
			ws.Toast("The picture is now the portrait of " + spelling.Quote(document.Character().Name) + ".")
		}
	})
}

// RemovePortrait takes the portrait off the workspace's character.
func RemovePortrait(ws *workspace.Workspace) {
	if len(ws.Character().Portrait) == 0 {
		ws.Toast("This character has no portrait.")
	}
	ws.Edit("remove portrait", func(c *model.Character) { c.Portrait = nil })
}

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
	button := widgets.NewBareRow(widgets.Inset(2, 2, widgets.Column(1, picture, caption)), nil)
	button.OnTapped = func() {
		if len(f.sheet.Character.Portrait) == 0 {
			PickPortrait(f.ws)
			return
		}
		widgets.ShowMenu(button,
			fyne.NewMenuItem("Choose another portrait…", func() { PickPortrait(f.ws) }),
			fyne.NewMenuItem("Remove the portrait", func() { RemovePortrait(f.ws) }))
	}
	return button
}

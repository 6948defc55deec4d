// Package transfer holds the dialogs through which characters leave and arrive as text: Export, Copy and Import.
package transfer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/export"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/files/safefile"
	"faserip/model/library"
	"faserip/model/sheet"
	"faserip/model/text/spelling"
)

const (
	// formatChoice is the setting that remembers the format. Whether judge's notes go too is never remembered.
	formatChoice = "export_format"
	// previewCount and previewLength bound the preview, in characters of the game and of text.
	previewCount  = 5
	previewLength = 6000
)

// exporter is the dialog behind both Export and Copy.
type exporter struct {
	// previews counts those asked for, so that only the latest is shown.
	previews int
	ws       *workspace.Workspace
	// groups are the selection and the whole of its roster, of which group picks one.
	groups []workspace.Group
	group  *widgets.Select

	dialog  *widgets.Dialog
	formats *widgets.List
	secrets *widgets.Check
	caption *widgets.Text
	preview *widgets.Text
	scroll  *widgets.Scroll

	// These are nil in the Copy dialog.
	exportPDF  func()
	copyButton *widgets.Button
}

// Export offers to save the selected characters, or those of the selected roster, in a file.
// Its last format is PDF, which leads on to exportPDF.
func Export(ws *workspace.Workspace, exportPDF func()) {
	if e := newExporter(ws, "Export"); e != nil {
		e.exportPDF, e.copyButton = exportPDF, widgets.NewButton("Copy", e.copy)
		e.formats.SetLen(len(export.Formats) + 1)
		e.dialog.Extra(e.copyButton).Action("Save…", e.save).Open()
	}
}

// Copy offers to put the selected characters, or those of the selected roster, on the clipboard.
func Copy(ws *workspace.Workspace) {
	if e := newExporter(ws, "Copy"); e != nil {
		e.dialog.Action("Copy", e.copy).Open()
	}
}

func newExporter(ws *workspace.Workspace, verb string) *exporter {
	e := &exporter{ws: ws, groups: ws.Groups(ws.SelectedIDs())}
	if len(e.groups) == 0 {
		ws.Toast("Pick a character, or a roster that has some, to " + strings.ToLower(verb) + ".")
		return nil
	}
	var labels []string
	for _, group := range e.groups {
		labels = append(labels, group.Label)
	}
	e.group = widgets.NewSelect(labels, func(int) { e.showPreview() })
	e.formats = widgets.NewList(widgets.NewCaptionRow, func(i int, row *widgets.CaptionRow) {
		if i == len(export.Formats) {
			row.Set("PDF", "Sheets, a roster or cards, to print or to send.")
			return
		}
		row.Set(export.Formats[i].Title(), export.Formats[i].Purpose())
	})
	e.formats.SetLen(len(export.Formats))
	e.formats.SetCurrent(max(0, slices.Index(export.Formats, export.Format(ws.Settings.Choices[formatChoice]))))
	e.formats.OnCursor = func(int, fyne.KeyModifier) { e.showPreview() }
	e.secrets = widgets.NewCheck("Include the judge's notes", func(bool) { e.showPreview() })
	e.caption, e.preview = widgets.NewLine("", theme.Label), widgets.NewWrapped("", theme.Body.Sized(13))
	e.scroll = widgets.NewScroll(widgets.Inset(12, 8, e.preview))
	e.dialog = widgets.NewDialog(ws.Window, verb, widgets.Beside(16,
		widgets.Width(350, widgets.Column(4, widgets.NewLine("Format", theme.Label), widgets.Grow(e.formats), widgets.Field("Characters", e.group), e.secrets)),
		widgets.Grow(widgets.Column(4, e.caption, widgets.Grow(framed(e.scroll)))),
	)).Sized(940, 580)
	e.showPreview()
	return e
}

func (e *exporter) ids() []library.ID { return e.groups[e.group.SelectedIndex()].IDs }

// subject names what is exported, in messages and as a file.
func (e *exporter) subject() string {
	group := e.groups[e.group.SelectedIndex()]
	if len(group.IDs) == 1 {
		return group.Label
	}
	return cmp.Or(group.Title, spelling.Count(len(group.IDs), "character"))
}

func (e *exporter) format() export.Format { return export.Formats[e.formats.Current()] }

// job returns the work of writing some of the characters as the dialog is now set. The work may run on any goroutine.
func (e *exporter) job(ids []library.ID, out *bytes.Buffer) workspace.Work {
	audience := sheet.Players
	if e.secrets.Checked {
		audience = sheet.Judge
	}
	w, lib := export.NewWriter(out, e.format(), audience), e.ws.Library
	return func(ctx context.Context, progress func(done, total int)) error {
		for i, id := range ids {
			c, err := lib.ReadCharacter(id)
			if err != nil {
				return err
			}
			if err := w.Write(c, lib.Shelf().For(c)); err != nil {
				return err
			}
			if progress(i+1, len(ids)); ctx.Err() != nil {
				return ctx.Err()
			}
		}
		return w.Close()
	}
}

func (e *exporter) isPDF() bool { return e.formats.Current() == len(export.Formats) }

func (e *exporter) showPreview() {
	if e.exportPDF != nil {
		for _, control := range []fyne.Disableable{e.copyButton, e.secrets, e.group} {
			widgets.SetEnabled(control, !e.isPDF())
		}
		e.dialog.Main.SetLabel("Save…")
	}
	if e.isPDF() {
		e.dialog.Main.SetLabel("Next…")
		e.dialog.SetProblem("")
		e.setPreview("PDF", "Next shows the pages, and lets you choose the layout, the paper and what prints.")
		return
	}
	var out bytes.Buffer
	shown := e.ids()[:min(len(e.ids()), previewCount)]
	e.previews++
	asked := e.previews
	e.ws.Run("Reading", e.job(shown, &out), func(err error) {
		if asked == e.previews {
			e.dialog.ShowError(err)
			e.showStart(&out, len(shown))
		}
	})
}

// showStart shows the start of what some of the characters came to.
func (e *exporter) showStart(out *bytes.Buffer, count int) {
	caption, text := "Preview", fmt.Sprintf("%.*s", previewLength, out.String())
	if len(text) < out.Len() || count < len(e.ids()) {
		caption, text = "Preview of the start", text+" …"
	}
	e.setPreview(caption, text)
}

func (e *exporter) setPreview(caption, text string) {
	e.caption.SetText(caption)
	e.preview.SetText(text)
	e.scroll.Changed()
	e.scroll.ScrollTo(0)
}

// write writes all the characters off the UI thread, and hands over the result unless the user has left.
func (e *exporter) write(use func(data []byte)) {
	var out bytes.Buffer
	e.ws.Settings.Choices[formatChoice] = string(e.format())
	e.ws.RunAlone("Writing "+e.subject(), e.job(e.ids(), &out), func(err error) {
		if e.dialog.IsOpen() && !e.ws.Fail(err) {
			use(out.Bytes())
		}
	})
}

func (e *exporter) copy() {
	e.write(func(data []byte) {
		fyne.CurrentApp().Clipboard().SetContent(string(data))
		e.dialog.Close()
		e.ws.Toast("Copied " + e.subject() + ", ready to paste.")
	})
}

func (e *exporter) save() {
	if e.isPDF() {
		e.dialog.Close()
		e.exportPDF()
		return
	}
	format := e.format()
	e.write(func(data []byte) {
		if format == export.CSV {
			data = append([]byte("\ufeff"), data...) // Without the mark, Excel misreads accents.
		}
		e.ws.SaveBytes("Export "+e.subject(), safefile.Name(e.subject())+format.Extension(), data, func(string) { e.dialog.Close() })
	})
}

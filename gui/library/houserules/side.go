package houserules

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/export/pdf"
	"faserip/gui/platform/settings"
	"faserip/gui/platform/viewer"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/files/safefile"
	"faserip/model/house"
	"faserip/model/text/problem"
	"faserip/model/text/spelling"
)

// sidePanel says what differs from the book, or lists the file's mistakes.
type sidePanel struct {
	page              *Page
	content, mistakes *fyne.Container
	heading, summary  *widgets.Text
	scroll            *widgets.Scroll
	buttons           fyne.CanvasObject
	shown             *house.Rules
}

func newSidePanel(p *Page) *sidePanel {
	s := &sidePanel{page: p, heading: widgets.NewHeading(""), summary: widgets.NewRich(), mistakes: widgets.Column(2)}
	s.scroll = widgets.NewScroll(widgets.Column(0, s.summary, s.mistakes))
	s.buttons = widgets.Column(6, widgets.NewButton("Print for the players…", p.Print), widgets.NewPrimary("Send to players…", p.Send))
	s.content = widgets.Column(6, s.heading, widgets.Grow(s.scroll), s.buttons)
	return s
}

func (s *sidePanel) show(r *house.Rules) {
	if r == s.shown {
		return
	}
	s.shown = r
	var rows []fyne.CanvasObject
	for _, mistake := range r.Mistakes {
		rows = append(rows, s.mistakeRow(r, mistake))
	}
	widgets.Fill(s.mistakes, rows...)
	widgets.SetVisible(s.buttons, r.Set != nil)
	switch {
	case r.Set != nil:
		s.heading.SetText("What differs")
		s.summary.SetSpans(append([]widgets.Span{{Text: r.Lead(), Style: theme.Small}}, summarySpans(r.Summary)...)...)
	case r.Mistakes.Full():
		s.heading.SetText("Mistakes")
		s.summary.SetSpans(widgets.Span{Text: "More may show as you mend these. Click one to go to its line.", Style: theme.Small})
	default:
		s.heading.SetText(spelling.Count(len(r.Mistakes), "mistake"))
		s.summary.SetSpans(widgets.Span{Text: "The rules are out of the wizard until they are mended. Click one to go to its line.", Style: theme.Small})
	}
	s.scroll.Changed()
}

func (s *sidePanel) mistakeRow(r *house.Rules, mistake problem.Problem) fyne.CanvasObject {
	where, here := "", mistake.File == r.Path
	if mistake.Line > 0 {
		where = fmt.Sprintf("Line %d", mistake.Line)
	}
	if !here && mistake.File != "" {
		where = spelling.Join(" of ", where, filepath.Base(mistake.File))
	}
	text := widgets.NewRich(
		widgets.Span{Text: where + " ", Style: theme.Label.In(theme.Problem)}, widgets.Span{Text: mistake.Cause, Style: theme.Small.In(theme.Ink)})
	return widgets.NewRow(text, func() {
		s.page.ShowSection(yamlTitle)
		if here {
			s.page.shown.view.(*yamlView).text.GoToLine(mistake.Line)
		}
	})
}

func mistakeLines(mistakes problem.Problems) string {
	lines := make([]string, len(mistakes))
	for i, mistake := range mistakes {
		mistake.File = ""
		lines[i] = mistake.Error()
	}
	return strings.Join(lines, "\n")
}

func summarySpans(sections []house.Section) (spans []widgets.Span) {
	plain := theme.Body.Sized(13)
	for _, section := range sections {
		spans = append(spans, widgets.Span{Text: "\n\n", Style: plain.Sized(6)}, widgets.Span{Text: strings.ToUpper(section.Title), Style: theme.Label.In(theme.Accent)})
		for _, line := range section.Lines {
			spans = append(spans, widgets.Span{Text: "\n" + line.Label + ": ", Style: theme.Strong.Sized(13)}, widgets.Span{Text: line.Text, Style: plain})
		}
	}
	return spans
}

// Send saves the rules as one file for the players.
func (p *Page) Send() {
	p.afterEdits(func(r *house.Rules) {
		workspace.Load(p.ws, "Gathering the rules", r.ForPlayers, func(text []byte) {
			write := func(path string) error {
				if within, err := filepath.Rel(p.ws.Library.Dir(), path); err == nil && filepath.IsLocal(within) {
					return errors.New("save it outside your library folder, where it would clash with the rules themselves")
				}
				return p.ws.Library.Export(path, text)
			}
			p.ws.PickTarget("Save the rules for your players", safefile.Name(r.Set.Name)+".yaml", write, func(path string) {
				p.ws.Toast("Send " + filepath.Base(path) + " to your players. They drop it on their window.")
			})
		})
	})
}

// Print opens the summary in the system's PDF viewer.
func (p *Page) Print() {
	p.makePDF(func(name string, data []byte) {
		workspace.Load(p.ws, "Making the PDF", func() (string, error) {
			return viewer.Store(name, func(out io.Writer) error {
				_, err := out.Write(data)
				return err
			})
		}, func(path string) {
			p.ws.OnClose(func() { viewer.Remove(path) })
			p.ws.Toast("Opening the PDF in your viewer. Print it from there.")
			p.ws.OpenInSystem(path)
		})
	})
}

// ExportPDF saves the summary as a PDF.
func (p *Page) ExportPDF() {
	p.makePDF(func(name string, data []byte) {
		p.ws.SaveBytes("Export the summary", safefile.Name(name)+".pdf", data, nil)
	})
}

func (p *Page) makePDF(made func(name string, data []byte)) {
	options := pdf.Options{Paper: pdf.Paper(p.ws.Settings.Choices[settings.PaperChoice])}
	p.afterEdits(func(r *house.Rules) {
		var file bytes.Buffer
		workspace.Load(p.ws, "Making the PDF", func() ([]string, error) { return pdf.WriteHouseRules(&file, r, options) }, func(warnings []string) {
			if len(warnings) == 0 {
				made(r.Set.Name, file.Bytes())
				return
			}
			widgets.Tell(p.ws.Window, "Not everything could be printed", strings.Join(warnings, "\n")).OnClosed = func() { made(r.Set.Name, file.Bytes()) }
		})
	})
}

package printing

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"faserip/gui/platform/viewer"
	"faserip/gui/ui/widgets"
	"faserip/model/files/safefile"
)

// prepare makes the PDF off the UI thread, and hands it over on the UI thread. On a failure or Cancel the dialog stays.
func (p *dialog) prepare(deliver func(document)) {
	order, lib := p.order(), p.ws.Library
	var made document
	p.ws.RunAlone("Making the PDF", func(ctx context.Context, progress func(done, total int)) (err error) {
		made, err = order.fill(ctx, lib, progress)
		return err
	}, func(err error) {
		switch {
		case errors.Is(err, context.Canceled), !p.IsOpen():
		case err != nil:
			p.ShowError(err)
		default:
			deliver(made)
		}
	})
}

func (p *dialog) print() {
	p.prepare(func(made document) {
		path, err := viewer.Store(made.name, made.data)
		if err != nil {
			p.ShowError(err)
			return
		}
		p.ws.OnClose(func() { viewer.Remove(path) })
		p.Close()
		p.ws.Toast("Opening the PDF in your viewer. Print it from there.")
		p.report(made.warnings)
		go func() {
			if viewer.Open(path) != nil {
				p.ws.Do(func() { p.offerExport(made) })
			}
		}()
	})
}

func (p *dialog) offerExport(made document) {
	p.ws.Toaster.Dismiss()
	widgets.Ask(p.ws.Window, "No PDF viewer opened",
		"The PDF is ready, but no program on this computer opened it. You can export it, then open it in a web browser or take it to another computer.",
		"Export PDF…", func() { p.save(made, nil) })
}

func (p *dialog) export() {
	p.prepare(func(made document) {
		p.save(made, func(string) {
			p.Close()
			p.report(made.warnings)
		})
	})
}

func (p *dialog) save(made document, saved func(path string)) {
	p.ws.SaveBytes("Export PDF", safefile.Name(made.name)+".pdf", made.data, saved)
}

func (p *dialog) report(warnings []string) {
	const mostShown = 50
	if len(warnings) == 0 {
		return
	}
	message := strings.Join(warnings[:min(len(warnings), mostShown)], "\n\n")
	if more := len(warnings) - mostShown; more > 0 {
		message += fmt.Sprintf("\n\nThere are %d more like these.", more)
	}
	widgets.Tell(p.ws.Window, "Not everything could be printed", message)
}

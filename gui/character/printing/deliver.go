package printing

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"faserip/gui/platform/viewer"
	"faserip/gui/ui/widgets"
	"faserip/model/files/safefile"
)

const making = "Making the PDF"

func (p *dialog) print() {
	order := p.order()
	var path string
	var warnings []string
	p.ws.RunAlone(making, func(ctx context.Context, progress func(done, total int)) (err error) {
		path, err = viewer.Store(order.name(), func(out io.Writer) (err error) {
			warnings, err = order.write(ctx, out, progress)
			return err
		})
		return err
	}, func(err error) {
		switch {
		case err != nil:
			p.showFailure(err)
		case !p.IsOpen():
			viewer.Remove(path)
		default:
			p.Close()
			p.report(warnings)
			p.view(path)
		}
	})
}

func (p *dialog) view(path string) {
	p.ws.OnClose(func() { viewer.Remove(path) })
	p.ws.Toast("Opening the PDF in your viewer. Print it from there.")
	go func() {
		if viewer.Open(path) != nil {
			p.ws.Do(p.offerExport)
		}
	}()
}

func (p *dialog) offerExport() {
	p.ws.Toaster.Dismiss()
	widgets.Ask(p.ws.Window, "No PDF viewer opened",
		"The PDF is ready, but no program on this computer opened it. You can export it, then open it in a web browser or take it to another computer.",
		"Export PDF…", p.export)
}

func (p *dialog) export() {
	order := p.order()
	p.ws.PickTarget("Export PDF", safefile.Name(order.name())+".pdf", p.ws.Library.Protect, func(path string) { p.save(order, path) })
}

func (p *dialog) save(order order, path string) {
	var warnings []string
	p.ws.RunAlone(making, func(ctx context.Context, progress func(done, total int)) error {
		return safefile.Stream(path, func(out io.Writer) (err error) {
			warnings, err = order.write(ctx, out, progress)
			return err
		})
	}, func(err error) {
		if err != nil {
			p.showFailure(err)
			return
		}
		p.Close()
		p.ws.Toast("Saved " + path)
		p.report(warnings)
	})
}

// showFailure leaves the dialog open, with its choices.
func (p *dialog) showFailure(err error) {
	if p.IsOpen() && !errors.Is(err, context.Canceled) {
		p.ShowError(err)
	} else {
		p.ws.Fail(err)
	}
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

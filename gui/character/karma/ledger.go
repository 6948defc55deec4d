package karma

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/text/spelling"
)

// ledgerView lists the ledger from the newest line down to the starting Karma.
type ledgerView struct {
	widgets.Composite
	ws             *workspace.Workspace
	list           *widgets.List
	detail         *widgets.Text
	change, strike *widgets.Button

	c        *model.Character
	balances []model.Points
}

type ledgerRow struct {
	widgets.Composite
	date, reason, amount, balance *widgets.Text
}

func newLedgerRow() *ledgerRow {
	r := &ledgerRow{
		date: widgets.NewLine("", theme.Small), reason: widgets.NewLine("", theme.Body),
		amount: widgets.NewLine("", theme.Strong).Aligned(fyne.TextAlignTrailing), balance: widgets.NewLine("", theme.Dim).Aligned(fyne.TextAlignTrailing),
	}
	r.Compose(r, widgets.Inset(8, 5, widgets.Across(6, widgets.Width(70, r.date), widgets.Grow(r.reason), widgets.Width(60, r.amount), widgets.Width(60, r.balance))))
	return r
}

func newLedgerView(ws *workspace.Workspace) *ledgerView {
	v := &ledgerView{ws: ws, detail: widgets.NewWrapped("", theme.Small).Limited(2)}
	v.change, v.strike = widgets.NewButton("Change…", v.onChange), widgets.NewButton("Take back", v.onStrike)
	v.list = widgets.NewList(newLedgerRow, v.fill)
	v.list.OnCursor = func(int, fyne.KeyModifier) { v.showLine() }
	v.list.OnActivated = func(int) { v.change.Tapped(nil) }
	head := newLedgerRow()
	for text, cell := range map[string]*widgets.Text{"Date": head.date, "Reason": head.reason, "Karma": head.amount, "Balance": head.balance} {
		cell.SetSpans(widgets.Span{Text: text, Style: theme.Label})
	}
	v.Compose(v, widgets.Column(0, head, widgets.Grow(v.list), widgets.Inset(0, 3, widgets.Divider()), widgets.Across(6, widgets.Grow(v.detail), v.change, v.strike)))
	return v
}

func (v *ledgerView) show(c *model.Character) {
	moved := v.c == nil || len(v.c.Ledger) != len(c.Ledger)
	v.c, v.balances = c, play.Balances(c)
	v.list.SetLen(len(c.Ledger) + 1)
	if moved {
		v.list.Rewind()
	}
	v.showLine()
}

// lineAt is the index in the ledger of a row of the list, or -1 for the starting Karma and for no row.
func (v *ledgerView) lineAt(row int) int {
	if row < 0 {
		return -1
	}
	return len(v.c.Ledger) - 1 - row
}

func (v *ledgerView) fill(row int, r *ledgerRow) {
	entry, amount, balance := model.KarmaEntry{Reason: "Starting Karma"}, "", v.c.StartingKarma()
	if line := v.lineAt(row); line >= 0 {
		entry, balance = v.c.Ledger[line], v.balances[line]
		amount = signed(entry.Amount)
	}
	r.date.SetText(entry.Date)
	r.reason.SetText(words(entry))
	r.amount.SetText(amount)
	r.balance.SetText(balance.String())
}

func words(entry model.KarmaEntry) string {
	if entry.Fund < 0 {
		return entry.Reason + " (" + (-entry.Fund).String() + " from the fund)"
	}
	return entry.Reason
}

func (v *ledgerView) showLine() {
	line := v.lineAt(v.list.Current())
	switch {
	case line >= 0:
		v.detail.SetText(words(v.c.Ledger[line]))
	case len(v.c.Ledger) == 0:
		v.detail.SetText("Awards, advancement and Karma spent on FEATs will be listed here.")
	default:
		v.detail.SetText("Select a line to change it or take it back.")
	}
	widgets.SetEnabled(v.change, line >= 0)
	widgets.SetEnabled(v.strike, line >= 0)
}

func (v *ledgerView) onStrike() {
	doc, line := v.ws.Document(), v.lineAt(v.list.Current())
	reason := v.c.Ledger[line].Reason
	if !v.ws.Fail(v.ws.Play(doc, "Take back a line", func(a play.Actor) error { return play.Strike(a.Character, line) })) {
		v.ws.Toast("Took back " + spelling.Quote(reason) + ". Undo restores it.")
	}
}

// onChange lets the amount be changed only on a line that did nothing else.
func (v *ledgerView) onChange() {
	doc, line := v.ws.Document(), v.lineAt(v.list.Current())
	entry := v.c.Ledger[line]
	reason, date := widgets.NewTextBox("", nil), widgets.NewTextBox("Year-month-day", nil)
	reason.SetText(entry.Reason)
	date.SetText(entry.Date)
	amount := widgets.NewStepper(int(entry.Amount), -int(model.MostPoints), int(model.MostPoints), nil)
	amountField := widgets.Field("Karma", amount)
	amountField.Hidden = !entry.Change.IsZero() || entry.Fund != 0
	content := widgets.Column(widgets.Gap, widgets.Field("Reason", reason), widgets.Columns(widgets.Gap, widgets.Field("Date", date), amountField))
	widgets.NewDialog(v.ws.Window, "Change the line", content).Confirm("Change", func() error {
		return v.ws.Play(doc, "Change a line", func(a play.Actor) (err error) {
			if line >= len(a.Ledger) || a.Ledger[line] != entry {
				return errors.New("the ledger has changed meanwhile; select the line again")
			}
			changed := &a.Ledger[line]
			changed.Reason, changed.Amount = strings.TrimSpace(reason.Text), model.Points(amount.Value())
			if date.Text != entry.Date {
				changed.Date, err = parseDate(date.Text)
			}
			return err
		})
	}).Open()
}

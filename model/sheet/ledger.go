package sheet

import "faserip/model"

// LedgerLine is a line of the Karma ledger, with the balance after it.
type LedgerLine struct {
	model.KarmaEntry
	Balance model.Points
}

// Ledger lists the Karma ledger, oldest first.
func (s *Sheet) Ledger() []LedgerLine {
	lines, balance := make([]LedgerLine, len(s.Character.Ledger)), s.Character.StartingKarma()
	for i, entry := range s.Character.Ledger {
		balance = balance.Plus(entry.Amount)
		lines[i] = LedgerLine{entry, balance}
	}
	return lines
}

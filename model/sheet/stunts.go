package sheet

import (
	"fmt"

	"faserip/model"
	"faserip/model/play"
	"faserip/model/text/spelling"
)

// StuntLine is a stunt under its power.
type StuntLine struct {
	Name, Summary, Figures string
	// Score is the rank at which it takes effect, and OwnRank is set if that is not the power's. Column is that of its FEATs.
	Score   model.Score
	OwnRank bool
	Column  model.Rank
	// Learning is empty for a stunt that is learned, and otherwise "learning: needs yellow, 100 Karma a try".
	Learning string
}

// About is all that follows the name.
func (l StuntLine) About() string {
	return spelling.Join(" · ", when(l.OwnRank, l.Score.String()), l.Summary, l.Figures, l.Learning)
}

func (l StuntLine) String() string { return spelling.Join(" · ", "Stunt: "+l.Name, l.About()) }

// StuntLineOf words a stunt of the character's power at an index. It need not be on the sheet.
func StuntLineOf(a play.Actor, index int, stunt model.Stunt) StuntLine {
	power := a.Power(index)
	as := play.StuntPower(power, stunt)
	line := StuntLine{
		Name: stunt.Name, Summary: stunt.Summary, Score: as.Score, OwnRank: as.Score != power.Score, Column: a.WithStunt(index, stunt).Feat.Rank,
		Figures: PowerFigures(a.Rules, a.Rules.UseAsCast(as), a.Basis(as.Score)),
	}
	for _, rule := range as.Rules {
		line.Summary = spelling.Join(" ", line.Summary, a.Rules.Fill(rule, a.Basis(as.Score)))
	}
	if !a.Learned(stunt) {
		needs, price := a.StuntTerms(power, stunt)
		line.Learning = fmt.Sprintf("learning: needs %s, %s Karma a try", needs, price)
	}
	return line
}

func stuntLines(a play.Actor, index int) (lines []StuntLine) {
	for _, stunt := range a.Powers[index].Stunts {
		if !stunt.OnlyFailed() {
			lines = append(lines, StuntLineOf(a, index, stunt))
		}
	}
	return lines
}

// StuntsAndRemarks is for a layout that shows a stunt as one more remark.
func (l Line) StuntsAndRemarks() (all []string) {
	for _, stunt := range l.Stunts {
		all = append(all, stunt.String())
	}
	return append(all, l.Remarks...)
}

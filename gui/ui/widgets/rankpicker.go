package widgets

import (
	"strings"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/model"
	"faserip/model/text/spelling"
)

// RankPicker holds a rank with its number. It can be typed ("Rm", "rem", "28"), stepped with the arrow keys, or picked from a list.
type RankPicker struct {
	Composite
	TextBox   *TextBox
	OnChanged func(model.Score)

	problem *Text
	// none is what no rank is called, where that is allowed.
	none  string
	score model.Score
	// settled is the score before the typing began. It comes back while the text is no rank,
	// so that "Good 99" does not leave Good 9 behind.
	settled model.Score
}

// NewRankPicker returns a picker that always holds a rank once it has one. changed may be nil.
func NewRankPicker(score model.Score, changed func(model.Score)) *RankPicker {
	p := &RankPicker{OnChanged: changed, problem: NewWrapped("", theme.Warning)}
	p.TextBox = NewTextBox("Rank", p.onTyped)
	p.TextBox.OnKey, p.TextBox.OnLeft = p.onKey, func() { p.settle() }
	p.TextBox.SetDrop(p.showRanks)
	p.Compose(p, Column(2, Width(150, p.TextBox), p.problem))
	p.show(score)
	return p
}

// Optional lets a new picker be left empty, under a word such as "None" or "Any", and returns it.
func (p *RankPicker) Optional(none string) *RankPicker {
	p.none, p.TextBox.PlaceHolder = none, none
	return p
}

// Score is the rank that the picker holds.
func (p *RankPicker) Score() model.Score { return p.score }

// SetScore changes the rank. The same rank leaves what is being typed alone.
func (p *RankPicker) SetScore(score model.Score) {
	if score != p.score {
		p.show(score)
	}
}

// Pick changes the rank as if from the list, and calls OnChanged.
func (p *RankPicker) Pick(score model.Score) {
	p.change(score)
	p.show(score)
}

func (p *RankPicker) show(score model.Score) {
	p.score, p.settled = score, score
	p.TextBox.SetText(score.String())
	p.problem.SetOrHide("")
}

func (p *RankPicker) change(score model.Score) {
	if score == p.score {
		return
	}
	p.score = score
	if p.OnChanged != nil {
		p.OnChanged(score)
	}
}

func (p *RankPicker) read(text string) (model.Score, error) {
	if strings.TrimSpace(text) == "" && (p.none != "" || p.settled.IsZero()) {
		return model.Score{}, nil
	}
	score, err := model.ParseScore(text)
	if err == nil {
		return score, nil
	}
	var begun []model.Rank
	for _, rank := range model.Ranks() {
		if strings.HasPrefix(spelling.Fold(rank.String()), spelling.Fold(text)) {
			begun = append(begun, rank)
		}
	}
	if len(begun) == 1 {
		return begun[0].Standard(), nil
	}
	return p.settled, err
}

func (p *RankPicker) onTyped(text string) {
	score, _ := p.read(text)
	p.problem.SetOrHide("")
	p.change(score)
}

// settle spells the rank out, or says why the text is none.
func (p *RankPicker) settle() (isRank bool) {
	if _, err := p.read(p.TextBox.Text); err != nil {
		p.problem.SetOrHide(err.Error())
		return false
	}
	p.show(p.score)
	return true
}

func (p *RankPicker) onKey(key *fyne.KeyEvent) bool {
	switch {
	case key.Name == fyne.KeyUp:
		p.Pick(min(p.score.Rank+1, model.Beyond).Standard())
	case key.Name == fyne.KeyDown && p.none != "":
		p.Pick(max(p.score.Rank-1, model.NoRank).Standard())
	case key.Name == fyne.KeyDown:
		p.Pick(max(p.score.Rank-1, model.Shift0).Standard())
	default:
		return IsEnter(key) && !p.settle()
	}
	return true
}

func (p *RankPicker) showRanks() {
	var items []*fyne.MenuItem
	add := func(label string, rank model.Rank) {
		item := fyne.NewMenuItem(label, func() { p.Pick(rank.Standard()) })
		item.Checked = rank == p.score.Rank
		items = append(items, item)
	}
	if p.none != "" {
		add(p.none, model.NoRank)
	}
	for _, rank := range model.Ranks() {
		add(rank.Standard().String(), rank)
	}
	ShowMenu(p, items...)
}

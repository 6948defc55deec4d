package pdf

import (
	"fmt"
	"slices"
	"strconv"

	"faserip/export/pdf/typeset"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/sheet"
)

// vital is one of the small panels under the abilities.
type vital struct {
	title string
	// notes are remarks under the title of a panel to write in.
	notes []string
	// standing marks Resources and Popularity, which have a value and thresholds in place of lines to write on.
	standing bool
	// short is the value where there is little room.
	value, short string
	column       model.Rank
}

func vitalsOf(s *sheet.Sheet) []vital {
	health := vital{title: "Health " + s.Forms[0].Health.String(), notes: harm(s)}
	return append([]vital{health, {title: "Karma " + s.Karma.String(), notes: fund(s)}}, standing(s)...)
}

// harm words the state that a character carries from play. Phrases that do not apply are empty.
func harm(s *sheet.Sheet) []string {
	var damage string
	actor, condition := play.ActorOf(s.Rules, s.Character), s.Character.Condition
	if condition.Damage > 0 {
		damage = fmt.Sprintf("%s damage, %s left", condition.Damage, actor.CurrentHealth())
		if actor.Form().Name != "" {
			damage += " of " + actor.MostHealth().String()
		}
	}
	return []string{damage, actor.Status()}
}

func fund(s *sheet.Sheet) []string {
	if saved := play.ActorOf(s.Rules, s.Character).Fund(); saved != 0 {
		return []string{saved.String() + " saved for advancement"}
	}
	return nil
}

// phrases sets short facts apart from one another, and breaks lines between them.
func phrases(style typeset.Style, texts ...string) []typeset.Span {
	spans := make([]typeset.Span, len(texts))
	for i, text := range texts {
		spans[i] = style.Span(text).SetApart()
	}
	return spans
}

// standing lists the character's Resources and Popularity, where it has them.
func standing(s *sheet.Sheet) (all []vital) {
	c := s.Character
	if !c.Resources.IsZero() {
		all = append(all, vital{title: "Resources", standing: true, value: c.Resources.String(), short: abbreviated(c.Resources), column: c.Resources.Rank})
	}
	if c.Popularity != nil {
		column := play.ActorOf(s.Rules, c).WithPopularity().Feat.Rank
		value := strconv.Itoa(*c.Popularity)
		all = append(all, vital{title: "Popularity", standing: true, value: value, short: value, column: column})
	}
	return all
}

// vitals sets the small panels in a row. Those to write in share the width that the others leave.
func (p pen) vitals(width float64, all []vital) strip {
	const standingWidth = 100
	written := slices.IndexFunc(append(all, vital{standing: true}), func(v vital) bool { return v.standing })
	writtenWidth := (width+p.gap-float64(len(all)-written)*(standingWidth+p.gap))/float64(written) - p.gap
	panels, height := make([]panel, len(all)), max(2*p.pencil, p.leading+p.row)
	for i, v := range all {
		if v.standing {
			panels[i] = panel{title: v.title, width: standingWidth, strips: strips{p.standingStrip(p.inner(standingWidth), v)}}
			continue
		}
		panels[i] = panel{title: v.title, width: writtenWidth, strips: p.paragraph(p.inner(writtenWidth), phrases(p.figures(), v.notes...)...)}
		height = max(height, panels[i].strips.height()+p.pencil)
	}
	row := band{panels: panels, height: height + p.frameHeight()}
	return strip{height: row.height, draw: func(x, y float64) { p.drawBands([]band{row}, x, y-p.gap) }}
}

func (p pen) standingStrip(width float64, v vital) strip {
	return strip{height: max(2*p.pencil, p.leading+p.row), draw: func(x, y float64) {
		p.Label(x, baseline(y, p.leading, p.text), typeset.Left, p.shrunk(width, 0, p.bold().Span(v.value)))
		if v.value == "" {
			p.pencilLine(x, x+width, y+p.leading+1)
			y += 3
		}
		p.chips(x, y+p.leading, p.row, v.column)
	}}
}

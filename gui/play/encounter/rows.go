package encounter

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/encounter"
	"faserip/model/text/spelling"
)

const foldHeight = 32

// row is a card of a side's list, or the fold that holds its fallen.
type row struct {
	fighters []encounter.ID
	// of is how many alike the side has, standing or fallen. Above 1 the card is a group's.
	of           int
	fallen, fold bool
	// marks are the conditions and defenses of its fighters.
	marks []string
	// words are all that its card says under the Health.
	words []widgets.Span
}

// rowsOf puts those who are alike on one card, and the fallen under a fold at the end.
func rowsOf(fight *encounter.Encounter, members []encounter.ID, unfolded bool) []row {
	var standing, fallen []row
	fold := row{fold: true}
	for _, alike := range groupsOf(fight, members) {
		up, down := row{of: len(alike)}, row{of: len(alike), fallen: true}
		for _, id := range alike {
			if fight.Fighter(id).Condition.State == "" {
				up.fighters = append(up.fighters, id)
			} else {
				down.fighters = append(down.fighters, id)
			}
		}
		if up.marks = marksOf(fight, up.fighters); unfolded {
			down.marks = marksOf(fight, down.fighters)
		}
		standing, fallen, fold.fighters = append(standing, up), append(fallen, down), append(fold.fighters, down.fighters...)
	}
	if !unfolded {
		fallen = nil
	}
	return slices.DeleteFunc(slices.Concat(standing, []row{fold}, fallen), func(r row) bool { return len(r.fighters) == 0 })
}

// marksOf names, after each mark that not all of a group have, those who do.
func marksOf(fight *encounter.Encounter, ids []encounter.ID) (marks []string) {
	holders := map[string][]string{}
	for _, id := range ids {
		for _, mark := range fight.Status(id) {
			if holders[mark] == nil {
				marks = append(marks, mark)
			}
			holders[mark] = append(holders[mark], numberOf(fight, id))
		}
	}
	for i, mark := range marks {
		if len(holders[mark]) < len(ids) {
			marks[i] += " (" + spelling.Shorten(strings.Join(holders[mark], ", "), 24) + ")"
		}
	}
	return marks
}

// groupsOf gathers the fighters who come from one character and are in one form, on one side.
func groupsOf(fight *encounter.Encounter, ids []encounter.ID) (groups [][]encounter.ID) {
	type likeness struct {
		source     model.DocumentID
		name, form string
		side       int
	}
	places := map[likeness]int{}
	for _, id := range ids {
		sheet, source := fight.Sheet(id)
		f := fight.Fighter(id)
		key := likeness{source, sheet.Name, f.Condition.Form, f.Side}
		if _, seen := places[key]; !seen {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], id)
	}
	return groups
}

// namesOf names some fighters, with a count for those who are alike: "Slagheap, Dock Thug ×4".
func namesOf(fight *encounter.Encounter, ids []encounter.ID) (names string) {
	for _, alike := range groupsOf(fight, ids) {
		name := fight.Fighter(alike[0]).Name
		if sheet, _ := fight.Sheet(alike[0]); len(alike) > 1 {
			name = fmt.Sprintf("%s ×%d", sheet.Name, len(alike))
		}
		names = spelling.Join(", ", names, name)
	}
	return names
}

// height measures a row's words with a Text that is never drawn.
func (r row) height(width float32, measure *widgets.Text) float32 {
	if r.fold {
		return foldHeight
	}
	measure.Resize(fyne.NewSize(theme.Scaled(width-cardMargins), 0))
	measure.SetSpans(r.words...)
	height := cardHeight + max(leastWords, measure.MinSize().Height/theme.Scaled(1))
	if r.of == 1 {
		return height
	}
	const barHeight = 8
	across := max(1, int(width-cardMargins+tileGap)/(tileWidth+tileGap))
	lines := (len(r.fighters) + across - 1) / across
	return height - barHeight + float32(lines*(tileHeight+tileGap))
}

// rowView shows either kind of row.
type rowView struct {
	widgets.Composite
	card *card
	fold *foldView
}

func newRowView(column *sideColumn) *rowView {
	v := &rowView{card: newCard(column), fold: newFoldView()}
	v.Compose(v, widgets.Layers(v.card, v.fold))
	return v
}

func (v *rowView) show(r row) {
	widgets.SetVisible(v.card, !r.fold)
	widgets.SetVisible(v.fold, r.fold)
	if r.fold {
		v.fold.show(v.card.column, r)
	} else {
		v.card.show(r)
	}
}

type foldView struct {
	widgets.Composite
	arrow        *widgets.Icon
	names, dying *widgets.Text
}

func newFoldView() *foldView {
	v := &foldView{arrow: widgets.NewIcon(nil), names: widgets.NewLine("", theme.Small), dying: widgets.NewText("", theme.Label.In(theme.Problem))}
	v.Compose(v, widgets.Inset(2, 2, widgets.NewBox(theme.Track, "", 6), widgets.Inset(6, 0, widgets.Across(4, v.arrow, widgets.Grow(v.names), v.dying))))
	return v
}

func (v *foldView) show(column *sideColumn, r row) {
	fight, arrow := column.page.fight, fynetheme.MenuExpandIcon()
	if column.unfolded() {
		arrow = fynetheme.MenuDropDownIcon()
	}
	v.arrow.SetIcon(arrow)
	v.names.SetSpans(widgets.Span{Text: fmt.Sprintf("%d fallen  ", len(r.fighters)), Style: theme.Label.In(theme.Ink)},
		widgets.Span{Text: namesOf(fight, r.fighters), Style: theme.Small})
	dying := len(dyingAmong(fight, r.fighters))
	v.dying.SetText(fmt.Sprintf("%d dying", dying))
	widgets.SetVisible(v.dying, dying > 0)
}

func dyingAmong(fight *encounter.Encounter, ids []encounter.ID) []encounter.ID {
	return slices.DeleteFunc(slices.Clone(ids), func(id encounter.ID) bool { return fight.Fighter(id).Condition.State != model.Dying })
}

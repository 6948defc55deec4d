package sidebar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

// row is a character, or else a heading, which need not be a roster's.
type row struct {
	entry  *library.Entry
	roster string
	title  string
	count  int
	folded bool
}

func (r row) height() float32 {
	if r.entry == nil {
		return 30
	}
	return 48
}

// arrange lists the files from outside, the characters that are in no roster, then each roster.
// A search opens the folded rosters and leaves out those with no match.
func arrange(rows []row, entries []*library.Entry, rosters, folded []string, searching bool) []row {
	members := map[string][]*library.Entry{}
	var outside []*library.Entry
	for _, entry := range entries {
		if entry.Outside {
			outside = append(outside, entry)
		} else {
			members[entry.Roster] = append(members[entry.Roster], entry)
		}
	}
	add := func(entries []*library.Entry) {
		for _, entry := range entries {
			rows = append(rows, row{entry: entry, roster: entry.Roster})
		}
	}
	if len(outside) > 0 {
		rows = append(rows, row{title: "Opened from elsewhere", count: len(outside)})
		add(outside)
		if len(members[""]) > 0 {
			rows = append(rows, row{title: "In no roster", count: len(members[""])})
		}
	}
	add(members[""])
	for _, roster := range rosters {
		heading := row{roster: roster, title: strings.ReplaceAll(roster, "/", " / "), count: len(members[roster]), folded: !searching && slices.Contains(folded, roster)}
		if heading.count > 0 || !searching {
			rows = append(rows, heading)
		}
		if !heading.folded {
			add(members[roster])
		}
	}
	return rows
}

type rowView struct {
	widgets.Composite
	character, heading  *fyne.Container
	name, detail, title *widgets.Text
	arrow               *widgets.TapIcon
	roster              string
}

func newRowView(toggle func(roster string)) *rowView {
	v := &rowView{name: widgets.NewLine("", theme.Strong), detail: widgets.NewLine("", theme.Small), title: widgets.NewLine("", theme.Label)}
	v.arrow = widgets.NewTapIcon(fynetheme.MenuDropDownIcon(), func() { toggle(v.roster) })
	v.character = widgets.Inset(10, 6, widgets.Column(0, v.name, v.detail))
	v.heading = widgets.Beside(0, v.arrow, widgets.Grow(v.title))
	v.Compose(v, widgets.Layers(v.character, v.heading))
	return v
}

func (v *rowView) show(r row) {
	v.roster, v.character.Hidden, v.heading.Hidden = r.roster, r.entry == nil, r.entry != nil
	switch e := r.entry; {
	case e == nil:
		v.showHeading(r)
	case e.Err != nil:
		v.name.SetText(e.Name)
		v.detail.SetSpans(widgets.Span{Text: reason(e), Style: theme.Warning})
	default:
		v.name.SetText(e.Name)
		kind := cmp.Or(e.Origin, spelling.Capitalized(strings.ReplaceAll(e.NPCType, "-", " ")))
		v.detail.SetSpans(widgets.Span{Text: spelling.Join(" · ", kind, "Health "+e.Health.String()), Style: theme.Small})
	}
}

func (v *rowView) showHeading(r row) {
	icon := fynetheme.MenuDropDownIcon()
	if r.folded {
		icon = fynetheme.MenuExpandIcon()
	}
	v.arrow.Hidden = r.roster == ""
	v.arrow.SetIcon(icon)
	v.title.SetText(fmt.Sprintf("%s (%d)", strings.ToUpper(r.title), r.count))
}

// reason leaves out the file's path, which the row already names.
func reason(e *library.Entry) string {
	text := e.Err.Error()
	if _, after, found := strings.Cut(text, e.Name); found {
		return strings.TrimLeft(after, ":, ")
	}
	return text
}

package bulk

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/bulk"
	"faserip/model/rules"
	"faserip/model/sheet"
)

type rankForm struct {
	widgets.Composite
	by                 *widgets.Select
	body, mind, powers *widgets.Check
}

var (
	shifts     = []int{3, 2, 1, -1, -2, -3}
	shiftNames = []string{"Three ranks tougher", "Two ranks tougher", "One rank tougher", "One rank weaker", "Two ranks weaker", "Three ranks weaker"}
)

func newRankForm(weaker bool, changed func()) *rankForm {
	check := func(label string, ticked bool) *widgets.Check {
		box := widgets.NewCheck(label, func(bool) { changed() })
		box.SetChecked(ticked)
		return box
	}
	f := &rankForm{
		by:   widgets.NewSelect(shiftNames, func(int) { changed() }),
		body: check("Fighting to Endurance", true), mind: check("Reason to Psyche", false), powers: check("Powers", true),
	}
	if f.by.SetIndex(slices.Index(shifts, 1)); weaker {
		f.by.SetIndex(slices.Index(shifts, -1))
	}
	f.Compose(f, widgets.Column(6, widgets.Field("Make them", widgets.Across(widgets.Gap, widgets.Width(220, f.by), f.body, f.mind, f.powers)),
		widgets.NewWrapped("Every form changes, down to Feeble and up to Shift Z or your rules' limit for heroes. A typed Health or Karma, and any damage, keep their proportion.", theme.Small)))
	return f
}

func (f *rankForm) change() bulk.Change {
	return bulk.Shift{By: shifts[f.by.SelectedIndex()], Body: f.body.Checked, Mind: f.mind.Checked, Powers: f.powers.Checked}
}

type tagForm struct {
	widgets.Composite
	add    *widgets.TextBox
	remove *widgets.Select
	held   []string
}

func newTagForm(characters []*model.Character, changed func()) *tagForm {
	f := &tagForm{add: widgets.NewTextBox("Between commas", func(string) { changed() }), held: distinct(characters, func(c *model.Character) []string { return c.Tags })}
	options := []string{"Nothing"}
	if len(f.held) > 0 {
		options = slices.Concat(options, []string{"Every tag"}, f.held)
	}
	f.remove = widgets.NewSelect(options, func(int) { changed() })
	f.Compose(f, widgets.Column(6, widgets.Columns(widgets.Gap, widgets.Field("Add", f.add), widgets.Field("Remove", f.remove)),
		widgets.NewWrapped("The search box finds characters by their tags.", theme.Small)))
	return f
}

func (f *tagForm) change() bulk.Change {
	var change bulk.Tag
	for tag := range strings.FieldsFuncSeq(f.add.Text, func(r rune) bool { return r == ',' || r == ';' }) {
		if tag = strings.TrimSpace(tag); tag != "" {
			change.Add = append(change.Add, tag)
		}
	}
	if picked := f.remove.SelectedIndex(); picked == everything {
		change.Remove = f.held
	} else if picked > everything {
		change.Remove = []string{f.held[picked-everything-1]}
	}
	return change
}

// everything is the index, in a list of what to remove, of the option between "Nothing" and the names.
const everything = 1

type equipmentForm struct {
	widgets.Composite
	take *widgets.Select
	held []string
	give string
	// set has the catalog, and is that of the first character.
	set *rules.Set
}

func newEquipmentForm(ws *workspace.Workspace, characters []*model.Character, changed func()) *equipmentForm {
	f := &equipmentForm{set: ws.Rules(characters[0]), held: distinct(characters, func(c *model.Character) (names []string) {
		for _, item := range c.Equipment {
			names = append(names, item.Name)
		}
		return names
	})}
	f.take = widgets.NewSelect(append([]string{"Nothing", "Every weapon"}, f.held...), func(int) { changed() })
	given := widgets.NewLine("Nothing", theme.Body)
	set := func(name string) {
		f.give = name
		given.SetText(cmp.Or(name, "Nothing"))
		changed()
	}
	pick := widgets.NewButton("Choose…", func() { f.pickItem(ws, set) })
	f.Compose(f, widgets.Column(6, widgets.Columns(widgets.Gap, widgets.Field("Take away", f.take), widgets.Field("Give", widgets.Across(8, pick, widgets.Grow(given)))),
		widgets.NewWrapped("Set both to replace: only those who lose something get the new item.", theme.Small)))
	return f
}

func (f *equipmentForm) pickItem(ws *workspace.Workspace, use func(name string)) {
	choices := []widgets.Choice{{Name: "Nothing", Summary: "Only take away."}}
	for _, item := range rules.Offered(f.set.Equipment) {
		choices = append(choices, widgets.Choice{Name: item.Name, Detail: item.Class, Summary: item.Description(), Figures: sheet.GearFigures(f.set, item.Gear)})
	}
	picker := widgets.NewPicker("Search, or type a name of your own", choices, func(index int) {
		if index == 0 {
			use("")
		} else {
			use(choices[index].Name)
		}
	})
	picker.OnCustom = use
	picker.Dialog(ws.Window, "Give equipment", "Choose").Sized(760, 540).Open()
}

func (f *equipmentForm) change() bulk.Change {
	picked := f.take.SelectedIndex()
	change := bulk.Equip{TakeWeapons: picked == everything, Give: f.give, From: f.set}
	if picked > everything {
		change.Take = f.held[picked-everything-1]
	}
	return change
}

// distinct lists, in order and once each, the names that any of the characters has.
func distinct(characters []*model.Character, names func(*model.Character) []string) (all []string) {
	found := map[string]string{}
	for _, c := range characters {
		for _, name := range names(c) {
			found[strings.ToLower(name)] = name
		}
	}
	for _, key := range slices.Sorted(maps.Keys(found)) {
		all = append(all, found[key])
	}
	return all
}

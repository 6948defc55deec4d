package encounter

import (
	"context"
	"fmt"
	"path"
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/encounter"
	"faserip/model/library"
	"faserip/model/text/spelling"
)

// offer is a roster or a character that can join a side.
type offer struct {
	roster  string
	entries []*library.Entry
}

func (p *Page) offers() (offers []offer, choices []widgets.Choice) {
	const mostNames = 12
	for _, roster := range p.ws.Library.Rosters() {
		entries := workspace.Readable(p.ws.Library.Search(library.Query{Roster: roster}))
		choice := widgets.Choice{Name: roster, Detail: fmt.Sprintf("Roster of %d", len(entries))}
		for _, entry := range entries[:min(len(entries), mostNames)] {
			choice.Summary = spelling.Join(", ", choice.Summary, entry.Name)
		}
		if len(entries) > mostNames {
			choice.Summary += " and more"
		}
		if len(entries) > encounter.MostFighters {
			choice.Barred = fmt.Sprintf("A fight can hold at most %d fighters.", encounter.MostFighters)
		}
		if len(entries) > 0 {
			offers, choices = append(offers, offer{roster, entries}), append(choices, choice)
		}
	}
	entries := workspace.Readable(p.ws.Library.Entries())
	for i, entry := range entries {
		offers, choices = append(offers, offer{entries: entries[i : i+1]}), append(choices, workspace.ChoiceOf(entry))
	}
	return offers, choices
}

// Add asks who joins the first empty side, or else the first.
func (p *Page) Add() { p.addTo(max(0, p.emptySide())) }

// emptySide is the first side with nobody on it, or -1.
func (p *Page) emptySide() int {
	return slices.IndexFunc(p.columns[:len(p.fight.Sides())], func(c *sideColumn) bool { return len(c.members) == 0 })
}

// adder is the dialog that puts characters on a side. It stays open for more.
type adder struct {
	page         *Page
	offers       []offer
	side, copies int
	form         string

	dialog       *widgets.Dialog
	picker       *widgets.Picker
	sides, forms *fyne.Container
	added        *widgets.Text
}

func (p *Page) addTo(side int) {
	if p.fight.Phase() == encounter.Ended {
		p.ws.Toast(sentence(encounter.ErrEnded))
		return
	}
	offers, choices := p.offers()
	if len(offers) == 0 {
		widgets.Tell(p.ws.Window, "Nobody to add", "The library has no characters yet. Make one, or roll some NPCs, on the Characters page.")
		return
	}
	a := &adder{page: p, offers: offers, side: side, copies: 1, sides: widgets.Layers(), forms: widgets.Layers(), added: widgets.NewLine("", theme.Figure)}
	a.picker = widgets.NewPicker("Search characters and rosters", choices, a.add)
	a.picker.Button.Hide()
	a.picker.OnCursor = a.offerForms
	a.picker.SetCurrent(max(0, slices.IndexFunc(offers, a.isSelected)))
	a.offerForms(max(0, slices.IndexFunc(offers, a.isSelected)))
	widgets.Fill(a.sides, p.sideField(&a.side))
	settings := widgets.Columns(widgets.Gap, a.sides, a.forms, counter("Copies of each", &a.copies, 1, 99))
	a.dialog = widgets.NewDialog(p.ws.Window, "Add fighters", widgets.Column(widgets.Gap, widgets.Grow(a.picker), settings))
	a.dialog.Action("Add", a.picker.Choose).Extra(widgets.Width(380, a.added)).Sized(720, 540)
	a.dialog.Cancel.SetLabel("Done")
	p.open(a.dialog)
}

// isSelected reports whether an offer is what is picked on the Characters page.
func (a *adder) isSelected(o offer) bool {
	selection := a.page.ws.Selection()
	if o.roster != "" {
		return o.roster == selection.Roster
	}
	return len(selection.IDs) > 0 && o.entries[0].ID == selection.IDs[0]
}

// ownChoice stands for whichever form each character's sheet says that they are in.
const ownChoice = "\x00"

func (a *adder) offerForms(index int) {
	a.form = ownChoice
	forms := []string{ownChoice}
	if index >= 0 && a.offers[index].roster == "" {
		entry := a.offers[index].entries[0]
		forms, a.form = append([]string{""}, entry.Forms...), entry.Condition.Form
	}
	widgets.Fill(a.forms, field("Form", forms, &a.form, func(form string) string {
		if form == ownChoice {
			return "As on each sheet"
		}
		return encounter.FormText(form)
	}))
}

func (a *adder) add(index int) {
	p, chosen, form, side, copies := a.page, a.offers[index], a.form, a.side, a.copies
	var recruits []encounter.Recruit
	p.ws.Run("Reading characters", func(ctx context.Context, progress func(done, total int)) error {
		for i, entry := range chosen.entries {
			c, err := p.ws.Library.ReadCharacter(entry.ID)
			if err != nil {
				return err
			}
			recruit := encounter.Recruit{Character: c, Source: entry.ID, Form: form, Copies: copies}
			if form == ownChoice {
				recruit.Form = c.Condition.Form
			}
			recruits = append(recruits, recruit)
			if progress(i+1, len(chosen.entries)); ctx.Err() != nil {
				break
			}
		}
		return ctx.Err()
	}, func(err error) {
		if !p.ws.Fail(err) {
			a.join(side, chosen, recruits)
		}
	})
}

func (a *adder) join(side int, chosen offer, recruits []encounter.Recruit) {
	p, sideName, who := a.page, "", chosen.entries[0].Name
	if chosen.roster != "" {
		sideName, who = path.Base(chosen.roster), chosen.roster
	}
	if err := p.step(func() error { return p.fight.Join(side, sideName, recruits) }); err != nil {
		a.dialog.SetProblem(sentence(err))
		return
	}
	a.dialog.SetProblem("")
	next := fmt.Sprintf("That side now has %d.", len(p.fight.Members(side)))
	// A roster is usually a whole side, and whoever is added after it is its foe.
	if empty := p.emptySide(); chosen.roster != "" && empty >= 0 {
		a.side, next = empty, fmt.Sprintf("Now pick side %d.", empty+1)
	}
	a.added.SetText("Added " + who + ". " + next)
	widgets.Fill(a.sides, p.sideField(&a.side))
	widgets.FocusAll(a.picker.Search)
}

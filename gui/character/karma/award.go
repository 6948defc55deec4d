package karma

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/library"
	"faserip/model/play"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

const mostAmount = 999_999

type awardDialog struct {
	ws    *workspace.Workspace
	frame *widgets.Dialog
	team  *team
	deeds *deedList

	awards []*rules.Award
	// award is the deed under the cursor, or nil for one that is typed.
	award        *rules.Award
	picker       *widgets.Picker
	reason, date *widgets.TextBox
	count        *widgets.Stepper
	countLabel   *widgets.Text
}

// Award shows the dialog that gives or takes Karma: for the current character, or split over all who are selected.
func Award(ws *workspace.Workspace) {
	if ws.Document() != nil {
		ids, ticked := teammates(ws)
		ws.OpenAll(ids, func(docs []*library.Character) { showAward(ws, docs, ticked) })
	}
}

func showAward(ws *workspace.Workspace, docs []*library.Character, ticked int) {
	w := &awardDialog{ws: ws, awards: play.Awards(ws.Actor(docs[0]).Rules), countLabel: widgets.NewLine("", theme.Label)}
	w.reason, w.date = widgets.NewTextBox("What happened", nil), widgets.NewTextBox("Year-month-day", nil)
	w.date.SetText(play.Today())
	w.count = widgets.NewStepper(0, -mostAmount, mostAmount, func(int) { w.show() })
	w.team = newTeam(ws, docs, ticked, w.show)
	w.deeds = newDeedList(w.show)
	w.picker = newChooser("Search deeds, or type one of your own", w.choices(), w.count.TextBox, w.onMoved)
	w.picker.OnChosen = func(int) { w.onChosen() }
	w.picker.OnCustom = func(string) { w.onChosen() }
	fields := widgets.Across(widgets.Gap, widgets.Width(210, widgets.Column(3, w.countLabel, w.count)),
		widgets.Grow(widgets.Field("Reason", w.reason)), widgets.Width(120, widgets.Field("Date", w.date)))
	w.frame = widgets.NewDialog(ws.Window, "Karma award or loss", widgets.Column(8, widgets.Grow(w.picker), fields, w.deeds, w.team))
	w.frame.Confirm("Enter in the ledger", w.enter).Extra(widgets.NewButton("Add another deed", w.addDeed)).Sized(760, 640).Open()
	w.onMoved(0)
}

func (w *awardDialog) choices() []widgets.Choice {
	choices := []widgets.Choice{{Name: "Your own award or loss", Summary: "Type the amount and the reason below. An amount below 0 is a loss."}}
	for _, award := range w.awards {
		choice := widgets.Choice{Name: award.Name, Detail: signed(award.Amount), Summary: award.Summary}
		switch {
		case award.LoseAll:
			choice.Detail = "all Karma"
		case award.Per != "":
			choice.Detail += " each"
			choice.Figures = "Counts: " + award.Per + "."
		}
		if award.Most > 0 {
			choice.Detail += ", at most " + award.Most.String()
		}
		choices = append(choices, choice)
	}
	return choices
}

func (w *awardDialog) onMoved(index int) {
	w.award = nil
	label, reason, lowest, count := "Karma", "", -mostAmount, 0
	if index < 0 {
		reason = strings.TrimSpace(w.picker.Search.Text)
	}
	if index > 0 {
		w.award = w.awards[index-1]
		reason, count = w.award.Name, int(w.award.Amount)
		if w.award.Per != "" {
			label, lowest, count = w.award.Per, 0, max(1, w.award.Least)
		}
	}
	w.countLabel.SetText(label)
	w.reason.SetText(reason)
	w.count.SetRange(lowest, mostAmount)
	w.count.SetValue(count)
	widgets.SetVisible(w.count, !w.losesAll())
	widgets.SetVisible(w.countLabel, !w.losesAll())
	w.show()
}

func (w *awardDialog) onChosen() {
	if w.losesAll() {
		widgets.Focus(w.reason)
		return
	}
	widgets.FocusAll(w.count.TextBox)
}

func (w *awardDialog) losesAll() bool { return w.award != nil && w.award.LoseAll }

// total is the Karma before it is split. The judge may type over the table's amount.
func (w *awardDialog) total() model.Points {
	if w.award != nil && w.award.Per != "" {
		return play.Worth(w.award, w.count.Value())
	}
	return model.Points(w.count.Value())
}

// chosen is the deed in the fields. It does not count while it comes to nothing.
func (w *awardDialog) chosen() (deed play.Deed, counts bool) {
	deed = play.Deed{Reason: strings.TrimSpace(w.reason.Text), LoseAll: w.losesAll()}
	if !deed.LoseAll {
		deed.Amount = w.total()
	}
	return deed, deed.LoseAll || deed.Amount != 0
}

func (w *awardDialog) allDeeds() []play.Deed {
	if deed, counts := w.chosen(); counts {
		return append(slices.Clip(w.deeds.deeds), deed)
	}
	return w.deeds.deeds
}

// addDeed moves the deed in the fields to the list, and starts the search for the next.
func (w *awardDialog) addDeed() {
	if _, counts := w.chosen(); !counts {
		w.frame.SetProblem("Choose a deed or type an amount first.")
		return
	}
	deeds := w.allDeeds()
	w.picker.Reset()
	w.onMoved(0)
	w.deeds.set(deeds)
	widgets.Focus(w.picker.Search)
}

func sum(lines []model.KarmaEntry) (total model.Points) {
	for _, line := range lines {
		total += line.Amount
	}
	return total
}

func (w *awardDialog) show() {
	deeds, members := w.allDeeds(), len(w.team.chosen())
	w.deeds.showTotal(deeds)
	w.team.show(func(a play.Actor) string { return signed(sum(a.LinesFor(deeds, members, ""))) })
	w.frame.SetProblem("")
}

func (w *awardDialog) enter() error {
	date, err := parseDate(w.date.Text)
	members, deeds := w.team.chosen(), w.allDeeds()
	counts := func(deed play.Deed) bool { return deed.LoseAll || play.Share(deed.Amount, len(members)) != 0 }
	switch {
	case err != nil:
		return err
	case len(members) == 0:
		return errors.New("tick at least one character")
	case !slices.ContainsFunc(deeds, counts):
		return errors.New("that comes to no Karma; change the number")
	}
	var given []string
	var parts []library.Part
	for _, doc := range members {
		lines := w.ws.Actor(doc).LinesFor(deeds, len(members), date)
		parts = append(parts, doc.Part(func(c *model.Character) { c.Ledger = append(c.Ledger, lines...) }, func(c *model.Character) {
			for _, line := range lines {
				c.Ledger = play.WithoutLast(c.Ledger, line)
			}
		}))
		given = append(given, doc.Character().Name+" "+signed(sum(lines)))
	}
	library.Together("Karma award", parts...)
	w.ws.Toast("Karma: " + strings.Join(given, ", "))
	return nil
}

func signed(amount model.Points) string {
	if amount > 0 {
		return "+" + amount.String()
	}
	return amount.String()
}

// parseDate takes only the year first, since 01/02 is one day in Boston and another in Bristol.
func parseDate(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	day, err := time.Parse("2006-1-2", strings.NewReplacer("/", "-", ".", "-").Replace(text))
	if err != nil {
		return "", fmt.Errorf("%s is not a date; write the year, month and day, as in %s", spelling.Quote(text), play.Today())
	}
	return day.Format(time.DateOnly), nil
}

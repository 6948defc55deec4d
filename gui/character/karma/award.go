package karma

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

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
	team  *recipients
	// toPool gives the deeds to the pool that all the chosen share.
	toPool *widgets.Check
	deeds  *deedList

	awards []*rules.Award
	// award is the deed under the cursor, or nil for one that is typed.
	award        *rules.Award
	picker       *widgets.Picker
	reason, date *widgets.TextBox
	count        *widgets.Stepper
	countLabel   *widgets.Text
}

// Award shows the dialog that gives or takes Karma: for the current character, or split over all who are selected or in the current team.
func Award(ws *workspace.Workspace) {
	if ws.Shown() == nil {
		return
	}
	ids, ticked := teammates(ws)
	if len(ids) == 0 {
		ws.Toast("Add some members first.")
		return
	}
	forTeam := ws.Document() == nil
	ws.OpenPlayers(ids, func(players []workspace.Player) { showAward(ws, players, ticked, forTeam) })
}

func showAward(ws *workspace.Workspace, players []workspace.Player, ticked int, forTeam bool) {
	w := &awardDialog{ws: ws, awards: play.Awards(ws.Actor(players[0].Character).Rules), countLabel: widgets.NewLine("", theme.Label)}
	w.toPool = widgets.NewCheck("", func(bool) { w.show() })
	w.toPool.SetChecked(forTeam)
	w.reason, w.date = widgets.NewTextBox("What happened", nil), widgets.NewTextBox("Year-month-day", nil)
	w.date.SetText(play.Today())
	w.count = widgets.NewStepper(0, -mostAmount, mostAmount, func(int) { w.show() })
	w.team = newRecipients(ws, players, ticked, w.show)
	w.deeds = newDeedList(w.show)
	w.picker = newChooser("Search deeds, or type one of your own", w.choices(), w.count.TextBox, w.onMoved)
	w.picker.OnChosen = func(int) { w.onChosen() }
	w.picker.OnCustom = func(string) { w.onChosen() }
	fields := widgets.Across(widgets.Gap, widgets.Width(210, widgets.Column(3, w.countLabel, w.count)),
		widgets.Grow(widgets.Field("Reason", w.reason)), widgets.Width(120, widgets.Field("Date", w.date)))
	w.frame = widgets.NewDialog(ws.Window, "Karma award or loss", widgets.Column(8, widgets.Grow(w.picker), fields, w.deeds, w.team, w.toPool))
	w.frame.Confirm("Enter in the ledger", w.enter).Extra(widgets.NewButton("Add another deed", w.addDeed)).Sized(760, 640).Open()
	w.onMoved(0)
}

func (w *awardDialog) choices() []widgets.Choice {
	own := widgets.Choice{Name: "Your own award or loss", Summary: "Type the amount and the reason below. An amount below 0 is a loss."}
	return append([]widgets.Choice{own}, workspace.DeedChoices(w.awards)...)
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

// sharedPool is the one pool that any of the chosen share, or nil.
func (w *awardDialog) sharedPool() *library.Editable {
	pools := lo.Uniq(lo.FilterMap(w.team.chosen(), func(player workspace.Player, _ int) (*library.Editable, bool) { return player.Pool, player.Pool != nil }))
	if len(pools) != 1 {
		return nil
	}
	return pools[0]
}

func (w *awardDialog) apply(members []play.Member, date string) {
	var pooled play.Member
	if w.toPool.Checked && w.sharedPool() != nil {
		pooled, _ = lo.Find(members, func(m play.Member) bool { return m.Pool.Team != nil })
	}
	for _, deed := range w.allDeeds() {
		play.Earn(deed, members, pooled.Pool, date)
	}
}

// gains tries the deeds, and words what each of the chosen would get, and then each pool that would change.
func (w *awardDialog) gains() (own, pools []string) {
	players := w.team.chosen()
	before, after := w.ws.Copies(players), w.ws.Copies(players)
	w.apply(after, "")
	for i, m := range after {
		own = append(own, signed(m.CurrentKarma().Plus(-before[i].CurrentKarma())))
		if m.Pool.Team != nil && m.Pool.CurrentPool() != before[i].Pool.CurrentPool() {
			pools = append(pools, "the pool of "+m.Pool.Name+" "+signed(m.Pool.CurrentPool()-before[i].Pool.CurrentPool()))
		}
	}
	return own, lo.Uniq(pools)
}

func (w *awardDialog) show() {
	own, pools := w.gains()
	w.deeds.showTotal(w.allDeeds())
	w.team.show(own)
	w.toPool.SetText(spelling.Join("  ·  ", "The whole team's, so the pool takes it", spelling.Shorten(strings.Join(pools, ", "), 48)))
	widgets.SetVisible(w.toPool, w.sharedPool() != nil)
	w.frame.SetProblem("")
}

func (w *awardDialog) enter() error {
	date, err := parseDate(w.date.Text)
	players := w.team.chosen()
	given, pools := w.gains()
	counts := func(deed play.Deed) bool { return deed.LoseAll || play.Share(deed.Amount, len(players)) != 0 }
	switch {
	case err != nil:
		return err
	case len(players) == 0:
		return errors.New("tick at least one character")
	case len(pools) == 0 && !slices.ContainsFunc(w.allDeeds(), counts):
		return errors.New("that comes to no Karma; change the number")
	}
	for i, player := range players {
		given[i] = player.Character.Character().Name + " " + given[i]
	}
	if w.toPool.Checked && len(pools) > 0 {
		given = slices.DeleteFunc(given, func(gain string) bool { return strings.HasSuffix(gain, " 0") })
	}
	w.ws.Toast("Karma: " + strings.Join(append(given, pools...), ", "))
	return w.ws.PlayTogether("Karma award", players, func(members []play.Member) error {
		w.apply(members, date)
		return nil
	})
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

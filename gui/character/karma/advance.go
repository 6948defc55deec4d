package karma

import (
	"fmt"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/gui/workspace"
	"faserip/model/library"
	"faserip/model/play"
	"faserip/model/text/spelling"
)

// purchaseForm is a tab of the Advance dialog: what can be bought of one kind.
type purchaseForm interface {
	fyne.CanvasObject
	offer(play.Actor) (play.Offer, error)
}

type advanceDialog struct {
	ws    *workspace.Workspace
	doc   *library.Character
	frame *widgets.Dialog

	forms                []purchaseForm
	form                 purchaseForm
	deck                 *fyne.Container
	price, what, working *widgets.Text
	purse                *widgets.Text
}

// Advance shows the dialog in which the current character grows, with each price before it is paid.
func Advance(ws *workspace.Workspace) {
	doc := ws.Document()
	if doc == nil {
		return
	}
	v := &advanceDialog{
		ws: ws, doc: doc, deck: widgets.Layers(), purse: widgets.NewText("", theme.Dim),
		price: widgets.NewText("", theme.Heading.Sized(30)), what: widgets.NewLine("", theme.Strong), working: widgets.NewWrapped("", theme.Small).Limited(3),
	}
	a := ws.Actor(doc)
	titles := []string{"Raise a rank", "New power or spell", "New " + spelling.Fold(a.Rules.Labels.Talent)}
	builders := []func(play.Actor, func()) purchaseForm{newRaiseForm, newPowerForm, newTalentForm}
	if len(a.Rules.Contacts) > 0 {
		titles, builders = append(titles, "New contact"), append(builders, newContactForm)
	}
	v.forms = make([]purchaseForm, len(titles))
	turnTo := func(index int) {
		if v.forms[index] == nil {
			v.forms[index] = builders[index](a, v.show)
		}
		v.form = v.forms[index]
		widgets.ShowOnly(v.deck, v.form)
		v.show()
		widgets.Focus(widgets.FirstControl(v.form))
	}
	tag := widgets.Card(widgets.AtLeast(0, 52, widgets.Across(14, v.price, widgets.Grow(widgets.Column(0, v.what, v.working)))))
	content := widgets.Column(8, widgets.Column(0, widgets.NewTabBar(titles, turnTo), widgets.Divider()), widgets.Grow(v.deck), tag)
	v.frame = widgets.NewDialog(ws.Window, "Advance "+a.Name, content).Confirm("Buy", v.buy).Extra(v.purse).Sized(760, 600).Open()
	turnTo(0)
}

func (v *advanceDialog) show() {
	if v.form == nil {
		return
	}
	a := v.ws.Actor(v.doc)
	purse := "Has " + a.CurrentKarma().String() + " Karma"
	if a.Fund() != 0 {
		purse += fmt.Sprintf(", and %s in the fund", a.Fund())
	}
	v.purse.SetText(purse)
	offer, err := v.form.offer(a)
	v.price.SetOrHide("")
	working := []widgets.Span{{Text: offer.Working, Style: theme.Small}}
	if err != nil {
		v.what.SetText(spelling.Sentence(err.Error()))
	} else {
		v.price.SetOrHide(offer.Price.String() + " Karma")
		v.what.SetText(offer.Reason)
		for _, raise := range offer.Raises {
			working = append(working, widgets.Span{Text: " " + raise.Reason + ".", Style: theme.Small.In(theme.Ink)})
		}
		if err = a.CanBuy(offer); err != nil {
			working = append(working, widgets.Span{Text: " " + spelling.Sentence(err.Error()), Style: theme.Warning})
		}
	}
	v.working.SetSpans(working...)
	widgets.SetEnabled(v.frame.Main, err == nil)
	v.frame.SetProblem("")
}

func (v *advanceDialog) buy() error {
	var bought play.Offer
	err := v.ws.Play(v.doc, "Advance", func(a play.Actor) (err error) {
		if bought, err = v.form.offer(a); err != nil {
			return err
		}
		return a.Buy(bought, play.Today())
	})
	if err == nil {
		v.ws.Toast(fmt.Sprintf("Done, for %s Karma. %s.", bought.Price, bought.Reason))
	}
	return err
}

package wizard

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/chargen"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model/text/spelling"
)

// inHeadline reports whether a question is about the number of slots, which stays in sight beside the title.
func inHeadline(asked chargen.Asked) bool {
	return slices.Contains([]chargen.Topic{chargen.AboutPowerCount, chargen.AboutTalentCount, chargen.AboutContactCount, chargen.AboutExtras}, asked.Topic)
}

func (p *questions) showHeadline() {
	var objects []fyne.CanvasObject
	for _, asked := range p.asked {
		switch {
		case !inHeadline(asked) || asked.Open:
		case isOffer(asked):
			objects = append(objects, widgets.NewButton("+ "+asked.Invitation, func() { p.selectStep(asked.Step) }))
		case asked.Topic == chargen.AboutExtras:
			objects = append(objects, widgets.NewButton(asked.Answer.Result+" bought. "+asked.Meaning, func() { p.selectStep(asked.Step) }))
		default:
			l := answerLink(asked, true)
			if l.words = typedText(asked.Answer); l.die == "" {
				l.words = asked.Answer.Result
			}
			objects = append(p.links([]link{l}, theme.Small), widgets.Grow(widgets.NewLine(asked.Meaning, theme.Body).Shrinking(0.85)))
		}
	}
	if len(objects) > 0 {
		widgets.Fill(p.w.headline, widgets.Across(6, objects...))
	} else {
		p.w.showIntro()
	}
}

// showOffers says, once a step has all that it needs, whether anything optional is left, wherever its card has scrolled to.
func (p *questions) showOffers() {
	if !p.w.progress.Passed(p.w.draft.Stage) || len(p.asked) == 0 {
		p.w.offers.Hide()
		return
	}
	var offers []link
	for _, asked := range p.asked {
		words := asked.Invitation
		switch {
		case showsButtons(asked) && asked.Answer.Result == asked.Default && !asked.Varies:
			words = asked.Label
		case !isOffer(asked) || asked.Topic == chargen.AboutOptionalPower || inHeadline(asked):
			continue
		}
		if !slices.ContainsFunc(offers, func(l link) bool { return l.words == words }) {
			offers = append(offers, link{step: asked.Step, words: spelling.Capitalized(words)})
		}
	}
	lead := "This step is complete."
	if len(offers) > 0 {
		lead = "Nothing more is needed. Still on offer:"
	}
	said := widgets.AtLeast(0, 26, widgets.Across(0, widgets.NewText(lead, theme.Strong.Sized(13))))
	widgets.Fill(p.w.offers, append([]fyne.CanvasObject{said}, p.links(offers, linkStyle)...)...)
	widgets.SetVisible(p.w.offers, true)
}

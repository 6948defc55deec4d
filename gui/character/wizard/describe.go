package wizard

import (
	"fmt"
	"strings"

	"faserip/chargen"
	"faserip/gui/ui/theme"
	"faserip/gui/ui/widgets"
	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

// describe fills the note: what the option under the cursor is, or else what the selected question is about.
func (p *questions) describe() {
	option, index, browsing := p.table.browsed()
	browsing = browsing && p.tableBox.Visible()
	var spans []widgets.Span
	say := func(text string, style theme.Style) {
		if text != "" {
			spans = append(spans, widgets.Span{Text: text + "  ", Style: style})
		}
	}
	at := p.index(p.selected)
	if at < 0 {
		at = p.index(p.shown)
	}
	switch {
	case browsing:
		if !strings.HasPrefix(option.Summary, option.Name+" ") {
			say(option.Name+".", theme.Strong)
		}
		if canPick(p.table.asked) {
			say(option.Barred, theme.Strong.In(theme.Problem))
		}
		say(spelling.Join(" ", option.Summary, rankMeaning(option.Rank, option.Summary)), theme.Body)
		say(p.table.asked.Locked, theme.Dim)
	case len(p.asked) == 0:
		say("Go on with Next.", theme.Body)
	case p.selected == "" && p.w.progress.Passed(p.w.draft.Stage):
		say("This step is complete.", theme.Strong)
		say("Click any row to see its table or change a choice, or go on with Next.", theme.Body)
	case at >= 0:
		say(p.asked[at].Help, theme.Body)
		say(prompt(p.asked[at]), theme.Dim)
	}
	p.note.SetSpans(spans...)
	p.describeOrigin(index, browsing)
}

func rankMeaning(rank model.Rank, summary string) string {
	if rank == model.NoRank || summary != "" {
		return ""
	}
	t := rank.Thresholds()
	return fmt.Sprintf("On this column a roll is green from %s, yellow from %s and red from %s.", model.DieText(t.Green), model.DieText(t.Yellow), model.DieText(t.Red))
}

func prompt(asked chargen.Asked) string {
	switch {
	case asked.Locked != "":
		return asked.Locked
	case asked.Swaps:
		return "Pick a rank that another ability has, and the two swap."
	case asked.Open && asked.Sides > 0:
		return fmt.Sprintf("Press Roll, or roll a real d%d and type the number.", asked.Sides)
	case offersMore(asked):
		return "Enter adds it. Go on with Next when you have enough."
	case isTwoWay(asked):
		return spelling.Join("  ", meaningOf(asked.Options[0]), meaningOf(asked.Options[1]))
	case needsTable(asked):
		return "Click an entry in the list to read about it, then Choose."
	}
	return ""
}

func meaningOf(option chargen.Option) string {
	if option.Summary == "" {
		return ""
	}
	return option.Name + ": " + option.Summary
}

// describeOrigin fills the room under the origin's rows with the one that is being looked at, or with them all.
func (p *questions) describeOrigin(index int, browsing bool) {
	set, shown := p.w.draft.Rules(), p.table.asked
	var spans []widgets.Span
	switch {
	case p.w.draft.Stage != chargen.OriginStage:
	case browsing && shown.Topic == chargen.AboutOrigin:
		spans = originInFull(set.Origins[shown.Options[index].Value])
	case !p.asked[0].Open:
		spans = originInFull(set.Origin(p.asked[0].Answer.Result))
	default:
		for _, origin := range rules.Offered(set.Origins) {
			spans = append(spans, widgets.Span{Text: origin.Name + "  ", Style: theme.Strong}, widgets.Span{Text: origin.Summary, Style: theme.Small}, gap)
		}
	}
	p.about.SetSpans(spans...)
	widgets.SetVisible(p.about, len(spans) > 0)
	p.scroll.Changed()
}

var gap = widgets.Span{Text: "\n\n", Style: theme.Body.Sized(3)}

func originInFull(origin *rules.Origin) []widgets.Span {
	spans := []widgets.Span{{Text: origin.Name, Style: theme.Heading.Sized(26)}, {Text: "\n" + origin.Summary, Style: theme.Body}}
	if origin.Column != "" {
		spans = append(spans, bullet("Rolls abilities on column "+origin.Column+".")...)
	}
	for _, effect := range origin.Effects {
		spans = append(spans, bullet(effect.String())...)
	}
	for _, variant := range rules.Offered(origin.Variants) {
		words := []string{variant.Name + ":", variant.Summary}
		for _, effect := range variant.Effects {
			words = append(words, effect.String())
		}
		spans = append(spans, bullet(spelling.Join(" ", words...))...)
	}
	return spans
}

func bullet(text string) []widgets.Span {
	return []widgets.Span{gap, {Text: "• ", Style: theme.Strong.In(theme.Accent)}, {Text: text, Style: theme.Body}}
}

// intro is the line under a stage's title.
func (w *Wizard) intro() string {
	set, origin := w.draft.Rules(), w.progress.Character.Origin
	switch w.draft.Stage {
	case chargen.RulesStage:
		return "Pick the rules that your table plays, and how closely to follow the dice."
	case chargen.OriginStage:
		return originIntro(set, w.draft.Method())
	case chargen.AbilitiesStage:
		if len(set.Creation.Assign) > 0 {
			return "Give each ability a rank. The first four add up to Health, the last three to Karma."
		}
		return fmt.Sprintf("%s rolls each of the seven abilities on %s of the Random Ranks table.", origin, strings.ToLower(w.progress.In(chargen.AbilitiesStage)[0].Table))
	case chargen.StandingStage:
		return "Resources are what you can afford. Popularity is what people think of you."
	case chargen.PowersStage:
		return w.powersIntro()
	case chargen.TalentsStage:
		return set.Labels.Talent + "s are training. Most add a column to the rolls that they fit."
	case chargen.ContactsStage:
		return "Contacts are the people and groups that you can call on."
	case chargen.EquipmentStage:
		return "What you carry into your first adventure."
	case chargen.IdentityStage:
		return "Only the name is needed. All of this can be changed later."
	default:
		return "This is the finished sheet. Go back to any step, or save it to your library."
	}
}

func originIntro(set *rules.Set, method model.Method) string {
	switch {
	case set.Origins[0].Roll.IsZero():
		return "Pick what your character is."
	case method == model.FreeBuild:
		return "Pick what your character is, or let the dice decide."
	}
	return "Pick what your character is, or let the dice decide. If you roll, you keep what comes up."
}

func (w *Wizard) powersIntro() string {
	switch {
	case len(w.progress.In(chargen.PowersStage)) == 0:
		return "Not every hero needs them."
	case len(w.draft.Rules().PowerClasses) == 0:
		return "Powers are optional, and in your own words. Agree on them with your judge."
	case w.draft.Method() == model.FreeBuild:
		return "Add the powers that you have in mind, or roll for them."
	}
	return "Roll how many slots you have. Then, for each power, roll its class, the power and its rank."
}

func (w *Wizard) nothingToAsk() string {
	return fmt.Sprintf("%s has nothing to roll or choose here.", w.progress.Character.Origin)
}

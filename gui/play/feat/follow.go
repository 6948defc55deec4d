package feat

import (
	"cmp"
	"slices"

	"faserip/gui/workspace"
	"faserip/model"
	"faserip/model/play"
	"faserip/model/rules"
)

// follow keeps up with the current character. Another character starts afresh, on the same subject if it has that.
func (p *Panel) follow() {
	doc, worn := p.ws.Document(), ""
	if doc != nil {
		worn = doc.Character().Condition.Form
	}
	if doc != p.doc || worn != p.wornForm {
		p.formName, p.wornForm = worn, worn
	}
	if doc == p.doc && p.subjects != nil {
		p.refresh()
		return
	}
	key := p.subject.key
	if p.doc == nil && !p.keepsIntensity {
		key = ""
	}
	p.doc, p.untried = doc, ""
	p.pick(key, "")
}

func (p *Panel) load(request workspace.Feat) {
	c := p.ws.Character()
	if request.Kind == workspace.IntensityFeat {
		p.intensity.SetScore(request.Intensity.Standard())
		p.keepsIntensity = true
		p.benchmark.SetOrHide(request.Label)
		p.after.clear()
		p.show()
	} else if c != nil {
		p.untried, p.formName = request.Stunt, p.wornForm
		p.pick(p.keyOf(c, request), stuntUse(play.StuntOf(powerAt(c, request), request.Stunt).Name))
	}
	p.scroll.ScrollTo(0)
}

func powerAt(c *model.Character, request workspace.Feat) model.Power {
	if request.Kind != workspace.PowerFeat {
		return model.Power{}
	}
	return c.Powers[request.Index]
}

func (p *Panel) keyOf(c *model.Character, request workspace.Feat) string {
	switch request.Kind {
	case workspace.PowerFeat:
		return powerSubject(play.PowerKey(c, request.Index))
	case workspace.ItemFeat:
		return weaponSubject(c.Equipment[request.Index].Name)
	case workspace.ResourcesFeat:
		return p.actor.WithResources().Name
	case workspace.PopularityFeat:
		return p.actor.WithPopularity().Name
	default:
		p.formName = request.Form
		return request.Ability.String()
	}
}

// pick starts a new FEAT. A key or label that the character lacks gives the first one.
func (p *Panel) pick(key, useLabel string) {
	p.subject.key, p.use.label, p.situation = key, useLabel, newSituation()
	p.shift.SetValue(0)
	p.areas.SetValue(0)
	p.clearKarma()
	if !p.keepsIntensity {
		p.intensity.SetScore(model.Score{})
		p.benchmark.SetOrHide("")
	}
	p.talents.forget()
	p.after.clear()
	p.refresh()
}

func (p *Panel) onForm(index int) {
	if p.formName = ""; index > 0 {
		p.formName = p.actor.Forms[index-1].Name
	}
	p.refresh()
}

func (p *Panel) onUse(index int) {
	if p.uses[index].label == newStuntUse {
		p.refresh()
		AskStunt(p.ws, p.subject.powerIndex)
		return
	}
	p.use = p.uses[index]
	p.talents.forget()
	p.after.clear()
	p.refresh()
}

// refresh reads the character again, and keeps the choices that still apply.
func (p *Panel) refresh() {
	forms, form := []string{"Own form"}, 0
	if p.doc == nil {
		p.actor = play.ActorOf(cmp.Or(p.fallback, rules.Default()), nil)
	} else {
		p.actor = p.ws.Actor(p.doc).In(p.formName)
		for _, other := range p.actor.Forms {
			if forms = append(forms, other.Name); other.Name == p.actor.Form().Name {
				form = len(forms) - 1
			}
		}
	}
	p.subjects = subjectsOf(p.actor, p.rank.Score().Rank)
	at := max(0, slices.IndexFunc(p.subjects, func(s subject) bool { return s.key == p.subject.key }))
	p.subject = p.subjects[at]
	offer(p.subjectPick, labels(p.subjects, subject.label), at)
	offer(p.formPick, forms, form)

	p.uses = usesOf(p.actor, p.subject, p.untried)
	at = max(0, slices.IndexFunc(p.uses, func(u use) bool { return u.label == p.use.label }))
	p.use = p.uses[at]
	p.usePick.SetOptions(labels(p.uses, func(u use) string { return u.label }), at)

	var fits []play.Fit
	if p.subject.key != anyRank {
		fits = p.actor.Fits(p.use.maneuver)
	}
	p.talents.offer(fits)
	p.after.check()
	p.show()
}

func labels[T subject | use](all []T, label func(T) string) []string {
	texts := make([]string, len(all))
	for i, one := range all {
		texts[i] = label(one)
	}
	return texts
}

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
	doc, page := p.ws.Roller(), p.ws.Shown()
	p.user.show()
	p.log.follow(doc)
	p.pool.follow(p.ws.ShownPool())
	if page == p.page && (doc == p.doc || p.doc != nil) && p.subjects != nil {
		if doc != p.doc { // Another driver or buyer takes over the same FEAT.
			p.doc = doc
			p.clearKarma()
			p.after.clear()
		}
		p.refresh()
		return
	}
	key := p.subject.key
	switch {
	case p.ws.ShownKind() == model.HeadquartersKind:
		key = resourcesKey
	case p.ws.ShowsProperty(), p.doc == nil && !p.keepsIntensity:
		key = ""
	}
	p.doc, p.page, p.untried = doc, page, ""
	p.pick(key, "")
}

func (p *Panel) load(request workspace.Feat) {
	switch {
	case request.Kind == workspace.IntensityFeat:
		p.intensity.SetScore(request.Intensity.Standard())
		p.keepsIntensity = true
		p.benchmark.SetOrHide(request.Label)
		p.after.clear()
		p.show()
	case request.Kind == workspace.PurchaseFeat:
		p.buy(request)
		return
	case p.doc != nil || request.Kind == workspace.VehicleFeat:
		p.untried = request.Stunt
		key, useLabel := p.choiceFor(request)
		if request.Roll {
			p.rollAtOnce(key, useLabel)
			return
		}
		p.pick(key, useLabel)
	}
	p.scroll.ScrollTo(0)
}

// choiceFor finds the subject and the use that a request asks for.
func (p *Panel) choiceFor(request workspace.Feat) (key, useLabel string) {
	var a play.Actor
	if p.doc != nil {
		a = p.ws.Actor(p.doc)
	}
	switch request.Kind {
	case workspace.VehicleFeat:
		return vehicleKey(request.Vehicle), ""
	case workspace.VehicleWeaponFeat:
		return weaponKey(request.Vehicle, request.Index), ""
	case workspace.PowerFeat:
		return keyOf(a.WithPower(request.Index)), usualUseOfStunt(a, request.Index, request.Stunt)
	case workspace.ItemFeat:
		return keyOf(play.Maneuver{Name: a.Equipment[request.Index].Name, Source: play.FromItem, Index: request.Index}), ""
	case workspace.ResourcesFeat:
		return keyOf(a.WithResources()), ""
	case workspace.PopularityFeat:
		return keyOf(a.WithPopularity()), ""
	case workspace.ManeuverFeat:
		return keyOf(request.Maneuver), useOf(a.Rules, request.Maneuver).label
	default:
		return keyOf(a.WithAbility(request.Ability)), ""
	}
}

// pick starts a new FEAT. A key or label that the character lacks gives the first one.
func (p *Panel) pick(key, useLabel string) {
	p.subject.key, p.use.label, p.situation = key, useLabel, newSituation()
	p.shift.SetValue(0)
	p.areas.SetValue(0)
	p.clearKarma()
	p.lastRolled = circumstances{}
	if !p.keepsIntensity {
		p.intensity.SetScore(model.Score{})
		p.benchmark.SetOrHide("")
	}
	p.talents.forget()
	p.after.clear()
	p.refresh()
}

func (p *Panel) onUse(index int) {
	if p.uses[index].label == newStuntUse {
		p.refresh()
		AskStunt(p.ws, p.subject.plain.Index)
		return
	}
	p.use = p.uses[index]
	p.talents.forget()
	p.after.clear()
	p.refresh()
}

// refresh reads the character again, and keeps the choices that still apply.
func (p *Panel) refresh() {
	var switches []play.Switch
	if p.doc == nil {
		p.actor = play.ActorOf(cmp.Or(p.fallback, rules.Default()), nil)
	} else {
		c := p.doc.Character().Standard()
		p.actor = play.ActorOf(p.ws.Rules(c), c).Cached()
		switches = p.actor.Switches()
	}
	p.switches.Offer(switches)
	p.subjects = p.withVehicles(subjectsOf(p.actor, p.rank.Score().Rank))
	at := max(0, slices.IndexFunc(p.subjects, func(s subject) bool { return s.key == p.subject.key }))
	if p.subject = p.subjects[at]; p.subject.mount != nil {
		p.actor = p.gunner(p.subject.mount.Document().(*model.Vehicle)).Cached()
	}
	offer(p.subjectPick, labels(p.subjects, subject.label), at)

	p.uses = usesOf(p.actor, p.subject, p.untried)
	at = max(0, slices.IndexFunc(p.uses, func(u use) bool { return u.label == p.use.label }))
	p.use = p.uses[at]
	p.usePick.SetOptions(labels(p.uses, func(u use) string { return u.label }), at)

	var fits []play.Fit
	if p.ownRoll() {
		fits = p.actor.Fits(new(p.maneuver()))
	}
	p.talents.offer(fits)
	p.after.offerRevisions()
	p.show()
}

func labels[T subject | use](all []T, label func(T) string) []string {
	texts := make([]string, len(all))
	for i, one := range all {
		texts[i] = label(one)
	}
	return texts
}

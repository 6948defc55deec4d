package chargen

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"faserip/model"
	"faserip/model/rules"
	"faserip/model/text/spelling"
)

const (
	leaveOpen   = "Leave open"
	someoneElse = "Someone else"
)

func (b *builder) contacts() {
	if len(b.set.Contacts) == 0 {
		return
	}
	var count slots
	defer func() { b.report(b.stage, cmp.Or(count.status(), spelling.Count(len(b.c.Contacts), "contact"))) }()
	count = b.countSlots(rules.ContactSlots, 0)
	b.c.Contacts = slices.Grow(b.c.Contacts, count.total)
	for i := range b.effects {
		if need := b.effects[i].Contact; need != nil {
			b.neededContact(need, &count)
		}
	}
	for ; count.left() > 0; count.used++ {
		b.pickContact(numbered("contact", count.used+1), b.contactGroup(), nil)
	}
	for _, talent := range b.listed {
		for n := 1; talent.Contacts != nil && b.mayGainContact(count) && n <= talent.Contacts.Count; n++ {
			b.pickContact(numbered(stepOf(talent.Name)+" contact", n), b.phrase(b.contactGroup(), ", from ", talent.Name), talent.Contacts)
		}
	}
	if b.free {
		room := func() bool { return b.mayAdd(count, len(b.c.Contacts)) }
		b.addMore("contact", AboutContact, b.contactTypes, anyEntry, room, func(step model.Step, group string, r reply) {
			b.nameContact(Question{Step: step, Topic: AboutPersonName, Wording: Wording{Group: group}}, r.Name)
		})
	}
}

// mayGainContact reports whether a talent can still bring a contact.
func (b *builder) mayGainContact(count slots) bool {
	return !count.closed && !b.buying && (!b.set.Creation.CapContacts || count.unlimited || len(b.c.Contacts) < count.most)
}

func (b *builder) contactGroup() string {
	return b.phrase("Contact ", strconv.Itoa(len(b.c.Contacts)+1))
}

// neededContact gives the next slot the role that the origin calls for.
func (b *builder) neededContact(need *rules.ContactNeed, count *slots) {
	step, group := numbered("contact", count.used+1), b.contactGroup()
	fills := count.fit(1)
	if fills && need.Otherwise != "" {
		options := []Option{{Name: spelling.Capitalized(need.Role)}, {Name: someoneElse, Summary: need.Otherwise}}
		fills = b.ask(Question{
			Step: step + " role", Options: options,
			Wording: Wording{Group: group, Label: "Who", Table: "Contact", Help: b.words("%s", rules.Effect{Contact: need})},
		}).Name != someoneElse
	}
	if !fills {
		if need.Otherwise != "" {
			b.c.Features = append(b.c.Features, need.Otherwise)
		}
		return
	}
	kind := need.Type
	if kind == "" {
		kind = b.askContactType(step, Wording{Group: group, Help: b.words("%s", rules.Effect{Contact: need})}, nil, false).Name
	}
	b.nameContact(Question{Step: step + " group", Topic: AboutGroupName, Options: named(need.Names), Wording: Wording{Group: group}}, kind)
	b.c.Contacts[len(b.c.Contacts)-1].Notes = spelling.Sentence(need.Role)
	count.used++
}

func (b *builder) pickContact(step model.Step, group string, from *rules.ContactGrant) {
	w := Wording{Group: group, Help: "A contact is someone who will lend a hand, a favor or information. Pick a walk of life."}
	r := b.askContactType(step, w, from, b.set.Creation.OpenContacts)
	if r.Passes {
		b.c.Contacts = append(b.c.Contacts, model.Contact{Name: "Open contact", Notes: "To be named when needed."})
		return
	}
	b.nameContact(Question{Step: step, Topic: AboutPersonName, Wording: Wording{Group: group}}, r.Name)
}

// contactList says which types of contact are open: those of a talent's grant if there is one, and those of other worlds or not.
type contactList struct {
	grant    *rules.ContactGrant
	anyWorld bool
}

func newContactLists(set *rules.Set, all []Option) map[contactList][]Option {
	onEarth := slices.Clone(all)
	for i, contact := range set.Contacts {
		if contact.Offworld {
			onEarth[i].Barred = "Only someone from another world starts with this contact."
		}
	}
	lists := map[contactList][]Option{}
	for anyWorld, options := range map[bool][]Option{true: all, false: onEarth} {
		lists[contactList{nil, anyWorld}] = slices.Clip(options)
		for _, talent := range set.Talents {
			if grant := talent.Contacts; grant != nil {
				allowed := lo.Filter(options, func(o Option, _ int) bool { return grant.Allows(set.Contacts[o.Value]) })
				lists[contactList{grant, anyWorld}] = slices.Clip(allowed)
			}
		}
	}
	return lists
}

func (b *builder) askContactType(step model.Step, w Wording, from *rules.ContactGrant, mayLeaveOpen bool) reply {
	options := b.contactLists[contactList{from, b.free || b.offworld()}]
	if mayLeaveOpen {
		options = append(options, Option{Name: leaveOpen, Passes: true, Summary: "Keep the slot, and name the contact when the story needs one."})
	}
	w.Label, w.Table = "Type", "Contacts"
	q := Question{Step: step, Topic: AboutContact, Options: options, Wording: w}
	if b.free {
		q.Writing = AnyText
	}
	return b.ask(q)
}

func (b *builder) nameContact(q Question, kind string) {
	q.Step, q.Writing = q.Step+" name", AnyText
	q.Label, q.Table, q.Help = "Name", "Names", "Give the contact a name, or take a suggestion."
	if b.buying && len(q.Options) == 0 {
		q.Default = kind + " contact"
	}
	b.c.Contacts = append(b.c.Contacts, model.Contact{Type: kind, Name: b.ask(q).Name})
}

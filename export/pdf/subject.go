package pdf

import (
	"slices"

	"faserip/export/pdf/typeset"
	"faserip/model/sheet"
)

// subject is a character as it prints: led by the form that it fights in, and without the parts that are left out.
type subject struct {
	*sheet.Sheet
	// form is the index of the one that leads.
	form int
	// combat is that form's, with the attacks that only other forms have.
	combat sheet.Combat
	// picture is nil if there is no portrait to print.
	picture *typeset.Picture
	prints  func(Part) bool
}

func (j *job) subjectOf(whole *sheet.Sheet) subject {
	trimmed, character := *whole, *whole.Character
	trimmed.Character = &character
	s := subject{Sheet: &trimmed, form: whole.FightingForm(), prints: j.Prints}
	s.Powers, s.Equipment = whole.PowersAsUsed(s.form), whole.EquipmentIn(s.form)
	if j.Prints(Fight) {
		s.combat = whole.Combat(s.form)
		s.combat.Attacks = slices.Concat(s.combat.Attacks, whole.OtherAttacks(s.form))
	}
	if j.Prints(Portrait) {
		s.picture = j.portraitOf(whole)
	}
	for part, leaveOut := range map[Part]func(){
		Details:   func() { s.Details = nil },
		Talents:   func() { s.Talents = nil },
		Equipment: func() { s.Equipment = nil },
		Contacts:  func() { s.Contacts, s.HasContacts = nil, false },
		Story:     func() { character.Notes = "" },
		Rules: func() {
			for i := range s.Powers {
				s.Powers[i].Rules = nil
			}
		},
	} {
		if !j.Prints(part) {
			leaveOut()
		}
	}
	return s
}

// portraitOf returns nil for a character who has no portrait that can be printed.
func (j *job) portraitOf(s *sheet.Sheet) *typeset.Picture {
	if len(s.Character.Portrait) == 0 {
		return nil
	}
	picture, err := j.NewPicture(s.Character.Portrait)
	if err != nil {
		j.warn(s.Character.Name, "the portrait is left out, because "+err.Error())
	}
	return picture
}

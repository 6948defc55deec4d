package model

import (
	"slices"

	"faserip/model/text/spelling"
)

// Form is another body that a character can take: a battlesuit, an alter ego.
type Form struct {
	Name string `yaml:"name"`
	// Abilities holds those that the form changes. The rest are the character's own.
	Abilities Abilities `yaml:"abilities,omitempty"`
	// HealthMultiplier replaces the character's own in this form.
	HealthMultiplier int    `yaml:"health_multiplier,omitempty"`
	Notes            string `yaml:"notes,omitempty"`
}

// OnlyIn names the forms that the power is limited to, with an empty name for the character's own. None means any form.
func (p *Power) OnlyIn() (forms []string) {
	if p.OwnForm {
		forms = append(forms, "")
	}
	if p.Form != "" {
		forms = append(forms, p.Form)
	}
	for _, name := range p.Forms {
		if name != "" && !isNamed(forms, name) {
			forms = append(forms, name)
		}
	}
	return forms
}

// SetOnlyIn limits the power to some forms, named as OnlyIn names them.
func (p *Power) SetOnlyIn(forms []string) {
	p.OwnForm, p.Form, p.Forms = slices.Contains(forms, ""), "", nil
	for _, name := range forms {
		if name != "" && !isNamed(p.Forms, name) {
			p.Forms = append(p.Forms, name)
		}
	}
	if len(p.Forms) == 1 {
		p.Form, p.Forms = p.Forms[0], nil
	}
}

func isNamed(forms []string, name string) bool {
	return slices.ContainsFunc(forms, func(form string) bool { return sameForm(form, name) })
}

// sameForm tells the character's own form from one whose name has no letters.
func sameForm(a, b string) bool { return (a == "") == (b == "") && spelling.Same(a, b) }

// FormsOf is OnlyIn without the forms that are no longer on the sheet.
func (c *Character) FormsOf(power *Power) []string {
	return slices.DeleteFunc(power.OnlyIn(), func(name string) bool {
		return name != "" && !slices.ContainsFunc(c.Forms, func(form Form) bool { return sameForm(form.Name, name) })
	})
}

// WorksIn reports whether a power works in the form of that name. One whose forms are all gone from the sheet works in any.
func (c *Character) WorksIn(power *Power, form string) bool {
	if !power.OwnForm && power.Form == "" && len(power.Forms) == 0 {
		return true
	}
	forms := c.FormsOf(power)
	return len(forms) == 0 || isNamed(forms, form)
}

// RenameForm renames the form at an index, in the powers and the condition too.
func (c *Character) RenameForm(index int, name string) {
	c.RelinkForm(c.Forms[index].Name, name)
	c.Forms[index].Name = name
}

// RelinkForm keeps all that names a form in step with its name. An empty new name means that the form was removed.
func (c *Character) RelinkForm(was, now string) {
	if was == "" {
		return
	}
	for i := range c.Powers {
		forms := c.Powers[i].OnlyIn()
		switch at := slices.IndexFunc(forms, func(name string) bool { return sameForm(name, was) }); {
		case at < 0:
		case now == "":
			c.Powers[i].SetOnlyIn(slices.Delete(forms, at, at+1))
		default:
			c.Powers[i].SetOnlyIn(slices.Replace(forms, at, at+1, now))
		}
	}
	if sameForm(c.Condition.Form, was) {
		c.Condition.Form = now
	}
}

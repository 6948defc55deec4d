package chargen

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"faserip/model"
	"faserip/model/rules"
)

const draftFormat = 1

// draftFile is a Draft as it is stored. It is JSON, since only the program reads it and JSON holds any text.
type draftFile struct {
	Format   int           `json:"format"`
	Kind     model.Kind    `json:"kind"`
	Rules    string        `json:"rules"`
	Revision int           `json:"revision"`
	Method   model.Method  `json:"method"`
	Stage    Stage         `json:"stage"`
	Profile  Profile       `json:"profile"`
	Answers  []savedAnswer `json:"answers"`
	Dice     []savedAnswer `json:"first_dice"`
	Portrait []byte        `json:"portrait,omitempty"`
}

type savedAnswer struct {
	Step          model.Step `json:"step"`
	Sides         int        `json:"sides,omitempty"`
	Die           int        `json:"die,omitempty"`
	Typed         bool       `json:"typed,omitempty"`
	Result        string     `json:"result,omitempty"`
	CorrectedFrom int        `json:"corrected_from,omitempty"`
}

func saved(a model.Answer, sides int) savedAnswer {
	return savedAnswer{a.Step, sides, a.Die, a.Typed, a.Result, a.CorrectedFrom}
}

func (s savedAnswer) answer() model.Answer {
	return model.Answer{Step: s.Step, Die: s.Die, Typed: s.Typed, Result: s.Result, CorrectedFrom: s.CorrectedFrom}
}

// Title implements library.Content.
func (d *Draft) Title() string {
	return cmp.Or(strings.TrimSpace(d.Profile.Name), "Your half-made character")
}

// Encode implements library.Content.
func (d *Draft) Encode(model.DocumentID) ([]byte, error) {
	file := draftFile{Format: draftFormat, Kind: model.DraftKind, Rules: d.Rules().ID, Revision: d.Revision(), Method: d.method, Stage: d.Stage, Profile: d.Profile, Portrait: d.Portrait}
	for _, step := range slices.Sorted(maps.Keys(d.answers)) {
		file.Answers = append(file.Answers, saved(d.answers[step], 0))
	}
	for key, first := range d.dice {
		file.Dice = append(file.Dice, saved(first, key.sides))
	}
	slices.SortFunc(file.Dice, func(a, b savedAnswer) int { return cmp.Or(cmp.Compare(a.Step, b.Step), a.Sides-b.Sides) })
	return json.MarshalIndent(file, "", " ")
}

// DecodeDraft reads a draft that Encode wrote.
func DecodeDraft(data []byte, shelf *rules.Shelf) (*Draft, error) {
	var file draftFile
	err := json.Unmarshal(data, &file)
	switch {
	case file.Format > draftFormat:
		return nil, fmt.Errorf("it is format %d, from a newer FASERIP Builder", file.Format)
	case err != nil || file.Format == 0:
		return nil, fmt.Errorf("its file is damaged")
	}
	set := shelf.Lookup(file.Rules)
	if set == nil {
		return nil, fmt.Errorf("its house rules, %q, are missing or have a mistake", file.Rules)
	}
	d := NewDraft(set)
	d.method, d.Stage, d.Profile = cmp.Or(file.Method, d.method), cmp.Or(file.Stage, d.Stage), file.Profile
	d.Portrait = file.Portrait
	for _, answer := range file.Answers {
		d.answers[answer.Step] = answer.answer()
	}
	for _, first := range file.Dice {
		if 1 <= first.Die && first.Die <= first.Sides {
			d.dice[dieKey{first.Step, first.Sides}] = first.answer()
		}
	}
	if err := d.resumeAt(file.Revision); err != nil {
		return nil, err
	}
	return d, nil
}

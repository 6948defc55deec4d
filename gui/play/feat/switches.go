package feat

import (
	"slices"

	"fyne.io/fyne/v2"

	"faserip/gui/ui/widgets"
	"faserip/model/play"
)

// Switches has a tick box for each power that can be switched on. It is hidden while there is none.
type Switches struct {
	widgets.Composite
	changed func(play.Switch)
	names   []string
	boxes   []*widgets.Check
	rows    *fyne.Container
}

// NewSwitches returns an empty list, which calls changed for a click.
func NewSwitches(changed func(play.Switch)) *Switches {
	s := &Switches{changed: changed, rows: widgets.Column(0)}
	s.Compose(s, s.rows)
	return s
}

// Offer keeps the boxes while the powers are the same, so that the one just ticked keeps the keyboard.
func (s *Switches) Offer(switches []play.Switch) {
	if !slices.EqualFunc(s.names, switches, func(name string, other play.Switch) bool { return name == other.Name }) {
		s.names, s.boxes = nil, nil
		var rows []fyne.CanvasObject
		for _, power := range switches {
			box := widgets.NewCheck(power.Name+" is on", func(on bool) { s.changed(play.Switch{Name: power.Name, On: on}) })
			s.names, s.boxes, rows = append(s.names, power.Name), append(s.boxes, box), append(rows, box)
		}
		widgets.Fill(s.rows, rows...)
	}
	for i, box := range s.boxes {
		box.SetChecked(switches[i].On)
	}
	widgets.SetVisible(s, len(switches) > 0)
}

func (p *Panel) setSwitch(s play.Switch) {
	p.ws.Fail(p.ws.Play(p.doc, s.Change(), func(a play.Actor) error {
		a.SetSwitch(s)
		return nil
	}))
}

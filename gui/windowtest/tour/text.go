package tour

import (
	"fmt"
	"image"
	"slices"

	"faserip/gui/windowtest"
	"faserip/gui/windowtest/probe"
)

// checkOtherSize checks the text at the size that the scene does not have.
func (v *visitor) checkOtherSize(path []Step) {
	if top := v.Last().Top(); top[0].Kind == probe.Popup || top[0].Kind == probe.Dialog && fitsBoth(top) {
		return
	}
	if size := v.Resize(v.otherSize()).Size; size != v.otherSize() {
		v.report(Cut, "the window", fmt.Sprintf(": it needs %v", size), path)
	}
	v.checkText(path)
	v.Resize(v.scene.Size)
}

func (v *visitor) otherSize() image.Point {
	if v.scene.Size == windowtest.Small {
		return windowtest.Usual
	}
	return windowtest.Small
}

// turnPages checks each page on the way down, and at the other size on the way up.
func (v *visitor) turnPages() {
	var path []Step
	for _, key := range []string{"Down", "Up"} {
		for before := (probe.Screen{}); differs(before, v.Last(), probe.Object{}); v.Keys(key) {
			before = v.Last()
			v.checkText(path)
			path = append(path, Keys(key))
		}
		v.Resize(v.otherSize())
	}
	v.Resize(v.scene.Size)
}

// fitsBoth reports whether a dialog's card is the same at both sizes.
func fitsBoth(dialog []probe.Object) bool {
	const margin = 24
	at := slices.IndexFunc(dialog, func(o probe.Object) bool { return o.Opaque })
	return at >= 0 && dialog[at].Rect.Dx() < windowtest.Small.X-margin && dialog[at].Rect.Dy() < windowtest.Small.Y-margin
}

func (v *visitor) checkText(path []Step) {
	page := newPage(v.Last())
	for _, o := range page.Top() {
		if len(o.Lines) == 0 || page.isCovered(o) {
			continue
		}
		what := fmt.Sprintf("the text %q", shorten(o.Text, 120))
		switch {
		case o.Kind == probe.Field:
			if !o.Focused && len(o.Lines) == 1 && o.Lines[0].Rect.Max.X > o.Rect.Max.X {
				v.report(Cut, what, " by its field in"+o.Within, path)
			}
		case o.Blank && slices.ContainsFunc(o.Lines, func(line probe.Line) bool { return line.Rect.Overlaps(o.Clip) }):
			v.report(Cut, what, " altogether in"+o.Within, path)
		case o.Cut:
			v.report(Cut, what, fmt.Sprintf(" at %q in%s", o.Lines[len(o.Lines)-1].Text, o.Within), path)
		default:
			if problem, detail := page.misfit(o); problem != "" {
				v.report(problem, what, detail, path)
			}
		}
	}
}

// page is a screen with its objects at hand.
type page struct {
	probe.Screen
	top  []probe.Object
	byID map[uintptr]*probe.Object
}

func newPage(screen probe.Screen) page {
	p := page{screen, screen.Top(), map[uintptr]*probe.Object{}}
	for i, o := range screen.Objects {
		p.byID[o.ID] = &screen.Objects[i]
	}
	return p
}

func (p page) around(o probe.Object) (all []*probe.Object) {
	for outer := p.byID[o.Parent]; outer != nil; outer = p.byID[outer.Parent] {
		all = append(all, outer)
	}
	return all
}

// isCovered reports whether a label lies under a field, to give that its size.
func (p page) isCovered(label probe.Object) bool {
	return label.Kind == probe.Label && slices.ContainsFunc(p.top, func(o probe.Object) bool {
		return o.Kind == probe.Field && o.Text == label.Text && label.Rect.In(o.Rect)
	})
}

// ink is the part of a line that its letters are sure to fill.
func ink(line probe.Line) image.Rectangle {
	margin := image.Pt(min(2, line.Rect.Dx()/3), line.Rect.Dy()/4)
	return image.Rectangle{Min: line.Rect.Min.Add(margin), Max: line.Rect.Max.Sub(margin)}
}

func (p page) misfit(label probe.Object) (Problem, string) {
	around := p.around(label)
	for _, line := range label.Lines {
		if edge := p.edgeThrough(ink(line), around); edge != "" {
			return Cut, " by the edge of the " + edge
		}
		for i := range p.top {
			if other := &p.top[i]; other.ID != label.ID && p.collides(ink(line), &label, other) && !slices.Contains(around, p.byID[other.ID]) {
				return Overlaps, fmt.Sprintf(" the %s %q", other.Kind, shorten(other.Text, 60))
			}
		}
	}
	return "", ""
}

// edgeThrough names what holds some text, if that sticks out of it where no scrolling would show it.
func (p page) edgeThrough(text image.Rectangle, around []*probe.Object) string {
	for _, outer := range around {
		switch {
		case outer.Kind == probe.Scroll && !text.In(outer.Content.Union(outer.Rect)),
			outer.Kind.IsControl() && outer.Kind != probe.MenuTitle && !text.In(outer.Rect):
			return string(outer.Kind)
		case outer.Kind == probe.Scroll: // From here on, it is as if the text were scrolled into sight.
			if outer.Rect.Empty() {
				return string(outer.Kind)
			}
			text = text.Add(image.Pt(0, outer.Rect.Min.Y-text.Min.Y))
			if outer.Content.Dx() > outer.Rect.Dx() {
				text.Min.X, text.Max.X = outer.Rect.Min.X, outer.Rect.Min.X+1
			}
		}
	}
	if !text.In(image.Rectangle{Max: p.Size}) {
		return "window"
	}
	return ""
}

// isMark reports whether a shape is a line, or highlights some of a label's words.
func isMark(shape, label probe.Object) bool {
	return min(shape.Rect.Dx(), shape.Rect.Dy()) <= 3 || shape.Rect.In(label.Rect.Inset(-4))
}

// collides reports whether some text of a label runs into other text or a control, or over the edge of a card.
func (p page) collides(text image.Rectangle, label, other *probe.Object) bool {
	near := text.Overlaps(other.Rect) || slices.ContainsFunc(other.Lines, func(line probe.Line) bool { return text.Overlaps(line.Rect) })
	if !near || inToast(*label) != inToast(*other) || p.top[0].Kind == probe.Popup {
		return false
	}
	if other.Clip != label.Clip || other.Clip.Empty() {
		text = text.Intersect(label.Clip).Intersect(other.Clip)
	}
	switch other.Kind {
	case probe.Label:
		return slices.ContainsFunc(other.Lines, func(line probe.Line) bool { return text.Overlaps(ink(line)) })
	case probe.Shape:
		return other.Opaque && text.Overlaps(other.Rect) && !text.In(other.Rect) && !isMark(*other, *label)
	}
	// Other controls are no more than their labels: a link is a row that is laid over its words.
	return slices.Contains([]probe.Kind{probe.Button, probe.Field, probe.Select}, other.Kind) && text.Overlaps(other.Rect)
}

package probe

import (
	"image"
	"slices"
	"strings"
)

// Kind is what an object is to the user.
type Kind string

// A Row is anything else that can be clicked, such as a tab or a line of a sheet.
const (
	Label     Kind = "label"
	Button    Kind = "button"
	Check     Kind = "check box"
	Select    Kind = "drop-down list"
	Field     Kind = "field"
	List      Kind = "list"
	Link      Kind = "link"
	Row       Kind = "row"
	MenuTitle Kind = "menu"
	MenuItem  Kind = "menu item"
	Dialog    Kind = "dialog"
	Popup     Kind = "pop-up"
	Scroll    Kind = "scrolling area"
	Shape     Kind = "shape"
	Picture   Kind = "picture"
)

// IsControl reports whether objects of the kind take clicks.
func (k Kind) IsControl() bool {
	return slices.Contains([]Kind{Button, Check, Select, Field, List, Link, Row, MenuTitle, MenuItem}, k)
}

// Object is one thing that is shown. Lengths are in pixels from the window's corner.
type Object struct {
	// ID stays the same for as long as the object lives. Parent is that of the Object around it, or 0.
	ID, Parent uintptr
	// Layer is 0 for the window and its menu bar, and counts up through the dialogs and pop-ups over it.
	Layer int
	Kind  Kind
	// Type is the Go type, and Within lists those of the program's own widgets around the object.
	Type, Within string
	// Calls names the functions that a control holds, which tells apart controls that look alike.
	Calls []string
	// Text is all of a label's words, a field's or a drop-down list's value, or the first label in any other control.
	Text string
	// Name is a field's placeholder, or what a button with only an icon is called.
	Name    string
	Options []string
	// Rect is where the object is, and Clip is what its scrolling areas leave of the window. Content is all that a Scroll can bring into sight.
	Rect, Clip, Content image.Rectangle
	// Lines are a label's or a field's words as they are drawn.
	Lines []Line
	// Look differs whenever a label's color, a picture, a button's importance or a list's cursor does.
	Look string
	// Cut says that a label is drawn with an ellipsis in place of its end, and Opaque that a shape hides what is under it.
	// A list is Checked if its only row is picked.
	Cut                                          bool
	Disabled, ReadOnly, Focused, Checked, Opaque bool
	// Blank says that a label has left out its lines, as it should only where they cannot be seen.
	Blank bool
}

// Line is a stretch of drawn text.
type Line struct {
	Text string
	Rect image.Rectangle
}

// Seen is the part of the object that is in sight.
func (o Object) Seen() image.Rectangle { return o.Rect.Intersect(o.Clip) }

// Item is an action of the main menu.
type Item struct {
	Path              []string
	Disabled, Checked bool
}

// Screen is what the window shows at one moment.
type Screen struct {
	Title string
	Size  image.Point
	// Objects are in the order in which they are drawn. They include what is scrolled out of sight, but for the rows of a List.
	Objects []Object
	Menu    []Item
	// Layer is the one on top, which gets the clicks and keys.
	Layer int
	// Busy says that the program is still working or drawing.
	Busy bool
	// Heap is the bytes in use, and Goroutines their number, where the Question asked for them.
	Heap, Goroutines int
}

// Top lists the objects of the layer on top.
func (s Screen) Top() []Object {
	return s.Objects[max(0, slices.IndexFunc(s.Objects, func(o Object) bool { return o.Layer == s.Layer })):]
}

// ByID returns an object, if it is still shown.
func (s Screen) ByID(id uintptr) (Object, bool) {
	if at := slices.IndexFunc(s.Objects, func(o Object) bool { return o.ID == id }); at >= 0 {
		return s.Objects[at], true
	}
	return Object{}, false
}

// Around returns the nearest object of one of some kinds that holds another.
func (s Screen) Around(o Object, kinds ...Kind) (Object, bool) {
	for {
		var found bool
		if o, found = s.ByID(o.Parent); !found || slices.Contains(kinds, o.Kind) {
			return o, found
		}
	}
}

// Inside lists all that an object holds.
func (s Screen) Inside(outer Object) (inside []Object) {
	within := map[uintptr]bool{outer.ID: true}
	for _, o := range s.Objects {
		if within[o.Parent] {
			within[o.ID], inside = true, append(inside, o)
		}
	}
	return inside
}

// Text is the words of the layer on top, with a line for each label and field.
func (s Screen) Text() string {
	var all strings.Builder
	for _, o := range s.Top() {
		if (o.Kind == Label || o.Kind == Field) && o.Text != "" {
			all.WriteString(o.Text + "\n")
		}
	}
	return all.String()
}
